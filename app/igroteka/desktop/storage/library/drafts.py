"""This module stores what a user has not finished: an editor's draft, or a trial's tallies."""

import contextlib
from hashlib import sha256
from typing import TypeVar

import msgspec

from igroteka.desktop.storage.library.database import Table
from igroteka.desktop.storage.library.shelf import Shelf
from igroteka.desktop.storage.library.tables import Tables

T = TypeVar("T")


class Drafts:
    """This class keeps JSON values. A key is any JSON value too, such as a whole trial."""

    def __init__(self, tables: Tables, table: Table) -> None:
        self.shelf = Shelf.of(tables, table, msgspec.Raw)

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
