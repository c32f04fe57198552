"""Show an expected value as Σ x·p, term by term."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lab.analysis import Analysis, Fairness, Term, sum_of
from igroteka.views.classroom.lab.explanations import writing
from igroteka.views.drawing import formula
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import Notice, draw_card
from igroteka.views.drawing.formula import EQUALS, TIMES, Formula, Stacked
from igroteka.views.drawing.inks import Inks
from igroteka.views.drawing.lettering import SMALLEST_TEXT
from igroteka.views.drawing.table import TableExhibit
from igroteka.views.wording.text import figure, number, tr

_GAP = 10
_TOTAL, _VERDICT, _NOTE = 104, 58, 28
"""These are heights in scene units."""
_AMPLE_TEXT = 28
_MOST_TERMS = 60
_MOST_PANELS = 5
_PLACES = 4
_HEADINGS = ("x", "p", f"x {TIMES} p")


def expected_exhibit(analysis: Analysis) -> "TermsExhibit":
    """Return the terms with what their sum means. The trial must give numbers or have a payoff."""
    expected, fairness = sum_of(analysis.terms), analysis.fairness
    words = {
        None: tr("Over many trials, the mean comes close to {amount}."),
        Fairness.FAIR: tr("The game is fair: in the long run, nobody gains."),
        Fairness.GAINS: tr("The game is not fair: on average the player gains {amount} a game."),
        Fairness.LOSES: tr("The game is not fair: on average the player loses {amount} a game."),
        Fairness.FREE: tr("On average a game pays {amount}, so that would be a fair stake."),
    }[fairness]
    amount = figure(abs(expected) if fairness else expected)
    return TermsExhibit(analysis.terms, words.format(amount=amount))


@dataclass(frozen=True)
class TermsExhibit:
    terms: tuple[Term, ...]
    """There is at least one, and their chances have the same denominator."""
    verdict: str = ""

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        height = _TOTAL + (_VERDICT if self.verdict else 0)
        area, card = paint.rows(rect, None, height, gap=_GAP)
        self._draw_terms(painter, area, inks)
        draw_card(painter, card, inks)
        total, verdict = paint.rows(paint.grown(card, -16, -4), _TOTAL, height - _TOTAL)
        words, box = paint.columns(total, 1, 4, gap=_GAP)
        paint.write(painter, words, tr("Expected value"), inks.text, 26, wrap=True)
        writing.write_fullest(painter, box, self._totals(), inks.accent, 44, bold=True)
        paint.write(painter, verdict, self.verdict, inks.text, 30, bold=True)

    def sentences(self) -> Sequence[str]:
        shown = _ends(self.terms, _MOST_TERMS)
        said = [formula.spoken([*_factors(term), EQUALS, _product(term)]) for term in shown if term]
        if None in shown:
            said.append(self._note())
        return [*said, self.calculation(), *filter(None, [self.verdict])]

    def in_full(self) -> str:
        """Return the products on one line, and their sum and its meaning on the next ones."""
        said = self.sentences()
        end = said.index(self.calculation())
        return "\n".join(("; ".join(said[:end]), *said[end:]))

    def calculation(self) -> str:
        return tr("Expected value") + f": {formula.spoken(self._totals()[0])}"

    def _draw_terms(self, painter: QPainter, area: QRectF, inks: Inks) -> None:
        """Draw all the terms if they can be read, and otherwise as many as can from both ends."""
        if len(self.terms) <= _MOST_TERMS and (table := _legible(self.terms, area)):
            table.draw(painter, area, inks)
            return
        area, note = paint.rows(area, None, _NOTE)
        for count in (24, 18, 12, 6, 3):
            if count < len(self.terms) and (table := _legible(_ends(self.terms, count), area)):
                table.draw(painter, area, inks)
                paint.write(painter, note, self._note(), inks.muted, 22)
                return
        rule = tr("Multiply each amount x by its chance p, and add the products.")
        Notice(rule, self._note()).draw(painter, area, inks)

    def _note(self) -> str:
        words = tr("Terms in all: {count}.")
        return words.format(count=number(len(self.terms)))

    def _totals(self) -> list[Formula]:
        total, below = sum_of(self.terms), self.terms[0].chance.below
        start = f"\N{GREEK CAPITAL LETTER SIGMA} x {TIMES} p"
        lowest, decimal = formula.reduced(total), formula.comes_to(total)
        exact: Formula = [EQUALS, lowest] if total.denominator > 1 else []
        forms: list[Formula] = [[start, *exact, *decimal], [start, *decimal]]
        if below > 1:
            counted = Stacked(figure(total * below), number(below))
            if total.denominator > below:
                forms[0] = [start, EQUALS, counted, *decimal]
            elif counted != lowest:
                forms.insert(0, [start, EQUALS, counted, *exact, *decimal])
        return forms


def _legible(terms: Sequence[Term | None], area: QRectF) -> TableExhibit | None:
    """Return the fullest table that the back row can read, with its rows set side by side."""
    for forms in zip(*map(_rows, terms), strict=True):
        headings = _HEADINGS[-len(forms[0]) :]
        counts = range(1, min(_MOST_PANELS, len(terms)) + 1)
        tables = (TableExhibit(headings, forms, terms_across=count) for count in counts)
        best = max(tables, key=lambda table: min(table.text_size(area), _AMPLE_TEXT))
        if best.text_size(area) >= SMALLEST_TEXT:
            return best
    return None


def _rows(term: Term | None) -> list[tuple[str | Stacked, ...]]:
    """Return a term's row with stacked fractions, flat ones, an unworked product, and decimals."""
    if term is None:
        return [("…",) * columns for columns in (3, 3, 1, 3)]
    full = (figure(term.amount), formula.stacked(term.chance), _product(term))
    flat = tuple(formula.spoken([cell]) for cell in full)
    rounded = (figure(term.amount), _rounded(term.chance.value), _rounded(term.product))
    return [full, flat, (formula.spoken(_factors(term)),), rounded]


def _ends(terms: Sequence[Term], count: int) -> Sequence[Term | None]:
    """Return at most `count` terms from both ends, with None in place of those left out."""
    if len(terms) <= count:
        return terms
    return [*terms[: count // 2], None, *terms[-((count - 1) // 2) :]]


def _rounded(value: Fraction) -> str:
    sign, figures = formula.sign_for(value, _PLACES), number(value, _PLACES)
    return figures if sign == EQUALS else f"{sign} {figures}"


def _factors(term: Term) -> Formula:
    return [figure(term.amount), TIMES, formula.stacked(term.chance)]


def _product(term: Term) -> Stacked:
    """Return the term's product unreduced, so that the products can be added as they stand."""
    return Stacked(figure(term.numerator), number(term.chance.below))
