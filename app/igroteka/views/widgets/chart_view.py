"""Show a chart in place of a game's scene."""

from PySide6.QtCore import QEvent, QLineF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter
from PySide6.QtWidgets import QWidget

from igroteka.generated.widgets.ui_chart_view import Ui_ChartView
from igroteka.views import errors
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.legend import write_legend
from igroteka.views.theme import Theme
from igroteka.views.widgets.chart import Chart

_REDRAWN_AT = (QEvent.Type.Show, QEvent.Type.StyleChange, QEvent.Type.FontChange)
_NAMES_IN_A_ROW = 4


class ChartView(QWidget):
    """This widget shows a `Chart`: its title, its note, the plot and a legend."""

    close_requested = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = Ui_ChartView()
        self.ui.setupUi(self)
        self.chart = Chart()
        self.ui.close_chart.clicked.connect(self.close_requested)

    def show_chart(self, chart: Chart) -> None:
        if chart != self.chart:
            self.chart = chart
            self._draw()

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() == QEvent.Type.LanguageChange:
            self.ui.retranslateUi(self)
        if event.type() in _REDRAWN_AT:
            with errors.reported():
                self._draw()
        return handled

    @errors.reported()
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.chart.pick is None:
            self.close_requested.emit()
        elif event.button() == Qt.MouseButton.LeftButton:
            plot = self.ui.plot
            if plot.geometry().contains(event.position().toPoint()):
                self.chart.pick(plot.index_at(plot.mapFromParent(event.position())))

    def _draw(self) -> None:
        if not self.isVisible():
            return
        chart, ui = self.chart, self.ui
        texts = {ui.title: chart.title, ui.note: chart.note, ui.across: chart.across}
        for label, text in texts.items():
            label.setText(text)
            label.setVisible(bool(text))
        ui.close_chart.setVisible(chart.pick is not None)
        # So that the title stays in the middle.
        ui.title.setContentsMargins(ui.close_chart.sizeHint().width() if chart.pick else 0, 0, 0, 0)
        ui.plot.show_chart(chart)
        ui.plot.ensurePolished()
        ui.legend.setFixedHeight(round(ui.plot.fontInfo().pixelSize() * 1.5) * self._legend_rows)
        ui.legend.show_drawing(self._draw_legend, QSizeF(1, 32 * self._legend_rows))

    @property
    def _legend_rows(self) -> int:
        return 1 if len(self.chart.series) <= _NAMES_IN_A_ROW else 2

    def _draw_legend(self, painter: QPainter, rect: QRectF) -> None:
        names = [series.name for series in self.chart.series]
        rows, ink = self._legend_rows, Theme.of(self).colours.text
        across = -(-len(names) // rows)
        samples: list[QRectF] = []
        for row, line in enumerate(paint.grid(paint.grown(rect, -4, 0), 1, rows)):
            samples += write_legend(painter, line, names[row * across :][:across], ink, 34)
        for box, pen in zip(samples, self.ui.plot.pens(4), strict=True):
            painter.setPen(pen)
            painter.drawLine(QLineF(box.left(), box.center().y(), box.right(), box.center().y()))
