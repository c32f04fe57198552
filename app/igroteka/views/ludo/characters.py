"""Draw the characters that stand for the computer's levels.

A portrait is drawn in a square of 100 units round the origin.
"""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.models.faces import Face, Portrait
from igroteka.models.ludo import Colour
from igroteka.models.ludo.highlights import PlayerHighlights
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing import palette
from igroteka.views.drawing.cartoon import MIRRORED, curve, oval, shape
from igroteka.views.drawing.palette import BROWN, CRIMSON, IVORY, PEACH, PINK, WHITE
from igroteka.views.faces.expressions import Emotion, draw_eyes, draw_mouth
from igroteka.views.faces.portraits import Disc, draw_face, on_disc
from igroteka.views.ludo.colours import (
    BEAR_COATS,
    FOX_COATS,
    HARE_COATS,
    INK,
    INKS,
    OWL_COATS,
    ROSY,
)
from igroteka.views.ludo.wording import SIBLINGS


def emotion_of(highlights: PlayerHighlights) -> Emotion:
    if highlights.has_scored:
        return Emotion.CHEER
    if highlights.losses:
        return Emotion.SULK
    return Emotion.IMPATIENT if highlights.waits_long else Emotion.CALM


def draw_portrait(
    painter: QPainter, rect: QRectF, who: Portrait, colour: Colour, mood: Emotion = Emotion.CALM
) -> None:
    """Draw what a seat shows on a disc of its colour, in the largest square that `rect` holds."""
    inks = INKS[colour]
    disc = Disc(inks.pale, inks.light, inks.main, inks.deep)
    if who is None or isinstance(who, Face):
        draw_face(painter, rect, who, mood, disc)
    else:
        draw, coats = _CHARACTERS[who]
        with on_disc(painter, rect, disc, mood):
            draw(painter, coats[SIBLINGS.index(colour)], mood)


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
    draw_eyes(painter, mood, y=4, apart=12.5)
    draw_mouth(painter, mood, y=20)
    if mood is Emotion.CALM:
        paint.box(painter, QRectF(-4, 23, 8, 7), 2, WHITE, paint.pen(INK, 1.6))
    oval(painter, ROSY, 0, 14, 4, 2.8, edge=0)


def _bear(painter: QPainter, fur: str, mood: Emotion) -> None:
    for side in MIRRORED:
        oval(painter, fur, side * 25, -25, 12, 12)
        oval(painter, PEACH, side * 25.5, -25.5, 6, 6, edge=0)
    oval(painter, fur, 0, 2, 34, 31)
    oval(painter, IVORY, 0, 16, 16.5, 13.5, edge=0)
    draw_eyes(painter, mood, y=-4, apart=14)
    draw_mouth(painter, mood, y=18)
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
    draw_eyes(painter, mood, y=-3, apart=14)
    draw_mouth(painter, mood, y=20)
    oval(painter, INK, 0, 13, 4.8, 3.5, edge=0)


def _owl(painter: QPainter, feathers: str, mood: Emotion) -> None:
    shape(painter, feathers, (-31, -39), (-22, -36, -18, -33, -14, -29), (-6, -32, 6, -32, 14, -29),
          (18, -33, 22, -36, 31, -39), (32, -24, 36, -14, 35, 4), (34, 45, -34, 45, -35, 4),
          (-36, -14, -32, -24, -31, -39))  # fmt: skip
    for side in MIRRORED:
        oval(painter, IVORY, side * 15, -3, 15, 15)
    for x, y in ((-15, 22), (15, 22), (0, 28)):
        curve(painter, IVORY, 2, (x - 4, y), (x - 2, y + 4, x + 2, y + 4, x + 4, y))
    draw_eyes(painter, mood, y=-3, apart=15, size=1.3)
    if mood is Emotion.CHEER:
        oval(painter, CRIMSON, 0, 17, 5, 6.5)
    tip = 16 if mood is Emotion.CHEER else 20
    shape(painter, palette.AMBER, (-6, 9), (-3, 4, 3, 4, 6, 9), (0, tip))


# Each level has a drawing, and a coat for each player's colour.
_CHARACTERS = {
    "random": (_hare, HARE_COATS),
    "casual": (_bear, BEAR_COATS),
    "tactician": (_fox, FOX_COATS),
    "expert": (_owl, OWL_COATS),
}
