"""A question has one layout on the blackboard, from its asking to its vote and its answer."""

from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF

from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint

HEADLINE = 42
THIN_LINE = 34
"""The line above a question is this high. It holds the prompt's detail and the corner."""
_HEADLINE_ROOMS = ((50, 38), (75, 28), (98, 0))
"""A headline takes the first of these heights in which its text reaches the size beside it."""
_MOST_FOR_THE_SQUARE = 0.62


class QuestionLayout(NamedTuple):
    headline: QRectF
    exhibit: QRectF
    choices: QRectF


def places(room: QRectF, question: str, choices_high: float, *, is_beside: bool) -> QuestionLayout:
    """Divide the room that lies between the thin line and the buttons."""
    room, choices = paint.rows(room, None, choices_high, gap=6 if choices_high else 0)
    if is_beside:
        return QuestionLayout(beside(room)[1], room, choices)
    high = next(
        high
        for high, least in _HEADLINE_ROOMS
        if lettering.fit(
            question, QSizeF(room.width(), high), HEADLINE, bold=True, wrap=True
        ).pixels
        >= least
    )
    headline, exhibit = paint.rows(room, high, None, gap=3)
    return QuestionLayout(headline, exhibit, choices)


def beside(rect: QRectF) -> tuple[QRectF, QRectF, QRectF]:
    """Return the square for a tall exhibit, the place for words beside it, and the rest below."""
    side = min(rect.height(), rect.width() * _MOST_FOR_THE_SQUARE)
    square = QRectF(rect.left(), rect.center().y() - side / 2, side, side)
    words, rest = paint.rows(rect.adjusted(side + 20, 0, 0, 0), 9, 11, gap=8)
    return square, words, rest
