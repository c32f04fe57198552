"""This module writes and reads the backup file, as docs/files.md describes it."""

import contextlib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec

from igroteka.desktop.storage import files
from igroteka.desktop.storage.library.database import SqlRow, SqlTable
from igroteka.desktop.storage.library.shelf import Shelf
from igroteka.desktop.storage.settings import Settings
from igroteka.models import documents, saves
from igroteka.models.documents import Cause, UnreadableFile
from igroteka.models.lessons import pictures
from igroteka.models.lessons.report import Summary

FORMAT = "igroteka-backup"
VERSION = 1
MAX_BYTES = 500_000_000
_LEFT_OUT = (SqlTable.SUMMARIES, SqlTable.DRAFTS)
"""Summaries are made anew, and a draft belongs to an editor that was open on this computer."""

_GameName = Annotated[str, msgspec.Meta(pattern=r"^\w{1,100}-\w{1,100}\.igroteka\Z")]


class _File(msgspec.Struct, forbid_unknown_fields=True):
    format: str
    version: int
    settings: Settings
    library: dict[SqlTable, dict[str, msgspec.Raw]]
    games: dict[_GameName, msgspec.Raw]


class Backup(NamedTuple):
    rows: list[SqlRow]
    games: dict[str, bytes]
    """These are the autosaves by their file names, the latest first."""
    settings: Settings


def encode(rows: Iterable[SqlRow], games: Mapping[str, bytes], settings: Settings) -> bytes:
    library: dict[SqlTable, dict[str, msgspec.Raw]] = {
        t: {} for t in SqlTable if t not in _LEFT_OUT
    }
    for row in rows:
        if row.table in library:
            library[row.table][row.id] = msgspec.Raw(row.body)
    bodies = {_fit_name(name): msgspec.Raw(data) for name, data in games.items()}
    return documents.encode(_File(FORMAT, VERSION, settings, library, bodies))


def readable_games(paths: Iterable[Path]) -> dict[str, bytes]:
    """Read the autosaves that are there and can be opened. Raises OSError."""
    games = {}
    for path in paths:
        with contextlib.suppress(FileNotFoundError, UnreadableFile):
            data = files.read(path)
            saves.decode(data)
            games[path.name] = documents.unwrap(data, saves.FORMAT, saves.VERSION).encode()
    return games


def read(path: Path, shelves: Mapping[SqlTable, Shelf[Any]]) -> Backup:
    """Check all of a file on any thread, or raise `UnreadableFile` or OSError."""
    if path.stat().st_size > MAX_BYTES:
        raise UnreadableFile(Cause.TOO_LARGE, str(MAX_BYTES))
    text = documents.unwrap(files.read(path, MAX_BYTES), FORMAT, VERSION, MAX_BYTES)
    file, rows, games = documents.decode(text, _File), [], {}
    for table, bodies in file.library.items():
        for row_id, body in bodies.items():
            try:
                rows += _rows(shelves, table, row_id, msgspec.json.format(bytes(body), indent=-1))
            except ValueError as error:
                raise UnreadableFile(Cause.DAMAGED, f"library.{table}.{row_id[:40]}") from error
    for name, body in file.games.items():
        games[name] = msgspec.json.format(bytes(body), indent=1)
        try:
            saves.decode(games[name])
        except UnreadableFile as error:
            raise UnreadableFile(Cause.DAMAGED, f"games.{name}") from error
    return Backup(rows, games, file.settings)


def _rows(
    shelves: Mapping[SqlTable, Shelf[Any]], table: SqlTable, row_id: str, body: bytes
) -> list[SqlRow]:
    value = shelves[table].decode(body)
    own_id = value.lesson.key if table is SqlTable.LESSONS else getattr(value, "id", row_id)
    if own_id != row_id or table in _LEFT_OUT:
        raise ValueError("the row stands in the wrong place")
    if table is SqlTable.PICTURES:
        pictures.check(row_id, value)
    owner = row_id if table is SqlTable.CLASSES else getattr(value, "owner", "")
    rows = [shelves[table].row(row_id, value, owner)]
    if table is SqlTable.SITTINGS:
        rows.append(shelves[SqlTable.SUMMARIES].row(row_id, Summary.of(value)))
    return rows


def _fit_name(name: str) -> str:
    """Return a name that any system allows, as a user may have renamed an autosave."""
    kind, _, rest = name.removesuffix(saves.SUFFIX).partition("-")
    kind, rest = ("".join(filter(str.isalnum, each))[:100] or "game" for each in (kind, rest))
    return f"{kind}-{rest}{saves.SUFFIX}"
