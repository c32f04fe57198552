"""Draw the characters that stand for the computer's levels, and a face for people.

A portrait is drawn in a square of 100 units round the origin.
"""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.models.ludo import Colour
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import AMBER, BROWN, CRIMSON, IVORY, PEACH, PINK, TAN, WHITE
from igroteka.views.ludo.character_names import SIBLINGS
from igroteka.views.ludo.colours import BEAR_COATS, FOX_COATS, HARE_COATS, INK, OWL_COATS, ROSY
from igroteka.views.ludo.expressions import Mood, draw_eyes, draw_mouth
from igroteka.views.ludo.inks import INKS
from igroteka.views.ludo.strokes import MIRRORED, curve, oval, shape

__all__ = ["Mood", "draw_portrait"]


def draw_portrait(
    painter: QPainter, rect: QRectF, level: str | None, colour: Colour, mood: Mood = Mood.CALM
) -> None:
    """Draw a face on a disc of the player's colour, in the largest square that `rect` holds."""
    inks, character = INKS[colour], _CHARACTERS[level]
    with paint.transformed(painter, rect.center(), paint.inside(rect, 1).width() / 100):
        sky = paint.gradient(QRectF(0, -44, 1, 92), inks.pale, inks.light)
        paint.disc(painter, QPointF(0, 2), 46, sky, paint.pen(inks.deep, 3))
        shape(
            painter, inks.main, (-30, 37), (-18, 24, 18, 24, 30, 37), (13, 51.5, -13, 51.5, -30, 37)
        )
        painter.rotate({Mood.SULK: -6, Mood.CHEER: 5}.get(mood, 0))
        character.draw(painter, character.coats[SIBLINGS.index(colour)], mood)


def _hare(painter: QPainter, fur: str, mood: Mood) -> None:
    for side in MIRRORED:
        with paint.transformed(painter, QPointF(side * 10, -10)):
            flops = mood is Mood.SULK or (side > 0 and mood is not Mood.CHEER)
            painter.rotate(side * (68 if mood is Mood.SULK else 36 if flops else 12))
            oval(painter, fur, 0, -19, 9, 20)
            oval(painter, PINK, 0, -20, 4.2, 13, outlined=False)
    shape(painter, fur, (0, -18), (20, -18, 26, 0, 30, 14), (33, 41, -33, 41, -30, 14),
          (-26, 0, -20, -18, 0, -18))  # fmt: skip
    oval(painter, WHITE, 0, 20, 15, 11, outlined=False)
    draw_eyes(painter, mood, y=4, apart=12.5)
    draw_mouth(painter, mood, y=20)
    if mood is Mood.CALM:
        paint.box(painter, QRectF(-4, 23, 8, 7), 2, WHITE, paint.pen(INK, 1.6))
    oval(painter, ROSY, 0, 14, 4, 2.8, outlined=False)


def _bear(painter: QPainter, fur: str, mood: Mood) -> None:
    for side in MIRRORED:
        oval(painter, fur, side * 25, -25, 12, 12)
        oval(painter, PEACH, side * 25.5, -25.5, 6, 6, outlined=False)
    oval(painter, fur, 0, 2, 34, 31)
    oval(painter, IVORY, 0, 16, 16.5, 13.5, outlined=False)
    draw_eyes(painter, mood, y=-4, apart=14)
    draw_mouth(painter, mood, y=18)
    oval(painter, INK, 0, 9.5, 6, 4.2, outlined=False)
    oval(painter, WHITE, -1.6, 8.2, 1.8, 1, outlined=False)


def _fox(painter: QPainter, fur: str, mood: Mood) -> None:
    for x in MIRRORED:
        shape(painter, fur, (x * 7, -22), (x * 14, -34, x * 24, -42, x * 32, -44),
              (x * 36, -32, x * 35, -18, x * 29, -6))  # fmt: skip
        shape(painter, BROWN, (x * 16, -22), (x * 28, -36), (x * 28, -14), outlined=False)
    head = ((0, -27), (22, -27, 30, -10, 39, 9), (28, 22, 14, 35, 0, 35),
            (-14, 35, -28, 22, -39, 9), (-30, -10, -22, -27, 0, -27))  # fmt: skip
    shape(painter, fur, *head)
    shape(painter, IVORY, (0, 14), (10, 4, 24, 3, 39, 9), *head[2:4], (-24, 3, -10, 4, 0, 14),
          outlined=False)  # fmt: skip
    shape(painter, None, *head)
    draw_eyes(painter, mood, y=-3, apart=14)
    draw_mouth(painter, mood, y=20)
    oval(painter, INK, 0, 13, 4.8, 3.5, outlined=False)


def _owl(painter: QPainter, feathers: str, mood: Mood) -> None:
    shape(painter, feathers, (-31, -39), (-22, -36, -18, -33, -14, -29), (-6, -32, 6, -32, 14, -29),
          (18, -33, 22, -36, 31, -39), (32, -24, 36, -14, 35, 4), (34, 45, -34, 45, -35, 4),
          (-36, -14, -32, -24, -31, -39))  # fmt: skip
    for side in MIRRORED:
        oval(painter, IVORY, side * 15, -3, 15, 15)
    for x, y in ((-15, 22), (15, 22), (0, 28)):
        curve(painter, IVORY, 2, (x - 4, y), (x - 2, y + 4, x + 2, y + 4, x + 4, y))
    draw_eyes(painter, mood, y=-3, apart=15, size=1.3)
    if mood is Mood.CHEER:
        oval(painter, CRIMSON, 0, 17, 5, 6.5)
    shape(painter, AMBER, (-6, 9), (-3, 4, 3, 4, 6, 9), (0, 16 if mood is Mood.CHEER else 20))


def _person(painter: QPainter, wool: str, mood: Mood) -> None:
    """Draw a person in a bobble hat, so that it can be anybody."""
    oval(painter, BROWN, 0, 3, 33, 25)
    oval(painter, PEACH, 0, 7, 28, 27)
    oval(painter, IVORY, 0, -41, 7.5, 7.5)
    shape(painter, wool, (-29, -13), (-28, -45, 28, -45, 29, -13))
    shape(painter, IVORY, (-30, -18), (-12, -25, 12, -25, 30, -18), (34, -15, 34, -9, 30, -7),
          (12, -14, -12, -14, -30, -7), (-34, -9, -34, -15, -30, -18))  # fmt: skip
    draw_eyes(painter, mood, y=4, apart=12)
    draw_mouth(painter, mood, y=19)
    curve(painter, TAN, 2, (-2.5, 12), (-1, 14, 1, 14, 2.5, 12))


class _Character(NamedTuple):
    draw: Callable[[QPainter, str, Mood], None]
    coats: tuple[str, ...]
    """Each player's colour has its own coat."""


_CHARACTERS = {
    "random": _Character(_hare, HARE_COATS),
    "casual": _Character(_bear, BEAR_COATS),
    "tactician": _Character(_fox, FOX_COATS),
    "expert": _Character(_owl, OWL_COATS),
    None: _Character(_person, tuple(INKS[colour].main for colour in SIBLINGS)),
}
