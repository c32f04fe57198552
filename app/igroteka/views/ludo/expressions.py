"""Draw the eyes and the mouth for each mood. All faces share them."""

from enum import Enum, auto

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import CRIMSON, LIGHT_RED, PINK, SKY, WHITE
from igroteka.views.ludo.colours import INK
from igroteka.views.ludo.strokes import MIRRORED, curve, oval, shape


class Mood(Enum):
    CALM = auto()
    SULK = auto()
    CHEER = auto()
    IMPATIENT = auto()


def draw_eyes(painter: QPainter, mood: Mood, y: float, apart: float, size: float = 1) -> None:
    """Draw the eyes, with eyebrows and cheeks."""
    for side in MIRRORED:
        with paint.transformed(painter, QPointF(side * apart, y)):
            blush = paint.faded(LIGHT_RED, 0.7 if mood is Mood.SULK else 0.35)
            oval(painter, blush, side * 8.5, 11 * size, 5, 3.4, outlined=False)
            painter.scale(size, size)
            _draw_eye(painter, mood, side)


def _draw_eye(painter: QPainter, mood: Mood, side: int) -> None:
    match mood:
        case Mood.CALM:
            oval(painter, INK, 0, 0, 4.4, 5.4, outlined=False)
            oval(painter, WHITE, -1.3, -2, 1.7, 1.7, outlined=False)
        case Mood.CHEER:
            curve(painter, INK, 3.2, (-5.5, 2), (-3, -6, 3, -6, 5.5, 2))
        case Mood.SULK:
            oval(painter, INK, 0, 1.5, 4, 4.2, outlined=False)
            oval(painter, WHITE, -1, 1.4, 1.3, 1.3, outlined=False)
            curve(painter, INK, 3.4, (side * 7, -7), (side * -6, -1.5))
            if side > 0:
                shape(painter, SKY, (5, 5), (14, 17, -3, 17, 5, 5), outlined=False)
        case Mood.IMPATIENT:
            shape(painter, WHITE, (-6.5, -2), (-6.5, 8, 6.5, 8, 6.5, -2))
            oval(painter, INK, 2.6, 0.8, 3, 3, outlined=False)
            curve(painter, INK, 2.6, (-5, -6.5 - side), (5, -6.5 - 3 * max(side, 0)))


def draw_mouth(painter: QPainter, mood: Mood, y: float) -> None:
    match mood:
        case Mood.CALM:
            curve(painter, INK, 2.4, (-8, y), (-4, y + 5.5, 4, y + 5.5, 8, y))
        case Mood.CHEER:
            shape(painter, CRIMSON, (-10, y - 1), (-9, y + 14, 9, y + 14, 10, y - 1))
            oval(painter, PINK, 0, y + 6, 4.6, 2.5, outlined=False)
        case Mood.SULK:
            curve(painter, INK, 2.8, (-7, y + 6), (-4, y, 4, y, 7, y + 6))
        case Mood.IMPATIENT:
            curve(painter, INK, 2.6, (-6, y + 4), (-2, y + 1, 3, y + 5, 8, y + 1.5))
