"""These questions count committees, orders and codes, or turn such a count into a chance."""

import math
from fractions import Fraction
from random import Random

from igroteka.models.lab.analysis import Ratio
from igroteka.models.lab.arrangements import Arrangements, Group, Way
from igroteka.models.lab.inquiry import Inquiry
from igroteka.models.lab.problems.counting import SHAPES, Asked, Counting, CountingStory
from igroteka.models.lab.run import Run
from igroteka.models.lessons.answer import Answer, PlainNumber, chance, measured
from igroteka.models.lessons.fresh import trials
from igroteka.models.lessons.questions.base import TrialQuestion

_SIZES = {1: (4, 6), 2: (6, 9), 3: (8, 12)}
_DIGITS = 10
_LONGEST_CHOICE = 10**15
"""A count from this on does not fit on a button, so it cannot be a lesson's question."""


def counting_of(inquiry: Inquiry) -> Counting:
    assert isinstance(inquiry.problem, Counting)
    return inquiry.problem


@trials.like.register
def _like(first: Counting, old: Inquiry, level: int, rng: Random) -> Inquiry:
    story = rng.choice(_stories_like(first, level))
    way, count = SHAPES[story]
    if count > 1:
        sizes = rng.sample(range(level + 2 - (way is Way.CHOICES), level + 6), count)
        most = 1 if way is Way.CHOICES else max(2, level)
        # If one were taken from each group, a committee would be a plain product.
        taken = [rng.randint(min(2, most), most), *(rng.randint(1, most) for _ in sizes[1:])]
    elif story is CountingStory.SHELF and rng.random() < 1 / 2:
        sizes = taken = [rng.randint(level + 3, level + 4)]
    else:
        size = rng.randint(*_SIZES[level])
        sizes = [min(size, _DIGITS) if story is CountingStory.LOCK else size]
        taken = [rng.randint(2, min(sizes[0] - 2, level + 2))]
    return Inquiry((Counting(way, tuple(map(Group, sizes, taken)), first.asked, story),))


def _stories_like(old: Counting, level: int) -> list[CountingStory]:
    """Return the stories with the same idea. Orders and codes stand in for each other.

    At the first level so does the plain product rule, on which both rest.
    """
    if old.way is Way.COMMITTEE:
        return [each for each in SHAPES if SHAPES[each] == (old.way, min(2, len(old.pools)))]
    ways = {old.way}
    if old.way is not Way.CHOICES and old.asked is not Asked.DIFFERENT:
        ways = {Way.ORDER, Way.CODE, Way.PLAIN_CODE}
        ways |= {Way.CHOICES} if level == 1 and old.asked is Asked.ONE else set()
    return [each for each, (way, _) in SHAPES.items() if way in ways]


def count_answer(arrangements: Arrangements) -> Answer:
    """Return the count, among the counts that the wrong rules give."""
    way, groups = arrangements.way, arrangements.groups
    unordered, ordered, repeated = (
        Arrangements(each, groups).count for each in (Way.COMMITTEE, Way.ORDER, Way.CODE)
    )
    size_by_taken = math.prod(group.size * group.taken for group in groups)
    right = arrangements.count
    if len(groups) > 1:
        added = sum(map(arrangements.count_of, groups))
        pooled = Arrangements(Way.COMMITTEE, arrangements.pooled.groups)
        wrong = [added, ordered, pooled.count]
    elif way is Way.COMMITTEE:
        wrong = [ordered, size_by_taken, ordered // groups[0].taken]
    elif way is Way.CODE:
        wrong = [ordered, size_by_taken, groups[0].taken ** groups[0].size]
    elif unordered == 1:
        wrong = [repeated, size_by_taken, sum(arrangements.slots(groups[0]))]
    else:
        wrong = [repeated, unordered, sum(arrangements.slots(groups[0]))]
    usual, *also = (_number(each) for each in wrong)
    fillers = map(_number, (size_by_taken, repeated, groups[0].size, 2 * right))
    return measured(PlainNumber(Fraction(right)), usual, *fillers, also=also)


def _number(count: int) -> PlainNumber | None:
    return PlainNumber(Fraction(count)) if 0 < count < _LONGEST_CHOICE else None


def chance_answer(problem: Counting) -> Answer:
    """Return the chance of the problem's event, among those that the wrong rules give."""
    own, possible = problem.arrangements, problem.possible
    right = Ratio(problem.favourable, possible.count)
    other_way = Way.ORDER if problem.way in (Way.COMMITTEE, Way.CODE) else Way.COMMITTEE
    miscounted = Ratio(right.above, Arrangements(other_way, possible.groups).count)
    one = Ratio(1, right.below)
    if problem.asked is Asked.MIX:
        # Pupils add the groups' counts, or take all the possible mixes as equally likely.
        added = Ratio(sum(map(own.count_of, own.groups)), right.below)
        return chance(right, added, also=[Ratio(1, problem.taken + 1), miscounted])
    size = sum(group.size for group in problem.pools)
    if problem.asked is Asked.ONE and miscounted.below not in (1, right.below):
        return chance(right, miscounted, Ratio(1, size), Ratio(problem.taken, size))
    usual = Ratio(1, size) if problem.asked is Asked.ONE else one
    return chance(right, usual, Ratio(1, size), Ratio(problem.taken, size))


class CountingQuestion(TrialQuestion):
    def suits(self, inquiry: Inquiry) -> bool:
        problem = inquiry.problem
        return isinstance(problem, Counting) and problem.possible.count < _LONGEST_CHOICE


class ArrangementCount(CountingQuestion):
    key = "arrangements"
    is_about_the_event = can_be_tried = False

    def answer(self, run: Run, trials: int) -> Answer:
        return count_answer(counting_of(run.analysis.inquiry).arrangements)


class ArrangementChance(CountingQuestion):
    key = "arrangement-chance"

    def answer(self, run: Run, trials: int) -> Answer:
        return chance_answer(counting_of(run.analysis.inquiry))
