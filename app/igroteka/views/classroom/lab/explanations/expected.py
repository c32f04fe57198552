"""Show an expected value as Σ x·p, term by term."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lab import calculation
from igroteka.models.lab.analysis import Analysis, Term
from igroteka.models.lab.calculation import Fairness
from igroteka.views.classroom.lab.explanations import writing
from igroteka.views.drawing import formula
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import Exhibit, Notice, draw_card
from igroteka.views.drawing.formula import EQUALS, TIMES, Formula, Stacked
from igroteka.views.drawing.inks import Inks
from igroteka.views.drawing.lettering import SMALLEST_TEXT
from igroteka.views.wording.text import figure, number, tr

_GAP = 10
_TOTAL, _VERDICT, _NOTE = 104, 58, 28
"""These are heights in scene units."""
_LARGEST_TEXT = 40
_AMPLE_TEXT = 28
_MOST_TERMS = 60
_MOST_BLOCKS = 5
_PLACES = 4
_SPACING = 0.9
"""A table's columns are this many text heights apart."""
_HEADINGS = ("x", "p", f"x {TIMES} p")


@dataclass(frozen=True)
class ExpectedExhibit:
    analysis: Analysis

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        self._shown().draw(painter, rect, inks)

    def sentences(self) -> Sequence[str]:
        return self._shown().sentences()

    def _shown(self) -> Exhibit:
        expected = self.analysis.expected
        if expected is None:
            return Notice(
                tr("There is nothing to average."),
                tr(
                    "Change the trial: look at a number, such as a sum or a count, or add a payoff."
                ),
            )
        fairness = calculation.fairness(self.analysis)
        words = {
            None: tr("Over many trials, the mean comes close to {amount}."),
            Fairness.FAIR: tr("The game is fair: in the long run, nobody gains."),
            Fairness.GAINS: tr(
                "The game is not fair: on average the player gains {amount} a game."
            ),
            Fairness.LOSES: tr(
                "The game is not fair: on average the player loses {amount} a game."
            ),
            Fairness.FREE: tr("On average a game pays {amount}, so that would be a fair stake."),
        }[fairness]
        amount = writing.average(abs(expected) if fairness else expected)[-1]
        return TermsExhibit(self.analysis.terms, words.format(amount=amount))


@dataclass(frozen=True)
class TermsExhibit:
    terms: tuple[Term, ...]
    verdict: str = ""

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        if not self.terms:
            Notice(tr("There is nothing to average.")).draw(painter, rect, inks)
            return
        height = _TOTAL + (_VERDICT if self.verdict else 0)
        area, card = paint.rows(rect, rect.height() - height - _GAP, height, gap=_GAP)
        self._draw_terms(painter, area, inks)
        draw_card(painter, card, inks)
        total, verdict = paint.rows(paint.grown(card, -16, -4), _TOTAL, height - _TOTAL)
        words, box = paint.columns(total, 1, 4, gap=_GAP)
        paint.write(painter, words, tr("Expected value"), inks.text, 26, wrap=True)
        writing.write_fullest(painter, box, self._totals(), inks.accent, 44, bold=True)
        paint.write(painter, verdict, self.verdict, inks.text, 30, bold=True)

    def sentences(self) -> Sequence[str]:
        if not self.terms:
            return [tr("There is nothing to average.")]
        shown = _ends(self.terms, _MOST_TERMS)
        said = [formula.spoken([*_factors(term), EQUALS, _product(term)]) for term in shown if term]
        if None in shown:
            said.append(self._note())
        return [*said, self.calculation(), *filter(None, [self.verdict])]

    def calculation(self) -> str:
        return tr("Expected value") + f": {formula.spoken(self._totals()[0])}"

    def _draw_terms(self, painter: QPainter, area: QRectF, inks: Inks) -> None:
        """Draw all the terms if they can be read, and otherwise as many as can from both ends."""
        if len(self.terms) <= _MOST_TERMS and (table := _legible(self.terms, area)):
            table.draw(painter, inks)
            return
        area, note = paint.rows(area, area.height() - _NOTE, _NOTE)
        for count in (24, 18, 12, 6, 3):
            if count < len(self.terms) and (table := _legible(_ends(self.terms, count), area)):
                table.draw(painter, inks)
                paint.write(painter, note, self._note(), inks.muted, 22)
                return
        Notice(tr("The terms have too many digits to read.")).draw(painter, area, inks)

    def _note(self) -> str:
        words = tr("Terms in all: {count}. Only the first and the last are shown.")
        return words.format(count=number(len(self.terms)))

    def _totals(self) -> list[Formula]:
        total = calculation.sum_of(self.terms)
        start = f"\N{GREEK CAPITAL LETTER SIGMA} x {TIMES} p"
        lowest, decimal = formula.reduced(total), writing.average(total)
        exact: Formula = [EQUALS, lowest] if total.denominator > 1 else []
        forms: list[Formula] = [[start, *exact, *decimal], [start, *decimal]]
        if (added := calculation.unreduced_sum(self.terms)) and added[1] > 1:
            counted = Stacked(figure(added[0]), number(added[1]))
            if total.denominator > added[1]:
                forms[0] = [start, EQUALS, counted, *decimal]
            elif counted != lowest:
                forms.insert(0, [start, EQUALS, counted, *exact, *decimal])
        return forms


