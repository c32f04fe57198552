"""Explain repeated tries with the binomial's bars, and with its formula."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lab.problems.repetitions import Bound, Repetitions
from igroteka.views.classroom.lab.bars import Bar, Bars
from igroteka.views.classroom.lab.explanations.working_cards import (
    WorkingCard,
    WorkingCards,
    comes_to,
    exact_decimal,
)
from igroteka.views.classroom.lab.explanations.writing import joined
from igroteka.views.drawing import formula
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.formula import EQUALS, MINUS, TIMES, Formula, Indexed, Stacked, Term
from igroteka.views.drawing.inks import Inks
from igroteka.views.wording.text import number, percent, tr

_MOST_ADDENDS = 3
_LEAST_FIGURE = Fraction(1, 2000)


def chance_name(problem: Repetitions) -> str:
    """Return the event's chance in signs, such as P(X ≥ 2)."""
    signs = {
        Bound.EXACTLY: "P(X = {0})",
        Bound.AT_LEAST: "P(X ≥ {0})",
        Bound.AT_MOST: "P(X ≤ {0})",
        Bound.BETWEEN: "P({0} ≤ X ≤ {1})",
    }
    return signs[problem.bound].format(problem.count, problem.up_to)


def as_a_factor(problem: Repetitions, chance: Fraction) -> str | Stacked:
    """Write p or 1 − p as a decimal if p was typed as a decimal or a percentage."""
    is_decimal = problem.chance.rstrip().endswith(("%", "‰")) or not problem.chance.strip(
        "0123456789., "
    )
    places = next((n for n in range(20) if (chance * 10**n).denominator == 1), None)
    return number(chance, places) if is_decimal and places else formula.reduced(chance)


def mean_formula(problem: Repetitions) -> Formula:
    binomial = problem.binomial
    product = [number(problem.tries), TIMES, as_a_factor(problem, binomial.success)]
    is_tiny = binomial.mean < 1
    result = exact_decimal(binomial.mean) if is_tiny else formula.comes_to(binomial.mean)
    return ["n", TIMES, "p", EQUALS, *product, *result]


@dataclass(frozen=True)
class BinomialBars:
    problem: Repetitions
    across: str
    shows_event: bool = True
    """Without the event, the mean is the result and the bars next to it are lit."""

    def sentences(self) -> Sequence[str]:
        return [*map(formula.spoken, self._lines()), *self._bars().sentences()]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        above, chart = paint.rows(rect, 84, None, gap=6)
        result, *others = self._lines()
        widths = (formula.length(result, bold=True) * 1.3, *map(formula.length, others))
        first, *boxes = paint.columns(above, *widths, gap=50)
        formula.write(painter, first, result, inks.accent, 44, bold=True)
        for box, line in zip(boxes, others, strict=True):
            formula.write(painter, box, line, inks.text, 28)
        self._bars().draw(painter, chart, inks)

    def _lines(self) -> list[Formula]:
        chance = [chance_name(self.problem), *_result(self.problem)[-1]]
        mean = [tr("Mean:", "of the binomial"), *mean_formula(self.problem)]
        return [chance, mean] if self.shows_event else [mean]

    def _bars(self) -> Bars:
        binomial = self.problem.binomial
        chances = {count: binomial.chance_of(count) for count in binomial.charted()}
        near_the_mean = range(math.floor(binomial.mean), math.ceil(binomial.mean) + 1)
        lit = binomial.wanted if self.shows_event else near_the_mean
        bars = (
            Bar(str(count), float(chance), _figure(chance), count in lit)
            for count, chance in chances.items()
        )
        return Bars(self.across, tuple(bars), underlines_lit=True)


def _figure(chance: Fraction) -> str:
    """Write a bar's chance, unless rounding would call it impossible or certain."""
    return percent(chance, 1) if _LEAST_FIGURE <= chance < 1 - _LEAST_FIGURE else ""


