"""This module works out a banker's offers for many sets of closed briefcases at once.

Amounts are whole numbers of the board's unit, so that they round exactly as single offers do. A set
is given by the total of its amounts and by its size.
"""

from fractions import Fraction

import numpy as np
from numpy.typing import ArrayLike, NDArray

from igroteka.models.deal.banker import StandardBanker, TvBanker
from igroteka.models.deal.board import Board

Integers = NDArray[np.int64]

_POWERS_OF_TEN = 10 ** np.arange(18, dtype=np.int64)


def standard_offers(share: Fraction, totals: Integers, sizes: Integers | int) -> Integers:
    return np.maximum(1, _of_mean(share, totals, sizes))


def tv_offers(
    share: Fraction, totals: Integers, sizes: Integers | int, lowest: Integers, highest: Integers
) -> Integers:
    halves = _of_mean(2 * share, totals, sizes)
    digits = np.searchsorted(_POWERS_OF_TEN, halves // 2, side="right")
    grain = _POWERS_OF_TEN[np.maximum(0, digits - 2)]
    rounded = np.maximum(1, (halves + grain) // (2 * grain) * grain)
    return np.minimum(np.maximum(rounded, lowest), highest)


def _of_mean(share: Fraction, totals: Integers, sizes: Integers | int) -> Integers:
    """Return that share of each mean, rounded down. Dividing first keeps it within 64 bits."""
    divisor = sizes * share.denominator
    whole, rest = np.divmod(totals, divisor)
    return np.asarray(whole * share.numerator + rest * share.numerator // divisor)


def offers(board: Board, banker: str, after_round: int, closed: ArrayLike) -> list[int]:
    """Return that banker's offer for each row of closed amounts, all in the board's units."""
    rows = np.asarray(closed, np.int64)
    totals, size = rows.sum(1), rows.shape[1]
    if banker == "standard":
        offered = standard_offers(StandardBanker().share(board, after_round), totals, size)
    elif banker == "tv":
        share = TvBanker().share(board, after_round)
        offered = tv_offers(share, totals, size, rows.min(1), rows.max(1))
    else:
        raise ValueError(f"the banker {banker!r} cannot be simulated")
    found: list[int] = offered.tolist()
    return found
