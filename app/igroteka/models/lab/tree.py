"""This module builds the tree diagram of an inquiry."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from igroteka.models.lab.apparatus import Thing
from igroteka.models.lab.inquiry import Inquiry, things_by_stage
from igroteka.models.lab.trial import Draws, Trial

MOST_STAGES = 3
MOST_LEAVES = 12
_MERGED_FROM = 10
"""With this many outcomes, things that make no difference to the event share a branch."""

_Kind = tuple[Thing, ...]


class Branch(NamedTuple):
    things: _Kind
    others: _Kind
    """These are the device's other results, so that the branch can be called "not 6"."""
    ways: int
    out_of: int


class Leaf(NamedTuple):
    path: tuple[Branch, ...]
    is_hit: bool
    counts: bool
    """It is false if the leaf fails the condition."""

    @property
    def is_lit(self) -> bool:
        return self.is_hit and self.counts

    @property
    def ways(self) -> int:
        return math.prod(branch.ways for branch in self.path)

    @property
    def out_of(self) -> int:
        return math.prod(branch.out_of for branch in self.path)


def tree(inquiry: Inquiry, trial: Trial) -> list[Leaf] | None:
    """Return the leaves from top to bottom, or None past `MOST_STAGES` or `MOST_LEAVES`."""
    if trial.stages > MOST_STAGES:
        return None
    is_hit, counts = inquiry.event.happens(), inquiry.counts()
    things = things_by_stage(inquiry.apparatus)
    is_merged = trial.size >= _MERGED_FROM
    effects = {
        each: (is_hit(each), counts(each)) if is_merged else each for each in product(*things)
    }

    @cache
    def alike_at(stages: range) -> list[_Kind]:
        return _kinds((each[at], effect) for at in stages for each, effect in effects.items())

    def alike_after(start: _Kind) -> list[_Kind]:
        return _kinds((end[0], effects[start + end]) for end in product(*things[len(start) :]))

    def grow(*, by_fork: bool) -> list[tuple[Branch, ...]]:
        """Return the paths, or none if they are too many. `by_fork` merges each fork on its own."""
        paths: list[tuple[Branch, ...]] = [()]
        for group in trial.groups:
            first = len(paths[0])
            for stage in (stages := range(first, first + group.count)):
                shorter, paths = paths, []
                for path in shorter:
                    # Before the last draw from a bag, it matters which kind has left it.
                    is_free = by_fork and stage == stages[-1]
                    kinds = alike_after(_example(path)) if is_free else alike_at(stages)
                    paths += [(*path, each) for each in _fork(group, kinds, path[first:])]
                if len(paths) > MOST_LEAVES:
                    return []
        return paths

    # Forks that are all alike are easier to read, so they are tried first.
    paths = grow(by_fork=False) or grow(by_fork=True)
    return [Leaf(path, is_hit(_example(path)), counts(_example(path))) for path in paths] or None


def _example(path: Sequence[Branch]) -> tuple[Thing, ...]:
    return tuple(branch.things[0] for branch in path)


def _kinds(cases: Iterable[tuple[Thing, Hashable]]) -> list[_Kind]:
    """Group the things that have the same effect in each of their cases."""
    effects: dict[Thing, list[Hashable]] = defaultdict(list)
    for thing, effect in cases:
        effects[thing].append(effect)
    kinds: dict[Hashable, list[Thing]] = defaultdict(list)
    for thing, listed in effects.items():
        kinds[tuple(listed)].append(thing)
    # The smaller first, as a class writes "6" above "not 6".
    return sorted(map(tuple, kinds.values()), key=len)


def _fork(group: Draws, kinds: Sequence[_Kind], drawn: Sequence[Branch]) -> Iterator[Branch]:
    """Yield a branch for each kind of which something is left after those draws."""
    weights, gone = group.device.weights, _example(drawn)
    for kind in kinds:
        if ways := sum(weights[thing] - gone.count(thing) for thing in kind):
            others = tuple(thing for thing in weights if thing not in kind)
            yield Branch(kind, others, ways, group.device.total - len(drawn))
