"""An analysis holds the exact answers to an inquiry."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property
from itertools import compress
from typing import Any, NamedTuple

from igroteka.models.lab.inquiry import Inquiry, Value, in_order, trial_of
from igroteka.models.lab.sample_space import SampleSpace, sample_space
from igroteka.models.lab.tree import Tree, tree
from igroteka.models.lab.trial import Outcome, Trial


class ImpossibleCondition(ValueError):
    def __init__(self) -> None:
        super().__init__("the condition cannot happen")


class Ratio(NamedTuple):
    """A ratio is a fraction as it was counted, before it is reduced."""

    above: int
    below: int

    @property
    def value(self) -> Fraction:
        return Fraction(self.above, self.below)

    @property
    def rest(self) -> "Ratio":
        return Ratio(self.below - self.above, self.below)


class TwoWayTable(NamedTuple):
    """The table counts the equally likely ways by whether the events A and B happen."""

    both: int
    only_a: int
    only_b: int
    neither: int

    @property
    def total(self) -> int:
        return sum(self)

    @property
    def a(self) -> Ratio:
        return Ratio(self.both + self.only_a, self.total)

    @property
    def b(self) -> Ratio:
        return Ratio(self.both + self.only_b, self.total)

    @property
    def a_and_b(self) -> Ratio:
        return Ratio(self.both, self.total)

    @property
    def a_or_b(self) -> Ratio:
        return Ratio(self.total - self.neither, self.total)

    @property
    def a_given_b(self) -> Ratio | None:
        """Return the chance of A given B, or None if B cannot happen."""
        return Ratio(self.both, self.b.above) if self.b.above else None

    @property
    def product(self) -> Fraction:
        """Return what the chance of both events would be if they were independent."""
        return self.a.value * self.b.value

    @property
    def are_independent(self) -> bool:
        return self.a_and_b.value == self.product


class Term(NamedTuple):
    """A term is one product x·p in the sum of an expected value."""

    amount: Decimal
    chance: Ratio

    @property
    def product(self) -> Fraction:
        return Fraction(self.amount) * self.chance.value


@dataclass(frozen=True, eq=False)
class Analysis:
    """These are a trial's exact figures. All but the two-way table assume its condition, if any."""

    inquiry: Inquiry
    trial: Trial
    outcomes: Sequence[Outcome]
    results: Sequence[Value | None]
    """Each outcome has its value here, or None if it fails the condition."""
    ways: Mapping[Value, int]
    """Each value comes in this many ways. Numbers rise, and the rest keep the devices' order."""
    hits: frozenset[Value]
    """These values belong to the event."""
    chance: Ratio
    table: TwoWayTable | None
    """It is None if there is no second event."""
    amounts: Mapping[Value, Decimal]
    """Each value pays this. Without a payoff a number pays itself, and other values are absent."""
    terms: tuple[Term, ...]
    expected: Fraction | None
    space: SampleSpace | None
    """It is None if it would have too many cells."""
    tree: Tree | None
    """It is None if it would have too many stages or leaves."""

    def chance_of(self, value: Value) -> Ratio:
        return Ratio(self.ways.get(value, 0), self.chance.below)

    @cached_property
    def verdicts(self) -> Sequence[bool | None]:
        """Return whether each outcome is in the event, or None where it fails the condition."""
        return [None if value is None else value in self.hits for value in self.results]


def analyse(inquiry: Inquiry) -> Analysis:
    """Work out the exact answers, or raise `ImpossibleCondition`.

    At the limit of outcomes this is too slow for the UI thread.
    """
    trial, event = trial_of(inquiry.apparatus), inquiry.event
    outcomes, weights = list(trial.ways), list(trial.ways.values())
    values = list(map(event.measure.reader(), outcomes))
    firsts = list(map(event.tester(), values))
    hits = frozenset(compress(values, firsts))
    results, table, chance = values, None, Ratio(sum(compress(weights, firsts)), trial.all_ways)
    if inquiry.second:
        seconds = list(map(inquiry.second.happens(), outcomes))
        cells = _add_up(zip(firsts, seconds, strict=True), weights)
        table = TwoWayTable(*(cells.get((a, b), 0) for a in (True, False) for b in (True, False)))
        if inquiry.is_conditional:
            if table.a_given_b is None:
                raise ImpossibleCondition
            chance = table.a_given_b
            results = [each if holds else None for each, holds in zip(values, seconds, strict=True)]

    ways = _add_up(results, weights)
    ways.pop(None, 0)
    if (order := in_order(ways, trial, event.measure)) != list(ways):
        ways = {value: ways[value] for value in order}
    amounts = _amounts(inquiry, ways, hits)
    terms, expected = _expectation(amounts.values(), ways.values()) if amounts else ((), None)
    return Analysis(
        inquiry,
        trial,
        outcomes,
        results,
        ways,
        hits,
        chance,
        table,
        amounts,
        terms,
        expected,
        sample_space(inquiry, trial),
        tree(inquiry, trial),
    )


def _add_up(keys: Iterable[Any], ways: Iterable[int]) -> dict[Any, int]:
    sums: dict[Any, int] = {}
    for key, count in zip(keys, ways, strict=True):
        sums[key] = sums.get(key, 0) + count
    return sums


def _expectation(
    amounts: Collection[Decimal], ways: Collection[int]
) -> tuple[tuple[Term, ...], Fraction]:
    """Return a term for each different amount, lowest first, and the terms' sum."""
    # In cents, because a Decimal is slow to hash and to sort.
    cents, total = [int(amount * 100) for amount in amounts], sum(ways)
    sums, written = _add_up(cents, ways), dict(zip(cents, amounts, strict=True))
    terms = tuple(Term(written[each], Ratio(sums[each], total)) for each in sorted(sums))
    return terms, Fraction(sum(each * count for each, count in sums.items()), 100 * total)


def _amounts(
    inquiry: Inquiry, ways: Mapping[Value, int], hits: frozenset[Value]
) -> dict[Value, Decimal]:
    if payoff := inquiry.payoff:
        return {value: payoff.pays(value, value in hits) for value in ways}
    return {value: Decimal(value) for value in ways if isinstance(value, int | Decimal)}
