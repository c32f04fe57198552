"""A tally is what a group of pupils has counted with real dice. Tallies pool into one run."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from igroteka.models.lab.analysis import Analysis, Ratio
from igroteka.models.lab.inquiry import Inquiry, Value
from igroteka.models.lab.run import MOST_TRIALS, Run

MOST_GROUPS = 40
MOST_COLUMNS = 13
"""With more values than this, a group counts only whether the event happened."""


class HitOrMiss(Enum):
    """A verdict says whether the event happened. Unlike a bool, it equals no number."""

    HIT = auto()
    MISS = auto()


Column = Value | HitOrMiss


class TooManyTrials(ValueError):
    def __init__(self) -> None:
        super().__init__(f"all groups together have at most {MOST_TRIALS:,} trials")


@dataclass(frozen=True)
class Tally:
    """A tally holds one group's counts: either of each value, or only of hits and misses."""

    counts: Mapping[Value, int] = field(default_factory=dict)
    hits: int = 0
    misses: int = 0

    def __post_init__(self) -> None:
        numbers = (*self.counts.values(), self.hits, self.misses)
        if not all(type(count) is int and count >= 0 for count in numbers):
            raise ValueError("a count is a whole number from 0")
        if self.counts and self.is_brief:
            raise ValueError("a tally counts either values, or hits and misses")

    @classmethod
    def of(cls, cells: Mapping[Column, int]) -> "Tally":
        counts = {key: n for key, n in cells.items() if n and not isinstance(key, HitOrMiss)}
        return cls(counts, cells.get(HitOrMiss.HIT, 0), cells.get(HitOrMiss.MISS, 0))

    @property
    def is_brief(self) -> bool:
        """Return whether it has only hits and misses."""
        return bool(self.hits or self.misses)

    @property
    def trials(self) -> int:
        return sum(self.counts.values()) + self.hits + self.misses

    def count(self, column: Column, analysis: Analysis) -> int:
        if not isinstance(column, HitOrMiss):
            return self.counts.get(column, 0)
        hits = self.hits + sum(n for value, n in self.counts.items() if value in analysis.hits)
        return hits if column is HitOrMiss.HIT else self.trials - hits


def columns(analysis: Analysis, tallies: Sequence[Tally] = ()) -> list[Column]:
    """Return what a group is asked to count. Nothing impossible is among them."""
    if len(analysis.ways) <= MOST_COLUMNS and not any(tally.is_brief for tally in tallies):
        return list(analysis.ways)
    return [verdict for verdict in HitOrMiss if _can_happen(verdict, analysis)]


class TallySheet:
    """The sheet holds tallies while they are typed, with a row for each group."""

    def __init__(self, analysis: Analysis, tallies: Sequence[Tally]) -> None:
        self._analysis = analysis
        self.columns = columns(analysis, tallies)
        self._rows = [[tally.count(each, analysis) for each in self.columns] for tally in tallies]
        self._rows += [[0] * len(self.columns) for _ in range(MOST_GROUPS - len(tallies))]
        self.rows = len(self._rows)

    @property
    def tallies(self) -> list[Tally]:
        """Return the tallies of the rows that are not empty."""
        rows = (zip(self.columns, row, strict=True) for row in self._rows if any(row))
        return [Tally.of(dict(row)) for row in rows]

    @property
    def sums(self) -> list[int]:
        return [sum(column) for column in zip(*self._rows, strict=True)]

    def is_hit(self, column: int) -> bool:
        return self.columns[column] is HitOrMiss.HIT or self.columns[column] in self._analysis.hits

    def count(self, row: int, column: int) -> int:
        return self._rows[row][column]

    def trials_of(self, row: int) -> int:
        return sum(self._rows[row])

    def set(self, row: int, column: int, count: int) -> None:
        """Set one count, or raise `TooManyTrials`."""
        if sum(self.sums) - self.count(row, column) + count > MOST_TRIALS:
            raise TooManyTrials
        self._rows[row][column] = count

    @property
    def cells(self) -> tuple[tuple[int, ...], ...]:
        return tuple(map(tuple, self._rows))

    def fill(self, cells: Sequence[Sequence[int]]) -> None:
        """Replace every count, or raise ValueError for cells that cannot be this sheet's."""
        if len(cells) != self.rows or any(len(row) != len(self.columns) for row in cells):
            raise ValueError("the cells are those of another sheet")
        if min(map(min, cells)) < 0:
            raise ValueError("a count is a whole number from 0")
        if sum(map(sum, cells)) > MOST_TRIALS:
            raise TooManyTrials
        self._rows = list(map(list, cells))

    def clear(self) -> None:
        self.fill([[0] * len(self.columns)] * self.rows)

    def remove(self, row: int) -> None:
        """Remove a row, and move the later ones up."""
        del self._rows[row]
        self._rows.append([0] * len(self.columns))


def pool(analysis: Analysis, tallies: Sequence[Tally]) -> Run:
    """Return the run of all groups together. Its graph has a point for each group.

    It has no `counts` if any group counted only hits and misses. Raises `TooManyTrials`, and
    ValueError for what cannot have happened.
    """
    counts: Counter[Value] = Counter()
    course, hits, trials = [], 0, 0
    for tally in tallies:
        for column in (*tally.counts, *HitOrMiss):
            if tally.count(column, analysis) and not _can_happen(column, analysis):
                raise ValueError(f"{column!r} cannot have come")
        if tally.trials:
            counts.update(tally.counts)
            hits += tally.count(HitOrMiss.HIT, analysis)
            trials += tally.trials
            course.append(Ratio(hits, trials))
    if trials > MOST_TRIALS:
        raise TooManyTrials
    is_brief = any(tally.is_brief for tally in tallies)
    return Run(analysis, {} if is_brief else dict(+counts), course=tuple(course))


def still_count(tallies: Sequence[Tally], old: Inquiry, new: Inquiry) -> bool:
    """Return whether what groups have counted for the old trial is true of the new one too."""
    is_brief = any(tally.is_brief for tally in tallies)
    is_counted_alike = (
        old.event == new.event if is_brief else old.event.measure == new.event.measure
    )
    return is_counted_alike and (old.apparatus, old.condition) == (new.apparatus, new.condition)


def _can_happen(column: Column, analysis: Analysis) -> bool:
    if isinstance(column, HitOrMiss):
        return (analysis.chance if column is HitOrMiss.HIT else analysis.chance.rest).above > 0
    return column in analysis.ways
