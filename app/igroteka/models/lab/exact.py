"""What the standard banker offers on average, worked out instead of sampled."""

import math
from collections import Counter
from fractions import Fraction

from igroteka.models.deal import Board
from igroteka.models.deal.banker import StandardBanker


def offer_terms(board: Board, after_round: int) -> tuple[int, int]:
    """How many briefcases are closed, and what their sum is divided by to make the offer."""
    closed = len(board.amounts) - sum(board.rounds[:after_round])
    return closed, int(closed / StandardBanker().share(board, after_round))


def expected_offer(board: Board, after_round: int) -> Fraction:
    """For a board of whole amounts, on which no offer needs raising to the least one of 1.

    Every set of closed briefcases is equally likely, so their average sum is known. Rounding down
    drops the remainder of that sum, so the sets are counted by their remainders.
    """
    amounts = [int(amount) for amount in board.amounts]
    closed, divisor = offer_terms(board, after_round)
    by_size = [Counter({0: 1})] + [Counter() for _ in range(closed)]
    for amount in amounts:
        for size in range(closed, 0, -1):
            for remainder, sets in by_size[size - 1].items():
                by_size[size][(remainder + amount) % divisor] += sets
    dropped = sum(remainder * sets for remainder, sets in by_size[closed].items())
    average_sum = Fraction(sum(amounts) * closed, len(amounts))
    return (average_sum - Fraction(dropped, math.comb(len(amounts), closed))) / divisor
