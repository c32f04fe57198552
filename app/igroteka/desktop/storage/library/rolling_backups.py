"""This module keeps copies of the library from the last few runs, in case it is damaged."""

import contextlib
from collections.abc import Callable
from pathlib import Path

from igroteka.desktop.storage.library.database import Database, SqlRow, SqlTable
from igroteka.models.documents import UnreadableFile

KEPT = 3


class RollingBackups:
    """Each run that changes the library has one backup, and refreshes it now and then."""

    def __init__(self, data: Path) -> None:
        self.folder = data / "backups"
        self.damage_marker = self.folder / "check-the-library"
        """This file exists while damage that a backup has found has yet to be mended."""
        self._own: Path | None = None

    def all(self) -> list[Path]:
        """Return those that roll, the latest first."""
        return sorted(self.folder.glob("library-[0-9]*.sqlite3"), reverse=True)

    def held(self) -> list[Path]:
        """Return the latest good one from before each damage that is unsettled, latest first."""
        return sorted(self.folder.glob("held-[0-9]*.sqlite3"), reverse=True)

    def refresh(self, library: Database) -> None:
        """Copy the library. If that is damaged, raise `UnreadableFile` and leave the backups be."""
        library.check()
        if self._own is None:
            numbers = (path.stem.partition("-")[2] for path in (*self.all(), *self.held()))
            latest = max((int(each) for each in numbers if each.isdecimal()), default=0)
            self._own = self.folder / f"library-{latest + 1:08}.sqlite3"
        # A draft of a class holds names that no id leads to, so they could not be erased.
        rows = (row for row in library.all_rows() if row.table is not SqlTable.DRAFTS)
        Database(self._own).rebuild(rows, patience=0)
        for path in self.all()[KEPT:]:
            path.unlink()

    def hold_the_latest_good(self) -> None:
        self._own = None
        for path in self.all():
            with contextlib.suppress(UnreadableFile, OSError):
                Database(path).check()
                if sum(1 for _ in Database(path).all_rows()):
                    path.rename(path.with_name(path.name.replace("library", "held")))
                    return

    def scrub(self, keeps: Callable[[SqlRow], bool], patience: float) -> None:
        """Rewrite every backup with only the rows that are to be kept, or raise OSError."""
        for path in (*self.held(), *self.all()):
            backup = Database(path)
            try:
                backup.rebuild(filter(keeps, backup.all_rows()), patience)
            except UnreadableFile:
                # Its names cannot be told from the rest.
                path.unlink()
