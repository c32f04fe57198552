"""Counts, lists and binomial chances agree with plain listing, and what cannot be is refused."""

import math
from fractions import Fraction
from itertools import product
from random import Random

import msgspec
import pytest

from brute_force import counting as listing
from igroteka.models.lab.analysis import analyse
from igroteka.models.lab.apparatus import Refused
from igroteka.models.lab.arrangements import Group, Way
from igroteka.models.lab.inquiry import Inquiry
from igroteka.models.lab.problems.counting import (
    Asked,
    Counting,
    CountingLimit,
    CountingStory,
    possible_events,
)
from igroteka.models.lab.problems.repetitions import Bound, Repetitions, RepetitionsLimit
from igroteka.models.lab.run import Run
from igroteka.models.lessons.fresh import trials
from igroteka.models.lessons.questions.trial_arrangements import counting_of

SMALL = [(Group(1),), (Group(4, 4),), (Group(5, 3),), (Group(3, 2), Group(4, 2))]
PROBLEMS = [
    Counting(way, groups, asked)
    for way, groups in (
        *product(list(Way)[:-1], SMALL),
        (Way.CHOICES, (Group(3), Group(4), Group(2))),
        (Way.COMMITTEE, (Group(3, 0), Group(4, 2))),
        (Way.CODE, (Group(2, 3),)),
    )
    for asked in possible_events(way, len(groups))
]


def chance_of(problem):
    return analyse(Inquiry((problem,))).chance.value


def test_every_list_and_chance_is_that_of_plain_listing():
    for problem in PROBLEMS:
        own = problem.arrangements
        assert [*map(own.at, range(own.count))] == listing.listed(problem.way, problem.pools)
        assert chance_of(problem) == listing.chance(problem.way, problem.pools, problem.asked)


def test_the_arrangement_that_is_acted_out_has_the_trials_outcome():
    rare = Counting(Way.COMMITTEE, (Group(100, 0), Group(30, 30)), Asked.MIX)
    for problem in (*PROBLEMS, rare, Counting(Way.ORDER, (Group(100, 60),))):
        for outcome, seed in product(problem.trial().ways, range(3)):
            drawn = problem.drawn(outcome, Random(seed))
            assert len(drawn) == problem.taken
            assert problem.fits(drawn) == problem.happens(outcome)


@pytest.mark.parametrize(
    ("problem", "chance"),
    [
        (Repetitions(5, "0,6", Bound.EXACTLY, 3), Fraction("0.3456")),
        (Repetitions(4, "1/6", Bound.AT_LEAST, 1), Fraction(671, 1296)),
        (Repetitions(3, "10 %", Bound.AT_MOST, 1), Fraction("0.972")),
        (Repetitions(10, "1/2", Bound.BETWEEN, 4, 6), Fraction(672, 1024)),
        (Repetitions(100, "1/1000000", Bound.EXACTLY, 100), Fraction(1, 10**600)),
        (Counting(Way.COMMITTEE, (Group(49, 6),)), Fraction(1, 13_983_816)),
        (Counting(Way.ORDER, (Group(52, 52),)), Fraction(1, math.factorial(52))),
    ],
)
def test_a_known_problem_has_its_exact_chance_and_is_stored_whole(problem, chance):
    inquiry = Inquiry((problem,))
    assert chance_of(problem) == chance
    assert msgspec.json.decode(msgspec.json.encode(inquiry), type=Inquiry) == inquiry
    *_, run = Run(analyse(inquiry)).extended(2000, Random(1))
    assert abs(run.frequency.value - chance) < 0.04


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: Counting(Way.COMMITTEE, (Group(3, 5),)), CountingLimit.MORE_THAN_THERE_ARE),
        (lambda: Counting(Way.PLAIN_CODE, (Group(3, 4),)), CountingLimit.MORE_THAN_THERE_ARE),
        (lambda: Counting(Way.ORDER, (Group(101, 2),)), CountingLimit.GROUP_SIZE),
        (lambda: Counting(Way.CODE, (Group(2, 10**9),)), CountingLimit.TOO_MANY_TAKEN),
        (lambda: Counting(Way.COMMITTEE, (Group(3, 0),)), CountingLimit.NOTHING_TAKEN),
        (lambda: Repetitions(101, "1/2", Bound.EXACTLY, 1), RepetitionsLimit.TRIES),
        (lambda: Repetitions(5, "100%", Bound.EXACTLY, 1), RepetitionsLimit.NO_CHANCE),
        (lambda: Repetitions(5, "1/2", Bound.AT_LEAST, 6), RepetitionsLimit.TOO_MANY_SUCCESSES),
        (lambda: Repetitions(5, "1/2", Bound.BETWEEN, 4, 2), RepetitionsLimit.BACKWARDS),
    ],
)
def test_what_cannot_be_is_refused_with_its_cause(make, limit):
    with pytest.raises(Refused) as refused:
        make()
    assert refused.value.limit is limit


def test_a_fresh_lock_has_at_most_ten_digits_on_a_wheel():
    lock = Counting(Way.CODE, (Group(10, 3),), Asked.ONE, CountingStory.LOCK)
    fresh = [counting_of(trials.like(lock, Inquiry((lock,)), 3, Random(n))) for n in range(100)]
    assert {each.pools[0].size for each in fresh if each.story is CountingStory.LOCK} == {8, 9, 10}
