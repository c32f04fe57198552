"""These functions work out exactly what a banker offers on average."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import combinations

from igroteka.models.deal import BANKERS, Board
from igroteka.models.deal.banker import StandardBanker
from igroteka.models.deal.bulk_offers import offers

MOST_SETS = 20_000
"""No more sets of closed briefcases than this are listed to average their offers one by one."""


def in_units(board: Board) -> list[int]:
    """Return the amounts as whole numbers of the board's unit."""
    unit = board.unit
    return [int(amount / unit) for amount in board.amounts]


def closed_after(board: Board, after_round: int) -> int:
    return len(board.amounts) - sum(board.rounds[:after_round])


def expected_offer(board: Board, after_round: int) -> Fraction:
    """Return the standard banker's mean offer. He divides the closed sum by a whole number.

    Every set of closed briefcases is equally likely, so their average sum is known. Rounding down
    drops the remainder of that sum, so the sets are counted by their remainders. A sum below the
    divisor would give nothing, and gets one unit.
    """
    amounts, closed = in_units(board), closed_after(board, after_round)
    divisor = int(closed / StandardBanker().share(board, after_round))
    remainders = _count_sets(amounts, closed, lambda total: total % divisor)
    dropped = sum(remainder * sets for remainder, sets in remainders.items())
    all_sets = math.comb(len(amounts), closed)
    raised = all_sets - _count_sets(amounts, closed, lambda total: min(total, divisor))[divisor]
    average_sum = Fraction(sum(amounts) * closed, len(amounts))
    units = (average_sum - Fraction(dropped, all_sets)) / divisor + Fraction(raised, all_sets)
    return units * Fraction(board.unit)


def expected_offer_of(banker: str, board: Board, after_round: int) -> Fraction | None:
    """Return that banker's mean offer, or None if it takes listing more than `MOST_SETS` sets."""
    if banker == "standard":
        return expected_offer(board, after_round)
    closed = closed_after(board, after_round)
    if math.comb(len(board.amounts), closed) > MOST_SETS:
        return None
    offered = offers(board, banker, after_round, list(combinations(in_units(board), closed)))
    return Fraction(sum(offered), len(offered)) * Fraction(board.unit)


def offer_range(banker: str, board: Board, after_round: int) -> tuple[Fraction, Fraction]:
    """Return the lowest and the highest offer that the banker can make in that round."""
    closed, offer = closed_after(board, after_round), BANKERS[banker].offer
    return (
        Fraction(offer(board, after_round, board.amounts[:closed])),
        Fraction(offer(board, after_round, board.amounts[-closed:])),
    )


def _count_sets(amounts: Sequence[int], size: int, reduce: Callable[[int], int]) -> Counter[int]:
    """Count the sets of that size by their sum, applying `reduce` to every partial sum."""
    by_size = [Counter({0: 1})] + [Counter() for _ in range(size)]
    for amount in amounts:
        for taken in range(size, 0, -1):
            for total, sets in by_size[taken - 1].items():
                by_size[taken][reduce(total + amount)] += sets
    return by_size[size]
