"""This module lets one copy of the app run, and hands it what a later start asks for."""

import contextlib
import ctypes
import sqlite3
import sys
import time
import uuid
from pathlib import Path

import msgspec
from PySide6.QtCore import QFileSystemWatcher, QObject, Signal

from igroteka.desktop.storage import files

_PATIENCE_S, _POLL_S = 15.0, 0.05
_ANY_PROCESS = -1


class Request(msgspec.Struct, frozen=True):
    """A request says what the command line asked the app to show."""

    file: str | None = None
    game: str | None = None
    lesson: str | None = None
    demo: bool = False
    projector: bool = False


class NoAnswer(Exception):
    """The copy that is running has hung, or runs on another computer that shares the folder."""


class SingleInstance(QObject):
    """This class holds a lock of the system's, which ends with the process however that ends.

    SQLite takes such a lock on every system. A `QLockFile` left by a crash would roam with a
    Windows profile, and another computer would never take it for dead.
    """

    requested = Signal(object)
    """This is emitted with the `Request` of a later start of the app."""

    def __init__(self, folder: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._path, self._inbox = folder / "running.lock", folder / "requests"
        self._lock: sqlite3.Connection | None = None
        self._watcher = QFileSystemWatcher(self)
        self._watcher.directoryChanged.connect(self._take_requests)

    def claim(self) -> bool:
        """Return False if another copy runs. Where no lock can be made, nothing can be written."""
        try:
            self._inbox.mkdir(parents=True, exist_ok=True)
            self._lock = sqlite3.connect(self._path, timeout=0, isolation_level=None)
            self._lock.execute("PRAGMA journal_mode = OFF")
            self._lock.execute("BEGIN EXCLUSIVE")
        except (OSError, sqlite3.Error) as error:
            self.release()
            return getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY
        return True

    def claim_or_hand_over(self, request: Request) -> bool:
        """Return True if this copy is to run, and False once the running one has the request."""
        if self.claim():
            self._clear_inbox()
            return True
        if sys.platform == "win32":
            # Otherwise the running copy could only flash on the task bar.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        letter = self._inbox / f"{uuid.uuid4().hex}.json"
        try:
            files.write(letter, msgspec.json.encode(request))
        except OSError as error:
            raise NoAnswer from error
        deadline = time.monotonic() + _PATIENCE_S
        while letter.exists():
            # The other copy may have been quitting.
            if (is_ours := self.claim()) or time.monotonic() > deadline:
                letter.unlink(missing_ok=True)
                if is_ours:
                    return True
                raise NoAnswer
            time.sleep(_POLL_S)
        return False

    def listen(self) -> None:
        if self._inbox.is_dir():
            self._watcher.addPath(str(self._inbox))
            self._take_requests()

    def stop_listening(self) -> None:
        self._watcher.blockSignals(True)

    def release(self) -> None:
        if self._lock:
            self._lock.close()
            self._lock = None

    def _take_requests(self) -> None:
        for letter in self._inbox.glob("*.json"):
            with contextlib.suppress(OSError, ValueError):
                request = msgspec.json.decode(files.read(letter), type=Request)
                letter.unlink()
                self.requested.emit(request)

    def _clear_inbox(self) -> None:
        """Drop what was asked of a copy that crashed. A start that is under way has just asked."""
        for letter in self._inbox.glob("*.json"):
            with contextlib.suppress(OSError):
                if abs(time.time() - letter.stat().st_mtime) > _PATIENCE_S:
                    letter.unlink()