def binomial_steps(problem: Repetitions) -> WorkingCards:
    """Return the formula, then the sum or the opposite if there is one, and the result."""
    binomial, name, results = problem.binomial, chance_name(problem), _result(problem)
    rule: list[Term] = [Indexed("C", "k", "n"), TIMES, Indexed("p", "k"), TIMES]
    rule.append(Indexed(f"(1 {MINUS} p)", f"n{MINUS}k"))
    is_opposite = binomial.is_quicker_by_the_opposite
    counts = binomial.others if is_opposite else list(binomial.wanted)
    words = tr("Choose the places of the k successes, and multiply along the path")
    if len(binomial.wanted) == 1 and not is_opposite:
        count = counts[0]
        powers = _term(problem, count)
        worked = [number(math.comb(problem.tries, count)), *powers[1:]]
        numbers = [[name, EQUALS, *powers, EQUALS, *worked], [name, EQUALS, *powers]]
        first = WorkingCard(words, [["P(X = k)", EQUALS, *rule]])
        second = WorkingCard(tr("Put the numbers in"), numbers)
        return WorkingCards((first, second, WorkingCard("", [[name, *each] for each in results])))

    def summed(terms: Formula) -> Formula:
        return joined(["1", *terms], MINUS) if is_opposite else joined(terms, "+")

    is_few = len(counts) <= _MOST_ADDENDS
    # The opposite of "between" has two runs of numbers, and each is abridged by itself.
    below = [count for count in counts if count < binomial.wanted[0]]
    runs = [run for run in (below, counts[len(below) :]) if run]
    names = [each for run in runs for each in _abridged([f"P({count})" for count in run])]
    sums: list[Formula] = [[name, EQUALS, *summed(names)]]
    chances = [binomial.chance_of(count) for count in counts]
    if is_few and (figures := _addends(problem, chances)):
        sums.insert(0, [*sums[0], figures[0], *summed(figures[1:])])
    if len(counts) == 1:
        sums.insert(0, [*sums[-1], EQUALS, "1", MINUS, *_term(problem, counts[0])])
    how = tr("Take the opposite event from 1") if is_opposite else tr("Add the event’s bars")
    first = WorkingCard(words, [["P(k)", EQUALS, *_term(problem, None)]])
    return WorkingCards(
        (first, WorkingCard(how, sums), WorkingCard("", [[name, *each] for each in results]))
    )


def calculation(problem: Repetitions) -> str:
    """Return the working as a line for a key, with the product of each term if they are few."""
    binomial = problem.binomial
    first, second, _ = (formula.spoken(step.forms[0]) for step in binomial_steps(problem).steps)
    is_opposite = binomial.is_quicker_by_the_opposite
    counts = binomial.others if is_opposite else binomial.wanted
    result = formula.spoken(_result(problem)[-1])
    if len(counts) == 1:
        return f"{second} {result}"
    terms = [formula.spoken([f"P({count})", EQUALS, *_term(problem, count)]) for count in counts]
    return "; ".join([*(terms if len(terms) <= _MOST_ADDENDS else [first]), f"{second} {result}"])


def _abridged(names: list[str]) -> list[str]:
    return names if len(names) <= _MOST_ADDENDS else [names[0], "…", names[-1]]


def _term(problem: Repetitions, count: int | None) -> Formula:
    """Return the product for that many successes, or with None for any number k."""
    tries, success = problem.tries, problem.binomial.success
    good, bad = ("k", f"{tries}{MINUS}k") if count is None else (str(count), str(tries - count))
    powers = (
        Indexed(as_a_factor(problem, success), good),
        Indexed(as_a_factor(problem, 1 - success), bad),
    )
    return joined([Indexed("C", good, str(tries)), *powers], TIMES)


def _has_fractions(problem: Repetitions) -> bool:
    is_fraction = isinstance(as_a_factor(problem, problem.binomial.success), Stacked)
    return is_fraction and problem.binomial.all_ways < 10**7


def _addends(problem: Repetitions, chances: Sequence[Fraction]) -> list[Term]:
    """Return "=" or "≈" and then the terms. There are none if a term is too near to 0 or 1."""
    if _has_fractions(problem):
        below = problem.binomial.all_ways
        return [EQUALS, *(Stacked(number(each * below), number(below)) for each in chances)]
    if not all(_LEAST_FIGURE <= each <= 1 - _LEAST_FIGURE for each in chances):
        return []
    signs, figures = zip(*map(exact_decimal, chances), strict=True)
    return [formula.NEARLY if formula.NEARLY in signs else EQUALS, *figures]


def _result(problem: Repetitions) -> list[Formula]:
    binomial = problem.binomial
    below = binomial.all_ways if _has_fractions(problem) else 0
    return comes_to(binomial.chance, below)
