"""This module stores the family's tries at puzzles, and the puzzles made of their mistakes."""

from collections.abc import Iterable

from igroteka.desktop.storage.library.database import SqlTable
from igroteka.desktop.storage.library.shelf import Shelf
from igroteka.desktop.storage.library.tables import Tables
from igroteka.models.challenges.puzzles import LudoPuzzle, Puzzle, PuzzleProgress, PuzzleRecord


class Puzzles:
    """This class keeps a row for each person and puzzle. A guest has no id, and gets no rows."""

    def __init__(self, tables: Tables) -> None:
        self.shelf = Shelf(tables, SqlTable.PUZZLES, PuzzleRecord)

    def progress(self, person_id: str) -> PuzzleProgress:
        # Not by the rows' ids: one from another computer's backup has the person's id of there.
        return PuzzleProgress(
            each for each in self.shelf.all().values() if each.person == person_id
        )

    def add_try(self, person_id: str, puzzle: Puzzle, is_right: bool, day: int) -> None:
        self._add(self.progress(person_id).record_of_try(person_id, puzzle, is_right, day))

    def add_mistakes(self, person_id: str, puzzles: Iterable[LudoPuzzle]) -> None:
        for puzzle in puzzles:
            self._add(PuzzleRecord(person_id, puzzle.key, own=puzzle))

    def merge(self, row_id: str, record: PuzzleRecord) -> None:
        """Add to that row whatever only the record has."""
        old = self.shelf.find(row_id)
        if (new := (old or record).joined(record)) != old:
            self.shelf.put(row_id, new)

    def _add(self, record: PuzzleRecord) -> None:
        if record.person:
            self.merge(f"{record.person}-{record.key}", record)
