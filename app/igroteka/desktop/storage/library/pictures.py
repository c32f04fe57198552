"""This module stores the pictures of a teacher's questions."""

from collections.abc import Iterable
from functools import lru_cache

from igroteka.desktop.storage.library.database import SqlTable
from igroteka.desktop.storage.library.shelf import Shelf
from igroteka.desktop.storage.library.tables import Tables
from igroteka.models.lessons.pictures import id_of

_USERS = (SqlTable.LESSONS, SqlTable.DRAFTS, SqlTable.SITTINGS)


class Pictures:
    """Questions hold only a picture's id, so that a tap or a typed letter rewrites no picture."""

    def __init__(self, tables: Tables) -> None:
        self._tables, self.shelf = tables, Shelf(tables, SqlTable.PICTURES, bytes)
        self._read = lru_cache(maxsize=4)(self.shelf.find)
        tables.reset.connect(self._read.cache_clear)

    def find(self, picture_id: str) -> bytes | None:
        return self._read(picture_id) if picture_id else None

    def keep(self, picture: bytes) -> str:
        """Store the picture, and return its id."""
        self.shelf.put(picture_id := id_of(picture), picture)
        self._read.cache_clear()
        return picture_id

    def keep_all(self, pictures: Iterable[bytes]) -> None:
        with self._tables.transaction():
            for picture in pictures:
                self.keep(picture)

    def drop_unused(self, picture_ids: Iterable[str]) -> None:
        """Remove those of the pictures that no lesson, draft or result has any more."""
        unused = set(picture_ids)
        for table in _USERS:
            if not unused or (rows := self._tables.try_to_read(table)) is None:
                return
            bodies = b"".join(row.body or b"" for row in rows.values())
            unused = {each for each in unused if each.encode() not in bodies}
        with self._tables.transaction():
            for each in unused:
                self.shelf.remove(each)
        self._read.cache_clear()
