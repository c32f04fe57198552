"""This module keeps a small, versioned JSON file in memory, and writes it whole."""

from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

import msgspec
from PySide6.QtCore import QObject, Signal

from igroteka.desktop.storage import files
from igroteka.desktop.storage.background_writer import BackgroundWriter, FileKind
from igroteka.desktop.storage.problems import StorageProblems
from igroteka.models import documents


class VersionedFile(msgspec.Struct, frozen=True):
    format: str
    version: int


D = TypeVar("D", bound=VersionedFile)


def read_document(path: Path, empty: D) -> D:
    """Read a file that the app wrote itself, and that therefore has no limit of size."""
    data = files.read(path, limit=None)
    text = documents.unwrap(data, empty.format, empty.version, limit=len(data))
    return documents.decode(text, type(empty))


class Store(QObject, Generic[D]):
    """A store has the `BackgroundWriter` write each change. It leaves an unreadable file alone."""

    value_changed = Signal()

    def __init__(
        self, path: Path, empty: D, writer: BackgroundWriter, problems: StorageProblems
    ) -> None:
        super().__init__(writer)
        self.path, self._writer, self.value = path, writer, empty
        self._may_write = True
        try:
            try:
                self.value = self._read(empty)
            except documents.UnreadableFile as error:
                if error.cause is documents.Cause.NEWER:
                    raise
                problems.set_aside(path, error)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except (documents.UnreadableFile, OSError) as error:
            self._may_write = False
            problems.report(path, error)

    def change(self, value: D) -> None:
        if value != self.value:
            self.value = value
            if self._may_write:
                self._writer.submit(self.path, FileKind.SETTINGS, partial(self._write, value))
            self.value_changed.emit()

    def _read(self, empty: D) -> D:
        return read_document(self.path, empty)

    def _write(self, value: D, patience: float) -> None:
        """Run on the writer's thread."""
        files.write_own(self.path, documents.encode(value), patience)
