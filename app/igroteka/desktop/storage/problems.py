"""This module collects the app's own files that could not be read, which must never stop a game."""

from collections import deque
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from igroteka.desktop.storage import files
from igroteka.models.documents import UnreadableFile


@dataclass(frozen=True)
class CannotRead:
    path: Path
    error: OSError | UnreadableFile


@dataclass(frozen=True)
class SetAside:
    path: Path
    error: UnreadableFile


@dataclass(frozen=True)
class NewerFile:
    """A later version of the app wrote this file, so it is left as it is."""

    path: Path


StorageProblem = CannotRead | SetAside | NewerFile


class StorageProblems(QObject):
    """This class queues problems, as they may arise before the window or on another thread."""

    problem_added = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._waiting: deque[StorageProblem] = deque()
        self._newer: set[Path] = set()

    def cannot_read(self, path: Path, error: OSError | UnreadableFile) -> None:
        self._add(CannotRead(path, error))

    def set_aside(self, path: Path, error: UnreadableFile) -> None:
        """Rename a damaged file and report it. Raises OSError if it cannot be renamed."""
        self._add(SetAside(files.set_aside(path), error))

    def newer_file(self, path: Path) -> None:
        """Report a later version's file, once."""
        if path not in self._newer:
            self._newer.add(path)
            self._add(NewerFile(path))

    def is_newer(self, path: Path) -> bool:
        return path in self._newer

    def take(self) -> list[StorageProblem]:
        return [self._waiting.popleft() for _ in range(len(self._waiting))]

    def _add(self, problem: StorageProblem) -> None:
        self._waiting.append(problem)
        self.problem_added.emit()
