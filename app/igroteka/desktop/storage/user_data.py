"""This module opens all that a user has stored, for the one copy of the app that may change it."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from igroteka.desktop.storage import files
from igroteka.desktop.storage.background_writer import BackgroundWriter
from igroteka.desktop.storage.library import Library
from igroteka.desktop.storage.library.database import Database, Row, Table
from igroteka.desktop.storage.old_files import OldFiles
from igroteka.desktop.storage.problems import StorageProblems
from igroteka.desktop.storage.saved_games import SavedGames
from igroteka.desktop.storage.settings import Preferences, Settings
from igroteka.models import saves

if TYPE_CHECKING:
    from igroteka.desktop.storage.backup_file import Backup
    from igroteka.desktop.storage.restoring import Restored


class UserData(QObject):
    """Opening the user's data moves the files of an earlier release into the library."""

    def __init__(self, data: Path, config: Path) -> None:
        super().__init__()
        self.folder = data
        self.problems = problems = StorageProblems(self)
        self.writer = writer = BackgroundWriter(self)
        self.library = Library(data, writer, problems)
        self.preferences = Preferences(config, self.library.people, writer, problems)
        if self.settings.version < Settings().version or OldFiles(data).present():
            self._migrate(data)
        self.saved_games = SavedGames(data, self.library.people, writer, problems)
        folders = (data, self.saved_games.folder, self.library.backups.folder)
        writer.run_quietly(partial(_delete_temporary_files, folders))

    @property
    def settings(self) -> Settings:
        return self.preferences.value

    def backup_maker(self) -> Callable[[], bytes]:
        """Return a function that any thread may call, and that returns a backup's file.

        The backup has what could not be written yet too, so it rescues the work on a full disk.
        """
        from igroteka.desktop.storage import backup_file

        self.writer.flush()
        tables, settings, paths = self.library.tables, self.settings, self.saved_games.paths()
        tables.check()
        unsaved = {
            each.path.name: self.saved_games.encode(saves.snapshot(each.match))
            for each in self.saved_games.unsaved()
        }

        def make() -> bytes:
            rows = [row for table in Table for row in tables.read(table).values()]
            games = unsaved | backup_file.readable_games(paths) | unsaved
            return backup_file.encode(backup_file.Backup(rows, games, settings))

        return make

    def restore(self, backup: "Backup") -> "Restored":
        from igroteka.desktop.storage.restoring import restore

        return restore(backup, self.library, self.saved_games, self.preferences)

    def restore_held_backup(self) -> "Restored":
        """Add what damage took from the library. Raises OSError or `UnreadableFile`."""
        from igroteka.desktop.storage.restoring import restore_lost_rows

        rows: dict[tuple[Table, str], Row] = {}
        for path in reversed(self.library.backups.held()):
            rows |= {(row.table, row.id): row for row in Database(path).all_rows()}
        restored = restore_lost_rows(list(rows.values()), self.library)
        self.writer.flush()
        if not self.writer.owed:
            self.library.drop_held_backup()
        return restored

    def close(self) -> None:
        """Finish writing."""
        self.writer.flush()
        self.library.close()
        self.writer.close()

    def _migrate(self, data: Path) -> None:
        from igroteka.desktop.storage.migration import Migration

        try:
            migration = Migration(data, self.library, self.problems)
        except OSError as error:
            self.problems.cannot_read(Path(error.filename or data), error)
        else:
            migration.run(self.preferences, self.writer)


def _delete_temporary_files(folders: Iterable[Path]) -> None:
    """Delete what a crash has left of the files that were being written."""
    for folder in folders:
        for path in folder.glob(files.TEMPORARY):
            files.delete(path)
