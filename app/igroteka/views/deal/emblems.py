"""A drawing for each way in which a game can end."""

import math

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from igroteka.models.deal.fortunes import Ending
from igroteka.views.drawing import painting as paint

_EDGE = "#6b4c08"
_GOLD = paint.gradient(
    QRectF(-35, 0, 70, 1), "#e5ad2b", "#fff3b8", "#f5c542", "#b9830f", across=True
)


def draw_emblem(painter: QPainter, rect: QRectF, ending: Ending) -> None:
    """A cup, a bag of money or a few coins, on a grid 100 wide."""
    rect = paint.inside(rect, 1)
    painter.save()
    painter.translate(rect.center())
    painter.scale(rect.width() / 100, rect.width() / 100)
    {Ending.TRIUMPH: _cup, Ending.RELIEF: _bag, Ending.CONSOLATION: _coins}[ending](painter)
    painter.restore()


def draw_star(painter: QPainter, centre: QPointF, radius: float, ink: str) -> None:
    paint.use(painter, ink)
    tips = ((tip * math.tau / 10, radius * (0.45 if tip % 2 else 1)) for tip in range(10))
    points = [centre + QPointF(math.sin(angle), -math.cos(angle)) * far for angle, far in tips]
    painter.drawPolygon(QPolygonF(points))


def _cup(painter: QPainter) -> None:
    for side in (-1, 1):
        handle = QPainterPath(QPointF(26 * side, -34))
        handle.cubicTo(54 * side, -40, 46 * side, -4, 16 * side, 0)
        painter.strokePath(handle, paint.pen("#e5ad2b", 6))
    cup = QPainterPath(QPointF(-29, -44))
    cup.lineTo(29, -44)
    cup.cubicTo(30, -8, 20, 6, 6, 12)
    cup.quadTo(3, 28, 18, 32)
    cup.lineTo(-18, 32)
    cup.quadTo(-3, 28, -6, 12)
    cup.cubicTo(-20, 6, -30, -8, -29, -44)
    paint.use(painter, _GOLD, paint.pen(_EDGE, 1.5))
    painter.drawPath(cup)
    painter.drawRoundedRect(QRectF(-33, -47, 66, 7), 3, 3)
    painter.drawRoundedRect(QRectF(-26, 32, 52, 14), 3, 3)
    draw_star(painter, QPointF(0, -18), 14, "#a8730a")


def _bag(painter: QPainter) -> None:
    bag = QPainterPath(QPointF(-11, -22))
    for x, y in ((-22, -43), (-7, -38), (1, -45), (9, -38), (22, -43), (11, -22)):
        bag.lineTo(x, y)
    bag.cubicTo(46, 0, 50, 44, 18, 44)
    bag.lineTo(-18, 44)
    bag.cubicTo(-50, 44, -46, 0, -11, -22)
    cloth = paint.gradient(QRectF(0, -45, 1, 90), "#f0d9a8", "#b98c4a")
    paint.use(painter, cloth, paint.pen(_EDGE, 1.5))
    painter.drawPath(bag)
    paint.box(painter, QRectF(-15, -26, 30, 7), 3, "#c4202b")
    _coin(painter, QPointF(0, 15))


def _coins(painter: QPainter) -> None:
    for level in range(4):
        coin = QRectF(-40 + level % 2 * 3, 24 - level * 10, 46, 10)
        paint.box(painter, coin, 4, _GOLD, paint.pen(_EDGE, 1.5))
        for x in range(8, 44, 8):
            painter.drawLine(QLineF(x, 3, x, 7).translated(coin.topLeft()))
    _coin(painter, QPointF(20, 16))


def _coin(painter: QPainter, centre: QPointF) -> None:
    paint.disc(painter, centre, 19, "#ffd65c", paint.pen(_EDGE, 1.5))
    paint.disc(painter, centre, 14.5, None, paint.pen("#c9941a", 1.5))
    draw_star(painter, centre, 10, "#a8730a")
