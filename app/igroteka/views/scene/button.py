"""Draw a button inside a scene: a large one for a game, or a quiet one for the blackboard."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.views.drawing import lettering, palette
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.inks import Inks
from igroteka.views.scene.part import Part
from igroteka.views.scene.prompt import Option, Tone

# Top, bottom, rim and text, which has a contrast of 7:1 on each. Yes is light and no is dark, for
# those who cannot tell green from red.
_COLOURS = {
    Tone.YES: (palette.MINT, palette.LIGHT_GREEN, palette.DARK_GREEN, palette.GREEN_BLACK),
    Tone.NO: (palette.CRIMSON, palette.DARK_RED, palette.PINK, palette.WHITE),
    Tone.PLAIN: (palette.DENIM, palette.NAVY, palette.PERIWINKLE, palette.WHITE),
}
# A tick and a cross, as strokes in text heights from the mark's centre.
_MARKS: dict[Tone | None, list[list[tuple[float, float]]]] = {
    Tone.YES: [[(-0.36, 0.04), (-0.1, 0.3), (0.36, -0.3)]],
    Tone.NO: [[(-0.28, -0.28), (0.28, 0.28)], [(-0.28, 0.28), (0.28, -0.28)]],
}
_MARK_WIDE = 1.2
"""A tick or a cross takes this many text heights, with the gap after it."""
_ANSWER_WIDE = 6
"""An answer and its mark get this many text heights, so Deal and No deal are equally large."""
_LONGEST_ANSWER = 8
"""A label with more letters than this is a command, which needs no tick or cross."""
_WRAPPED_SIZE = 24


class ButtonState(NamedTuple):
    option: Option
    pointed_at: bool
    is_only_words: bool = False
    is_default: bool = False


class Button(Part[ButtonState]):
    def draw(self, painter: QPainter, rect: QRectF, state: ButtonState) -> None:
        if state.is_only_words:
            inks = Inks.of(self.look)
            ink = inks.lit if state.pointed_at else inks.text
            _draw_label(painter, paint.grown(rect, -8, -2), state.option, ink)
            if state.pointed_at:
                paint.box(painter, rect.adjusted(12, rect.height() - 4, -12, 0), 2, ink)
            return
        top, bottom, rim, ink = _COLOURS[state.option.tone or Tone.PLAIN]
        paint.shadow(painter, rect, 16, 5)
        paint.plate(painter, rect, 16, top, bottom, rim, 2)
        _draw_label(painter, paint.grown(rect, -8, -2), state.option, ink)
        if state.pointed_at:
            paint.focus_ring(painter, paint.grown(rect, 3), 19)


class QuietButton(Button):
    """It is flat and takes the inks of the scene. Only the one that goes on stands out."""

    def draw(self, painter: QPainter, rect: QRectF, state: ButtonState) -> None:
        if state.is_only_words:
            super().draw(painter, rect, state)
            return
        inks, label = Inks.of(self.look), state.option.label
        leads = state.is_default or state.option.tone is not Tone.PLAIN
        paint.box(painter, rect, 10, inks.card, paint.pen(paint.faded(inks.line, 0.5), 1))
        if leads:
            paint.box(painter, paint.grown(rect, -1), 9, None, paint.pen(inks.accent, 2))
        ink = inks.accent if leads else inks.muted
        paint.write(painter, paint.grown(rect, -3, -1), label, ink, _WRAPPED_SIZE, bold=leads)
        if state.pointed_at:
            paint.focus_ring(painter, rect, 11)


def _draw_label(painter: QPainter, rect: QRectF, option: Option, ink: str) -> None:
    """Draw the label, with a tick or a cross before it if it is an answer."""
    size = max(lettering.SMALLEST_TEXT, rect.height() * 0.5)
    length = lettering.width(option.label, bold=True)
    if length * lettering.SMALLEST_TEXT > rect.width():
        size = _WRAPPED_SIZE
    elif (strokes := _MARKS.get(option.tone)) and len(option.label) <= _LONGEST_ANSWER:
        length += _MARK_WIDE
        size = int(min(size, (rect.width() - 4) / max(length, _ANSWER_WIDE)))
        rect = paint.around(rect.center(), length * size + 1, rect.height())
        centre = QPointF(rect.left() + 0.45 * size, rect.center().y())
        with paint.transformed(painter, centre, size):
            for stroke in strokes:
                paint.polyline(painter, paint.pen(ink, 0.19), *stroke)
        rect.setLeft(rect.left() + _MARK_WIDE * size)
    paint.write(painter, rect, option.label, ink, size, bold=True)
