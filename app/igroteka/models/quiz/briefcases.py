"""A quiz can be played with briefcases: there is one for each question, and it holds points."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from igroteka.models.chance import Chance
from igroteka.models.errors import IllegalAction

BRIEFCASES = range(4, 27)
LEAST_POINTS, MOST_POINTS = 100, 1000
_ROUNDED_TO = 10


class Phase(Enum):
    CHOOSE = auto()
    ANSWER = auto()
    OFFER = auto()
    OVER = auto()


class Picked(NamedTuple):
    team: int
    number: int


class Offered(NamedTuple):
    points: int


class Opened(NamedTuple):
    number: int
    points: int
    gains: tuple[int, ...]
    """This is what each team has won with this briefcase."""


def ladder(count: int) -> tuple[int, ...]:
    """Return the points of that many briefcases, which rise evenly and are rounded to tens."""
    step = Fraction(MOST_POINTS - LEAST_POINTS, count - 1)
    return tuple(_rounded(LEAST_POINTS + tier * step) for tier in range(count))


@dataclass(frozen=True, slots=True)
class Game:
    contents: tuple[int, ...] = field(repr=False)
    """Briefcase 1 holds the first of these. They are kept out of repr(), as they are secret."""
    scores: tuple[int, ...]
    phase: Phase = Phase.CHOOSE
    opened: tuple[int, ...] = ()
    picked: int | None = None
    right: frozenset[int] = frozenset()
    """These teams have answered the picked briefcase's question correctly."""
    events: tuple[Picked | Offered | Opened, ...] = field(default=(), compare=False)

    @classmethod
    def start(cls, questions: int, teams: int, chance: Chance) -> "Game":
        if questions not in BRIEFCASES or teams < 1:
            raise IllegalAction("a quiz needs a team, and 4 to 26 briefcases")
        return cls(chance.shuffled(ladder(questions)), (0,) * teams)

    @property
    def turn(self) -> int:
        """Return the team that chooses the briefcase."""
        return len(self.opened) % len(self.scores)

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def awaits_answers(self) -> bool:
        return self.phase is Phase.ANSWER

    @property
    def closed(self) -> tuple[int, ...]:
        """Return the numbers of the closed briefcases, with the picked one."""
        return tuple(each for each in range(1, len(self.contents) + 1) if each not in self.opened)

    @property
    def points_left(self) -> tuple[int, ...]:
        """Return the closed briefcases' points, lowest first, so that the order tells nothing."""
        return tuple(sorted(self.contents[number - 1] for number in self.closed))

    @property
    def offer(self) -> int:
        """Return the mean of the closed briefcases' points, rounded to tens."""
        return _rounded(Fraction(sum(self.points_left), len(self.closed)))

    def pick(self, number: int) -> "Game":
        if self.phase is not Phase.CHOOSE or number not in self.closed:
            raise IllegalAction(f"briefcase {number} cannot be chosen now")
        return replace(self, phase=Phase.ANSWER, picked=number, events=(Picked(self.turn, number),))

    def reward(self, teams: Iterable[int]) -> "Game":
        """Have the banker call the teams that were right, unless there is nothing to decide."""
        right = frozenset(teams)
        if not self.awaits_answers or not right <= set(range(len(self.scores))):
            raise IllegalAction("teams of the game answer once a briefcase is chosen")
        game = replace(self, phase=Phase.OFFER, right=right, events=(Offered(self.offer),))
        return game if right and len(self.closed) > 1 else game.decide(())

    def decide(self, dealers: Iterable[int]) -> "Game":
        """Give these teams the offer, and the others that were right what the briefcase holds."""
        dealt = frozenset(dealers)
        if self.phase is not Phase.OFFER or self.picked is None or not dealt <= self.right:
            raise IllegalAction("only a team that was right can take an offer")
        points = self.contents[self.picked - 1]
        gains = tuple(
            self.offer if team in dealt else points if team in self.right else 0
            for team in range(len(self.scores))
        )
        return Game(
            self.contents,
            tuple(score + gain for score, gain in zip(self.scores, gains, strict=True)),
            Phase.CHOOSE if len(self.closed) > 1 else Phase.OVER,
            (*self.opened, self.picked),
            events=(Opened(self.picked, points, gains),),
        )


def _rounded(points: Fraction) -> int:
    return int(points / _ROUNDED_TO + Fraction(1, 2)) * _ROUNDED_TO
