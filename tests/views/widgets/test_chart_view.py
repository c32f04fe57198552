import os
import subprocess
import sys

import pytest

from igroteka.views.widgets.chart import Chart, Plot, Series

INK_OF_A_FLAT_LINE = """
from PySide6.QtWidgets import QApplication
from igroteka.views.widgets.chart import Chart, Series
from igroteka.views.widgets.chart_view import ChartView

app = QApplication([])
view = ChartView()
view.setStyleSheet("font-size: 20px")
view.resize(400, 300)
view.show()
view.show_chart(Chart(series=(Series("flat", (3.0,) * 30, ink="#ff0000"),)))
app.processEvents()
image = view.ui.plot.grab().toImage()
column = [image.pixelColor(image.width() // 2, y) for y in range(image.height())]
print(sum(pixel.red() - pixel.green() > 70 for pixel in column))
"""


@pytest.mark.parametrize("scale", [1, 3])
def test_lines_grow_with_the_screens_scale(scale):
    # Qt reads the scale once, when it starts.
    run = subprocess.run(
        [sys.executable, "-c", INK_OF_A_FLAT_LINE],
        env=os.environ | {"QT_SCALE_FACTOR": str(scale), "QT_QPA_PLATFORM": "offscreen"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert int(run.stdout) == pytest.approx(4 * scale, abs=1)


def test_the_rounds_to_come_keep_their_places_on_the_axis(qtbot):
    plot = Plot()
    qtbot.addWidget(plot)
    plot.resize(900, 300)
    plot.show_chart(Chart(labels=tuple("123456789"), series=(Series("offer", (3.0, 4.0)),)))
    assert (
        plot.point_in(plot.area(), 1, 4).x() < 900 / 3 < plot.point_in(plot.area(), 8, 4).x() < 900
    )
    assert plot.index_at(plot.point_in(plot.area(), 8, 4)) == 1