class _Table(NamedTuple):
    """The terms stand in blocks side by side. A row without cells stands for those left out."""

    rows: Sequence[Sequence[Formula]]
    headings: Sequence[str]
    widths: Sequence[float]
    row_height: float
    """This and the field before it are measured in text heights."""
    blocks: int
    area: QRectF

    @property
    def depth(self) -> int:
        return math.ceil(len(self.rows) / self.blocks)

    @property
    def size(self) -> int:
        width = (self.area.width() + _GAP) / self.blocks - _GAP
        height = self.depth * self.row_height + 1.4
        return int(min(_LARGEST_TEXT, width / sum(self.widths), self.area.height() / height))

    def draw(self, painter: QPainter, inks: Inks) -> None:
        size, depth = self.size, self.depth
        whole = paint.around(
            self.area.center(),
            min(self.area.width(), self.blocks * sum(self.widths) * size * 1.7),
            min(self.area.height(), (depth * self.row_height + 1.4) * size * 1.2),
        )
        for index, block in enumerate(paint.columns(whole, *[1] * self.blocks, gap=_GAP)):
            draw_card(painter, block, inks)
            head, *lines = paint.rows(block, 1.4, *[self.row_height] * depth)
            for heading, box in zip(self.headings, paint.columns(head, *self.widths), strict=True):
                paint.write(painter, box, heading, inks.muted, size, bold=True)
            for cells, line in zip(self.rows[index * depth :], lines, strict=False):
                rule = QRectF(line.left() + 6, line.top() - 0.5, line.width() - 12, 1)
                paint.box(painter, rule, 0, paint.faded(inks.line, 0.7))
                if not cells:
                    paint.write(painter, line, "…", inks.text, size, bold=True)
                for column, (cell, box) in enumerate(
                    zip(cells, paint.columns(line, *self.widths), strict=False)
                ):
                    formula.write(
                        painter, box, cell, inks.accent if column == 2 else inks.text, size
                    )


def _legible(terms: Sequence[Term | None], area: QRectF) -> _Table | None:
    """Return the fullest table that the back row can read."""
    for tables in _tables(terms, area):
        if (
            best := max(tables, key=lambda table: min(table.size, _AMPLE_TEXT))
        ).size >= SMALLEST_TEXT:
            return best
    return None


def _tables(terms: Sequence[Term | None], area: QRectF) -> Iterator[list[_Table]]:
    """Yield tables in turn with stacked fractions, flat ones, unworked products, and decimals."""
    full: list[list[Formula]] = [
        [[figure(term.amount)], [formula.stacked(term.chance)], [_product(term)]] if term else []
        for term in terms
    ]
    flat: list[list[Formula]] = [[[formula.spoken(cell)] for cell in row] for row in full]
    short: list[list[Formula]] = [
        [[formula.spoken(_factors(term))]] if term else [] for term in terms
    ]
    rounded: list[list[Formula]] = [
        [[figure(term.amount)], _rounded(term.chance.value), _rounded(term.product)] if term else []
        for term in terms
    ]
    for rows, headings, height in (
        (full, _HEADINGS, 2.6),
        (flat, _HEADINGS, 1.3),
        (short, _HEADINGS[2:], 1.3),
        (rounded, _HEADINGS, 1.3),
    ):
        columns = zip(*filter(None, rows), strict=True)
        widths = [max(2, *map(formula.length, column)) + _SPACING for column in columns]
        counts = {math.ceil(len(rows) / depth) for depth in range(1, len(rows) + 1)}
        yield [
            _Table(rows, headings, widths, height, blocks, area)
            for blocks in sorted(counts)
            if blocks <= _MOST_BLOCKS
        ]


def _ends(terms: Sequence[Term], count: int) -> Sequence[Term | None]:
    """Return at most `count` terms from both ends, with None in place of those left out."""
    if len(terms) <= count:
        return terms
    return [*terms[: count // 2], None, *terms[-((count - 1) // 2) :]]


def _rounded(value: Fraction) -> Formula:
    sign, figures = formula.sign_for(value, _PLACES), number(value, _PLACES)
    return [figures] if sign == EQUALS else [sign, figures]


def _factors(term: Term) -> Formula:
    return [figure(term.amount), TIMES, formula.stacked(term.chance)]


def _product(term: Term) -> Stacked:
    """Return the term's product unreduced, so that the products can be added as they stand."""
    return Stacked(figure(calculation.scaled(term)), number(term.chance.below))
