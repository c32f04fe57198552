"""This module lists the trophies, works out who has earned which, and says what they unlock."""

from collections.abc import Collection, Iterator, Mapping
from enum import StrEnum, auto

from igroteka.models.challenges.ladder import Climb
from igroteka.models.challenges.puzzles import PuzzleProgress
from igroteka.models.looks import BoardLook, DieLook
from igroteka.models.match import Outcome
from igroteka.models.statistics import Record

OWL = "expert"
SOME_PUZZLES, MANY_PUZZLES = 10, 50


class Trophy(StrEnum):
    """Stored results name trophies by these keys. Within each group the easiest comes first."""

    # Ludo.
    FIRST_WIN = auto()
    PARADE = auto()
    THREE_SIXES = auto()
    REVENGE = auto()
    PAIR = auto()
    HUNTER = auto()
    DOORSTEP = auto()
    OWL = auto()
    PHOTO_FINISH = auto()
    COMEBACK = auto()
    HAT_TRICK = auto()
    UNTOUCHED = auto()
    # The briefcases.
    LIGHT_TOUCH = auto()
    BARGAIN = auto()
    PARTY = auto()
    LUCKY_SWAP = auto()
    TIMING = auto()
    NERVES = auto()
    TOP_PRIZE = auto()
    # The puzzles and the ladder.
    SHARP_EYE = auto()
    LESSON_LEARNT = auto()
    PUZZLE_MASTER = auto()
    FIRST_RUNG = auto()
    SUMMIT = auto()


EARNED_BY: Mapping[DieLook | BoardLook, Trophy] = {
    DieLook.LADYBIRD: Trophy.THREE_SIXES,
    DieLook.HEARTS: Trophy.PAIR,
    DieLook.STARS: Trophy.SHARP_EYE,
    DieLook.GOLD: Trophy.NERVES,
    BoardLook.MEADOW: Trophy.FIRST_WIN,
    BoardLook.BEACH: Trophy.PHOTO_FINISH,
    BoardLook.SPACE: Trophy.SUMMIT,
}
"""Everybody has the plain looks, which are not listed here."""


def is_unlocked(look: DieLook | BoardLook, trophies: Collection[Trophy]) -> bool:
    return look not in EARNED_BY or EARNED_BY[look] in trophies


def look_earned_by(trophy: Trophy) -> DieLook | BoardLook | None:
    return next((look for look, each in EARNED_BY.items() if each is trophy), None)


def earned(person: str, records: Collection[Record], puzzles: PuzzleProgress) -> set[Trophy]:
    """Return all the trophies of the person with that id, from all results and their puzzles."""
    keys = {
        key
        for record in records
        for outcome in record.outcomes
        if person and outcome.person == person
        for key in (_without_history(record, outcome) if outcome.feats is None else outcome.feats)
    }
    climb = Climb.of(records, person)
    reached = {
        Trophy.SHARP_EYE: puzzles.solved_at_once >= SOME_PUZZLES,
        Trophy.PUZZLE_MASTER: puzzles.solved_at_once >= MANY_PUZZLES,
        Trophy.LESSON_LEARNT: puzzles.own_solved > 0,
        Trophy.FIRST_RUNG: bool(climb.beaten),
        Trophy.SUMMIT: climb.next_rung is None,
    }
    return {trophy for trophy in Trophy if trophy in keys or reached.get(trophy)}


def _without_history(record: Record, outcome: Outcome) -> Iterator[Trophy]:
    """Yield what a result of an earlier release proves by itself."""
    if record.game == "ludo" and outcome.won and not record.assisted:
        yield Trophy.FIRST_WIN
        if outcome.against == OWL and not outcome.assisted:
            yield Trophy.OWL
