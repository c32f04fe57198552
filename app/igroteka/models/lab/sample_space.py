"""A sample space shows every outcome of an inquiry as a cell that a class can count."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import permutations, product
from typing import NamedTuple

from igroteka.models.lab.apparatus import Thing
from igroteka.models.lab.inquiry import Inquiry, Value
from igroteka.models.lab.trial import Outcome, Trial

MOST_CELLS = 216
"""Three dice have this many outcomes."""


class OutcomeCell(NamedTuple):
    outcome: Outcome
    value: Value
    ways: int
    is_hit: bool
    counts: bool
    """It is false if the outcome fails the condition."""


@dataclass(frozen=True, eq=False)
class SampleSpace:
    axes: tuple[tuple[Thing, ...], ...]
    """Each axis lists what a stage can give. If the balls are few, each one is listed."""
    cells: Mapping[tuple[int, ...], OutcomeCell]
    """A cell's key is its place on each axis. Drawing the same ball twice has no cell."""

    @property
    def is_even(self) -> bool:
        """Return whether all cells are equally likely, so that counting them gives the chance."""
        return len({cell.ways for cell in self.cells.values()}) == 1

    @property
    def possible(self) -> int:
        return sum(cell.counts for cell in self.cells.values())

    @property
    def favourable(self) -> int:
        return sum(cell.counts and cell.is_hit for cell in self.cells.values())


def sample_space(inquiry: Inquiry, trial: Trial) -> SampleSpace | None:
    """Return a cell for each ball if that fits, or else for each outcome. Too many give None."""
    if trial.size > MOST_CELLS:
        return None
    axes, places = _ball_by_ball(inquiry) or _outcome_by_outcome(inquiry, trial)
    read, test = inquiry.event.measure.reader(), inquiry.event.tester()
    outcomes = {place: tuple(map(tuple.__getitem__, axes, place)) for place in places}
    copies, counts, cells = Counter(outcomes.values()), inquiry.counts(), {}
    for place, outcome in outcomes.items():
        value, ways = read(outcome), trial.ways[outcome] // copies[outcome]
        cells[place] = OutcomeCell(outcome, value, ways, test(value), counts(outcome))
    return SampleSpace(axes, cells)


_Places = tuple[tuple[tuple[Thing, ...], ...], list[tuple[int, ...]]]


def _ball_by_ball(inquiry: Inquiry) -> _Places | None:
    axes: list[tuple[Thing, ...]] = []
    groups: list[tuple[int, int]] = []
    for each in inquiry.apparatus:
        if (axis := each.sample_axis) is None:
            return None
        axes += [axis] * each.times
        groups += [(len(axis), group.count) for group in each.groups()]
    if math.prod(math.perm(*group) for group in groups) > MOST_CELLS:
        return None
    parts = product(*(permutations(range(length), count) for length, count in groups))
    return tuple(axes), [sum(part, ()) for part in parts]


def _outcome_by_outcome(inquiry: Inquiry, trial: Trial) -> _Places:
    axes = tuple(tuple(each.device.weights) for each in inquiry.stages)
    return axes, [tuple(map(tuple.index, axes, outcome)) for outcome in trial.ways]
