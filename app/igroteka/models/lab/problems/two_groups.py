"""Everybody is in group A, in group B, in both or in neither, and one of them is picked."""

from collections.abc import Callable
from enum import Enum, StrEnum, auto
from functools import lru_cache

import msgspec

from igroteka.models.lab import two_sets
from igroteka.models.lab.apparatus import Limit, Refused
from igroteka.models.lab.problem import Problem
from igroteka.models.lab.trial import Device, Outcome, Trial
from igroteka.models.lab.two_sets import CONDITIONS, MOST_COUNTED, Region, Subset

LONGEST_LABEL = 40
OUTCOMES = ("both", "only-a", "only-b", "neither")
"""These stand for the regions, in their order."""


class GroupLimit(Enum):
    CLASH = auto()
    INCOMPLETE = auto()
    NOBODY = auto()
    EMPTY_CONDITION = auto()


class TwoGroupsStory(StrEnum):
    """The app tells these stories in its own language, and names their groups."""

    GAMES = "games"
    LANGUAGES = "languages"
    PETS = "pets"
    SHOPPING = "shopping"


class KnownCounts(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """These are the counts that a task gives. Each `Subset` has a field."""

    all: int | None = None
    a: int | None = None
    b: int | None = None
    both: int | None = None
    neither: int | None = None
    either: int | None = None
    only_a: int | None = None
    only_b: int | None = None
    one: int | None = None
    not_a: int | None = None
    not_b: int | None = None

    @classmethod
    def of(cls, counts: two_sets.Counts) -> "KnownCounts":
        return cls(**{subset.value: count for subset, count in counts.items()})

    @property
    def counts(self) -> two_sets.Counts:
        return {each: count for each in Subset if (count := getattr(self, each)) is not None}


class TwoGroups(Problem, frozen=True, tag="two-groups", omit_defaults=True):
    order = 20

    known: KnownCounts
    event: Subset
    given: Subset | None = None
    labels: tuple[str, str] | TwoGroupsStory = TwoGroupsStory.GAMES
    """These are the groups' names as a teacher has typed them, unless a story names them."""

    @classmethod
    def preset(cls) -> "TwoGroups":
        return cls(KnownCounts(all=30, a=19, b=12, both=5), Subset.EITHER)

    def check(self) -> None:
        if self.event is Subset.ALL or self.given not in (None, *CONDITIONS):
            raise ValueError("two groups have no such event or condition")
        typed = () if isinstance(self.labels, TwoGroupsStory) else self.labels
        if not all(label.strip() and len(label) <= LONGEST_LABEL for label in typed):
            raise ValueError(f"a group's name has from 1 to {LONGEST_LABEL} characters")
        if not self.size(Subset.ALL):
            raise Refused(GroupLimit.NOBODY)
        if not self.size(self.among):
            raise Refused(GroupLimit.EMPTY_CONDITION)

    @property
    def regions(self) -> tuple[int, ...]:
        """Return the count of each region."""
        return _regions(self.known)

    @property
    def among(self) -> Subset:
        """Return those from whom one is picked: everybody, or those who meet the condition."""
        return self.given or Subset.ALL

    @property
    def favourable(self) -> frozenset[Region]:
        return self.event.regions & self.among.regions

    def size(self, subset: Subset) -> int:
        return subset.size(self.regions)

    def trial(self) -> Trial:
        weights = zip(OUTCOMES, self.regions, strict=True)
        return Trial([Device({outcome: count for outcome, count in weights if count})])

    def happens(self, outcome: Outcome) -> bool:
        return region_of(outcome) in self.event.regions

    @property
    def second(self) -> Callable[[Outcome], bool] | None:
        return (lambda outcome: region_of(outcome) in self.among.regions) if self.given else None


def region_of(outcome: Outcome) -> Region:
    return Region(OUTCOMES.index(outcome[0]))


@lru_cache(maxsize=64)
def _regions(known: KnownCounts) -> tuple[int, ...]:
    counts = known.counts
    if not all(0 <= count <= MOST_COUNTED for count in counts.values()):
        raise Refused(Limit.OUT_OF_RANGE, 0, MOST_COUNTED)
    found = two_sets.determined(counts)
    if not found:
        raise Refused(GroupLimit.CLASH if counts else GroupLimit.INCOMPLETE)
    if len(found) < len(Subset):
        raise Refused(GroupLimit.INCOMPLETE)
    return tuple(found[Subset[region.name]] for region in Region)
