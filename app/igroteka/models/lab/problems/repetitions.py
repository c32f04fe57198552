"""A try with a typed chance of success is repeated, and the successes are counted."""

from enum import Enum, StrEnum, auto
from functools import lru_cache

from igroteka.models.lab.apparatus import Refused
from igroteka.models.lab.binomial import Binomial
from igroteka.models.lab.problem import Problem
from igroteka.models.lab.trial import Device, Outcome, Trial
from igroteka.models.lab.typed_chance import read_chance

MOST_TRIES = 100
LONGEST_SUCCESS = 30
_binomial = lru_cache(maxsize=16)(Binomial)


class Bound(StrEnum):
    EXACTLY = "exactly"
    AT_LEAST = "at-least"
    AT_MOST = "at-most"
    BETWEEN = "between"


class RepetitionStory(StrEnum):
    """The view tells such a story in the app's language. A teacher's own problem has none."""

    NONE = ""
    SIXES = "sixes"
    COIN = "coin"
    SHOTS = "shots"
    SEEDS = "seeds"
    GUESSES = "guesses"


class RepetitionsLimit(Enum):
    TRIES = auto()
    NO_CHANCE = auto()
    TOO_MANY_SUCCESSES = auto()
    BACKWARDS = auto()


class Repetitions(Problem, frozen=True, omit_defaults=True, tag="repetitions"):
    order = 30
    has_own_questions = True

    tries: int
    chance: str
    """This is the chance of a success in one try, as it was typed."""
    bound: Bound
    count: int
    up_to: int = 0
    """With the bound BETWEEN, the event goes from `count` to this number, and includes both."""
    success: str = ""
    story: RepetitionStory = RepetitionStory.NONE

    @classmethod
    def preset(cls) -> "Repetitions":
        return cls(5, "0.6", Bound.EXACTLY, 3, story=RepetitionStory.COIN)

    def check(self) -> None:
        if not 1 <= self.tries <= MOST_TRIES:
            raise Refused(RepetitionsLimit.TRIES, 1, MOST_TRIES)
        if read_chance(self.chance) in (0, 1):
            raise Refused(RepetitionsLimit.NO_CHANCE)
        for count in (self.count, self.up_to):
            if not 0 <= count <= self.tries:
                raise Refused(RepetitionsLimit.TOO_MANY_SUCCESSES, count, self.tries)
        if self.bound is Bound.BETWEEN and self.up_to < self.count:
            raise Refused(RepetitionsLimit.BACKWARDS, self.count, self.up_to)
        if len(self.success) > LONGEST_SUCCESS:
            raise ValueError(f"the field `success` has at most {LONGEST_SUCCESS} characters")

    @property
    def wanted(self) -> range:
        """Return the numbers of successes that belong to the event."""
        least = 0 if self.bound is Bound.AT_MOST else self.count
        most = {Bound.AT_LEAST: self.tries, Bound.BETWEEN: self.up_to}.get(self.bound, self.count)
        return range(least, most + 1)

    @property
    def binomial(self) -> Binomial:
        return _binomial(self.tries, read_chance(self.chance), self.wanted)

    def trial(self) -> Trial:
        return Trial([Device(dict(enumerate(self.binomial.ways)))])

    def happens(self, outcome: Outcome) -> bool:
        return outcome[0] in self.wanted
