"""The things of a trial in outline. A letter stands for each colour."""

import math
from collections import Counter
from itertools import accumulate, pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from igroteka.models.lab.apparatus import Apparatus, Bag, Spinner
from igroteka.views.classroom.lab.wording import initial
from igroteka.views.classroom.paper import pen
from igroteka.views.drawing import painting as paint
from igroteka.views.ludo.die import PIPS

_MOST_BALLS = 20
_LETTERED_DEGREES = 18


def can_draw(apparatus: Apparatus) -> bool:
    """Words say all there is to say of the others."""
    is_small_bag = isinstance(apparatus, Bag) and apparatus.device.total <= _MOST_BALLS
    return is_small_bag or isinstance(apparatus, Spinner)


def draw(apparatus: Apparatus, painter: QPainter, rect: QRectF) -> None:
    (_draw_bag if isinstance(apparatus, Bag) else _draw_spinner)(painter, rect, apparatus)


def draw_face(painter: QPainter, rect: QRectF, face: int) -> None:
    side = rect.width()
    pen.frame(painter, rect, side * 0.18)
    for x, y in PIPS[face]:
        paint.disc(painter, rect.center() + QPointF(x, y) * side * 0.255, side * 0.085, pen.BLACK)


def _draw_bag(painter: QPainter, rect: QRectF, bag: Apparatus) -> None:
    unit = rect.width() / 100

    def at(x: float, y: float) -> QPointF:
        return rect.topLeft() + QPointF(x, y) * unit

    cloth = QPainterPath(at(38, 14))
    cloth.cubicTo(at(-2, 24), at(-6, 99), at(20, 99))
    cloth.lineTo(at(80, 99))
    cloth.cubicTo(at(106, 99), at(102, 24), at(62, 14))
    for corner in ((70, 1), (50, 4), (30, 1), (38, 14), (62, 14)):
        cloth.lineTo(at(*corner))
    paint.use(painter, None, paint.pen(pen.BLACK, 3.5))
    painter.drawPath(cloth)

    balls = list(Counter(bag.device.weights).elements())
    across = math.ceil(math.sqrt(len(balls)))
    room = QRectF(at(14, 33), at(86, 96))
    cells = paint.grid(room, across, math.ceil(len(balls) / across))
    for cell, colour in zip(cells, balls, strict=False):
        side = min(cell.width(), cell.height(), 26 * unit) * 0.92
        width = 7 if colour == balls[0] else pen.THIN
        paint.disc(painter, cell.center(), (side - width) / 2, None, paint.pen(pen.BLACK, width))
        pen.write(painter, paint.around(cell.center(), side), initial(colour), side * 0.58)


def _draw_spinner(painter: QPainter, rect: QRectF, spinner: Apparatus) -> None:
    weights, total = spinner.device.weights, spinner.device.total
    centre, radius = rect.center(), rect.width() * 0.49

    def at(degrees: float, reach: float) -> QPointF:
        angle = math.radians(degrees)
        return centre + QPointF(math.sin(angle), -math.cos(angle)) * radius * reach

    paint.disc(painter, centre, radius, None, paint.pen(pen.BLACK, 3.5))
    if total <= 360 / _LETTERED_DEGREES:
        for part in range(total):
            pen.rule(painter, at(360 * part / total, 0.92), at(360 * part / total, 1))
    ends = [360 * each / total for each in accumulate(weights.values(), initial=0)]
    for sector, (start, end) in zip(weights, pairwise(ends), strict=True):
        pen.rule(painter, centre, at(start, 1), 3.5)
        if end - start >= _LETTERED_DEGREES:
            place = paint.around(at((start + end) / 2, 0.7), 44)
            pen.write(painter, place, initial(sector), pen.TEXT)
    paint.use(painter, pen.BLACK)
    painter.drawPolygon(QPolygonF([at(240, 0.5), at(330, 0.07), at(60, 0.16), at(150, 0.07)]))
