"""Counts are read from a pasted block, and carried to other questions about the same devices."""

import pytest

from igroteka.models.lab.analysis import analyse
from igroteka.models.lab.devices.die import Die
from igroteka.models.lab.inquiry import Aspect, Event, Inquiry, Measure, Relation
from igroteka.models.lab.pasted_counts import NotACount, WrongWidth, read_counts
from igroteka.models.lab.tally import Tally, carried, pool

HEADINGS = ("1", "2", "3")


@pytest.mark.parametrize(
    "text",
    [
        "4\t0\t6\n7\t2\t1",
        "4\t\t6\r\n7\t2\t1\r\n\r\n",
        " 4  0 6\n7 2 1",
        "4,0,6\n7, 2, 1",
        "4;0;6\n7;2;1",
        "1\t2\t3\n4\t0\t6\n7\t2\t1",
        "Ana and Ben: 4 0 6\nGroup 2: 7 2 1",
        "Ана\t4\t0\t6\t10\nБен\t7\t2\t1\t10",
        "Group\t1\t2\t3\tTotal\n1\t4\t0\t6\t10\n2\t7\t2\t1\t10\nAll\t11\t2\t7\t20",
        "\t1\t2\t3\n1\t4\t0\t6\n2\t7\t2\t1\n\t11\t2\t7",
    ],
)
def test_a_block_is_read_alike_however_it_was_written(text):
    assert read_counts(text, HEADINGS) == [[4, 0, 6], [7, 2, 1]]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("4 6", WrongWidth),
        ("1 4 0 6", WrongWidth),
        ("1 000 5", NotACount),
        ("1,200 5", NotACount),
        ("4\t-1\t6", NotACount),
        ("4\t1,5\t6", NotACount),
        ("4 ² 6", NotACount),
    ],
)
def test_a_block_that_could_be_misread_is_refused(text, error):
    with pytest.raises(error):
        read_counts(text, HEADINGS)


def two_dice(aspect, relation, value=""):
    return Inquiry((Die(times=2),), Event(Measure(aspect), relation, value))


SUMS = two_dice(Aspect.SUM, Relation.IS, "12")
GROUPS = [Tally({"2": 1, "8": 3}), Tally({"7": 4, "11": 2})]


def test_sums_answer_whatever_a_sum_decides():
    eight = analyse(two_dice(Aspect.SUM, Relation.AT_LEAST, "8"))
    assert carried(GROUPS, SUMS, eight) == GROUPS
    assert pool(eight, GROUPS).frequency == (5, 10)
    odd = analyse(two_dice(Aspect.DIFFERENCE, Relation.ODD))
    assert carried(GROUPS, SUMS, odd) == [Tally(misses=4), Tally(hits=6)]
    given_even = Inquiry(SUMS.apparatus, SUMS.event, Event(SUMS.event.measure, Relation.EVEN), True)
    assert pool(analyse(given_even), carried(GROUPS, SUMS, analyse(given_even))).trials == 4
    assert carried(GROUPS[:1], given_even, eight) == []


def test_nothing_is_made_up_that_was_not_counted():
    assert carried(GROUPS, SUMS, analyse(two_dice(Aspect.ALL_SAME, Relation.IS, "yes"))) == []
    brief = [Tally(hits=1, misses=9)]
    assert carried(brief, SUMS, analyse(two_dice(Aspect.SUM, Relation.IS, "7"))) == []
    below = analyse(two_dice(Aspect.SUM, Relation.AT_MOST, "11"))
    assert carried(brief, SUMS, below) == [Tally(hits=9, misses=1)]
