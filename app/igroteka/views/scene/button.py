"""A large button inside a scene."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.scene.part import Part
from igroteka.views.scene.prompt import Option, Tone

# Top, bottom, rim and text, which has a contrast of 7:1 on each. Yes is light and no is dark, for
# those who cannot tell green from red.
_COLOURS = {
    Tone.YES: ("#94efb8", "#4fcf8b", "#0c632f", "#03200f"),
    Tone.NO: ("#a81620", "#720a12", "#ff9a94", "#ffffff"),
    Tone.PLAIN: ("#2f4a8c", "#1b2c5a", "#a9c0f5", "#ffffff"),
}
# A tick and a cross, as strokes in text heights from the mark's centre.
_MARKS: dict[Tone | None, list[list[tuple[float, float]]]] = {
    Tone.YES: [[(-0.36, 0.04), (-0.1, 0.3), (0.36, -0.3)]],
    Tone.NO: [[(-0.28, -0.28), (0.28, 0.28)], [(-0.28, 0.28), (0.28, -0.28)]],
}
_MARK_WIDE = 1.2
"""With the gap after it, in text heights."""
_ANSWER_WIDE = 6
"""A mark and an answer, in text heights. Sizing by it gives Deal and No deal the same type."""
_LONGEST_ANSWER = 8
"""In letters. A longer label is a command, which needs no mark."""
_WRAPPED_SIZE = 24


class ButtonState(NamedTuple):
    option: Option
    pointed_at: bool


class Button(Part[ButtonState]):
    def draw(self, painter: QPainter, rect: QRectF, state: ButtonState) -> None:
        top, bottom, rim, ink = _COLOURS[state.option.tone or Tone.PLAIN]
        paint.shadow(painter, rect, 16, 5)
        paint.box(painter, rect, 16, paint.gradient(rect, top, bottom), paint.pen(rim, 2))
        _draw_label(painter, paint.grown(rect, -8, -2), state.option, ink)
        if state.pointed_at:
            paint.focus_ring(painter, paint.grown(rect, 3), 19)


def _draw_label(painter: QPainter, rect: QRectF, option: Option, ink: str) -> None:
    """The words, and before an answer its mark."""
    size = max(lettering.SMALLEST_TEXT, rect.height() * 0.5)
    length = lettering.width(option.label, bold=True)
    if length * lettering.SMALLEST_TEXT > rect.width():
        size = _WRAPPED_SIZE
    elif (strokes := _MARKS.get(option.tone)) and len(option.label) <= _LONGEST_ANSWER:
        length += _MARK_WIDE
        size = int(min(size, (rect.width() - 4) / max(length, _ANSWER_WIDE)))
        rect = paint.around(rect.center(), length * size + 1, rect.height())
        centre = QPointF(rect.left() + 0.45 * size, rect.center().y())
        paint.use(painter, None, paint.pen(ink, 0.19 * size))
        for stroke in strokes:
            painter.drawPolyline(QPolygonF([centre + QPointF(x, y) * size for x, y in stroke]))
        rect.setLeft(rect.left() + _MARK_WIDE * size)
    paint.write(painter, rect, option.label, ink, size, bold=True)
