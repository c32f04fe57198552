"""This module erases people's names from every file, or fails and changes nothing."""

from collections.abc import Collection, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import msgspec

from igroteka.desktop.storage import files
from igroteka.desktop.storage.library.database import Database, SqlRow, SqlTable
from igroteka.desktop.storage.library.rolling_backups import RollingBackups

_MAY_HOLD_PUPILS = ("library.", "classes.", "sittings.", "results.")
"""The names of files that may hold pupils' names begin so, in this release or an earlier one."""


class Erasure(NamedTuple):
    rows: Collection[tuple[SqlTable, str]] = ()
    owners: Collection[str] = ()
    """Every row that belongs to one of these owners is erased too."""
    changes: Sequence[SqlRow] = ()
    """These rows are written in the same transaction."""

    def keeps(self, row: SqlRow) -> bool:
        return (row.table, row.id) not in self.rows and row.owner not in self.owners


def erase(what: Erasure, library: Database, backups: RollingBackups, patience: float) -> None:
    """Write a new library without those rows. It replaces the old one once all else is clean.

    Deleting rows in place would leave pieces of them between the others.
    """
    people = (row for row in library.rows(SqlTable.PEOPLE) if not what.keeps(row))
    names = [msgspec.json.encode(msgspec.json.decode(row.body)["name"]) for row in people]
    strays = _leftover_files(library.path.parent, names)

    def clean_the_rest() -> None:
        backups.scrub(what.keeps, patience)
        for path in strays:
            files.delete(path)

    rows = chain(filter(what.keeps, library.all_rows()), what.changes)
    library.rebuild(rows, patience, last_step=clean_the_rest)


def _leftover_files(folder: Path, names: Sequence[bytes]) -> list[Path]:
    """Return the files left by a crash, and the damaged ones that may hold one of those names."""
    damaged = (
        path
        for path in (folder.rglob(files.SET_ASIDE) if names else ())
        if path.name.startswith(_MAY_HOLD_PUPILS) or any(map(path.read_bytes().__contains__, names))
    )
    return [*folder.rglob(files.TEMPORARY), *damaged]
