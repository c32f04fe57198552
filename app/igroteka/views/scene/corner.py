"""Draw the timer and the name of the pupil who is picked, small in a corner of any scene."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.inks import Inks
from igroteka.views.scene.part import Part

WIDTH, HEIGHT = 460, 44
_TIME_WIDE, _GAP, _TEXT = 118, 8, 32


class CornerNote(NamedTuple):
    time: str = ""
    name: str = ""


def width_of(note: CornerNote) -> float:
    """Return how much of the corner's width the note fills."""
    return min(WIDTH, _name_width(note.name) + (_TIME_WIDE + _GAP) * bool(note.time))


def _name_width(name: str) -> float:
    return lettering.width(name, bold=True) * _TEXT + 30 if name else 0


class Corner(Part[CornerNote]):
    """It fills its rectangle from the right, and draws nothing for an empty note."""

    def draw(self, painter: QPainter, rect: QRectF, state: CornerNote) -> None:
        inks = Inks.of(self.theme)
        if state.time:
            rect, time = paint.columns(rect, None, _TIME_WIDE, gap=_GAP)
            paint.slab(painter, time, 10, inks.card, inks.accent, 2)
            paint.write(painter, paint.grown(time, -6, 0), state.time, inks.text, _TEXT, bold=True)
        if state.name:
            name = rect.adjusted(max(0, rect.width() - _name_width(state.name)), 0, 0, 0)
            paint.box(painter, name, 10, inks.lit)
            words = paint.grown(name, -10, 0)
            paint.write(painter, words, state.name, inks.on_lit, _TEXT, bold=True, among=())
