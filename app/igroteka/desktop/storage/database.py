"""A versioned SQLite file, for what grows without limit."""

import contextlib
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import Any, TypeVar
from weakref import WeakSet

from igroteka.desktop.storage import files
from igroteka.desktop.storage.problems import StorageProblems
from igroteka.models.documents import Cause, UnreadableFile
from igroteka.models.unwritable import Unwritable, WriteCause

T = TypeVar("T")

_READ_WAIT_S = 0.5
_DAMAGED = (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR)
_CAUSES = {
    sqlite3.SQLITE_FULL: WriteCause.DISK_FULL,
    sqlite3.SQLITE_BUSY: WriteCause.LOCKED,
    sqlite3.SQLITE_READONLY: WriteCause.READ_ONLY_FOLDER,
    sqlite3.SQLITE_CANTOPEN: WriteCause.READ_ONLY_FOLDER,
}


class _Connection(sqlite3.Connection):
    """Closes its cursors with itself.

    One that has rows left would keep the file open, and Windows could then not rename it.
    """

    def __init__(self, path: Path, patience: float) -> None:
        super().__init__(path, timeout=patience, isolation_level=None)
        self._cursors: WeakSet[sqlite3.Cursor] = WeakSet()

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        cursor = self.cursor()
        self._cursors.add(cursor)
        return cursor.execute(sql, parameters)

    def close(self) -> None:
        for cursor in self._cursors:
            cursor.close()
        super().close()


class Database:
    """Sets a damaged file aside, and leaves a later version's alone. Other faults are OSErrors.

    `table` is named as the place of any damage.
    """

    def __init__(
        self, path: Path, version: int, schema: Sequence[str], table: str, problems: StorageProblems
    ) -> None:
        self.path = path
        self._version, self._schema, self._table = version, schema, table
        self._problems = problems

    def read(self, query: Callable[[sqlite3.Connection], T]) -> T | None:
        """None if there is no file of this version to ask."""
        if self.path.exists():
            with self._set_aside_if_damaged(), self._connect(_READ_WAIT_S) as connection:
                if self._stored_version(connection) == self._version:
                    return query(connection)
        return None

    def write(self, change: Callable[[sqlite3.Connection], None], patience: float) -> bool:
        """Make the change whole or not at all. False if the file is a later version's."""
        self.path.parent.mkdir(parents=True, exist_ok=True)
        files.check_writable(self.path)
        with self._set_aside_if_damaged():
            return self._commit(change, patience)
        return self._commit(change, patience)

    def purge(self, patience: float) -> None:
        """Rewrite the file, so that nothing stays in it of what has been deleted."""
        with self._set_aside_if_damaged(), self._connect(patience) as connection:
            connection.execute("VACUUM")

    def _commit(self, change: Callable[[sqlite3.Connection], None], patience: float) -> bool:
        with self._connect(patience) as connection:
            # Otherwise a deleted row's names would stay in a free page.
            connection.execute("PRAGMA secure_delete = ON")
            connection.execute("BEGIN IMMEDIATE")
            version = self._stored_version(connection)
            if version > self._version:
                return False
            if version == 0:
                for statement in (*self._schema, f"PRAGMA user_version = {self._version}"):
                    connection.execute(statement)
            change(connection)
            connection.execute("COMMIT")
        return True

    def _stored_version(self, connection: sqlite3.Connection) -> int:
        version: int = connection.execute("PRAGMA user_version").fetchone()[0]
        if version > self._version:
            self._problems.newer_file(self.path)
        return version

    @contextlib.contextmanager
    def _connect(self, patience: float) -> Iterator[sqlite3.Connection]:
        """Open the file. SQLite's errors come out as UnreadableFile or as OSError."""
        try:
            with contextlib.closing(_Connection(self.path, patience)) as connection:
                yield connection
        except sqlite3.Error as error:
            # The low byte is the primary code. Python's own errors, as for bad text, have none.
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF
            if code in _DAMAGED:
                raise UnreadableFile(Cause.DAMAGED, self._table) from error
            raise Unwritable(_CAUSES.get(code, WriteCause.OTHER)) from error

    @contextlib.contextmanager
    def _set_aside_if_damaged(self) -> Iterator[None]:
        try:
            yield
        except UnreadableFile as error:
            self._problems.set_aside(self.path, error)
