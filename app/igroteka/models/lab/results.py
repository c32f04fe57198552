"""An estimate is a share or a mean that trials have given. Its interval says what it shows."""

import math
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fractions import Fraction
from statistics import NormalDist

Key = int | str
"""A key says what a row is about: a face, a number of rolls, a turn, a bot's name or a round."""
NEVER = "never"
"""This is the key of the row in which every offer is refused."""
ALL_EQUAL = "equal"
"""This is the guess that no row is highest. Any other guess is the key of a row."""

_Z = NormalDist().inv_cdf(0.975)
_ADDED = Fraction(2)
# In standard errors. Many pairs are compared, so the usual 2 would often call a fair die unfair.
_CLEAR_GAP = 3.5
_NARROW = 0.05
# Rounding the banker's offers down parts the late rounds by less than one denar.
_EXACT_TIE = 1 - 1e-4


@dataclass(frozen=True, slots=True)
class Estimate:
    key: Key
    estimate: float
    low: float
    high: float
    """`low` to `high` is the 95 % interval."""
    exact: float | None = None
    count: int | None = None
    """If the row is a share, this many trials fell into it."""

    @property
    def error(self) -> float:
        """Return the standard error that the interval stands for."""
        return (self.high - self.low) / (2 * _Z)


def share(key: Key, hits: int, trials: int, exact: float | None = None) -> Estimate:
    """Return a share with Wilson's interval, which holds for few trials and near 0 or 1 too."""
    if not trials:
        return Estimate(key, 0.0, 0.0, 1.0, exact, hits)
    estimate = hits / trials
    centre = (hits + _Z**2 / 2) / (trials + _Z**2)
    reach = _Z * math.sqrt(hits * (1 - estimate) + _Z**2 / 4) / (trials + _Z**2)
    low = centre - reach if hits else 0.0
    high = centre + reach if hits < trials else 1.0
    return Estimate(key, estimate, low, high, exact, hits)


def average(
    key: Key,
    total: int | Fraction,
    squares: int | Fraction,
    trials: int,
    ends: tuple[Fraction, Fraction],
    exact: float | None,
) -> Estimate:
    """Return the mean of some values, with an interval that holds for few trials too.

    A short run often misses the rare large amounts that carry the mean, and its own spread cannot
    tell. So the interval is that of the run with two more values at each of the `ends`, the least
    and the most that a trial can give. Agresti and Coull do the same for a share.
    """
    estimate, count = float(total / trials), trials + 2 * _ADDED
    centre = (total + _ADDED * sum(ends)) / count
    variance = (squares + _ADDED * sum(end**2 for end in ends)) / count - centre**2
    # The added values widen the spread, but are no further evidence, so they do not divide it.
    reach = _Z * math.sqrt(variance / (trials + 1))
    low, high = max(float(ends[0]), centre - reach), min(float(ends[1]), centre + reach)
    return Estimate(key, estimate, min(low, estimate), max(high, estimate), exact)


def leaders(rows: Sequence[Estimate]) -> tuple[Key, ...]:
    """Return the key of the highest row, and of those that may trail it by chance alone."""
    top = max(rows, key=lambda row: row.estimate)
    return tuple(
        row.key
        for row in rows
        if top.estimate - row.estimate <= _CLEAR_GAP * math.hypot(top.error, row.error)
    )


def is_right(guess: Key, rows: Sequence[Estimate]) -> bool | None:
    """Return whether the guess is right, or None while the trials are too few to tell."""
    ahead = leaders(rows)
    is_level = len(ahead) == len(rows)
    seems_right = _fits(guess, ahead, len(rows))
    exact = {row.key: row.exact for row in rows if row.exact is not None}
    if len(exact) == len(rows):
        top = max(exact.values())
        best = tuple(key for key, value in exact.items() if value >= top * _EXACT_TIE)
        if is_level:
            is_settled = ahead == best and all(row.high - row.low <= _NARROW for row in rows)
        else:
            is_settled = ahead == best or not (seems_right or _fits(guess, best, len(rows)))
    else:
        # Without every exact value, more trials may yet part any rows that look level.
        is_settled = len(ahead) == 1 or not (is_level or seems_right)
    return seems_right if is_settled else None


def _fits(guess: Key, highest: Collection[Key], rows: int) -> bool:
    return guess == ALL_EQUAL if len(highest) == rows else guess in highest
