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

from igroteka.models.deal.banker import Banker, StandardBanker, TvBanker
from igroteka.models.deal.board import Board
from igroteka.models.deal.bulk_offers import Integers, standard_offers, tv_offers

Floats = NDArray[np.float64]

_BLOCK = 16_384


class Subsets:
    """This class holds every subset of some amounts, counted in the board's units."""

    def __init__(self, board: Board, amounts: Sequence[Decimal]) -> None:
        self._board = board
        self._amounts = amounts
        self.units = np.array([int(amount / board.unit) for amount in amounts], np.int64)
        self._sizes = np.bitwise_count(np.arange(1 << len(amounts), dtype=np.uint32))
        self._totals = np.zeros(len(self._sizes), np.int64)
        for bit, units in enumerate(self.units):
            self._totals[1 << bit : 2 << bit] = self._totals[: 1 << bit] + units

    def of_size(self, size: int) -> Integers:
        return np.flatnonzero(self._sizes == size).astype(np.int64, copy=False)

    def offers(self, banker: Banker, after_round: int, masks: Integers) -> Integers:
        """Return the banker's offer for each subset, rounded exactly as `Banker.offer` does."""
        totals, sizes = self._totals[masks], self._sizes[masks].astype(np.int64)
        if type(banker) is StandardBanker:
            return standard_offers(banker.share(self._board, after_round), totals, sizes)
        if type(banker) is TvBanker:
            lowest, highest = self._top(masks & -masks), self._top(masks)
            return tv_offers(banker.share(self._board, after_round), totals, sizes, lowest, highest)
        # Any other banker is asked about one subset at a time.
        offers = (banker.offer(self._board, after_round, self._members(mask)) for mask in masks)
        return np.array([int(offer / self._board.unit) for offer in offers], np.int64)

    def _top(self, masks: Integers) -> Integers:
        _, bit_lengths = np.frexp(masks)
        return np.asarray(self.units[bit_lengths - 1])

    def _members(self, mask: int) -> list[Decimal]:
        return [amount for bit, amount in enumerate(self._amounts) if mask >> bit & 1]


def worth_of_refusing(
    board: Board, banker: Banker, after_round: int, closed: Sequence[Decimal], exponent: float
) -> float:
    """Return the sure amount worth as much as refusing the offer. `closed` is lowest first."""
    count, subsets = len(closed), Subsets(board, closed)
    later_offers = {
        count - opened: number
        for number, opened in enumerate(accumulate(board.rounds[after_round:]), after_round + 1)
    }
    # Measured against the top amount, no utility overflows, whatever the exponent.
    top = max(1, int(subsets.units[-1]))

    utility = np.zeros(1 << count)
    utility[subsets.of_size(1)] = (subsets.units / top) ** exponent
    for size in range(2, count + 1):
        masks = subsets.of_size(size)
        best = _sum_over_smaller(utility, masks, count) / size
        if size in later_offers:
            offers = subsets.offers(banker, later_offers[size], masks)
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
