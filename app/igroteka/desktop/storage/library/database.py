"""This module reads and writes the library's file: tables of JSON rows, each with a checksum."""

import contextlib
import sqlite3
import zlib
from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum, auto
from pathlib import Path
from typing import Any, NamedTuple
from weakref import WeakSet

from igroteka.desktop.storage import files
from igroteka.models.documents import Cause, UnreadableFile
from igroteka.models.unwritable import Unwritable, WriteCause

LIBRARY_FILE = "library.sqlite3"
VERSION = 1
_COLUMNS = "id TEXT PRIMARY KEY, owner TEXT NOT NULL, checksum INTEGER NOT NULL, body TEXT NOT NULL"
_WAIT_S = 5.0
"""This is how long a read waits for a write of the other thread to end."""
_DAMAGED = (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR)
_CAUSES = {
    sqlite3.SQLITE_FULL: WriteCause.DISK_FULL,
    sqlite3.SQLITE_BUSY: WriteCause.IN_USE,
    sqlite3.SQLITE_READONLY: WriteCause.READ_ONLY_FOLDER,
    sqlite3.SQLITE_CANTOPEN: WriteCause.READ_ONLY_FOLDER,
}


class SqlTable(StrEnum):
    PEOPLE = auto()
    CLASSES = auto()
    CLASS_GAMES = auto()
    BOARDS = auto()
    TRIALS = auto()
    LESSONS = auto()
    SUMMARIES = auto()
    SITTINGS = auto()
    RESULTS = auto()
    TALLIES = auto()
    DRAFTS = auto()


class SqlRow(NamedTuple):
    table: SqlTable
    id: str
    body: bytes
    """This is the row's value as JSON. In a change, an empty one removes the row."""
    owner: str = ""
    """This is the id of the class, or of its game, with which the row is to be erased."""
    goes_last: bool = False
    """This says whether a change moves the row to the end of its table."""

    @property
    def checksum(self) -> int:
        return zlib.crc32(self.body, zlib.crc32(f"{self.id} {self.owner}".encode()))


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


@contextlib.contextmanager
def open_existing(path: Path, version: int, patience: float = _WAIT_S) -> Iterator[Connection]:
    """Connect to a file, unless it is missing, empty or later than that version."""
    # SQLite takes an empty or a missing file for a new database. We never leave one.
    if not path.stat().st_size:
        raise UnreadableFile(Cause.EMPTY)
    with connect(path, patience) as connection:
        if connection.execute("PRAGMA user_version").fetchone()[0] > version:
            raise UnreadableFile(Cause.NEWER)
        yield connection


class Database:
    """Every method opens the file anew, so any thread may call it.

    Damage and a later version raise `UnreadableFile`, and other faults OSError.
    """

    def __init__(self, path: Path) -> None:
        self.path = path

    def rows(self, table: SqlTable, row_id: str | None = None) -> Iterator[SqlRow]:
        """Yield a table's rows in their order, or only the one with that id."""
        where, values = ("", ()) if row_id is None else ("WHERE id = ?", (row_id,))
        with open_existing(self.path, VERSION) as connection:
            for _, *fields in _select(connection, table, f"{where} ORDER BY rowid", values):
                if not (row := _verified(table, *fields)):
                    raise UnreadableFile(Cause.DAMAGED, table)
                yield row

    def all_rows(self) -> Iterator[SqlRow]:
        return (row for table in SqlTable for row in self.rows(table))

    def check(self) -> None:
        """Look for damage between the rows, which reading them does not find."""
        with open_existing(self.path, VERSION) as connection:
            if connection.execute("PRAGMA integrity_check(1)").fetchone() != (b"ok",):
                raise UnreadableFile(Cause.DAMAGED, "SQLite")

    def salvage(self) -> Iterator[SqlRow]:
        """Yield every sound row of a damaged file, reading each table from both ends."""
        for table in SqlTable:
            found: dict[int, SqlRow | None] = {}
            for order in ("ORDER BY rowid", "ORDER BY rowid DESC"):
                with contextlib.suppress(UnreadableFile), connect(self.path) as connection:
                    # Otherwise SQLite refuses a file that is cut off.
                    connection.execute("PRAGMA writable_schema = ON")
                    for place, *fields in _select(connection, table, order):
                        found[place] = _verified(table, *fields)
            yield from filter(None, (found[place] for place in sorted(found)))

    def write(self, changes: Iterable[SqlRow], patience: float) -> None:
        """Make all the changes or none."""
        files.check_writable(self.path)
        with open_existing(self.path, VERSION, patience) as connection:
            _commit(connection, changes)

    def rebuild(
        self, rows: Iterable[SqlRow], patience: float, last_step: Callable[[], None] = lambda: None
    ) -> None:
        """Replace the file with a new one of those rows, which holds no trace of any other.

        `last_step` is called once the new file is whole. If it raises, the old one stays.
        """
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with files.replacing(self.path, patience) as draft:
            with connect(draft) as connection:
                connection.execute("PRAGMA journal_mode = MEMORY")
                schema = [f"CREATE TABLE {table} ({_COLUMNS})" for table in SqlTable]
                _commit(connection, rows, *schema, f"PRAGMA user_version = {VERSION}")
            last_step()
            # SQLite would play the journal of a lost file back into the new one.
            self.path.with_name(f"{self.path.name}-journal").unlink(missing_ok=True)


def _select(
    connection: Connection, table: SqlTable, clauses: str, values: Any = ()
) -> Iterable[Any]:
    query = f"SELECT rowid, id, owner, checksum, body FROM {table} {clauses}"
    return connection.execute(query, values)


def _verified(table: SqlTable, row_id: Any, owner: Any, checksum: Any, body: Any) -> SqlRow | None:
    if not all(isinstance(each, bytes) for each in (row_id, owner, body)):
        return None
    row = SqlRow(table, row_id.decode(errors="replace"), body, owner.decode(errors="replace"))
    return row if row.checksum == checksum else None


def _commit(connection: Connection, changes: Iterable[SqlRow], *first: str) -> None:
    for statement in ("PRAGMA secure_delete = ON", "BEGIN IMMEDIATE", *first):
        connection.execute(statement)
    for row in changes:
        if not row.body or row.goes_last:
            connection.execute(f"DELETE FROM {row.table} WHERE id = ?", (row.id,))
        if row.body:
            connection.execute(
                f"INSERT INTO {row.table} VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE"
                " SET owner = excluded.owner, checksum = excluded.checksum, body = excluded.body",
                (row.id, row.owner, row.checksum, row.body.decode()),
            )
    connection.execute("COMMIT")
