"""This module opens all that a user has stored, for the one copy of the app that may change it."""

from collections.abc import Iterable
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from igroteka.desktop.storage import files
from igroteka.desktop.storage.background_writer import BackgroundWriter
from igroteka.desktop.storage.library import Library
from igroteka.desktop.storage.problems import StorageProblems
from igroteka.desktop.storage.saved_games import SavedGames
from igroteka.desktop.storage.settings import Preferences, Settings

if TYPE_CHECKING:
    from igroteka.desktop.storage.backups import Backups


class UserData(QObject):
    """Opening the user's data moves the files of an earlier release into the library."""

    def __init__(self, data: Path, config: Path) -> None:
        super().__init__()
        self.folder = data
        self.problems = problems = StorageProblems(self)
        self.writer = writer = BackgroundWriter(self)
        self.library = Library(data, writer, problems)
        self.preferences = Preferences(config, self.library.people, writer, problems)
        if self.settings.version < Settings().version or files.of_earlier_releases(data):
            self._migrate(data)
        self.saved_games = SavedGames(data, self.library.people, writer, problems)
        folders = (data, self.saved_games.folder, self.library.backups.folder)
        writer.run_quietly(partial(_delete_temporary_files, folders))

    @property
    def settings(self) -> Settings:
        return self.preferences.value

    @cached_property
    def backups(self) -> "Backups":
        # Like the migration, it imports the lessons and the lab, which the home page does not need.
        from igroteka.desktop.storage.backups import Backups

        return Backups(self.library, self.saved_games, self.preferences, self.writer)

    def close(self) -> None:
        """Finish writing."""
        self.writer.flush()
        self.library.close()
        self.writer.close()

    def _migrate(self, data: Path) -> None:
        # Only the first start after an upgrade needs it.
        from igroteka.desktop.storage.migration import Migration

        try:
            migration = Migration(data, self.library, self.problems)
        except OSError as error:
            self.problems.report(Path(error.filename or data), error)
        else:
            migration.run(self.preferences, self.writer)


def _delete_temporary_files(folders: Iterable[Path]) -> None:
    """Delete what a crash has left of the files that were being written."""
    for folder in folders:
        for path in folder.glob(files.TEMPORARY):
            files.delete(path)
