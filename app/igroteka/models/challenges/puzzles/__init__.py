"""This package holds the puzzles of both games, and chooses the next one for a person.

A *day* is a date's number, as `date.toordinal` gives it.
"""

from igroteka.models.challenges.puzzles.catalogue import Puzzle, of_the_day, shipped
from igroteka.models.challenges.puzzles.ludo_puzzle import LudoPuzzle
from igroteka.models.challenges.puzzles.offer_puzzle import OfferPuzzle, OfferReason, OfferVerdict
from igroteka.models.challenges.puzzles.progress import LEVELS, PuzzleProgress, PuzzleRecord

__all__ = [
    "LEVELS",
    "LudoPuzzle",
    "OfferPuzzle",
    "OfferReason",
    "OfferVerdict",
    "Puzzle",
    "PuzzleProgress",
    "PuzzleRecord",
    "of_the_day",
    "shipped",
]
