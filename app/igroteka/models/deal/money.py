"""Money is exact: a Decimal with at most two places."""

from collections.abc import Collection
from decimal import Decimal
from fractions import Fraction

from igroteka.models.limits import LARGEST_AMOUNT

CENT = Decimal("0.01")
# Keeps every sum exact, also in floating point, and every amount short enough to show.
LARGEST = Decimal(LARGEST_AMOUNT)
_MOST_DIGITS = 40


def is_money(amount: object) -> bool:
    return (
        isinstance(amount, Decimal)
        and amount.is_finite()
        # A file could hold 1.000… with so many zeros that arithmetic takes seconds.
        and len(amount.as_tuple().digits) <= _MOST_DIGITS
        and 0 <= amount <= LARGEST
        and amount.adjusted() > -_MOST_DIGITS
        and amount == amount.quantize(CENT)
    )


def mean(amounts: Collection[Decimal]) -> Fraction:
    return Fraction(sum(amounts)) / len(amounts)
