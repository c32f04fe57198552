"""This module collects the app's own files that could not be read, which must never stop a game."""

from collections import deque
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from igroteka.desktop.storage import files
from igroteka.models.documents import Cause, UnreadableFile


@dataclass(frozen=True)
class StorageProblem:
    path: Path
    error: OSError | UnreadableFile
    was_set_aside: bool = False

    @property
    def is_newer(self) -> bool:
        """Return whether a later version of the app wrote the file, which is left as it is."""
        return isinstance(self.error, UnreadableFile) and self.error.cause is Cause.NEWER


class StorageProblems(QObject):
    """This class queues problems, as they may arise before the window or on another thread."""

    problem_added = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._waiting: deque[StorageProblem] = deque()
        self._reported: set[tuple[Path, bool]] = set()

    def report(self, path: Path, error: OSError | UnreadableFile) -> None:
        """Tell once that a file cannot be read, and once that it is a later version's."""
        problem = StorageProblem(path, error)
        if (path, problem.is_newer) not in self._reported:
            self._reported.add((path, problem.is_newer))
            self._add(problem)

    def set_aside(self, path: Path, error: UnreadableFile) -> None:
        """Rename a damaged file and report it. Raises OSError if it cannot be renamed."""
        self._add(StorageProblem(files.set_aside(path), error, was_set_aside=True))

    def is_newer(self, path: Path) -> bool:
        return (path, True) in self._reported

    def take(self) -> list[StorageProblem]:
        return [self._waiting.popleft() for _ in range(len(self._waiting))]

    def _add(self, problem: StorageProblem) -> None:
        self._waiting.append(problem)
        self.problem_added.emit()
