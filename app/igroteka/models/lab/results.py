"""An estimate is a share or a mean that trials have given, and says how sure that is."""

import math
from dataclasses import dataclass
from fractions import Fraction
from statistics import NormalDist

Key = int | str
"""A key says what a row is about: a face, a number of rolls, a turn, a bot's name or a round."""
NEVER = "never"
"""This is the key of the row in which every offer is refused."""

_Z = NormalDist().inv_cdf(0.975)
_ADDED = Fraction(2)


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
