"""Draw the characters that stand for the computer's levels, and a face for people.

A portrait is drawn in a square of 100 units round the origin.
"""

from enum import Enum, auto

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.models.ludo import Colour
from igroteka.models.ludo.story import PlayerStory
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing import palette
from igroteka.views.drawing.palette import BROWN, CRIMSON, IVORY, PEACH, PINK, WHITE
from igroteka.views.ludo.colours import (
    BEAR_COATS,
    FOX_COATS,
    HARE_COATS,
    INK,
    INKS,
    OWL_COATS,
    ROSY,
)
from igroteka.views.ludo.shapes import MIRRORED, curve, oval, shape
from igroteka.views.ludo.wording import SIBLINGS


class Emotion(Enum):
    CALM = auto()
    SULK = auto()
    CHEER = auto()
    IMPATIENT = auto()

    @classmethod
    def of(cls, story: PlayerStory) -> "Emotion":
        if story.has_scored:
            return cls.CHEER
        if story.losses:
            return cls.SULK
        return cls.IMPATIENT if story.waits_long else cls.CALM


def draw_portrait(
    painter: QPainter, rect: QRectF, level: str | None, colour: Colour, mood: Emotion = Emotion.CALM
) -> None:
    """Draw a face on a disc of the player's colour, in the largest square that `rect` holds."""
    inks, (draw, coats) = INKS[colour], _CHARACTERS[level]
    with paint.transformed(painter, rect.center(), paint.inside(rect, 1).width() / 100):
        sky = paint.gradient(QRectF(0, -44, 1, 92), inks.pale, inks.light)
        paint.disc(painter, QPointF(0, 2), 46, sky, paint.pen(inks.deep, 3))
        shoulders = (-30, 37), (-18, 24, 18, 24, 30, 37), (13, 51.5, -13, 51.5, -30, 37)
        shape(painter, inks.main, *shoulders)
        painter.rotate({Emotion.SULK: -6, Emotion.CHEER: 5}.get(mood, 0))
        draw(painter, coats[SIBLINGS.index(colour)], mood)


def _draw_eyes(painter: QPainter, mood: Emotion, y: float, apart: float, size: float = 1) -> None:
    """Draw the eyes, with eyebrows and cheeks."""
    for side in MIRRORED:
        with paint.transformed(painter, QPointF(side * apart, y)):
            blush = paint.faded(palette.LIGHT_RED, 0.7 if mood is Emotion.SULK else 0.35)
            oval(painter, blush, side * 8.5, 11 * size, 5, 3.4, edge=0)
            painter.scale(size, size)
            _draw_eye(painter, mood, side)


def _draw_eye(painter: QPainter, mood: Emotion, side: int) -> None:
    match mood:
        case Emotion.CALM:
            oval(painter, INK, 0, 0, 4.4, 5.4, edge=0)
            oval(painter, WHITE, -1.3, -2, 1.7, 1.7, edge=0)
        case Emotion.CHEER:
            curve(painter, INK, 3.2, (-5.5, 2), (-3, -6, 3, -6, 5.5, 2))
        case Emotion.SULK:
            oval(painter, INK, 0, 1.5, 4, 4.2, edge=0)
            oval(painter, WHITE, -1, 1.4, 1.3, 1.3, edge=0)
            curve(painter, INK, 3.4, (side * 7, -7), (side * -6, -1.5))
            if side > 0:
                shape(painter, palette.SKY, (5, 5), (14, 17, -3, 17, 5, 5), edge=0)
        case Emotion.IMPATIENT:
            shape(painter, WHITE, (-6.5, -2), (-6.5, 8, 6.5, 8, 6.5, -2))
            oval(painter, INK, 2.6, 0.8, 3, 3, edge=0)
            curve(painter, INK, 2.6, (-5, -6.5 - side), (5, -6.5 - 3 * max(side, 0)))


def _draw_mouth(painter: QPainter, mood: Emotion, y: float) -> None:
    match mood:
        case Emotion.CALM:
            curve(painter, INK, 2.4, (-8, y), (-4, y + 5.5, 4, y + 5.5, 8, y))
        case Emotion.CHEER:
            shape(painter, CRIMSON, (-10, y - 1), (-9, y + 14, 9, y + 14, 10, y - 1))
            oval(painter, PINK, 0, y + 6, 4.6, 2.5, edge=0)
        case Emotion.SULK:
            curve(painter, INK, 2.8, (-7, y + 6), (-4, y, 4, y, 7, y + 6))
        case Emotion.IMPATIENT:
            curve(painter, INK, 2.6, (-6, y + 4), (-2, y + 1, 3, y + 5, 8, y + 1.5))


