"""What one stage gives: a die's face, a side of a coin, a ball, a sector or an amount."""

import math
from decimal import Decimal
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPolygonF, QRadialGradient

from igroteka.models.lab.apparatus import HEADS, Apparatus, Bag, Coin, Die, Spinner, Thing
from igroteka.views.classroom.lab import wording
from igroteka.views.deal.studio import GOLD, NIGHT
from igroteka.views.drawing import painting as paint
from igroteka.views.ludo.die import draw_face

EDGE = "#1d1712"
_PIPPED_FACES = 6
_LETTERED_FROM = 30
"""A smaller ball has no room for its letter."""


class Paint(NamedTuple):
    fill: str
    letter: str


# They differ in lightness too, and each carries its letter, for those who confuse hues.
PAINTS = {
    "red": Paint("#a8120f", "#ffffff"),
    "blue": Paint("#7db4ff", "#04122e"),
    "yellow": Paint("#ffdd45", "#1f1500"),
    "green": Paint("#3fc486", "#03200f"),
    "purple": Paint("#5b2a9b", "#ffffff"),
    "white": Paint("#ffffff", "#1d1712"),
}
_NUMBERED = tuple(Paint(fill, EDGE) for fill in ("#ffe08a", "#a9cdff", "#ffb9ae", "#aeeccb"))


def paint_of(thing: Thing) -> Paint:
    """Of a ball or a sector."""
    return PAINTS[thing] if isinstance(thing, str) else _NUMBERED[(int(thing) - 1) % len(_NUMBERED)]


def draw_thing(painter: QPainter, rect: QRectF, apparatus: Apparatus, thing: Thing) -> None:
    """In a square in the middle of `rect`, or for an amount its whole width. Fits any ground."""
    square = paint.inside(rect, 1)
    if isinstance(apparatus, Die):
        draw_die(painter, square, len(apparatus.weights), int(thing))
    elif isinstance(apparatus, Coin):
        draw_coin(painter, square, is_heads=thing == HEADS)
    elif isinstance(apparatus, Bag):
        draw_ball(painter, square, str(thing))
    elif isinstance(apparatus, Spinner):
        fill, letter = paint_of(thing)
        side = square.width()
        paint.slab(painter, paint.grown(square, -1), side * 0.2, fill, "#8d8d8d", 1.5)
        _write_on(painter, square, wording.initial(thing), letter, 0.66)
    else:
        height = min(rect.height(), max(34, rect.width() / 3))
        plate = paint.grown(paint.around(rect.center(), rect.width(), height), -1)
        paint.slab(painter, plate, height / 5, NIGHT, GOLD, 1.5)
        words = wording.thing_name(Decimal(thing))
        paint.write(painter, paint.grown(plate, -3, 0), words, GOLD, height * 0.66, bold=True)


def draw_die(painter: QPainter, rect: QRectF, faces: int, face: int | None) -> None:
    """With pips if it is the usual cube, and otherwise a number. None shows its highest face."""
    if faces == _PIPPED_FACES:
        draw_face(painter, paint.grown(rect, -rect.width() * 0.02), face or faces)
        return
    centre, radius = rect.center(), rect.width() / 2
    outer = _polygon(centre, radius, 6)
    paint.use(painter, paint.gradient(rect, "#e4ddcd", "#b9b09c"), paint.pen(EDGE, radius * 0.06))
    painter.drawPolygon(outer)
    paint.use(painter, "white", paint.pen(paint.faded(EDGE, 0.5), radius * 0.025))
    inner = _polygon(centre, radius * 0.76, 6)
    for index in range(6):
        painter.drawLine(outer.at(index), inner.at(index))
    painter.drawPolygon(inner)
    _write_on(painter, paint.around(centre, radius * 1.4), str(face or faces), EDGE, 0.64)


def draw_coin(painter: QPainter, rect: QRectF, *, is_heads: bool) -> None:
    """Heads is light with a profile, and tails is darker with a figure."""
    centre, radius = rect.center(), rect.width() * 0.48
    light, dark = ("#fff3bd", "#eab935") if is_heads else ("#e6c08a", "#b98236")
    stamp = "#4d3305"
    paint.disc(
        painter, centre, radius, paint.gradient(rect, light, dark), paint.pen(stamp, radius * 0.07)
    )
    paint.disc(
        painter, centre, radius * 0.84, None, paint.pen(paint.faded(stamp, 0.5), radius * 0.03)
    )
    painter.save()
    painter.translate(centre)
    painter.scale(radius / 100, radius / 100)
    painter.fillPath(_profile() if is_heads else _figure_one(), QColor(stamp))
    painter.restore()


def draw_ball(painter: QPainter, rect: QRectF, colour: str) -> None:
    fill, letter = PAINTS[colour]
    centre, radius = rect.center(), rect.width() * 0.48
    shine = QRadialGradient(centre - QPointF(radius, radius) * 0.55, radius * 0.5)
    shine.setColorAt(0, paint.faded("white", 0.7))
    shine.setColorAt(1, paint.faded("white", 0))
    paint.disc(painter, centre, radius, fill, paint.pen("#8d8d8d", max(1.2, radius * 0.04)))
    paint.disc(painter, centre, radius, QBrush(shine))
    if rect.width() >= _LETTERED_FROM:
        _write_on(painter, rect, wording.initial(colour), letter, 0.56)


def _write_on(painter: QPainter, rect: QRectF, text: str, ink: str, share: float) -> None:
    size = max(rect.height() * share, min(22, rect.height() * 0.8))
    paint.write(painter, rect, text, ink, size, bold=True)


def _polygon(centre: QPointF, radius: float, corners: int) -> QPolygonF:
    angles = (math.tau * index / corners for index in range(corners))
    return QPolygonF(
        [centre + QPointF(math.sin(each), -math.cos(each)) * radius for each in angles]
    )


def _profile() -> QPainterPath:
    """A head that looks to the right, on a coin of radius 100."""
    path = QPainterPath(QPointF(-42, 62))
    path.cubicTo(-30, 44, -22, 34, -28, 20)
    path.cubicTo(-58, -6, -52, -62, -4, -64)
    path.cubicTo(22, -65, 38, -48, 36, -24)
    for x, y in ((35, -17), (49, 4), (37, 9), (39, 17), (35, 20)):
        path.lineTo(x, y)
    path.cubicTo(40, 38, 28, 39, 14, 36)
    path.cubicTo(10, 48, 18, 56, 26, 66)
    path.quadTo(-8, 80, -42, 62)
    return path


def _figure_one() -> QPainterPath:
    corners = (
        (-4, -54), (16, -54), (16, 36), (36, 36), (36, 54),
        (-32, 54), (-32, 36), (-10, 36), (-10, -26), (-32, -18), (-32, -38),
    )  # fmt: skip
    path = QPainterPath()
    path.addPolygon(QPolygonF([QPointF(*corner) for corner in corners]))
    return path
