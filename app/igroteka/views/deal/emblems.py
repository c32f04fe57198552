"""Draw an emblem for each way in which a game can end."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from igroteka.models.deal.fortunes import Ending
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing import palette
from igroteka.views.drawing.trophies import POLISHED_GOLD, draw_cup, draw_star


def draw_emblem(painter: QPainter, rect: QRectF, ending: Ending) -> None:
    """Draw a cup, a bag of money or a few coins, according to the ending."""
    rect = paint.inside(rect, 1)
    with paint.transformed(painter, rect.center(), rect.width() / 100):
        {Ending.TRIUMPH: draw_cup, Ending.RELIEF: _bag, Ending.CONSOLATION: _coins}[ending](painter)


def _bag(painter: QPainter) -> None:
    bag = QPainterPath(QPointF(-11, -22))
    for x, y in ((-22, -43), (-7, -38), (1, -45), (9, -38), (22, -43), (11, -22)):
        bag.lineTo(x, y)
    bag.cubicTo(46, 0, 50, 44, 18, 44)
    bag.lineTo(-18, 44)
    bag.cubicTo(-50, 44, -46, 0, -11, -22)
    cloth = paint.gradient(QRectF(0, -45, 1, 90), palette.PEACH, palette.TAN)
    paint.use(painter, cloth, paint.pen(palette.BRONZE, 1.5))
    painter.drawPath(bag)
    paint.box(painter, QRectF(-15, -26, 30, 7), 3, palette.RED)
    _coin(painter, QPointF(0, 15))


def _coins(painter: QPainter) -> None:
    for level in range(4):
        coin = QRectF(-40 + level % 2 * 3, 24 - level * 10, 46, 10)
        paint.box(painter, coin, 4, POLISHED_GOLD, paint.pen(palette.BRONZE, 1.5))
        for x in range(8, 44, 8):
            painter.drawLine(QLineF(x, 3, x, 7).translated(coin.topLeft()))
    _coin(painter, QPointF(20, 16))


def _coin(painter: QPainter, centre: QPointF) -> None:
    paint.disc(painter, centre, 19, palette.GOLD, paint.pen(palette.BRONZE, 1.5))
    paint.disc(painter, centre, 14.5, None, paint.pen(palette.DEEP_GOLD, 1.5))
    draw_star(painter, centre, 10, palette.OCHRE)
