import random

import pytest

from igroteka.models.lab.analysis import HitOrMiss, analyse
from igroteka.models.lab.devices.die import Die
from igroteka.models.lab.inquiry import Aspect, Event, Inquiry, Measure, Relation
from igroteka.models.lab.run import MOST_TRIALS
from igroteka.models.lab.tally import Tally, columns, pool


def sum_at_least(bound, dice=2):
    event = Event(Measure(Aspect.SUM), Relation.AT_LEAST, str(bound))
    return analyse(Inquiry((Die(times=dice),), event))


def test_each_group_adds_a_point_to_the_course():
    run = pool(sum_at_least(10), [Tally({"7": 3, "10": 1}), Tally(), Tally({"7": 1, "12": 5})])
    assert (run.counts, run.course, run.total) == ({7: 4, 10: 1, 12: 5}, ((1, 4), (6, 10)), 98)
    assert list(run.extended(5, random.Random(1)))[-1].trials == 15


def test_hits_and_misses_give_a_course_but_no_counts():
    run = pool(sum_at_least(10), [Tally({"7": 3, "10": 1}), Tally(hits=2, misses=4)])
    assert (run.counts, run.course, run.mean) == ({}, ((1, 4), (3, 10)), None)


def test_only_what_can_happen_has_a_column():
    assert columns(sum_at_least(10)) == list(range(2, 13))
    assert columns(sum_at_least(10, dice=3)) == [HitOrMiss.HIT, HitOrMiss.MISS]
    assert columns(sum_at_least(3, dice=3)) == [HitOrMiss.HIT]


@pytest.mark.parametrize(
    ("tally", "cause"),
    [
        (Tally({"13": 1}), "13 cannot"),
        (Tally({"7": -1}), "cannot have come -1"),
        (Tally({"7": 1}, hits=1), "either values"),
        (Tally(misses=1), "MISS.* cannot"),
        (Tally({"7": MOST_TRIALS + 1}), "at most"),
    ],
)
def test_what_cannot_have_happened_is_refused(tally, cause):
    with pytest.raises(ValueError, match=cause):
        pool(sum_at_least(2), [tally])
