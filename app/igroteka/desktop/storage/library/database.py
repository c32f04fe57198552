"""This module reads and writes the library's file: tables of JSON rows, each with a checksum."""

import contextlib
import zlib
from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum, auto
from pathlib import Path
from typing import Any, NamedTuple

from igroteka.desktop.storage import files
from igroteka.desktop.storage.library.connection import Connection, connect
from igroteka.models.documents import Cause, UnreadableFile

LIBRARY_FILE = "library.sqlite3"
VERSION = 1
_COLUMNS = "id TEXT PRIMARY KEY, owner TEXT NOT NULL, checksum INTEGER NOT NULL, body TEXT NOT NULL"


class Table(StrEnum):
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


class Row(NamedTuple):
    table: Table
    id: str
    body: bytes | None
    """This is the row's value as JSON. In a change, None removes the row."""
    owner: str = ""
    """This is the id of the class, or of its game, with which the row is to be erased."""
    goes_last: bool = False
    """This says whether a change moves the row to the end of its table."""

    @property
    def checksum(self) -> int:
        return zlib.crc32(self.body or b"", zlib.crc32(f"{self.id} {self.owner}".encode()))


class Database:
    """Every method opens the file anew, so any thread may call it.

    Damage and a later version raise `UnreadableFile`, and other faults OSError.
    """

    def __init__(self, path: Path) -> None:
        self.path = path

    def rows(self, table: Table, row_id: str | None = None) -> Iterator[Row]:
        """Yield a table's rows in their order, or only the one with that id."""
        where, values = ("", ()) if row_id is None else ("WHERE id = ?", (row_id,))
        with self._open() as connection:
            for _, *fields in _select(connection, table, f"{where} ORDER BY rowid", values):
                if not (row := _verified(table, *fields)):
                    raise UnreadableFile(Cause.DAMAGED, table)
                yield row

    def all_rows(self) -> Iterator[Row]:
        return (row for table in Table for row in self.rows(table))

    def check(self) -> None:
        """Look for damage between the rows, which reading them does not find."""
        with self._open() as connection:
            if connection.execute("PRAGMA integrity_check(1)").fetchone() != (b"ok",):
                raise UnreadableFile(Cause.DAMAGED, "SQLite")

    def salvage(self) -> Iterator[Row]:
        """Yield every sound row of a damaged file, reading each table from both ends."""
        for table in Table:
            found: dict[int, Row | None] = {}
            for order in ("ORDER BY rowid", "ORDER BY rowid DESC"):
                with contextlib.suppress(UnreadableFile), connect(self.path) as connection:
                    # Otherwise SQLite refuses a file that is cut off.
                    connection.execute("PRAGMA writable_schema = ON")
                    for place, *fields in _select(connection, table, order):
                        found[place] = _verified(table, *fields)
            yield from filter(None, (found[place] for place in sorted(found)))

    def write(self, changes: Iterable[Row], patience: float) -> None:
        """Make all the changes or none."""
        files.check_writable(self.path)
        with self._open(patience) as connection:
            _commit(connection, changes)

    def rebuild(
        self, rows: Iterable[Row], patience: float, last_step: Callable[[], None] = lambda: None
    ) -> None:
        """Replace the file with a new one of those rows, which holds no trace of any other.

        `last_step` is called once the new file is whole. If it raises, the old one stays.
        """
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with files.replacing(self.path, patience) as draft:
            with connect(draft) as connection:
                connection.execute("PRAGMA journal_mode = MEMORY")
                schema = [f"CREATE TABLE {table} ({_COLUMNS})" for table in Table]
                _commit(connection, rows, *schema, f"PRAGMA user_version = {VERSION}")
            last_step()
            # SQLite would play the journal of a lost file back into the new one.
            self.path.with_name(f"{self.path.name}-journal").unlink(missing_ok=True)

    @contextlib.contextmanager
    def _open(self, *patience: float) -> Iterator[Connection]:
        # SQLite takes an empty or a missing file for a new database. We never leave one.
        if not self.path.stat().st_size:
            raise UnreadableFile(Cause.EMPTY)
        with connect(self.path, *patience) as connection:
            if connection.version > VERSION:
                raise UnreadableFile(Cause.NEWER)
            yield connection


def _select(connection: Connection, table: Table, clauses: str, values: Any = ()) -> Iterable[Any]:
    query = f"SELECT rowid, id, owner, checksum, body FROM {table} {clauses}"
    return connection.execute(query, values)


def _verified(table: Table, row_id: Any, owner: Any, checksum: Any, body: Any) -> Row | None:
    if not all(isinstance(each, bytes) for each in (row_id, owner, body)):
        return None
    row = Row(table, row_id.decode(errors="replace"), body, owner.decode(errors="replace"))
    return row if row.checksum == checksum else None


def _commit(connection: Connection, changes: Iterable[Row], *first: str) -> None:
    for statement in ("PRAGMA secure_delete = ON", "BEGIN IMMEDIATE", *first):
        connection.execute(statement)
    for row in changes:
        if row.body is None or row.goes_last:
            connection.execute(f"DELETE FROM {row.table} WHERE id = ?", (row.id,))
        if row.body is not None:
            connection.execute(
                f"INSERT INTO {row.table} VALUES (?, ?, ?, ?) ON CONFLICT (id) DO UPDATE"
                " SET owner = excluded.owner, checksum = excluded.checksum, body = excluded.body",
                (row.id, row.owner, row.checksum, row.body.decode()),
            )
    connection.execute("COMMIT")
