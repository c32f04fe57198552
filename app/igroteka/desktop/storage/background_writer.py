"""This module does every write off the UI thread, and repeats each until it succeeds."""

import itertools
from collections.abc import Callable
from concurrent import futures
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from igroteka.desktop.storage import files

HELD_FILE_S = 2.0
"""This is how long a write waits for a file that a virus scanner or OneDrive holds."""
_RETRY_MS = 3000

# One thread keeps the writes in order. Python lets it finish them before it exits.
_THREAD = futures.ThreadPoolExecutor(max_workers=1, thread_name_prefix="igroteka-writer")

WriteTask = Callable[[float], None]
"""A task writes one file or raises OSError. It is given the seconds it may wait for the file."""


class FileKind(Enum):
    """This says what one of the app's own files holds."""

    GAME = auto()
    LIBRARY = auto()
    SETTINGS = auto()


@dataclass(frozen=True)
class OwedWrite:
    path: Path
    content: FileKind
    task: WriteTask
    error: OSError


@dataclass(frozen=True)
class _Write:
    path: Path
    future: futures.Future[None]
    record: Callable[[OSError | None], None]


class BackgroundWriter(QObject):
    """This class runs writes in order. It never cancels one, so `wait` before destroying it.

    A write of the app's own that fails is *owed*: it is tried again every few seconds, until it or
    a later write of the same file succeeds.
    """

    write_ended = Signal()
    owed_changed = Signal()
    _task_returned = Signal(int)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.owed: dict[Path, OwedWrite] = {}
        self._tickets = itertools.count()
        self._running: dict[int, _Write] = {}
        self._callbacks: dict[int, Callable[[], None]] = {}
        self._retry_timer = QTimer(self, interval=_RETRY_MS)
        self._retry_timer.timeout.connect(self.retry)
        self._task_returned.connect(self._finish, Qt.ConnectionType.QueuedConnection)

    def submit(
        self, path: Path, content: FileKind, task: WriteTask, then: Callable[[], None] | None = None
    ) -> None:
        """Start a write that is owed if it fails. The event loop calls `then` in either case."""
        # A file that is known to be out of reach must not hold every action up.
        patience = 0 if path in self.owed else HELD_FILE_S
        self._start(path, partial(task, patience), partial(self._record, path, content, task), then)

    def write_once(self, path: Path, data: bytes, then: Callable[[OSError | None], None]) -> None:
        """Write a file that the user has named. The event loop gives `then` the error, or None."""
        errors: list[OSError | None] = []
        task = partial(files.write, path, data, HELD_FILE_S)
        self._start(path, task, errors.append, lambda: then(errors[0]))

    def call(self, task: WriteTask) -> None:
        """Run a task after the writes under way, and wait for it. Its error is raised, not owed."""
        _THREAD.submit(task, HELD_FILE_S).result()

    def run_quietly(self, task: Callable[[], None]) -> None:
        """Start a task whose OSError matters to nobody."""
        self._start(Path(), task, lambda error: None, None)

    def is_writing(self, path: Path) -> bool:
        return any(write.path == path for write in self._running.values())

    def retry(self) -> None:
        for owed in list(self.owed.values()):
            # A running write is newer, and the owed one would replace it.
            if not self.is_writing(owed.path):
                self.submit(owed.path, owed.content, owed.task)

    def wait(self, seconds: float | None = None) -> None:
        """Block until every write has ended, or for that long."""
        futures.wait([write.future for write in self._running.values()], seconds)
        for ticket, write in list(self._running.items()):
            if not write.future.done():
                break
            self._collect(ticket)

    def flush(self) -> None:
        """Try what is owed once more, and block until every write has ended."""
        self.wait()
        self.retry()
        while self._running:
            self.wait()

    def close(self) -> None:
        self.flush()
        self._retry_timer.stop()

    def _start(
        self,
        path: Path,
        task: Callable[[], None],
        record: Callable[[OSError | None], None],
        then: Callable[[], None] | None,
    ) -> None:
        ticket = next(self._tickets)
        if then:
            self._callbacks[ticket] = then
        self._running[ticket] = _Write(path, _THREAD.submit(self._run, ticket, task), record)

    def _run(self, ticket: int, task: Callable[[], None]) -> None:
        try:
            task()
        finally:
            self._task_returned.emit(ticket)

    def _finish(self, ticket: int) -> None:
        try:
            self._collect(ticket)
        finally:
            if then := self._callbacks.pop(ticket, None):
                then()

    def _collect(self, ticket: int) -> None:
        if write := self._running.pop(ticket, None):
            error = write.future.exception()
            if error is None or isinstance(error, OSError):
                write.record(error)
                self.write_ended.emit()
            else:
                write.record(OSError(str(error)))
                raise error

    def _record(
        self, path: Path, content: FileKind, task: WriteTask, error: OSError | None
    ) -> None:
        if error:
            self.owed[path] = OwedWrite(path, content, task, error)
            if not self._retry_timer.isActive():
                self._retry_timer.start()
        elif self.owed.pop(path, None) is None:
            return
        else:
            # What has freed this file has most likely freed the others too.
            self.retry()
        if not self.owed:
            self._retry_timer.stop()
        self.owed_changed.emit()
