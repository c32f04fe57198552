"""This module reads the user's data for a command, even while the app runs. It changes nothing.

Each function raises `UnreadableFile` or OSError.
"""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from igroteka.desktop.storage import backup_file
from igroteka.desktop.storage.library.database import LIBRARY_FILE, Database, SqlTable
from igroteka.desktop.storage.old_formats import OldFiles
from igroteka.desktop.storage.saved_games import GAMES_FOLDER, RECENT_FILE, RecentGames
from igroteka.desktop.storage.settings import SETTINGS_FILE, Settings
from igroteka.desktop.storage.store import read_document
from igroteka.models import documents, saves
from igroteka.models.deal import Board
from igroteka.models.lessons.lesson import Prepared
from igroteka.models.lessons.pictures import id_of
from igroteka.models.person import Person

T = TypeVar("T")


def boards(folder: Path) -> list[Board]:
    """Return the user's own, with the latest last."""
    return _old(folder, OldFiles.boards) + _values(folder, SqlTable.BOARDS, Board)


def lessons(folder: Path) -> list[Prepared]:
    """Return the user's own, with the latest first."""
    found = _old(folder, OldFiles.lessons) + _values(folder, SqlTable.LESSONS, Prepared)
    return list({each.lesson.key: each for each in found}.values())[::-1]


def pictures(folder: Path) -> dict[str, bytes]:
    """Return the pictures of the user's own questions by their id."""
    return {id_of(each): each for each in _values(folder, SqlTable.PICTURES, bytes)}


def names(folder: Path) -> dict[str, str]:
    """Return everybody's name by their id."""
    return {each.id: each.name for each in _values(folder, SqlTable.PEOPLE, Person)}


def backup(data: Path, config: Path) -> bytes:
    """Return a backup's file. The app has run, so no earlier release's file is left."""
    library, recent, settings = data / LIBRARY_FILE, data / RECENT_FILE, config / SETTINGS_FILE
    listed = read_document(recent, RecentGames()).files if recent.exists() else ()
    folder = data / GAMES_FOLDER
    paths = dict.fromkeys([*(folder / name for name in listed), *folder.glob(f"*{saves.SUFFIX}")])
    return backup_file.encode(
        Database(library).all_rows() if library.exists() else (),
        backup_file.readable_games(paths),
        read_document(settings, Settings()) if settings.exists() else Settings(),
    )


def _old(folder: Path, read: Callable[[OldFiles], list[T]]) -> list[T]:
    found = read(old := OldFiles(folder))
    for error in old.damaged.values():
        raise error
    return found


def _values(folder: Path, table: SqlTable, shape: type[T]) -> list[T]:
    path = folder / LIBRARY_FILE
    rows = Database(path).rows(table) if path.exists() else ()
    return [documents.decode(row.body.decode(), shape) for row in rows]
