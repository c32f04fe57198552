"""Reads a teacher's list of prizes. `guess` proposes layouts, and `prizes` reads one of them."""

from igroteka.models.deal.prize_list.guess import parse_prizes, read_prizes
from igroteka.models.deal.prize_list.prizes import Ambiguous, Prize, PrizeList, Reading, WordsOnly
from igroteka.models.tables.refusal import Cause, Unreadable

__all__ = [
    "Ambiguous",
    "Cause",
    "Prize",
    "PrizeList",
    "Reading",
    "Unreadable",
    "WordsOnly",
    "parse_prizes",
    "read_prizes",
]
