"""This module adds to the user's data what only a backup has, and loses nothing of it."""

from collections import Counter
from collections.abc import Iterable
from typing import Any, NamedTuple

import msgspec

from igroteka.desktop.storage.backup_file import Backup
from igroteka.desktop.storage.library import Library
from igroteka.desktop.storage.library.database import Row, Table
from igroteka.desktop.storage.merging import Merger
from igroteka.desktop.storage.saved_games import SavedGames
from igroteka.desktop.storage.settings import Preferences, Settings
from igroteka.models.person import Person

_OF_THIS_COMPUTER = ("version", "geometry", "recent_files")


class Restored(NamedTuple):
    """This counts what a restore has added, by kind."""

    games: int
    classes: int
    people: int
    lessons: int
    results: int
    """This counts the results of lessons and of the family's games."""
    others: int
    """This counts the boards and the trials."""
    doubles: int
    """This counts the additions that were kept beside a different version that was here."""


def restore(
    backup: Backup, library: Library, saved_games: SavedGames, preferences: Preferences
) -> Restored:
    """Start the writes. If the library cannot be read, raise OSError and add nothing."""
    comparison, merger = _Comparison(backup.rows, library), Merger(library, saved_games)
    with library.tables.transaction():
        comparison.add_what_is_missing()
        merged = [row for row in comparison.different if merger.merge(row)]
    games = merger.games({name: comparison.as_here(data) for name, data in backup.games.items()})
    saved_games.add(games)
    theirs = comparison.as_here(msgspec.json.encode(backup.settings))
    preferences.set(**_unset(preferences.value, msgspec.json.decode(theirs, type=Settings)))
    return _counted([*comparison.missing, *merged], len(games), merger.doubles)


def restore_lost_rows(rows: list[Row], library: Library) -> Restored:
    """Add what the library lacks of its own earlier rows. Whatever differs is newer here."""
    comparison = _Comparison(rows, library)
    comparison.add_what_is_missing()
    return _counted(comparison.missing, 0, 0)


class _Comparison:
    """This class sorts a backup's rows into those that the library lacks and those that differ."""

    def __init__(self, rows: list[Row], library: Library) -> None:
        self._tables = tables = library.tables
        tables.check()
        here = {(r.table, r.id): r.checksum for each in Table for r in tables.read(each).values()}
        ours = {(each.owner, each.name): each.id for each in library.people.shelf.all().values()}
        people = (row.body or b"" for row in rows if row.table is Table.PEOPLE)
        self._namesakes = {
            each.id: ours[each.owner, each.name]
            for each in (msgspec.json.decode(body, type=Person) for body in people)
            if (Table.PEOPLE, each.id) not in here and (each.owner, each.name) in ours
        }
        """This gives the local id of each person whom the backup knows under another id."""
        theirs = [
            row._replace(body=self.as_here(row.body or b""))
            for row in rows
            if row.table is not Table.PEOPLE or row.id not in self._namesakes
        ]
        self.missing = [row for row in theirs if (row.table, row.id) not in here]
        self.different = [r for r in theirs if here.get((r.table, r.id), r.checksum) != r.checksum]

    def as_here(self, data: bytes) -> bytes:
        for theirs, ours in self._namesakes.items():
            data = data.replace(msgspec.json.encode(theirs), msgspec.json.encode(ours))
        return data

    def add_what_is_missing(self) -> None:
        self._tables.change(*self.missing)
        self._tables.reset.emit()


def _counted(rows: Iterable[Row], games: int, doubles: int) -> Restored:
    added = Counter(row.table for row in rows)
    return Restored(
        games,
        added[Table.CLASSES],
        added[Table.PEOPLE],
        added[Table.LESSONS],
        added[Table.SITTINGS] + added[Table.RESULTS],
        added[Table.BOARDS] + added[Table.TRIALS],
        doubles,
    )


def _unset(ours: Settings, theirs: Settings) -> dict[str, Any]:
    """Return the backup's value of each setting that is still at its default here."""
    names = (name for name in Settings.__struct_fields__ if name not in _OF_THIS_COMPUTER)
    unset = (name for name in names if getattr(ours, name) == getattr(Settings(), name))
    return {name: getattr(theirs, name) for name in unset} | {
        "lineups": theirs.lineups | ours.lineups
    }
