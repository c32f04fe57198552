"""Draw the choices of a vote in a row under the question, with the hands that each has had."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lessons.hand_count import Hands
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import draw_card
from igroteka.views.drawing.inks import Inks
from igroteka.views.drawing.lettering import SMALLEST_TEXT
from igroteka.views.scene.part import Part
from igroteka.views.wording.text import tr

_LOWEST, _WIDEST, _GAP = 52, 440, 10
_LETTER, _COUNT, _PADDING = 36, 46, 5
_TEXT, _GOOD_TEXT = 36, 26
_LONG = 6
"""A choice that is more text heights long may take two lines."""


def letter(place: int) -> str:
    return tr("ABCDEF", "the letters of six choices")[place]


class ChoiceRowState(NamedTuple):
    texts: tuple[str, ...]
    are_shown: bool = False
    """Until the vote begins, the choices only keep their room free."""
    hands: Hands = ()
    right: int | None = None
    """It is None until the answer is shown."""
    counted: int | None = None
    """This choice's hands are being counted."""

    def height(self, width: float) -> float:
        """Return the height in which the back row can read every choice."""
        cards = self.places(QRectF(0, 0, width, 3.5 * SMALLEST_TEXT))
        fitted = (
            lettering.fit(text, _parts(card, has_count=True)[1].size(), SMALLEST_TEXT, bold=True)
            for text, card in zip(self.texts, cards, strict=True)
        )
        return max(_LOWEST, *(each.size.height() + 4 for each in fitted))

    def places(self, rect: QRectF) -> list[QRectF]:
        """Return cards that are equally wide, except that a choice in words gets what it needs."""
        lengths = [lettering.width(text, bold=True) for text in self.texts]
        short = max((each for each in lengths if each <= _LONG), default=0)
        wanted = (min(max(each, short, 1), max(_LONG, each * 0.6)) for each in lengths)
        widths = [_LETTER + _COUNT + 2 * _GAP + each * _GOOD_TEXT for each in wanted]
        return paint.columns(paint.at_most(rect, _WIDEST * len(widths)), *widths, gap=_GAP)

    def sentences(self) -> list[str]:
        lines = [f"{letter(place)}: {text}" for place, text in enumerate(self.texts)]
        for place, count in enumerate(self.hands):
            if count is not None:
                lines[place] += ", " + tr("{count} hand(s)", "", count).format(count=count)
        if self.right is not None:
            lines.append(tr("Answer: {answer}").format(answer=self.texts[self.right]))
        return lines if self.are_shown else []


class ChoiceRow(Part[ChoiceRowState]):
    def draw(self, painter: QPainter, rect: QRectF, state: ChoiceRowState) -> None:
        inks, cards = Inks.of(self.theme), state.places(rect)
        parts = [_parts(card, has_count=bool(state.hands)) for card in cards]
        fitting = {
            text: lettering.fit(text, words.size(), _TEXT, bold=True).pixels
            for text, (_, words, _) in zip(state.texts, parts, strict=True)
        }
        for place, card in enumerate(cards):
            is_lit = place == state.right
            is_dim = state.right is not None and not is_lit
            ink = inks.on_lit if is_lit else inks.muted if is_dim else inks.text
            if is_dim:
                paint.box(painter, card, 10, None, paint.pen(inks.line, 1))
            else:
                draw_card(painter, card, inks, lit=is_lit)
            if place == state.counted:
                paint.focus_ring(painter, card, 11)
            mark, words, count = parts[place]
            # A filled tab, or the choices would look like more of the amounts above them.
            paint.box(painter, mark, 7, inks.accent if state.right is None else ink)
            letter_ink = inks.lit if is_lit else inks.ground
            paint.write(painter, mark, letter(place), letter_ink, 30, bold=True)
            text = state.texts[place]
            # Numbers share one size and words another, so that none stands out as the right one.
            size = min(fitting[each] for each in fitting if _is_worded(each) == _is_worded(text))
            paint.write(painter, words, text, ink, size, bold=True, align=paint.LEFT)
            if state.hands:
                draw_count(painter, count, state.hands[place], inks)


def written_count(count: int | None) -> str:
    """Write a number of hands, or a dash if they have not been counted."""
    return "–" if count is None else str(count)


def draw_count(painter: QPainter, rect: QRectF, count: int | None, inks: Inks) -> None:
    """Draw a number of hands in a disc, so that it is not read as a part of the choice."""
    side = min(rect.width(), rect.height())
    paint.disc(painter, rect.center(), side / 2 - 1, inks.ground, paint.pen(inks.bar, 3))
    place = paint.around(rect.center(), side * 0.86)
    size = max(SMALLEST_TEXT, side * 0.6)
    paint.write(painter, place, written_count(count), inks.text, size, bold=True)


def _is_worded(text: str) -> bool:
    return any(map(str.isalpha, text))


def _parts(card: QRectF, *, has_count: bool) -> tuple[QRectF, QRectF, QRectF]:
    """Return the places of a choice's letter, of its words and of its count."""
    inner = paint.grown(card, -_PADDING, -2)
    mark, words, count = paint.columns(inner, _LETTER, None, _COUNT * has_count)
    return paint.grown(mark, 0, -3), words.adjusted(8, 0, -2, 0), count
