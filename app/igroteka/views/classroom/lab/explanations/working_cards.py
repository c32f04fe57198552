"""A calculation with powers and indices is shown in a few wide cards, of which the last is lit."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lab.analysis import Ratio
from igroteka.views.drawing import formula
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import draw_card
from igroteka.views.drawing.formula import EQUALS, NEARLY, Formula, Indexed
from igroteka.views.drawing.inks import Inks
from igroteka.views.drawing.lettering import SMALLEST_TEXT
from igroteka.views.wording.text import as_decimal, as_percent, number, places_for

_WITH_INDICES = 32
"""At this size the back row can still read a formula's indices."""
_MOST_EXACT_PLACES = 6


class WorkingCard(NamedTuple):
    words: str
    forms: Sequence[Formula]
    """These are the ways to write the step, from the fullest. The first that is legible is used."""

    def draw(self, painter: QPainter, card: QRectF, inks: Inks, *, lit: bool = False) -> None:
        draw_card(painter, card, inks, lit=lit)
        ink, box = inks.on_lit if lit else inks.text, paint.grown(card, -16, -5)
        if self.words:
            line, box = paint.rows(box, 32, None)
            paint.write(painter, line, self.words, ink if lit else inks.muted, 26)

        def legibility(form: Formula) -> float:
            needed = _WITH_INDICES if Indexed in map(type, form) else SMALLEST_TEXT
            return formula.size_in(box, form, needed, bold=lit) / needed

        form = max(self.forms, key=legibility)
        formula.write(painter, box, form, ink, 56 if lit else 46, bold=lit)


@dataclass(frozen=True)
class WorkingCards:
    steps: tuple[WorkingCard, ...]

    def sentences(self) -> Sequence[str]:
        lines = ((step.words, formula.spoken(step.forms[0])) for step in self.steps)
        return [": ".join(filter(None, line)) for line in lines]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        heights = (5 if step.words else 4 for step in self.steps)
        cards = paint.rows(paint.at_most(rect, 1200, 180 * len(self.steps)), *heights, gap=10)
        for step, card in zip(self.steps, cards, strict=True):
            step.draw(painter, card, inks, lit=step is self.steps[-1])


def exact_decimal(chance: Fraction) -> Formula:
    """Return "=" and the chance as a decimal if a few places are exact, or else "≈"."""
    for places in range(_MOST_EXACT_PLACES + 1):
        if (chance * 10**places).denominator == 1:
            return [EQUALS, number(chance, places)]
    return [formula.sign_for(chance, places_for(chance)), as_decimal(chance)]


def comes_to(chance: Fraction, below: int) -> list[Formula]:
    """Return the ways to end the working of a chance, from the fullest.

    They include its fraction over `below`, unless that is 0.
    """
    sign, figure = short = exact_decimal(chance)
    is_rounded_again = sign == EQUALS and figure != as_decimal(chance)
    longer = [*short, NEARLY if is_rounded_again else EQUALS, as_percent(chance)]
    if not below or chance.denominator == 1:
        return [longer, short]
    counted = formula.fractions(Ratio(int(chance * below), below))
    return [[EQUALS, *counted, *longer], [EQUALS, counted[-1], *short], short]
