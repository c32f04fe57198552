"""The widget that shows a chart."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QLineF, QPoint, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen
from PySide6.QtWidgets import QWidget

from igroteka.generated.widgets.ui_chart_view import Ui_ChartView
from igroteka.models import numerics
from igroteka.views import errors
from igroteka.views.drawing import painting as paint
from igroteka.views.theme import Look
from igroteka.views.widgets.chart import Chart
from igroteka.views.wording import numpy_wording

if TYPE_CHECKING:
    from igroteka.views.widgets.plot import Plot

_DASHES = (
    Qt.PenStyle.SolidLine,
    Qt.PenStyle.DashLine,
    Qt.PenStyle.DotLine,
    Qt.PenStyle.DashDotLine,
)
_MARK_REACH = 22
"""In pixels to each side, for a finger."""
_REDRAWN_AT = (
    QEvent.Type.Show,
    QEvent.Type.StyleChange,
    QEvent.Type.FontChange,
    QEvent.Type.DevicePixelRatioChange,
)


class ChartView(QWidget):
    """Draws a `Chart`. Its texts are in labels and a legend of ours: pyqtgraph's read HTML."""

    close_requested = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = Ui_ChartView()
        self.ui.setupUi(self)
        self.chart = Chart()
        self.plot: Plot | None = None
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
        elif self.plot and event.button() == Qt.MouseButton.LeftButton:
            point = self.plot.widget.mapFrom(self, event.position().toPoint())
            if self.plot.widget.rect().contains(point):
                self.chart.pick(self._value_at(self.plot, point))

    def _value_at(self, plot: "Plot", point: QPoint) -> int:
        """The number of a marked value within a finger's reach, or else of the nearest."""
        offsets = {
            mark: plot.point_of(mark, series.values[mark]) - point
            for series in self.chart.series
            for mark in series.marks
        }
        near = [
            mark for mark, by in offsets.items() if max(abs(by.x()), abs(by.y())) <= _MARK_REACH
        ]
        if near:
            return min(near, key=lambda mark: offsets[mark].manhattanLength())
        last = max(len(series.values) for series in self.chart.series) - 1
        return max(0, min(round(plot.across_at(point)), last))

    def _draw(self) -> None:
        if not self.isVisible():
            return
        chart, ui = self.chart, self.ui
        for label, text in (
            (ui.title, chart.title),
            (ui.note, chart.note),
            (ui.across, chart.across),
        ):
            label.setText(text)
            label.setVisible(bool(text))
        ui.close_chart.setVisible(chart.pick is not None)
        # So that the title stays in the middle.
        ui.title.setContentsMargins(ui.close_chart.sizeHint().width() if chart.pick else 0, 0, 0, 0)
        if self.plot is None:
            try:
                numerics.require()
            except numerics.NumpyUnavailable:
                ui.note.setText(numpy_wording.reason())
                ui.note.show()
                ui.across.hide()
                return
            from igroteka.views.widgets.plot import Plot

            self.plot = Plot(self)
            ui.plot_layout.addWidget(self.plot.widget)
        ui.across.ensurePolished()
        font = ui.across.font()
        if font.pixelSize() < 0:
            font.setPixelSize(ui.across.fontInfo().pixelSize())
        self.plot.draw(chart, self._pens(font.pixelSize() / 5), Look.of(self).colours, font)
        ui.legend.setFixedHeight(round(font.pixelSize() * 1.5))
        ui.legend.show_drawing(self._draw_legend, QSizeF(1, 32))

    def _pens(self, width: float) -> list[QPen]:
        look = Look.of(self)
        spare = ("#5b93e8", "#b3410b") if look is Look.LIGHT else ("#4d8cf0", "#ffd65c")
        pens = []
        for index, series in enumerate(self.chart.series):
            ink = QColor(series.ink or spare[index % 2])
            if series.ink:  # Printing inks are too pale on cream and too dim on black.
                ink = ink.darker(120) if look is Look.LIGHT else ink.lighter(140)
            pens.append(paint.pen(ink, width, _DASHES[index % 4]))
        return pens

    def _draw_legend(self, painter: QPainter, rect: QRectF) -> None:
        all_series = self.chart.series
        row = paint.around(rect.center(), min(rect.width(), 400 * len(all_series)), rect.height())
        cells = paint.grid(row, len(all_series), 1, gap=8) if all_series else []
        for series, pen, cell in zip(all_series, self._pens(4), cells, strict=True):
            key = QRectF(cell.left(), cell.top() + 6, 34, 20)
            paint.use(painter, None, pen)
            painter.drawLine(QLineF(key.left(), key.center().y(), key.right(), key.center().y()))
            ink = Look.of(self).colours.text
            paint.write(painter, cell.adjusted(42, 0, 0, 0), series.name, ink, align=paint.LEFT)
