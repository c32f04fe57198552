"""This module works out a banker's offers for many sets of closed briefcases at once.

Amounts are whole numbers of the board's unit, so that they round exactly as single offers do. A set
is given by the total of its amounts and by its size.
"""

from fractions import Fraction

import numpy as np
from numpy.typing import ArrayLike, NDArray

from igroteka.models.deal.banker import BANKERS, Banker, StandardBanker
from igroteka.models.deal.board import Board

Integers = NDArray[np.int64]

_POWERS_OF_TEN = 10 ** np.arange(18, dtype=np.int64)


def offers_for(
    banker: Banker, share: Fraction, totals: Integers, size: int, ends: tuple[Integers, Integers]
) -> Integers:
    """Return the offer for each set. `ends` are the sets' lowest and highest amounts."""
    if isinstance(banker, StandardBanker):
        return np.maximum(1, _of_mean(share, totals, size))
    halves = _of_mean(2 * share, totals, size)
    digits = np.searchsorted(_POWERS_OF_TEN, halves // 2, side="right")
    grain = _POWERS_OF_TEN[np.maximum(0, digits - 2)]
    return np.clip(np.maximum(1, (halves + grain) // (2 * grain) * grain), *ends)


def _of_mean(share: Fraction, totals: Integers, size: int) -> Integers:
    """Return that share of each mean, rounded down. Dividing first keeps it within 64 bits."""
    divisor = size * share.denominator
    whole, rest = np.divmod(totals, divisor)
    return np.asarray(whole * share.numerator + rest * share.numerator // divisor)


def offers(board: Board, banker: str, after_round: int, closed: ArrayLike) -> list[int]:
    """Return that banker's offer for each row of closed amounts, all in the board's units."""
    if banker not in BANKERS:
        raise ValueError(f"the banker {banker!r} cannot be simulated")
    rows, share = np.asarray(closed, np.int64), BANKERS[banker].share(board, after_round)
    ends = rows.min(1), rows.max(1)
    found: list[int] = offers_for(BANKERS[banker], share, rows.sum(1), rows.shape[1], ends).tolist()
    return found
