"""Find the largest arrangement of a teacher's own question that fits the blackboard."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF

from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.lettering import LEADING, SMALLEST_TEXT, Typeface
from igroteka.views.drawing.typesetting import Passage, balanced, wrap

_LEGIBLE = (
    (60, 44), (52, 40), (46, 36), (40, 32), (36, 30), (32, 26), (28, 24), (26, 22), (24, 22),
    (22, 22),
)  # fmt: skip
"""These are the sizes of the question and of its choices, in the order in which they are tried."""
_TOO_SMALL = tuple((size, size) for size in (21, 20, 19, 18, 16, 14, 12, 10, 8, 6, 4))
_SMALLEST_PICTURE, _AMPLE_PICTURE = 110, 430
"""A picture is measured by the side of a square of the same area."""
_MOST_ENLARGED = 2.5
"""A picture that is drawn at more units to a pixel looks blurred."""
_TALLEST_CHOICE, _TALLEST_ANSWER = 130, 240
_LONG_CHOICE = 50
"""A choice of more characters reads better across the whole width."""
LETTER_WIDTH, TICK_WIDTH = 1.8, 1.4
"""These are measured in the text heights of a choice."""


class OwnContent(NamedTuple):
    """This is all that a layout depends on. It does not say what is right."""

    question: str
    hint: str
    choices: tuple[str, ...]
    picture: tuple[int, int] | None
    answer_height: float = 0
    explanation: str = ""
    has_ticks: bool = False


class Placed(NamedTuple):
    rect: QRectF
    text: Passage


class OwnLayout(NamedTuple):
    question: Placed
    hint: Placed
    choices: list[Placed]
    picture: QRectF
    answer: QRectF
    explanation: Placed


def legible(content: OwnContent, room: QSizeF) -> OwnLayout | None:
    """Return the best layout that the back row can read, if there is one."""
    return _best(content, room.width(), room.height(), _LEGIBLE, Typeface.current(False))


def shrunk(content: OwnContent, room: QSizeF) -> OwnLayout | None:
    """Return the largest layout below the legible size."""
    face = Typeface.current(False)
    found = (_best(content, room.width(), room.height(), (each,), face) for each in _TOO_SMALL)
    return next(filter(None, found), None)


@lru_cache(maxsize=64)
def _best(
    content: OwnContent, width: float, height: float, sizes: Sequence[tuple[int, int]], _: Typeface
) -> OwnLayout | None:
    room = QRectF(0, 0, width, height)
    layouts = (each for pair in sizes for each in _layouts(content, room, *pair))
    best = max(layouts, key=_merit, default=None) if content.picture else next(layouts, None)
    return best and best._replace(
        question=best.question._replace(text=balanced(content.question, best.question.text)),
        explanation=best.explanation._replace(
            text=balanced(content.explanation, best.explanation.text)
        ),
    )


def _merit(layout: OwnLayout) -> float:
    """Weigh the size of the picture against that of the text."""
    side = math.sqrt(layout.picture.width() * layout.picture.height())
    return round(min(side, _AMPLE_PICTURE) * math.pow(min(layout.question.text.size, 46), 0.7))


def _layouts(content: OwnContent, room: QRectF, large: int, small: int) -> Iterator[OwnLayout]:
    """Yield each arrangement that fits at those sizes."""
    count = len(content.choices)
    columns: Sequence[int] = (3, 1) if count == 3 else (2, 1) if count > 1 else (1,)
    if any(len(each) > _LONG_CHOICE for each in content.choices):
        columns = (1, 2)
    shares = [(0.0, 0.0)]
    if content.picture:
        shares += [(0, 0.36), (0, 0.5), (0, 0.62), (0.2, 0), (0.36, 0)]
        columns = (1, 2, 4) if count == 4 else (1, 2, 3)[: max(1, count)]
    for beside_question, beside_choices in shares:
        for across in columns:
            found = _arranged(content, room, large, small, across, beside_question, beside_choices)
            if found:
                yield found


def _arranged(
    content: OwnContent,
    room: QRectF,
    large: int,
    small: int,
    across: int,
    beside_question: float,
    beside_choices: float,
) -> OwnLayout | None:
    """Stack the question, the choices or the answer, and the explanation, if they fit.

    The picture takes that share of the width beside the question or the choices, or else it lies
    between the two.
    """
    width, gap = room.width(), max(4, (large - 18) * 0.6)
    asking_width, body_width = width * (1 - beside_question), width * (1 - beside_choices)
    note_size = min(small, max(SMALLEST_TEXT, min(28, small - 4)))
    question = wrap(content.question, asking_width, large, bold=large > small)
    hint = wrap(content.hint, asking_width, note_size)
    explanation = wrap(content.explanation, width, note_size)
    card_width = (body_width - gap * (across - 1)) / across
    text_width = card_width - small * (LETTER_WIDTH + (TICK_WIDTH if content.has_ticks else 0.2))
    choices = [wrap(each, text_width, small) for each in content.choices]
    texts = [(question, asking_width), (explanation, width), *((c, text_width) for c in choices)]
    may_break = large <= SMALLEST_TEXT and across == 1
    if any(text.width > most or (text.breaks_a_word and not may_break) for text, most in texts):
        return None

    rows = [
        max(small * LEADING, *(each.height for each in choices[at : at + across])) + gap
        for at in range(0, len(choices), across)
    ]
    asking = question.height + hint.height
    body = sum(rows) + gap * (len(rows) - 1) if rows else content.answer_height
    foot = explanation.height + gap if explanation.lines else 0
    spare = room.height() - asking - gap - body - foot
    if spare < 0:
        return None

    picture = QRectF()
    if content.picture:
        if beside_question:
            place = QRectF(asking_width + gap, 0, width - asking_width - gap, asking + spare)
        elif beside_choices:
            place = QRectF(0, asking + gap, width - body_width - gap, body + spare)
        else:
            place = QRectF(0, asking + gap, width, max(0, spare - gap))
        natural = [side * _MOST_ENLARGED for side in content.picture]
        picture = paint.inside(paint.at_most(place, *natural), natural[0] / natural[1])
        is_cramped = picture.height() == place.height() and picture.height() < _SMALLEST_PICTURE
        if is_cramped or place.height() < 1:
            return None
    if beside_choices or not content.picture:
        rows = _grown(rows, spare * (1 if beside_choices else 0.6))
    answer = min(body + spare, max(body, _TALLEST_ANSWER)) if beside_choices and body else body
    used = sum(rows) + gap * (len(rows) - 1) if rows else answer
    bottom = room.height() - foot
    top = bottom - used - ((body + spare - used) / 2 if beside_choices else 0)
    above = (top - gap - asking) / 2 if beside_question or not content.picture else 0

    cards = []
    left, y = width - body_width, top
    for row in rows:
        cards += paint.columns(QRectF(left, y, body_width, row), *[1] * across, gap=gap)
        y += row + gap
    return OwnLayout(
        Placed(QRectF(0, above, asking_width, question.height), question),
        Placed(QRectF(0, above + question.height, asking_width, hint.height), hint),
        list(map(Placed, cards, choices)),
        picture,
        QRectF(left, top, body_width, 0 if rows else answer),
        Placed(QRectF(0, bottom + gap, width, explanation.height), explanation),
    )


def _grown(rows: list[float], spare: float) -> list[float]:
    """Share the spare height among the rows, and make them all alike if it is enough."""
    if not rows:
        return rows
    even = (sum(rows) + spare) / len(rows)
    if even >= max(rows):
        return [min(even, max(_TALLEST_CHOICE, *rows))] * len(rows)
    return [row + spare / len(rows) for row in rows]
