"""This module picks the one thing that a person's page suggests next."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from igroteka.models.challenges.ladder import Climb, Rung
from igroteka.models.challenges.puzzles import PuzzleProgress
from igroteka.models.challenges.trophies import Trophy

PUZZLES_IN_A_GOAL = 5
_EASIEST = 2
"""This many of a game's trophies take turns, so that nobody waits for ever on one lucky roll."""
_ORDER = list(Trophy)
_LUDO_TROPHIES = _ORDER[: _ORDER.index(Trophy.LIGHT_TOUCH)]
_DEAL_TROPHIES = _ORDER[len(_LUDO_TROPHIES) : _ORDER.index(Trophy.SHARP_EYE)]


@dataclass(frozen=True)
class PuzzleGoal:
    solved: int
    goal: int


@dataclass(frozen=True)
class TrophyGoal:
    trophy: Trophy
    game: str
    """This is the kind of game in which it is earned."""


Aim = Rung | PuzzleGoal | TrophyGoal | None
"""None stands for the day's puzzle, which is left when all else is done."""


class Achievements(NamedTuple):
    trophies: Collection[Trophy]
    climb: Climb
    puzzles: PuzzleProgress

    def aim(self, day: int) -> Aim:
        """Return something not yet done. Each day it is the turn of another sort of aim."""
        solved = self.puzzles.solved
        # The first rung is the easiest start, and its first win earns a trophy as well.
        turn = day if self.trophies else 0
        goal = (solved // PUZZLES_IN_A_GOAL + 1) * PUZZLES_IN_A_GOAL
        groups: list[list[Aim]] = [
            [self.climb.next_rung] if self.climb.next_rung else [],
            self._missing("deal", _DEAL_TROPHIES),
            [PuzzleGoal(solved, goal)] if goal <= self.puzzles.total else [],
            self._missing("ludo", _LUDO_TROPHIES),
        ]
        if not (groups := [group for group in groups if group]):
            return None
        lap, index = divmod(turn, len(groups))
        return groups[index][lap % len(groups[index])]

    def _missing(self, game: str, trophies: list[Trophy]) -> list[Aim]:
        missing = [each for each in trophies if each not in self.trophies]
        return [TrophyGoal(each, game) for each in missing[:_EASIEST]]
