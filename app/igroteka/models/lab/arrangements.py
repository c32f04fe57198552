"""Count and list the ways to take things from groups: combinations, variations and codes."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import NamedTuple

import msgspec


class Way(StrEnum):
    COMMITTEE = "committee"
    """The order does not matter, and nothing is taken twice."""
    ORDER = "order"
    """The order matters, and nothing is taken twice."""
    CODE = "code"
    """The order matters, and things may repeat."""
    PLAIN_CODE = "code-without-repeats"
    """This is counted as an order is."""
    CHOICES = "choices"
    """One thing is taken from each group."""

    @property
    def is_a_code(self) -> bool:
        return self in (Way.CODE, Way.PLAIN_CODE)


class Group(msgspec.Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    size: int
    taken: int = 1
    label: str = ""


class TakenThing(NamedTuple):
    """This is one thing that was taken. Both numbers count from 0."""

    group: int
    thing: int


Arrangement = tuple[TakenThing, ...]


@dataclass(frozen=True)
class Arrangements:
    """The arrangements of each group are combined with those of the others, by the product rule."""

    way: Way
    groups: tuple[Group, ...]

    def slots(self, group: Group) -> Sequence[int]:
        """Return how many choices there are for each thing that is taken from the group."""
        if self.way is Way.CODE:
            return [group.size] * group.taken
        return range(group.size, group.size - group.taken, -1)

    def orders(self, group: Group) -> int:
        """Return how many ways to fill the group's slots count as one and the same."""
        return math.factorial(group.taken) if self.way is Way.COMMITTEE else 1

    def count_of(self, group: Group) -> int:
        return math.prod(self.slots(group)) // self.orders(group)

    @property
    def count(self) -> int:
        return math.prod(map(self.count_of, self.groups))

    @property
    def pooled(self) -> "Arrangements":
        """Return the arrangements of as many things, if the groups are not told apart."""
        size, taken = sum(g.size for g in self.groups), sum(g.taken for g in self.groups)
        return Arrangements(self.way, (Group(size, taken),))

    def random(self, generator: Random) -> Arrangement:
        return self.at(generator.randrange(self.count))

    def at(self, place: int) -> Arrangement:
        """Return the arrangement at that place of the sorted list, without making the list."""
        picks: list[TakenThing] = []
        after = self.count
        for index, group in enumerate(self.groups):
            after //= self.count_of(group)
            own, place = divmod(place, after)
            picks += (TakenThing(index, thing) for thing in self._things(group, own))
        return tuple(picks)

    def _things(self, group: Group, place: int) -> list[int]:
        left, things = list(range(group.size)), []
        for done in range(1, group.taken + 1):
            if self.way is Way.COMMITTEE:
                while place >= (with_it := math.comb(len(left) - 1, group.taken - done)):
                    place -= with_it
                    del left[0]
                things.append(left.pop(0))
            else:
                at, place = divmod(place, math.prod(self.slots(group)[done:]))
                things.append(left[at] if self.way is Way.CODE else left.pop(at))
        return things
