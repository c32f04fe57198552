"""These questions are answered with a Venn diagram: of two groups, or of the faces of a die."""

from dataclasses import replace
from fractions import Fraction
from itertools import pairwise
from random import Random

from igroteka.models import ludo
from igroteka.models.lab.analysis import Ratio
from igroteka.models.lab.inquiry import Inquiry
from igroteka.models.lab.problems.two_groups import KnownCounts, TwoGroups, TwoGroupsStory
from igroteka.models.lab.run import Run
from igroteka.models.lab.two_sets import CONDITIONS, Subset
from igroteka.models.lessons.answer import Answer, PlainNumber, chance, measured
from igroteka.models.lessons.fresh import positions, trials
from igroteka.models.lessons.questions.base import RollQuestion, TrialQuestion
from igroteka.models.ludo.board import FACES
from igroteka.models.ludo.odds import Odds

_TOTALS = {1: (12, 16, 18, 20, 24, 25), 2: (24, 25, 28, 30, 32, 36, 40), 3: (50, 60, 75, 80, 100)}
_GIVENS = {
    1: ("all a b both", "all only_a only_b both"),
    2: ("all a b neither", "all a b both", "all a b either"),
    3: ("all a b neither", "all a only_b both", "all not_a b either", "all a b one"),
}
_EVENTS = {
    1: "either only_a only_b neither",
    2: "both either only_a only_b neither",
    3: "both only_a only_b neither one b",
}
"""Each level has its numbers of people, the counts that its tasks give, and what they ask for."""


def groups_of(inquiry: Inquiry) -> TwoGroups:
    assert isinstance(inquiry.problem, TwoGroups)
    return inquiry.problem


@trials.like.register
def _like(first: TwoGroups, old: Inquiry, level: int, rng: Random) -> Inquiry:
    """Draw a story in which every region holds somebody, and the answer is not a given count."""
    given = first.given and rng.choice(CONDITIONS if level == 3 else CONDITIONS[:2])
    while True:
        total = rng.choice(_TOTALS[level])
        ends = [0, *sorted(rng.sample(range(total), 3)), total]
        regions = [high - low for low, high in pairwise(ends)]
        known = {each: each.size(regions) for each in _subsets(rng.choice(_GIVENS[level]))}
        event = _other_group(given, level, rng) if given else rng.choice(_subsets(_EVENTS[level]))
        # In Macedonian, a count that ends in 1 takes a verb in the singular.
        are_plural = all(count % 10 != 1 for count in known.values())
        is_new = given or event.size(regions) not in known.values()
        if min(regions) >= max(2, total // 12) and are_plural and is_new:
            return Inquiry(
                (TwoGroups(KnownCounts.of(known), event, given, rng.choice(list(TwoGroupsStory))),)
            )


def _subsets(names: str) -> list[Subset]:
    return [Subset(name) for name in names.split()]


def _other_group(given: Subset, level: int, rng: Random) -> Subset:
    others = (Subset.B, Subset.NOT_B) if given in (Subset.A, Subset.NOT_A) else CONDITIONS[::2]
    return others[0] if level == 1 else rng.choice(others)


def _miscounted(problem: TwoGroups) -> int:
    """Return the event's count as a pupil finds it who forgets the overlap, or those outside."""
    size = problem.size
    apart = size(Subset.A) + size(Subset.B)
    confused = {
        Subset.A: Subset.ONLY_A,
        Subset.B: Subset.ONLY_B,
        Subset.ONLY_A: Subset.A,
        Subset.ONLY_B: Subset.B,
        Subset.NOT_A: Subset.ONLY_B,
        Subset.NOT_B: Subset.ONLY_A,
        Subset.ONE: Subset.EITHER,
    }
    if problem.event in confused:
        return size(confused[problem.event])
    return apart if problem.event is Subset.EITHER else abs(size(Subset.ALL) - apart)


class GroupCount(TrialQuestion):
    key = "group-count"
    # The dots of a trial would give the count away.
    can_be_tried = makes_trials = False

    def suits(self, inquiry: Inquiry) -> bool:
        return isinstance(inquiry.problem, TwoGroups) and not inquiry.is_conditional

    def answer(self, run: Run, trials: int) -> Answer:
        problem = groups_of(run.analysis.inquiry)
        right = problem.size(problem.event)
        others = sorted(map(problem.size, Subset), key=lambda count: abs(count - right))
        counts = (right, _miscounted(problem), *others)
        return measured(*(PlainNumber(Fraction(count)) for count in counts))


class GroupChance(TrialQuestion):
    key = "group-chance"

    def suits(self, inquiry: Inquiry) -> bool:
        return isinstance(inquiry.problem, TwoGroups)

    def answer(self, run: Run, trials: int) -> Answer:
        problem, right = groups_of(run.analysis.inquiry), run.analysis.chance
        total, event = problem.size(Subset.ALL), problem.size(problem.event)
        if problem.given:
            turned_round = Ratio(right.above, event)
            usual = Ratio(right.above, total)
            return chance(right, usual, Ratio(event, total), also=[turned_round])
        among_members = Ratio(right.above, problem.size(Subset.EITHER))
        return chance(right, Ratio(_miscounted(problem), total), among_members)


def sorted_faces(game: ludo.Game) -> list[list[int]]:
    """Return the die's faces in each region, where A captures and B gets a piece home."""
    odds = Odds.of(game)
    a, b = odds.capture, odds.home
    return [sorted(faces) for faces in (a & b, a - b, b - a, set(FACES) - a - b)]


class _CaptureAndHome(RollQuestion):
    """The faces that capture and the faces that get a piece home are the two groups."""

    def draw(self, level: int, rng: Random) -> positions.Position:
        return positions.chase_and_home(level, rng)


class CanCaptureOrGetHome(_CaptureAndHome):
    key = "capture-or-home"

    def answer(self, game: ludo.Game) -> Answer:
        odds = Odds.of(game)
        faces, added = odds.capture | odds.home, len(odds.capture) + len(odds.home)
        counts = (len(faces), added, len(odds.capture ^ odds.home), len(odds.capture & odds.home))
        found = chance(*(Ratio(count, len(FACES)) for count in counts))
        return replace(found, favourable=frozenset(faces))


class HomeGivenCapture(_CaptureAndHome):
    key = "home-given-capture"

    def answer(self, game: ludo.Game) -> Answer | None:
        odds = Odds.of(game)
        if not odds.capture:
            return None
        both = odds.capture & odds.home
        right, usual = Ratio(len(both), len(odds.capture)), Ratio(len(both), len(FACES))
        found = chance(right, usual, Ratio(len(odds.home), len(FACES)))
        return replace(found, favourable=frozenset(both))