def _hare(painter: QPainter, fur: str, mood: Emotion) -> None:
    for side in MIRRORED:
        with paint.transformed(painter, QPointF(side * 10, -10)):
            flops = mood is Emotion.SULK or (side > 0 and mood is not Emotion.CHEER)
            painter.rotate(side * (68 if mood is Emotion.SULK else 36 if flops else 12))
            oval(painter, fur, 0, -19, 9, 20)
            oval(painter, PINK, 0, -20, 4.2, 13, edge=0)
    shape(painter, fur, (0, -18), (20, -18, 26, 0, 30, 14), (33, 41, -33, 41, -30, 14),
          (-26, 0, -20, -18, 0, -18))  # fmt: skip
    oval(painter, WHITE, 0, 20, 15, 11, edge=0)
    _draw_eyes(painter, mood, y=4, apart=12.5)
    _draw_mouth(painter, mood, y=20)
    if mood is Emotion.CALM:
        paint.box(painter, QRectF(-4, 23, 8, 7), 2, WHITE, paint.pen(INK, 1.6))
    oval(painter, ROSY, 0, 14, 4, 2.8, edge=0)


def _bear(painter: QPainter, fur: str, mood: Emotion) -> None:
    for side in MIRRORED:
        oval(painter, fur, side * 25, -25, 12, 12)
        oval(painter, PEACH, side * 25.5, -25.5, 6, 6, edge=0)
    oval(painter, fur, 0, 2, 34, 31)
    oval(painter, IVORY, 0, 16, 16.5, 13.5, edge=0)
    _draw_eyes(painter, mood, y=-4, apart=14)
    _draw_mouth(painter, mood, y=18)
    oval(painter, INK, 0, 9.5, 6, 4.2, edge=0)
    oval(painter, WHITE, -1.6, 8.2, 1.8, 1, edge=0)


def _fox(painter: QPainter, fur: str, mood: Emotion) -> None:
    for x in MIRRORED:
        shape(painter, fur, (x * 7, -22), (x * 14, -34, x * 24, -42, x * 32, -44),
              (x * 36, -32, x * 35, -18, x * 29, -6))  # fmt: skip
        shape(painter, BROWN, (x * 16, -22), (x * 28, -36), (x * 28, -14), edge=0)
    head = ((0, -27), (22, -27, 30, -10, 39, 9), (28, 22, 14, 35, 0, 35),
            (-14, 35, -28, 22, -39, 9), (-30, -10, -22, -27, 0, -27))  # fmt: skip
    shape(painter, fur, *head)
    shape(painter, IVORY, (0, 14), (10, 4, 24, 3, 39, 9), *head[2:4], (-24, 3, -10, 4, 0, 14),
          edge=0)  # fmt: skip
    shape(painter, None, *head)
    _draw_eyes(painter, mood, y=-3, apart=14)
    _draw_mouth(painter, mood, y=20)
    oval(painter, INK, 0, 13, 4.8, 3.5, edge=0)


def _owl(painter: QPainter, feathers: str, mood: Emotion) -> None:
    shape(painter, feathers, (-31, -39), (-22, -36, -18, -33, -14, -29), (-6, -32, 6, -32, 14, -29),
          (18, -33, 22, -36, 31, -39), (32, -24, 36, -14, 35, 4), (34, 45, -34, 45, -35, 4),
          (-36, -14, -32, -24, -31, -39))  # fmt: skip
    for side in MIRRORED:
        oval(painter, IVORY, side * 15, -3, 15, 15)
    for x, y in ((-15, 22), (15, 22), (0, 28)):
        curve(painter, IVORY, 2, (x - 4, y), (x - 2, y + 4, x + 2, y + 4, x + 4, y))
    _draw_eyes(painter, mood, y=-3, apart=15, size=1.3)
    if mood is Emotion.CHEER:
        oval(painter, CRIMSON, 0, 17, 5, 6.5)
    tip = 16 if mood is Emotion.CHEER else 20
    shape(painter, palette.AMBER, (-6, 9), (-3, 4, 3, 4, 6, 9), (0, tip))


def _person(painter: QPainter, wool: str, mood: Emotion) -> None:
    """Draw a person in a bobble hat, so that it can be anybody."""
    oval(painter, BROWN, 0, 3, 33, 25)
    oval(painter, PEACH, 0, 7, 28, 27)
    oval(painter, IVORY, 0, -41, 7.5, 7.5)
    shape(painter, wool, (-29, -13), (-28, -45, 28, -45, 29, -13))
    shape(painter, IVORY, (-30, -18), (-12, -25, 12, -25, 30, -18), (34, -15, 34, -9, 30, -7),
          (12, -14, -12, -14, -30, -7), (-34, -9, -34, -15, -30, -18))  # fmt: skip
    _draw_eyes(painter, mood, y=4, apart=12)
    _draw_mouth(painter, mood, y=19)
    curve(painter, palette.TAN, 2, (-2.5, 12), (-1, 14, 1, 14, 2.5, 12))


# Each level has a drawing, and a coat for each player's colour.
_CHARACTERS = {
    "random": (_hare, HARE_COATS),
    "casual": (_bear, BEAR_COATS),
    "tactician": (_fox, FOX_COATS),
    "expert": (_owl, OWL_COATS),
    None: (_person, tuple(INKS[colour].main for colour in SIBLINGS)),
}
