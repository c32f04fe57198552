"""These questions are about the number of successes in repeated tries."""

import math
from fractions import Fraction
from random import Random

from igroteka.models.lab.analysis import Ratio
from igroteka.models.lab.inquiry import Inquiry
from igroteka.models.lab.problems.repetitions import Bound, Repetitions, RepetitionStory
from igroteka.models.lab.run import Run
from igroteka.models.lessons.answer import (
    Answer,
    Percent,
    PlainNumber,
    Probability,
    measured,
    numbers,
)
from igroteka.models.lessons.fresh import trials
from igroteka.models.lessons.questions.base import TrialQuestion

_LONGEST_FRACTION = 50_000
"""Choices with a larger denominator than this are written as percentages."""
_CHANCES = {
    RepetitionStory.SIXES: ("1/6",),
    RepetitionStory.COIN: ("1/3", "2/3", "3/4", "0.6", "0.4"),
    RepetitionStory.GUESSES: ("1/3", "1/4", "1/5"),
    RepetitionStory.SHOTS: ("0.6", "0.7", "0.8", "3/4"),
    RepetitionStory.SEEDS: ("0.7", "0.8", "0.9"),
}
_TRIES = {1: (3, 4), 2: (4, 6), 3: (6, 10)}


def repetitions_of(inquiry: Inquiry) -> Repetitions:
    assert isinstance(inquiry.problem, Repetitions)
    return inquiry.problem


def _fresh(bound: Bound, level: int, rng: Random, tries: int) -> Inquiry:
    """Make up a story whose event, or its opposite, has at most as many terms as the level."""
    story, terms = rng.choice(list(_CHANCES)), rng.randint(min(level, 2), level)
    count, up_to = rng.randint(1, tries - 1), 0
    if bound is Bound.AT_LEAST:
        count = rng.choice((terms, tries + 1 - max(2, terms)))
    elif bound is Bound.AT_MOST:
        count = rng.choice((max(2, terms) - 1, tries - terms))
    elif bound is Bound.BETWEEN:
        count = rng.randint(1, tries - max(2, terms))
        up_to = count + max(2, terms) - 1
    chance = rng.choice(_CHANCES[story])
    return Inquiry((Repetitions(tries, chance, bound, count, up_to, story=story),))


@trials.like.register
def _like(first: Repetitions, old: Inquiry, level: int, rng: Random) -> Inquiry:
    return _fresh(first.bound, level, rng, rng.randint(*_TRIES[level]))


class RepetitionsQuestion(TrialQuestion):
    def suits(self, inquiry: Inquiry) -> bool:
        return isinstance(inquiry.problem, Repetitions)


class Successes(RepetitionsQuestion):
    key = "successes"

    def answer(self, run: Run, trials: int) -> Answer:
        problem = repetitions_of(run.analysis.inquiry)
        binomial, tries, count = problem.binomial, problem.tries, problem.count
        good, right = binomial.success, binomial.chance
        # Pupils count one order of the successes, and forget that there are others.
        one_order = sum(good**k * (1 - good) ** (tries - k) for k in binomial.wanted)
        if problem.bound is Bound.EXACTLY:
            no_failures = math.comb(tries, count) * good**count
            usual, also = one_order, [good**count, no_failures]
        elif problem.bound is Bound.BETWEEN:
            usual, also = one_order, [binomial.chance_of(*binomial.wanted[1:])]
        else:
            usual = binomial.chance_of(count)
            also = [right - usual, 1 - right]

        def written(value: Fraction | int) -> Probability | Percent | None:
            if not 0 < value < 1 and value != right:
                return None
            if "/" not in problem.chance or binomial.all_ways > _LONGEST_FRACTION:
                return Percent(Fraction(value))
            return Probability(Ratio(int(value * binomial.all_ways), binomial.all_ways))

        exact = written(right)
        assert exact is not None
        fillers = (1 - right, good, 1 - good)
        return measured(exact, written(usual), *map(written, fillers), also=[*map(written, also)])

    def is_sensible(self, answer: Answer, level: int) -> bool:
        assert isinstance(answer.right, Probability | Percent)
        return super().is_sensible(answer, level) and 2 <= answer.right.value * 100 <= 98


class MeanSuccesses(RepetitionsQuestion):
    key = "mean-successes"
    is_about_the_event = False

    def answer(self, run: Run, trials: int) -> Answer:
        binomial = repetitions_of(run.analysis.inquiry).binomial
        tries, mean = binomial.times, binomial.mean
        return numbers(mean, Fraction(tries, 2), tries - mean, 1 / binomial.success, tries)

    def draw(self, like: Inquiry, level: int, rng: Random) -> Inquiry:
        tries = rng.randint(6 * level, 16 * level)
        return _fresh(Bound.EXACTLY, level, rng, tries)

    def is_sensible(self, answer: Answer, level: int) -> bool:
        """Accept a whole mean, but at the last level a fraction, which tempts pupils to round."""
        assert isinstance(answer.right, PlainNumber)
        below = answer.right.value.denominator
        return super().is_sensible(answer, level) and below in (
            (2, 4, 5, 10) if level == 3 else (1,)
        )
