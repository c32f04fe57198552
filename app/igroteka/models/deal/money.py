"""Money is exact: a Decimal with at most two places."""

from collections.abc import Collection
from decimal import Decimal
from fractions import Fraction

CENT = Decimal("0.01")
# Keeps every sum exact, also in floating point, and every amount short enough to show.
LARGEST = Decimal(999_999_999_999)


def is_money(amount: object) -> bool:
    return (
        isinstance(amount, Decimal)
        and amount.is_finite()
        and 0 <= amount <= LARGEST
        and amount == amount.quantize(CENT)
    )


def mean(amounts: Collection[Decimal]) -> Fraction:
    return Fraction(sum(amounts)) / len(amounts)
