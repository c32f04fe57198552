"""This module reads the user's data for a command, even while the app runs. It changes nothing.

Each function raises `UnreadableFile` or OSError.
"""

from pathlib import Path
from typing import TypeVar

from igroteka.desktop.storage import old_formats
from igroteka.desktop.storage.backup_file import Backup, readable_games
from igroteka.desktop.storage.library.database import LIBRARY_FILE, Database, Table
from igroteka.desktop.storage.old_files import OldFiles
from igroteka.desktop.storage.recent_games import RecentGames
from igroteka.desktop.storage.saved_games import GAMES_FOLDER, RECENT_FILE
from igroteka.desktop.storage.settings import SETTINGS_FILE, Settings
from igroteka.desktop.storage.store import read_document
from igroteka.models import documents, saves
from igroteka.models.deal import Board
from igroteka.models.lessons.prepared import Prepared
from igroteka.models.person import Person

T = TypeVar("T")


def boards(folder: Path) -> list[Board]:
    """Return the user's own, with the latest last."""
    old = OldFiles(folder).boards
    return [
        *(old_formats.boards(old, old_formats.refuse) if old.is_file() else ()),
        *_values(folder, Table.BOARDS, Board),
    ]


def lessons(folder: Path) -> list[Prepared]:
    """Return the user's own, with the latest first."""
    old = OldFiles(folder).lessons
    found = old_formats.lessons(old, old_formats.refuse) if old.is_file() else []
    found += _values(folder, Table.LESSONS, Prepared)
    return list({each.lesson.key: each for each in found}.values())[::-1]


def names(folder: Path) -> dict[str, str]:
    """Return everybody's name by their id."""
    return {each.id: each.name for each in _values(folder, Table.PEOPLE, Person)}


def everything(data: Path, config: Path) -> Backup:
    """Return what a backup holds. The app has run, so no earlier release's file is left."""
    library, recent, settings = data / LIBRARY_FILE, data / RECENT_FILE, config / SETTINGS_FILE
    listed = read_document(recent, RecentGames()).files if recent.exists() else ()
    folder = data / GAMES_FOLDER
    paths = dict.fromkeys([*(folder / name for name in listed), *folder.glob(f"*{saves.SUFFIX}")])
    return Backup(
        list(Database(library).all_rows()) if library.exists() else [],
        readable_games(paths),
        read_document(settings, Settings()) if settings.exists() else Settings(),
    )


def _values(folder: Path, table: Table, shape: type[T]) -> list[T]:
    path = folder / LIBRARY_FILE
    rows = Database(path).rows(table) if path.exists() else ()
    return [documents.decode((row.body or b"").decode(), shape) for row in rows]
