"""This module reads the files of releases 1.0.0 and 2.0.0, and changes none of them."""

import contextlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from igroteka.desktop.storage import files
from igroteka.desktop.storage.library import sittings
from igroteka.desktop.storage.library.database import open_existing
from igroteka.models import documents, saves
from igroteka.models.deal import Board
from igroteka.models.documents import Cause, UnreadableFile
from igroteka.models.lab.inquiry import Inquiry
from igroteka.models.lessons.lesson import Prepared
from igroteka.models.lessons.school_class import MOST_PUPILS
from igroteka.models.lessons.sitting import Sitting
from igroteka.models.lessons.teams import TEAMS
from igroteka.models.match import Outcome, Seat
from igroteka.models.spreadsheet import Day
from igroteka.models.statistics import Record

T = TypeVar("T")
FIRST_WITH_IDS = 3
"""This is the version of the save format whose seats can refer to the library."""


class OldDraw(msgspec.Struct):
    game: str
    teams: tuple[tuple[str, ...], ...]


class OldClass(msgspec.Struct):
    id: str
    name: str
    pupils: tuple[str, ...]
    teams: int = 4
    absent: tuple[str, ...] = ()
    absent_on: Day | None = None
    games: tuple[str, ...] = ()
    draws: tuple[OldDraw, ...] = ()

    def __post_init__(self) -> None:
        if not 1 <= len(self.pupils) <= MOST_PUPILS or self.teams not in TEAMS:
            raise ValueError("the number of pupils or of teams is out of range")


class SaveHeader(msgspec.Struct):
    """These are the fields of an autosave that tell whose game it is."""

    id: str
    version: int
    seats: tuple[Seat, ...]


class OldFiles:
    """This class reads all that is sound in each file. One that is out of reach raises OSError.

    Every list has the latest last.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.damaged: dict[Path, UnreadableFile] = {}

    def boards(self) -> list[Board]:
        return list(self._entries("boards", Board))

    def trials(self) -> list[Inquiry]:
        return list(self._entries("trials", Inquiry))[::-1]

    def lessons(self) -> list[Prepared]:
        return list(self._entries("lessons", Prepared))[::-1]

    def classes(self) -> list[OldClass]:
        return list(self._entries("classes", OldClass))

    def statistics(self, path: Path) -> Iterator[tuple[str, Record]]:
        bodies = self._field(path, "statistics", "records", dict[str, msgspec.Raw])
        for game_id, body in bodies.items():
            with self.noting_damage(path, "records"):
                yield game_id, msgspec.json.decode(body, type=Record)

    def results(self) -> Iterator[tuple[str, Record]]:
        path = self.folder / "results.sqlite3"
        query = "SELECT id, game, assisted, outcomes FROM games ORDER BY rowid"
        for game_id, game, assisted, body in self._rows(path, 2, query):
            with self.noting_damage(path, "games"):
                outcomes = msgspec.json.decode(body, type=tuple[Outcome, ...])
                yield game_id.decode(), Record(game.decode(), bool(assisted), outcomes)

    def sittings(self) -> Iterator[tuple[Sitting, tuple[str, ...]]]:
        """Yield each sitting without its pupils, and their names."""
        path = self.folder / "sittings.sqlite3"
        for (body,) in self._rows(path, 1, "SELECT sitting FROM sittings ORDER BY saved"):
            with self.noting_damage(path, "sittings"):
                fields = msgspec.json.decode(body, type=dict[str, msgspec.Raw])
                names = msgspec.json.decode(fields.get("pupils", b'[""]'), type=tuple[str, ...])
                yield sittings.decode(msgspec.json.encode(fields | {"pupils": ()})), names

    def autosaves(self, folder: Path) -> Iterator[tuple[Path, SaveHeader]]:
        for path in filter(Path.is_file, sorted(folder.glob(f"*{saves.SUFFIX}"))):
            with self.noting_damage(path):
                if header := old_header(path):
                    yield path, header

    @contextlib.contextmanager
    def noting_damage(self, path: Path, place: str = "") -> Iterator[None]:
        """End the block at damage, and keep the first error of each file in `damaged`."""
        try:
            yield
        except UnreadableFile as error:
            self.damaged.setdefault(path, error)
        # Damage in a database can leave a value of any type.
        except (ValueError, TypeError, AttributeError):
            self.damaged.setdefault(path, UnreadableFile(Cause.DAMAGED, place))

    def _entries(self, name: str, shape: type[T]) -> Iterator[T]:
        path = self.folder / f"{name}.json"
        for body in self._field(path, name, name, list[msgspec.Raw]):
            with self.noting_damage(path, name):
                yield msgspec.json.decode(body, type=shape)

    def _field(self, path: Path, kind: str, name: str, shape: type[T]) -> T:
        if path.is_file():
            with self.noting_damage(path):
                data = files.read(path, limit=None)
                text = documents.unwrap(data, f"igroteka-{kind}", 1, limit=len(data))
                if (field := documents.decode(text, dict[str, msgspec.Raw]).get(name)) is not None:
                    return documents.decode(bytes(field).decode(), shape)
        return shape()

    def _rows(self, path: Path, version: int, query: str) -> Iterator[Any]:
        if path.is_file():
            with self.noting_damage(path), open_existing(path, version) as cursor:
                # One by one, so that those before any damage are kept.
                yield from cursor.execute(query)


def old_header(path: Path) -> SaveHeader | None:
    """Return an autosave's header, unless it needs no migration or is a later release's."""
    try:
        text = documents.unwrap(files.read(path), saves.FORMAT, FIRST_WITH_IDS - 1)
    except UnreadableFile as error:
        if error.cause is Cause.NEWER:
            return None
        raise
    return documents.decode(text, SaveHeader)
