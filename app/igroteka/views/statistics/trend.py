"""A person's accuracy in their latest games, as a small chart."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap, QPolygonF

from igroteka.views.drawing import painting as paint
from igroteka.views.theme import Colours
from igroteka.views.wording.text import percent

SIZE = QSize(220, 72)
_SCALE = QSizeF(42, 16)
_GAMES = 20


def trend_chart(accuracies: Sequence[float], colours: Colours, scale: float) -> QPixmap:
    """A dot for each game. `scale` is the pixels to a unit of `SIZE`."""
    pixmap = QPixmap(SIZE * scale)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(scale, scale)
        card = paint.grown(QRectF(0, 0, SIZE.width(), SIZE.height()), -4)
        paint.box(painter, card, 8, colours.window, paint.pen(colours.line, 1))
        plot = paint.grown(card, -10, -12).adjusted(_SCALE.width(), 0, 0, 0)
        for share, level in ((1, plot.top()), (0, plot.bottom())):
            label = QRectF(QPointF(card.left() + 4, level - _SCALE.height() / 2), _SCALE)
            paint.write(painter, label, percent(share), colours.muted, 12, align=paint.RIGHT)
        paint.use(painter, None, paint.pen(colours.line, 1, Qt.PenStyle.DotLine))
        for level in (plot.top(), plot.center().y(), plot.bottom()):
            painter.drawLine(QLineF(plot.left(), level, plot.right(), level))
        shown = accuracies[-_GAMES:]
        points = [
            QPointF(column.center().x(), plot.bottom() - accuracy * plot.height())
            for accuracy, column in zip(shown, paint.grid(plot, len(shown), 1), strict=True)
        ]
        paint.use(painter, None, paint.pen(colours.accent, 2))
        painter.drawPolyline(QPolygonF(points))
        for point in points:
            paint.disc(painter, point, 3, colours.accent)
    return pixmap
