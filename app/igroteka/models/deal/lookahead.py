"""This module finds the worth of playing on, by backward induction over the closed amounts.

A subset is a bit mask, with the lowest amount in bit 0. Nobody knows where an amount is, so each
closed one is as likely as any other to be opened next: a subset is worth the mean of the subsets
one smaller, or the banker's offer where there is one and it is better. All the work is done on
whole arrays, during which numpy lets other threads run.
"""

from collections.abc import Sequence
from decimal import Decimal
from itertools import accumulate

import numpy as np
from numpy.typing import NDArray

from igroteka.models.deal.banker import Banker
from igroteka.models.deal.board import Board
from igroteka.models.deal.bulk_offers import Integers, offers_for

Floats = NDArray[np.float64]

_BLOCK = 16_384


def worth_of_refusing(
    board: Board, banker: Banker, after_round: int, closed: Sequence[Decimal], exponent: float
) -> float:
    """Return the sure amount worth as much as refusing the offer. `closed` is lowest first."""
    count, units = len(closed), np.array([int(amount / board.unit) for amount in closed], np.int64)
    sizes = np.bitwise_count(np.arange(1 << count, dtype=np.uint32))
    totals = np.zeros(1 << count, np.int64)
    for bit, amount in enumerate(units):
        totals[1 << bit : 2 << bit] = totals[: 1 << bit] + amount
    later_offers = {
        count - opened: number
        for number, opened in enumerate(accumulate(board.rounds[after_round:]), after_round + 1)
    }
    # Measured against the top amount, no utility overflows, whatever the exponent.
    top = max(1, int(units[-1]))

    utility = np.zeros(1 << count)
    utility[sizes == 1] = (units / top) ** exponent
    for size in range(2, count + 1):
        masks = np.flatnonzero(sizes == size).astype(np.int64, copy=False)
        best = _sum_over_smaller(utility, masks, count) / size
        if size in later_offers:
            # A float's exponent tells the highest bit, and `masks & -masks` has only the lowest.
            ends = units[np.frexp(masks & -masks)[1] - 1], units[np.frexp(masks)[1] - 1]
            share = banker.share(board, later_offers[size])
            offers = offers_for(banker, share, totals[masks], size, ends)
            best = np.maximum(best, (offers / top) ** exponent)
        utility[masks] = best
    return float(utility[-1] ** (1 / exponent)) * float(top * board.unit)


def _sum_over_smaller(utility: Floats, masks: Integers, count: int) -> Floats:
    total = np.zeros(len(masks))
    # In blocks that fit the processor's cache.
    for start in range(0, len(masks), _BLOCK):
        block = slice(start, start + _BLOCK)
        for bit in range(count):
            # A subset without this bit looks itself up, and adds the zero that is still there.
            total[block] += utility.take(masks[block] & ~(1 << bit))
    return total
