"""These are the steps between an analysis and its answers, as a class writes them down."""

from collections import Counter
from collections.abc import Sequence
from decimal import Decimal
from enum import Enum, auto
from fractions import Fraction

from igroteka.models.lab.analysis import Analysis, Ratio, Term, TwoWayTable
from igroteka.models.lab.inquiry import Prizes


class Fairness(Enum):
    FAIR = auto()
    GAINS = auto()
    LOSES = auto()
    """The player is the one who gains or loses in the long run."""
    FREE = auto()
    """Nothing is staked and nothing can be lost, so the question is what a game is worth."""


def favourable_outcomes(analysis: Analysis) -> int:
    return sum(map(analysis.hits.__contains__, analysis.results))


def possible_outcomes(analysis: Analysis) -> int:
    """Count the outcomes that meet the condition."""
    return sum(result is not None for result in analysis.results)


def is_even(analysis: Analysis) -> bool:
    """Return whether all outcomes are equally likely."""
    return len(set(analysis.trial.ways.values())) == 1


def quotient(analysis: Analysis) -> tuple[Ratio, Ratio]:
    """Return the chance of the event together with the condition, and that of the condition."""
    above, below = analysis.chance
    return Ratio(above, analysis.trial.all_ways), Ratio(below, analysis.trial.all_ways)


def scaled(term: Term) -> Decimal:
    """Return the numerator of x·p, when it is written over the denominator of p."""
    return term.amount * term.chance.above


def sum_of(terms: Sequence[Term]) -> Fraction:
    # In whole cents, as adding thousands of fractions is slow.
    cents: Counter[int] = Counter()
    for amount, (above, below) in terms:
        cents[below] += int(amount * 100) * above
    return sum((Fraction(above, 100 * below) for below, above in cents.items()), Fraction(0))


def unreduced_sum(terms: Sequence[Term]) -> tuple[Fraction, int] | None:
    """Return the sum as a numerator over the terms' denominator, or None if theirs differ."""
    if len(denominators := {term.chance.below for term in terms}) != 1:
        return None
    below = denominators.pop()
    return sum_of(terms) * below, below


def fairness(analysis: Analysis) -> Fairness | None:
    """Return whom the game favours, or None if it has no payoff."""
    payoff, expected = analysis.inquiry.payoff, analysis.expected
    if payoff is None or expected is None:
        return None
    if not expected:
        return Fairness.FAIR
    if expected < 0:
        return Fairness.LOSES
    is_free = analysis.terms[0].amount >= 0 and not (isinstance(payoff, Prizes) and payoff.stake)
    return Fairness.FREE if is_free else Fairness.GAINS


def with_totals(table: TwoWayTable) -> tuple[tuple[int, int, int], ...]:
    """Return the rows A, not A and total, each with the columns B, not B and total."""
    return (
        (table.both, table.only_a, table.a.above),
        (table.only_b, table.neither, table.a.rest.above),
        (table.b.above, table.b.rest.above, table.total),
    )
