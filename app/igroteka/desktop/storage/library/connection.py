"""This module opens an SQLite file, and turns SQLite's errors into the app's own."""

import contextlib
import sqlite3
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from weakref import WeakSet

from igroteka.models.documents import Cause, UnreadableFile
from igroteka.models.unwritable import Unwritable, WriteCause

_WAIT_S = 5.0
"""This is how long a read waits for a write of the other thread to end."""
_DAMAGED = (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR)
_CAUSES = {
    sqlite3.SQLITE_FULL: WriteCause.DISK_FULL,
    sqlite3.SQLITE_BUSY: WriteCause.IN_USE,
    sqlite3.SQLITE_READONLY: WriteCause.READ_ONLY_FOLDER,
    sqlite3.SQLITE_CANTOPEN: WriteCause.READ_ONLY_FOLDER,
}


class Connection(sqlite3.Connection):
    """This class closes its cursors with itself.

    One that has rows left would keep the file open, and Windows could then not rename it.
    """

    def __init__(self, path: Path, patience: float) -> None:
        super().__init__(path, timeout=patience, isolation_level=None)
        self._cursors: WeakSet[sqlite3.Cursor] = WeakSet()
        # Damaged text is then the fault of its row alone.
        self.text_factory = bytes

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        cursor = self.cursor()
        self._cursors.add(cursor)
        return cursor.execute(sql, parameters)

    def close(self) -> None:
        for cursor in self._cursors:
            cursor.close()
        super().close()

    @property
    def version(self) -> int:
        version: int = self.execute("PRAGMA user_version").fetchone()[0]
        return version


@contextlib.contextmanager
def connect(path: Path, patience: float = _WAIT_S) -> Iterator[Connection]:
    """Open the file. Damage comes out as `UnreadableFile`, and any other fault as OSError."""
    try:
        with contextlib.closing(Connection(path, patience)) as connection:
            yield connection
    # SQLite's message about a damaged schema can quote bytes that are no text.
    except (sqlite3.Error, UnicodeDecodeError) as error:
        # The low byte is the primary code. Python's own errors have none.
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
        if code in _DAMAGED:
            raise UnreadableFile(Cause.DAMAGED, "SQLite") from error
        raise Unwritable(_CAUSES.get(code, WriteCause.OTHER)) from error
