"""The ending of the briefcase game and the hall of fame share this star and this cup."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import AMBER, BRONZE, OCHRE, PALE_YELLOW, TAN, YELLOW

POLISHED_GOLD = paint.gradient(QRectF(-35, 0, 70, 1), AMBER, PALE_YELLOW, YELLOW, TAN, across=True)


def draw_star(painter: QPainter, centre: QPointF, radius: float, ink: str) -> None:
    paint.use(painter, ink)
    painter.drawPolygon(paint.star(centre, 5, radius, radius * 0.45))


def draw_cup(painter: QPainter) -> None:
    """Draw a golden cup in a square of 100 units around the origin."""
    for side in (-1, 1):
        handle = QPainterPath(QPointF(26 * side, -34))
        handle.cubicTo(54 * side, -40, 46 * side, -4, 16 * side, 0)
        painter.strokePath(handle, paint.pen(AMBER, 6))
    cup = QPainterPath(QPointF(-29, -44))
    cup.lineTo(29, -44)
    cup.cubicTo(30, -8, 20, 6, 6, 12)
    cup.quadTo(3, 28, 18, 32)
    cup.lineTo(-18, 32)
    cup.quadTo(-3, 28, -6, 12)
    cup.cubicTo(-20, 6, -30, -8, -29, -44)
    paint.use(painter, POLISHED_GOLD, paint.pen(BRONZE, 1.5))
    painter.drawPath(cup)
    painter.drawRoundedRect(QRectF(-33, -47, 66, 7), 3, 3)
    painter.drawRoundedRect(QRectF(-26, 32, 52, 14), 3, 3)
    draw_star(painter, QPointF(0, -18), 14, OCHRE)
