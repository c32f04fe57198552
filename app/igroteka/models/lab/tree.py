"""This module builds the tree diagram of an inquiry."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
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
_Fork = list[tuple[_Kind, int]]
"""A fork lists each group of results that shares a branch, with its number of ways."""
_Verdicts = dict[tuple[Thing, ...], tuple[bool, bool]]
"""This says of each outcome whether it is in the event, and whether it meets the condition."""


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
    verdicts = None
    if trial.size >= _MERGED_FROM:
        verdicts = {each: (is_hit(each), counts(each)) for each in product(*things)}

    @cache
    def kinds_at(stages: range) -> list[_Kind]:
        return _kinds(things[stages[0]], stages, verdicts)

    # Forks that are all alike are easier to read, so they are tried first.
    for by_fork in (False, True):
        if paths := _paths(trial, things, kinds_at, verdicts if by_fork else None):
            pairs = zip(paths, map(_example, paths), strict=True)
            return [Leaf(path, is_hit(each), counts(each)) for path, each in pairs]
    return None


def _paths(
    trial: Trial,
    things: Sequence[Sequence[Thing]],
    kinds_at: Callable[[range], list[_Kind]],
    verdicts: _Verdicts | None,
) -> list[tuple[Branch, ...]]:
    """Return the paths, or none past `MOST_LEAVES`. With `verdicts`, merge each fork on its own."""
    paths: list[tuple[Branch, ...]] = [()]
    for group in trial.groups:
        first = len(paths[0])
        stages = range(first, first + group.count)
        kinds = kinds_at(stages)
        for stage in stages:
            longer: list[tuple[Branch, ...]] = []
            for path in paths:
                fork = [(kind, _left(group, kind, path[first:])) for kind in kinds]
                # Before the last draw from a bag, it matters which kind has left it.
                if verdicts and stage == stages[-1]:
                    fork = _merged(fork, _example(path), things, verdicts)
                longer += [(*path, each) for each in _branches(group, fork, stage - first)]
            paths = longer
            if len(paths) > MOST_LEAVES:
                return []
    return paths


def _example(path: Sequence[Branch]) -> tuple[Thing, ...]:
    return tuple(branch.things[0] for branch in path)


def _kinds(things: Sequence[Thing], stages: range, verdicts: _Verdicts | None) -> list[_Kind]:
    """Group the things that could stand for each other at all of those stages."""
    if verdicts is None:
        return [(thing,) for thing in things]
    effects: dict[Thing, list[Hashable]] = defaultdict(list)
    for stage in stages:
        for outcome, verdict in verdicts.items():
            effects[outcome[stage]].append(verdict)
    kinds: dict[Hashable, list[Thing]] = defaultdict(list)
    for thing in things:
        kinds[tuple(effects[thing])].append(thing)
    # The smaller first, as a class writes "6" above "not 6".
    return sorted(map(tuple, kinds.values()), key=len)


def _left(group: Draws, kind: _Kind, drawn: Sequence[Branch]) -> int:
    weights = group.device.weights
    return sum(weights[thing] for thing in kind) - sum(each.things == kind for each in drawn)


def _merged(
    fork: _Fork, start: tuple[Thing, ...], things: Sequence[Sequence[Thing]], verdicts: _Verdicts
) -> _Fork:
    """Join the branches that make no difference to the event after that start of a path."""
    ends = list(product(*things[len(start) + 1 :]))
    alike: dict[Hashable, _Fork] = defaultdict(list)
    for kind, ways in fork:
        alike[tuple(verdicts[(*start, kind[0], *end)] for end in ends)].append((kind, ways))
    merged: _Fork = []
    for parts in alike.values():
        held = {thing for kind, _ in parts for thing in kind}
        in_order = tuple(thing for thing in things[len(start)] if thing in held)
        merged.append((in_order, sum(ways for _, ways in parts)))
    return sorted(merged, key=lambda each: len(each[0]))


def _branches(group: Draws, fork: _Fork, drawn: int) -> Iterator[Branch]:
    for kind, ways in fork:
        if ways:
            others = tuple(thing for thing in group.device.weights if thing not in kind)
            yield Branch(kind, others, ways, group.device.total - drawn)
