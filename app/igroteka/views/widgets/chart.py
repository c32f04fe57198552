"""These values describe a line chart, and `Plot` draws its axes and lines in a `ChartView`."""

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QWidget

from igroteka.views import errors
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.axes import Axis, round_step
from igroteka.views.drawing.palette import CORNFLOWER, GOLD, RUST
from igroteka.views.theme import Theme
from igroteka.views.wording.text import number

_Style = Qt.PenStyle
_DASHES = (_Style.SolidLine, _Style.DashLine, _Style.DotLine, _Style.DashDotLine)
_MOST_STEPS = 5
_MOST_DOTS = 26
"""On a line with more values than this, only the marked ones get a dot."""
_FINGER_REACH = 22
"""A click counts for a marked value that is no more than this many pixels away."""


@dataclass(frozen=True)
class Series:
    name: str
    values: tuple[float, ...]
    ink: str | None = None
    """Without an ink, the line takes a colour from the theme."""
    marks: tuple[int, ...] = ()
    """The values at these indexes get a dot, and a click near a dot picks it."""


@dataclass(frozen=True)
class Chart:
    title: str = ""
    note: str = ""
    across: str = ""
    """This names what the horizontal axis counts."""
    labels: tuple[str, ...] = ()
    """Each value has one of these labels. Without them, the values are numbered from 0."""
    series: tuple[Series, ...] = ()
    written: Callable[[float], str] = field(default=number, compare=False)
    """This function writes a value for the vertical axis."""
    pick: Callable[[int], None] | None = field(default=None, compare=False)
    """This function gets the index of a clicked value. Without it, a click closes the chart."""


def _brightened(ink: QColor) -> QColor:
    """Return the ink light enough for a dark ground. Scaling it would leave black as it is."""
    return QColor.fromHslF(ink.hslHueF(), ink.hslSaturationF(), max(ink.lightnessF(), 0.6))


class Plot(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.show_chart(Chart())

    def show_chart(self, chart: Chart) -> None:
        self._chart = chart
        last = max([1, len(chart.labels) - 1, *(len(series.values) - 1 for series in chart.series)])
        step = round_step(last, _MOST_STEPS, least=1)
        self._across = Axis.linear(-0.6, last + 0.6, step, number)
        if chart.labels:
            self._across = self._across._replace(ticks=dict(enumerate(chart.labels)))
        values = [value for series in chart.series for value in series.values]
        top = max(values, default=0) or 1
        step = round_step(top, _MOST_STEPS, least=Fraction(1, 100))
        up = Axis.linear(0, 1.05 * top, step, lambda value: chart.written(float(value)))
        self._up = Axis(-0.06 * top, 1.1 * top, up.ticks if values else {})
        self.update()

    def pens(self, width: float) -> list[QPen]:
        """Return a pen for each series. They differ in their dashes as well as in colour."""
        theme = Theme.of(self)
        spare = (CORNFLOWER, RUST) if theme is Theme.LIGHT else (CORNFLOWER, GOLD)
        pens = []
        for index, series in enumerate(self._chart.series):
            ink = QColor(series.ink or spare[index % 2])
            if series.ink:  # The players' colours are too pale on cream and too dim on black.
                ink = ink.darker(120) if theme is Theme.LIGHT else _brightened(ink)
            pens.append(paint.pen(ink, width, _DASHES[index % 4]))
        return pens

    def index_at(self, point: QPointF) -> int:
        """Return the index of a marked value within a finger's reach, or else of the nearest."""
        area, all_series = self.area(), self._chart.series
        offsets = [
            (self.point_in(area, mark, series.values[mark]) - point, mark)
            for series in all_series
            for mark in series.marks
        ]
        near = [
            (by.manhattanLength(), mark)
            for by, mark in offsets
            if max(abs(by.x()), abs(by.y())) <= _FINGER_REACH
        ]
        indexes = range(max(len(series.values) for series in all_series))
        return min(near or [(abs(self._across.x(area, i) - point.x()), i) for i in indexes])[1]

    @errors.reported()
    def paintEvent(self, event: QPaintEvent) -> None:
        area, size, colours = self.area(), self.fontInfo().pixelSize(), Theme.of(self).colours
        thin = size / 14
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            grid = paint.pen(paint.faded(colours.line, 0.5), thin)
            self._up.draw_vertical(painter, area, grid, colours.text, size)
            frame = paint.pen(colours.line, thin)
            paint.line(painter, area.topLeft(), area.bottomLeft(), frame)
            self._across.draw_horizontal(painter, area, frame, colours.text, size)
            for series, pen in zip(self._chart.series, self.pens(size / 5), strict=True):
                points = [self.point_in(area, *each) for each in enumerate(series.values)]
                painter.setPen(pen)
                painter.drawPolyline(QPolygonF(points))
                for index in series.marks if len(points) > _MOST_DOTS else range(len(points)):
                    outline = paint.pen(colours.window, 1)
                    paint.disc(painter, points[index], 6.5 * thin, pen.color(), outline)

    def area(self) -> QRectF:
        """Return the rectangle between the axes, which leaves room for their labels."""
        size = self.fontInfo().pixelSize()
        return QRectF(self.rect()).adjusted(self._up.margin(size), size / 2, -size, -1.8 * size)

    def point_in(self, area: QRectF, index: int, value: float) -> QPointF:
        return QPointF(self._across.x(area, index), self._up.y(area, value))
