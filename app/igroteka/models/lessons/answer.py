"""An answer holds the right result of a question, and the choices for a show of hands."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from fractions import Fraction

from igroteka.models.attitude import Attitude
from igroteka.models.deal import Advice
from igroteka.models.lab.analysis import Analysis, Ratio
from igroteka.models.lab.inquiry import Value

MOST_CHOICES = 4


@dataclass(frozen=True)
class Probability:
    ratio: Ratio

    @property
    def value(self) -> Fraction:
        return self.ratio.value


@dataclass(frozen=True)
class MoneyAmount:
    value: Fraction


@dataclass(frozen=True)
class Percent:
    value: Fraction
    """A value of 1 means 100 %."""


@dataclass(frozen=True)
class PlainNumber:
    value: Fraction


@dataclass(frozen=True)
class Values:
    """This holds one value of a trial or a board, or several that tie."""

    values: tuple[Value, ...]


class Word(Enum):
    YES = auto()
    NO = auto()
    NO_MODE = auto()
    ALL_ALIKE = auto()
    BELOW = auto()
    EQUAL = auto()
    ABOVE = auto()
    DEAL = auto()
    NO_DEAL = auto()
    EITHER = auto()
    """Dealing and playing on are worth the same."""
    LOSES = auto()
    FAIR = auto()
    GAINS = auto()


Measured = Probability | MoneyAmount | Percent | PlainNumber
Quantity = Measured | Values | Word


@dataclass(frozen=True)
class Answer:
    right: Quantity
    usual: Quantity | None
    """The usual mistake gives this. It is None if that happens to be right here."""
    choices: tuple[Quantity, ...]
    """They include the right one. Numbers are in rising order, so that its place tells nothing."""
    favourable: frozenset[int] = frozenset()
    """A counted chance lists its favourable closed amounts by position, or its faces of the die."""
    analysis: Analysis | None = None
    """If a trial explains the answer, this is its analysis."""
    advice: tuple[tuple[Attitude, Advice], ...] = ()
    """A question of advice keeps here the advice for every attitude to risk."""


def measured(right: Measured, usual: Measured | None, *others: Measured | None) -> Answer:
    """Return an answer with the first few wrong choices that are possible and look different."""
    distinct = [right]
    for each in (usual, *others):
        if each and _is_possible(each) and all(_differ(each, known) for known in distinct):
            distinct.append(each)
    if len(distinct) == 1 and not isinstance(right, Probability):
        distinct.append(type(right)(right.value + 1))
    choices = tuple(sorted(distinct[:MOST_CHOICES], key=lambda each: each.value))
    return Answer(right, usual if usual != right and usual in choices else None, choices)


def chance(right: Ratio, usual: Ratio | None, *others: Ratio | None) -> Answer:
    """Return a probability as an answer. Its complement and neighbours fill up the choices."""
    above, below = right
    fillers = right.rest, Ratio(above + 1, below), Ratio(above - 1, below), Ratio(1, 2), Ratio(1, 3)
    wrong = (Probability(r) if r and r.below else None for r in (usual, *others, *fillers))
    return measured(Probability(right), *wrong)


def numbers(*values: int | Fraction) -> Answer:
    """Return an answer from the right number, the usual wrong one and other wrong ones."""
    return measured(*(PlainNumber(Fraction(each)) for each in values))


def one_of(right: Quantity, usual: Quantity | None, choices: Iterable[Quantity]) -> Answer:
    return Answer(right, usual if usual != right else None, tuple(dict.fromkeys(choices)))


def _differ(one: Measured, other: Measured) -> bool:
    """Return whether the two look different as fractions, or else to two decimal places."""
    gap = abs(one.value - other.value)
    return gap > 0 if isinstance(one, Probability) else gap >= Fraction(1, 100)


def _is_possible(quantity: Measured) -> bool:
    return not isinstance(quantity, Probability) or 0 <= quantity.value <= 1
