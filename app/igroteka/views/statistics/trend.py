"""Draw a person's accuracy in their latest games as a small chart."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPixmap, QPolygonF

from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.axes import Axis
from igroteka.views.theme import Colours
from igroteka.views.wording.text import percent

SIZE = QSize(220, 72)
_TEXT = 12
_GAMES = 20


def trend_chart(accuracies: Sequence[float], colours: Colours, scale: float) -> QPixmap:
    """Return a chart with a dot for each game. A unit of `SIZE` takes `scale` pixels."""
    pixmap = QPixmap(SIZE * scale)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        card = paint.grown(QRectF(0, 0, SIZE.width(), SIZE.height()), -4)
        paint.box(painter, card, 8, colours.window, paint.pen(colours.line, 1))
        axis = Axis(0, 1, {0: percent(0), 0.5: "", 1: percent(1)})
        plot = paint.grown(card, -10, -12).adjusted(axis.margin(_TEXT), 0, 0, 0)
        dotted = paint.pen(colours.line, 1, Qt.PenStyle.DotLine)
        axis.draw_vertical(painter, plot, dotted, colours.muted, _TEXT)
        shown = accuracies[-_GAMES:]
        points = [
            QPointF(column.center().x(), axis.y(plot, accuracy))
            for accuracy, column in zip(shown, paint.grid(plot, len(shown), 1), strict=True)
        ]
        paint.use(painter, None, paint.pen(colours.accent, 2))
        painter.drawPolyline(QPolygonF(points))
        for point in points:
            paint.disc(painter, point, 3, colours.accent)
    return pixmap
