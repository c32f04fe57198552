"""A quiz's history keeps these actions, and Ludo's own. They are stored with its sitting."""

from typing import Protocol, Self, TypeVar

from igroteka.models.action import SavedAction
from igroteka.models.quiz import briefcases


class QuizGame(Protocol):
    """This is what a quiz needs of either game."""

    @property
    def awaits_answers(self) -> bool: ...

    def reward(self, teams: tuple[int, ...], /) -> Self: ...


_G = TypeVar("_G", bound=QuizGame)


class Reward(SavedAction, frozen=True, tag="reward"):
    """These teams have answered a question correctly."""

    teams: tuple[int, ...]

    def apply(self, game: _G) -> _G:
        return game.reward(self.teams)


class Pick(SavedAction, frozen=True, tag="pick"):
    briefcase: int

    def apply(self, game: briefcases.Game) -> briefcases.Game:
        return game.pick(self.briefcase)


class Decide(SavedAction, frozen=True, tag="decide"):
    dealers: tuple[int, ...]

    def apply(self, game: briefcases.Game) -> briefcases.Game:
        return game.decide(self.dealers)
