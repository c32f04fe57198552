"""These questions repeat a trial until its event happens."""

import math
from abc import ABC, abstractmethod
from fractions import Fraction
from functools import lru_cache
from random import Random

from igroteka.models.lab.analysis import Ratio
from igroteka.models.lab.inquiry import Inquiry
from igroteka.models.lab.run import Run
from igroteka.models.lessons.answer import Answer, PlainNumber, chance, numbers
from igroteka.models.lessons.questions.base import TrialQuestion

MISSES, LONG_RUN = 5, 30_000
_LONGEST_WAIT = 1000


class WaitQuestion(TrialQuestion, ABC):
    """Such a question is about waiting for an event. If that is too rare, it has no answer."""

    @abstractmethod
    def answer_for(self, hit: Ratio) -> Answer:
        """Return the answer for an event that has this chance in one try."""

    def suits(self, inquiry: Inquiry) -> bool:
        return not inquiry.problem

    def answer(self, run: Run, trials: int) -> Answer | None:
        hit = run.analysis.chance
        return self.answer_for(hit) if 0 < hit.below <= hit.above * _LONGEST_WAIT else None

    def is_sensible(self, answer: Answer, level: int) -> bool:
        """Keep an event that is less likely than not, but not so rare as to take long to work."""
        hit = answer.analysis.chance if answer.analysis else Ratio(0, 1)
        return 2 * hit.above < hit.below <= 12 * hit.above and super().is_sensible(answer, level)


class SecondTry(WaitQuestion):
    key = "second-try"

    def answer_for(self, hit: Ratio) -> Answer:
        square, twice = hit.below**2, Ratio(2 * hit.above, hit.below)
        right = Ratio(hit.rest.above * hit.above, square)
        return chance(right, hit, Ratio(hit.above**2, square), twice)

    def is_sensible(self, answer: Answer, level: int) -> bool:
        has_a_short_square = answer.analysis is not None and answer.analysis.chance.below <= 20
        return has_a_short_square and super().is_sensible(answer, level)


class EvenWait(WaitQuestion):
    """It asks how many tries it takes for the event to be more likely than not."""

    key = "even-wait"

    def answer_for(self, hit: Ratio) -> Answer:
        tries, even = 1 / hit.value, len(chances_within(hit))
        return numbers(even, math.ceil(tries / 2), math.ceil(tries), even + 1, even - 1 or 3)


class MeanWait(WaitQuestion):
    key = "mean-wait"

    def answer_for(self, hit: Ratio) -> Answer:
        tries = 1 / hit.value
        return numbers(tries, tries / 2, len(chances_within(hit)), 1, 2 * tries)

    def is_sensible(self, answer: Answer, level: int) -> bool:
        is_short = isinstance(answer.right, PlainNumber) and answer.right.value * 10 % 1 == 0
        return is_short and super().is_sensible(answer, level)


class AfterMisses(WaitQuestion):
    """It asks for the event's chance just after `MISSES` misses, when pupils feel it to be due."""

    key = "after-misses"

    def answer_for(self, hit: Ratio) -> Answer:
        return chance(hit, Ratio(1, 1), hit.rest, Ratio(1, 2))


@lru_cache(maxsize=8)
def hits_after_misses(hit: Ratio) -> list[Ratio]:
    """Simulate `LONG_RUN` tries. Return the hits among those after 0 to `MISSES` misses or more."""
    rng, misses, share = Random(0), 0, float(hit.value)
    cases, hits = [0] * (MISSES + 1), [0] * (MISSES + 1)
    for _ in range(LONG_RUN):
        is_hit = rng.random() < share
        for before in range(min(misses, MISSES) + 1):
            cases[before] += 1
            hits[before] += is_hit
        misses = 0 if is_hit else misses + 1
    return [*map(Ratio, hits, cases)]


def chances_within(hit: Ratio) -> list[Fraction]:
    """Return the chances of a hit within 1, 2, 3 and more tries, until one is above a half."""
    found, miss = [hit.value], hit.rest.value
    while found[-1] <= Fraction(1, 2):
        miss *= hit.rest.value
        found.append(1 - miss)
    return found
