"""The counts of two groups are solved for as trying every diagram solves them."""

import random
from fractions import Fraction

import msgspec
import pytest

from brute_force.two_groups import diagrams
from igroteka.models.lab import two_sets
from igroteka.models.lab.analysis import analyse
from igroteka.models.lab.apparatus import Refused
from igroteka.models.lab.inquiry import Inquiry
from igroteka.models.lab.problems.two_groups import GroupLimit, KnownCounts, TwoGroups
from igroteka.models.lab.two_sets import Subset


def test_any_counts_clash_or_determine_what_trying_every_diagram_finds():
    rng = random.Random(1)
    for _ in range(250):
        counts = {each: rng.randrange(5) for each in rng.sample(list(Subset), rng.randint(2, 5))}
        fitting = list(diagrams(counts, 5))
        sizes = {subset: {*map(subset.size, fitting)} for subset in Subset}
        fixed = {subset: min(found) for subset, found in sizes.items() if len(found) == 1}
        assert two_sets.determined(counts) == fixed, counts
        clash = two_sets.clash(counts)
        assert (clash is None) == bool(fitting)
        if clash:
            assert any(diagrams(clash.others, 5))
            assert not any(diagrams({**clash.others, clash.blamed: clash.typed}, 5))
        else:
            more = {each: each.size(fitting[-1]) for each in two_sets.missing(counts)}
            assert len(two_sets.determined(counts | more)) == len(Subset)


def test_each_deduction_adds_up_and_uses_only_what_is_known_by_then():
    rng, regions = random.Random(2), (5, 14, 7, 4)
    for _ in range(60):
        known = {each: each.size(regions) for each in rng.sample(list(Subset), 4)}
        follows = two_sets.determined(known)
        for step in two_sets.deductions(list(known), *Subset):
            found = sum(known[each] for each in step.added) - sum(map(known.get, step.subtracted))
            known[step.found] = Fraction(found, 1 + step.is_halved)
        assert known == follows


@pytest.mark.parametrize(
    ("event", "given", "chance"),
    [("either", None, (26, 30)), ("one", None, (21, 30)), ("a", "b", (5, 12)),
     ("neither", "not_a", (4, 11)), ("only_a", "b", (0, 12))],
)  # fmt: skip
def test_the_event_is_counted_among_those_who_meet_the_condition(event, given, chance):
    problem = TwoGroups.preset().changed(event=Subset(event), given=given and Subset(given))
    inquiry = Inquiry((problem.changed(labels=("<b>1", "only-a")),))
    assert msgspec.json.decode(msgspec.json.encode(inquiry), type=Inquiry) == inquiry
    assert analyse(inquiry).chance == chance


@pytest.mark.parametrize(
    ("known", "limit"),
    [
        (KnownCounts(all=30, a=31, b=2, both=1), GroupLimit.CLASH),
        (KnownCounts(all=30, a=19, b=12), GroupLimit.INCOMPLETE),
        (KnownCounts(), GroupLimit.INCOMPLETE),
        (KnownCounts(all=0), GroupLimit.NOBODY),
        (KnownCounts(all=30, a=19, b=0), GroupLimit.EMPTY_CONDITION),
    ],
)
def test_counts_that_leave_nobody_to_pick_are_refused(known, limit):
    with pytest.raises(Refused) as refusal:
        TwoGroups(known, Subset.A, Subset.B)
    assert refusal.value.limit is limit
