"""A shelf reads and writes one table of the library as values of one type."""

import contextlib
from collections.abc import Callable, Iterable
from hashlib import sha256
from typing import Generic, TypeVar

import msgspec

from igroteka.desktop.storage.library.database import SqlRow, SqlTable
from igroteka.desktop.storage.library.tables import Tables
from igroteka.models.documents import Cause, UnreadableFile

T = TypeVar("T")


class Shelf(Generic[T]):
    """A shelf reads on the UI thread, and caches its table once all of it has been read."""

    def __init__(self, tables: Tables, table: SqlTable, shape: type[T]) -> None:
        self._tables, self.table = tables, table
        self.decode: Callable[[bytes], T] = msgspec.json.Decoder(shape).decode
        self._all: dict[str, T] | None = None
        tables.reset.connect(self._forget)

    def all(self) -> dict[str, T]:
        """Return every value by its id, the oldest first. The caller must not change the dict."""
        if self._all is None:
            if (rows := self._tables.try_to_read(self.table)) is None:
                return self._decoded(self._tables.unwritten(self.table))
            self._all = self._decoded(rows.values())
        return self._all

    def find(self, row_id: str) -> T | None:
        if self._all is not None:
            return self._all.get(row_id)
        rows = self._tables.try_to_read(self.table, row_id)
        found = self._tables.unwritten(self.table, row_id) if rows is None else rows.values()
        return self._decoded(found).get(row_id)

    def row(self, row_id: str, value: T, owner: str = "") -> SqlRow:
        return SqlRow(self.table, row_id, msgspec.json.encode(value), owner)

    def put(self, row_id: str, value: T, owner: str = "", *, goes_last: bool = False) -> None:
        if self._all is not None:
            if goes_last:
                self._all.pop(row_id, None)
            self._all[row_id] = value
        self._tables.change(self.row(row_id, value, owner)._replace(goes_last=goes_last))

    def remove(self, row_id: str) -> None:
        if self._all is not None:
            self._all.pop(row_id, None)
        self._tables.change(SqlRow(self.table, row_id, b""))

    def _decoded(self, rows: Iterable[SqlRow]) -> dict[str, T]:
        values = {}
        for row in (row for row in rows if row.body):
            try:
                values[row.id] = self.decode(row.body)
            except ValueError:
                self._tables.tell_of(UnreadableFile(Cause.DAMAGED, row.table))
        return values

    def _forget(self) -> None:
        self._all = None


class ValueSet(Generic[T]):
    """This class keeps values without ids, such as boards. Two equal values count as one."""

    def __init__(self, tables: Tables, table: SqlTable, shape: type[T]) -> None:
        self._tables, self.shelf = tables, Shelf(tables, table, shape)

    def all(self) -> list[T]:
        """Return them with the latest last."""
        return list(dict.fromkeys(self.shelf.all().values()))

    def replace(self, old: T | None, new: T | None) -> None:
        """Remove `old` and keep `new` as the latest. Either may be None."""
        with self._tables.transaction():
            for row_id, each in list(self.shelf.all().items()):
                if each in (old, new):
                    self.shelf.remove(row_id)
            if new is not None:
                # From the content, so that a backup from another computer adds no second copy.
                self.shelf.put(_id(new), new, goes_last=True)


class Drafts:
    """This class keeps unfinished work, such as an editor's draft. A key is any JSON value."""

    def __init__(self, tables: Tables, table: SqlTable) -> None:
        self.shelf = Shelf(tables, table, msgspec.Raw)

    def find(self, key: object, shape: type[T]) -> T | None:
        """Return None too for a draft that does not have that shape."""
        with contextlib.suppress(ValueError):
            if (found := self.shelf.find(_id(key))) is not None:
                return msgspec.json.decode(found, type=shape)
        return None

    def keep(self, key: object, value: object, owner: str = "") -> None:
        """Store the value. With the id of a class for its `owner`, it is erased with that class."""
        self.shelf.put(_id(key), msgspec.Raw(msgspec.json.encode(value)), owner)

    def drop(self, key: object) -> None:
        if self.shelf.find(_id(key)) is not None:
            self.shelf.remove(_id(key))


def _id(key: object) -> str:
    return sha256(msgspec.json.encode(key)).hexdigest()[:32]
