"""Draw a playing piece."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from igroteka.models.ludo import Colour
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.cartoon import MIRRORED, curve, oval, path_through, shape
from igroteka.views.drawing.palette import BLACK, WHITE
from igroteka.views.faces.expressions import Emotion
from igroteka.views.ludo.colours import INK, INKS
from igroteka.views.ludo.shapes import draw_mark
from igroteka.views.scene.part import Part


def draw_pawn(
    painter: QPainter,
    foot: QPointF,
    cell: float,
    colour: Colour,
    mood: Emotion | None = None,
    number: int | None = None,
) -> None:
    """Draw a pawn on the square whose centre is `foot`.

    With a mood it has a face. It wears a number in place of its mark, where that hides nothing.
    """
    inks = INKS[colour]
    with paint.transformed(painter, foot, cell / 100):
        oval(painter, paint.faded(BLACK, 0.3), 5, 27, 40, 17, edge=0)
        body = (-14, -8, -30, 6, -35, 22), (-37, 43, 37, 43, 35, 22), (30, 6, 14, -8, 11, -32)
        shades = inks.main, inks.light, inks.main, inks.main, inks.deep
        shading = paint.gradient(QRectF(-52, 0, 112, 1), *shades, across=True)
        paint.use(painter, shading, paint.pen(inks.deep, 4))
        painter.drawPath(path_through((-11, -32), *body, (-11, -32)))

        gleam = QRadialGradient(QPointF(-11, -59) if mood else QPointF(-7, -52), 34)
        for position, ink in ((0, WHITE), (0.25, inks.light), (0.7, inks.main), (1, inks.band)):
            gleam.setColorAt(position, ink)
        painter.setBrush(gleam)
        radius = 26 if mood else 21
        painter.drawEllipse(QPointF(0, radius - 65), radius, radius)
        if number is None:
            draw_mark(painter, QPointF(0, 15), 17, colour, inks.on_band)
        if mood:
            painter.translate(0, radius - 65)
            _draw_features(painter, mood, inks.on_band)
    if number is not None:
        size = max(lettering.SMALLEST_TEXT, cell * 0.42)
        belly = foot + QPointF(0, cell * 0.13)
        paint.disc(painter, belly, size * 0.52, WHITE, paint.pen(inks.deep, 1.5))
        paint.write(
            painter, paint.around(belly, size * 0.8, size), str(number), INK, size, bold=True
        )


def _draw_features(painter: QPainter, mood: Emotion, ink: str) -> None:
    """Draw a pawn's face in bold strokes, because its head is only a few pixels wide."""
    # Small whites keep a dark piece dark, for those who tell red from green by lightness.
    white = 4.7 if QColor(ink).lightness() > 128 else 7.3
    for side in MIRRORED:
        x = side * 11.5
        if mood is Emotion.CHEER:
            curve(painter, ink, 4, (x - 5, -2), (x - 3, -9, x + 3, -9, x + 5, -2))
            continue
        oval(painter, WHITE, x, -3, white, white + 0.6, edge=0)
        oval(painter, INK, x + (2 if mood is Emotion.IMPATIENT else 0), -2, 3.2, 3.6, edge=0)
        if mood is Emotion.SULK:
            curve(painter, ink, 5, (side * 18, -13), (side * 3, -6))
        elif mood is Emotion.IMPATIENT:
            curve(painter, INK, 5, (x - 6, -7), (x + 6, -7))
    if mood is Emotion.CHEER:
        shape(painter, ink, (-11, 5), (-9, 22, 9, 22, 11, 5), edge=0)
    else:
        y, bend = {Emotion.CALM: (10, 6), Emotion.SULK: (16, -8), Emotion.IMPATIENT: (13, 0)}[mood]
        curve(painter, ink, 3.6, (-7, y), (-3, y + bend, 3, y + bend, 7, y))


class PawnState(NamedTuple):
    colour: Colour
    movable: bool = False
    number: int | None = None
    pointed_at: bool = False
    mood: Emotion = Emotion.CALM
    in_garage: bool = False


class Ring(Part[PawnState]):
    """This rings a pawn that can move or is pointed at. It lies under all pawns, and hides none."""

    bleed = 20

    def draw(self, painter: QPainter, rect: QRectF, state: PawnState) -> None:
        cell, centre = rect.width(), rect.center()
        if state.pointed_at:
            paint.disc(painter, centre, cell * 0.66, INK)
            paint.focus_ring(painter, paint.around(centre, cell * 1.32), cell * 0.66)
        else:
            radius = cell * (0.47 if state.in_garage else 0.6)
            paint.disc(painter, centre, radius, paint.faded(WHITE, 0.85), paint.pen(INK, 4))


class Pawn(Part[PawnState]):
    """A pawn's rectangle is the square that it stands on."""

    bleed = 20

    def draw(self, painter: QPainter, rect: QRectF, state: PawnState) -> None:
        size = rect.width() * (1.12 if state.movable and not state.in_garage else 1)
        draw_pawn(painter, rect.center(), size, state.colour, state.mood, state.number)
