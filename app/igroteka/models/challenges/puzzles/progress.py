"""This module works out from a person's tries what they have solved, and what to ask next."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

import msgspec

from igroteka.models.challenges.puzzles.catalogue import Puzzle, of_the_day, places, shipped
from igroteka.models.challenges.puzzles.ludo_puzzle import LudoPuzzle

LEVELS = 10
_UP, _DOWN = 6, 14
"""A first try moves the aim by this many places, so it settles where seven in ten are right."""
_PAUSE = 6
"""A missed puzzle comes back on a later day, or after this many other tries."""


class Try(NamedTuple):
    day: int
    number: int
    """The person had made this many tries before, at any puzzle."""
    is_right: bool


class PuzzleRecord(msgspec.Struct, frozen=True, omit_defaults=True):
    """A record holds one person's tries at one puzzle."""

    person: str
    key: str
    tries: tuple[Try, ...] = ()
    own: LudoPuzzle | None = None
    """This is the puzzle itself, if it comes from a mistake in one of the person's games."""

    def __post_init__(self) -> None:
        if self.own and self.own.key != self.key:
            raise ValueError("the key is that of another puzzle")

    def joined(self, other: "PuzzleRecord") -> "PuzzleRecord":
        """Return the record with the tries of both, each once and the earliest first."""
        tries = tuple(sorted({*self.tries, *other.tries}))
        return PuzzleRecord(self.person, self.key, tries, self.own or other.own)


class PuzzleProgress:
    """This is one person's standing at the puzzles. It does not change: a try makes a new one."""

    def __init__(self, records: Iterable[PuzzleRecord] = ()) -> None:
        self._records: dict[str, PuzzleRecord] = {}
        for each in records:
            if each.own or each.key in places():
                self._records[each.key] = self._records.get(each.key, each).joined(each)
        self._history = sorted((t, key) for key, each in self._records.items() for t in each.tries)

    @property
    def solved(self) -> int:
        """Return how many puzzles have been solved, of the shipped ones and the person's own."""
        return len({key for each, key in self._history if each.is_right})

    @property
    def total(self) -> int:
        """Return how many puzzles there are for this person."""
        return len(places().keys() | self._records.keys())

    @property
    def tried(self) -> int:
        return len({key for _, key in self._history})

    @property
    def solved_at_once(self) -> int:
        return sum(each.tries[0].is_right for each in self._records.values() if each.tries)

    @property
    def own_solved(self) -> int:
        """Return how many of their own mistakes the person has put right."""
        return len({key for each, key in self._history if each.is_right and self._records[key].own})

    @property
    def level(self) -> int:
        """Return how hard the person's new puzzles are, from 1 to `LEVELS`."""
        return 1 + self._aim * LEVELS // len(shipped())

    def is_solved(self, puzzle: Puzzle, day: int | None = None) -> bool:
        """Return whether the puzzle was ever solved, or with a day whether it was solved then."""
        return any(each.is_right and day in (None, each.day) for each in self._tries(puzzle))

    def is_own(self, puzzle: Puzzle) -> bool:
        """Return whether the puzzle comes from one of the person's games."""
        return puzzle.key in self._records and self._records[puzzle.key].own is not None

    def next(self, day: int) -> Puzzle:
        """Return a new puzzle near the person's level, and every other time one that is due.

        Missed puzzles fall due, and then own mistakes. When nothing is new, the one that was tried
        longest ago comes again. The day's own puzzle is left for its own place.
        """
        daily = of_the_day(day).key
        latest = {key: (each, at) for at, (each, key) in enumerate(self._history)}
        waited = sorted(latest.keys() - {daily}, key=lambda key: latest[key][1])
        due = []
        for key in waited:
            last, at = latest[key]
            since = len(self._history) - at - 1
            if not last.is_right and (since >= _PAUSE or (since and last.day < day)):
                due.append(key)
        due += [key for key, each in reversed(self._records.items()) if each.own and not each.tries]
        new = [key for key in places() if key not in latest and key != daily]
        if due and not (new and self._has_just_looked_back):
            return self._puzzle(due[0])
        nearest = min(new, key=lambda key: abs(places()[key] - self._aim), default=None)
        return self._puzzle(nearest or waited[0])

    def record_of_try(self, person: str, puzzle: Puzzle, is_right: bool, day: int) -> PuzzleRecord:
        """Return the puzzle's record with one more try."""
        # A clock that was set back must not put this try before earlier ones of the same puzzle.
        day = max([day, *(each.day for each in self._tries(puzzle))])
        new = PuzzleRecord(person, puzzle.key, (Try(day, len(self._history), is_right),))
        return new.joined(self._records.get(puzzle.key, new))

    @cached_property
    def _aim(self) -> int:
        """Return the place among the shipped puzzles that suits the person's first tries."""
        aim, reach = 0, len(shipped()) // LEVELS
        for each, key in self._history:
            if key in places() and each == self._records[key].tries[0]:
                # Solving a far easier puzzle, or missing a far harder one, says nothing new.
                if each.is_right and places()[key] >= aim - reach:
                    aim = min(aim + _UP, len(shipped()) - 1)
                elif not each.is_right and places()[key] <= aim + reach:
                    aim = max(aim - _DOWN, 0)
        return aim

    @property
    def _has_just_looked_back(self) -> bool:
        """Return whether the latest try was at an own mistake, or at a puzzle tried before."""
        latest = (self._records[key] for _, key in self._history[-1:])
        return any(each.own or len(each.tries) > 1 for each in latest)

    def _tries(self, puzzle: Puzzle) -> tuple[Try, ...]:
        return record.tries if (record := self._records.get(puzzle.key)) else ()

    def _puzzle(self, key: str) -> Puzzle:
        own = self._records[key].own if key in self._records else None
        return own or shipped()[places()[key]]
