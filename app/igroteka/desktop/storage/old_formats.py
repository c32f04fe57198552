"""This module reads the files of releases 1.0.0 and 2.0.0, and changes none of them."""

import contextlib
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from igroteka.desktop.storage import files
from igroteka.desktop.storage.library.connection import connect
from igroteka.models import documents
from igroteka.models.deal import Board
from igroteka.models.documents import Cause, UnreadableFile
from igroteka.models.lab.inquiry import Inquiry
from igroteka.models.lessons.prepared import Prepared
from igroteka.models.lessons.school_class import MOST_PUPILS, TEAMS
from igroteka.models.match import Outcome, Seat
from igroteka.models.spreadsheet import Day
from igroteka.models.statistics import Record

T = TypeVar("T")
OnDamage = Callable[[UnreadableFile], object]
"""This is called for a row or an entry that cannot be read. The others are still read."""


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


def refuse(error: UnreadableFile) -> None:
    """Serve as an `OnDamage` that gives the whole file up."""
    raise error


def boards(path: Path, on_damage: OnDamage) -> list[Board]:
    """Return them with the latest last, as the other two lists do."""
    return list(_entries(path, "boards", Board, on_damage))


def trials(path: Path, on_damage: OnDamage) -> list[Inquiry]:
    return list(_entries(path, "trials", Inquiry, on_damage))[::-1]


def lessons(path: Path, on_damage: OnDamage) -> list[Prepared]:
    return list(_entries(path, "lessons", Prepared, on_damage))[::-1]


def classes(path: Path, on_damage: OnDamage) -> list[OldClass]:
    return list(_entries(path, "classes", OldClass, on_damage))


def statistics(path: Path, on_damage: OnDamage) -> list[tuple[str, Record]]:
    found: list[tuple[str, Record]] = []
    for game_id, body in _field(path, "statistics", "records", dict[str, msgspec.Raw]).items():
        with _damage_of("records", on_damage):
            found.append((game_id, msgspec.json.decode(body, type=Record)))
    return found


def results(path: Path, on_damage: OnDamage) -> list[tuple[str, Record]]:
    found, query = [], "SELECT id, game, assisted, outcomes FROM games ORDER BY rowid"
    for game_id, game, assisted, body in _rows(path, 2, query, on_damage):
        with _damage_of("games", on_damage):
            outcomes = msgspec.json.decode(body, type=tuple[Outcome, ...])
            found.append((game_id.decode(), Record(game.decode(), bool(assisted), outcomes)))
    return found


def sittings(path: Path, on_damage: OnDamage) -> list[dict[str, msgspec.Raw]]:
    """Return the fields of each, with the one that was saved last at the end."""
    found = []
    for (body,) in _rows(path, 1, "SELECT sitting FROM sittings ORDER BY saved", on_damage):
        with _damage_of("sittings", on_damage):
            found.append(msgspec.json.decode(body, type=dict[str, msgspec.Raw]))
    return found


def _entries(path: Path, name: str, shape: type[T], on_damage: OnDamage) -> Iterator[T]:
    for body in _field(path, name, name, list[msgspec.Raw]):
        with _damage_of(name, on_damage):
            yield msgspec.json.decode(body, type=shape)


def _field(path: Path, kind: str, name: str, shape: type[T]) -> T:
    data = files.read(path, limit=None)
    text = documents.unwrap(data, f"igroteka-{kind}", 1, limit=len(data))
    field = documents.decode(text, dict[str, msgspec.Raw]).get(name)
    return shape() if field is None else documents.decode(bytes(field).decode(), shape)


def _rows(path: Path, version: int, query: str, on_damage: OnDamage) -> list[Any]:
    if not path.stat().st_size:
        raise UnreadableFile(Cause.EMPTY)
    rows: list[Any] = []
    try:
        with connect(path) as connection:
            if connection.version > version:
                raise UnreadableFile(Cause.NEWER)
            # One by one, so that those before any damage are kept.
            for row in connection.execute(query):
                rows += [row]
    except UnreadableFile as error:
        on_damage(error)
    return rows


@contextlib.contextmanager
def _damage_of(place: str, on_damage: OnDamage) -> Iterator[None]:
    try:
        yield
    # Damage in a database can leave a value of any type.
    except (ValueError, TypeError, AttributeError):
        on_damage(UnreadableFile(Cause.DAMAGED, place))
