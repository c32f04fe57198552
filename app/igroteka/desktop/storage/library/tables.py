"""This module gives the library's rows, including the changes that are not yet written."""

import contextlib
import errno
import threading
from collections import deque
from collections.abc import Callable, Iterator
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal

from igroteka.desktop.storage import files
from igroteka.desktop.storage.background_writer import BackgroundWriter, FileKind
from igroteka.desktop.storage.library.database import Database, SqlRow, SqlTable
from igroteka.desktop.storage.problems import StorageProblems
from igroteka.models.documents import Cause, UnreadableFile


class Tables(QObject):
    """A change is seen at once, and stays in memory until the `BackgroundWriter` has written it.

    A damaged file is set aside, and its sound rows begin a new one. A later version's file is left
    alone, and changes then last until the app quits.
    """

    changed = Signal()
    reset = Signal()
    """Any row may have changed, so what has been read must be read again."""
    mended = Signal()
    """Damage was found, and rows may have been lost to it."""
    damage_found = Signal()
    """Any thread may emit it, and the UI thread then mends the file."""

    def __init__(
        self, path: Path, writer: BackgroundWriter, problems: StorageProblems, *, is_expected: bool
    ) -> None:
        super().__init__(writer)
        self.database, self._writer, self._problems = Database(path), writer, problems
        self._is_expected = is_expected
        """This says whether the file has existed, so that its absence would be a loss."""
        self.was_mended = False
        self._lock = threading.RLock()
        self._unwritten: dict[tuple[SqlTable, str], SqlRow] = {}
        self._is_in_a_transaction = self._needs_a_file = False
        self.damage_found.connect(self.check, Qt.ConnectionType.QueuedConnection)

    def read(self, table: SqlTable, row_id: str | None = None) -> dict[str, SqlRow]:
        """Return a table's rows by id, or only that one. It raises, and suits any thread."""
        # Taken first, so that no row slips by between memory and the file.
        changes = self.unwritten(table, row_id)
        found = {}
        try:
            if self._has_a_file():
                found = {row.id: row for row in self.database.rows(table, row_id)}
        except UnreadableFile as error:
            if error.cause is not Cause.NEWER:
                raise
            self.tell_of(error)
        for row in changes:
            if not row.body or row.goes_last:
                found.pop(row.id, None)
            if row.body:
                found[row.id] = row
        return found

    def try_to_read(self, table: SqlTable, row_id: str | None = None) -> dict[str, SqlRow] | None:
        """Read on the UI thread, mending any damage. Report what else fails, and return None."""
        try:
            try:
                return self.read(table, row_id)
            except UnreadableFile as error:
                self._mend(error)
                return self.read(table, row_id)
        except OSError as error:
            self.tell_of(error)
            return None

    def unwritten(self, table: SqlTable, row_id: str | None = None) -> list[SqlRow]:
        with self._lock:
            if row_id is None:
                return [row for row in self._unwritten.values() if row.table is table]
            return [row] if (row := self._unwritten.get((table, row_id))) else []

    @property
    def is_ours(self) -> bool:
        """Return whether the file is no later version's, to which nothing is ever written."""
        return not self._problems.is_newer(self.database.path)

    @contextlib.contextmanager
    def transaction(self) -> Iterator[None]:
        """Have all the changes of the block written together, or none of them."""
        with self._lock:
            is_outermost, self._is_in_a_transaction = not self._is_in_a_transaction, True
            try:
                yield
            finally:
                self._is_in_a_transaction = not is_outermost
        if is_outermost and (self._unwritten or self._needs_a_file):
            self.write()
            self.changed.emit()

    def change(self, *rows: SqlRow) -> None:
        with self.transaction():
            for row in rows:
                key = row.table, row.id
                earlier = self._unwritten.get(key)
                if row.goes_last or (earlier and not earlier.body):
                    self._unwritten.pop(key, None)
                    row = row._replace(goes_last=True)
                elif earlier:
                    row = row._replace(goes_last=earlier.goes_last)
                self._unwritten[key] = row

    def write(self, then: Callable[[], None] | None = None) -> None:
        """Start writing the changes. The event loop calls `then` when the write has ended."""
        self._writer.submit(self.database.path, FileKind.LIBRARY, self.write_now, then)

    def write_now(self, patience: float) -> None:
        """Write the changes on the writer's thread, or raise OSError."""
        with self._lock:
            changes = dict(self._unwritten)
        if not (changes or self._needs_a_file):
            return
        try:
            if self._has_a_file():
                self.database.write(changes.values(), patience)
            else:
                self.database.rebuild(changes.values(), patience)
                self._is_expected, self._needs_a_file = True, False
        except UnreadableFile as error:
            if error.cause is Cause.NEWER:
                self.tell_of(error)
                return
            self.damage_found.emit()
            raise OSError("the library is damaged") from error
        with self._lock:
            for key, row in changes.items():
                # The file may have been set aside meanwhile, and the new one needs these rows.
                if self._unwritten.get(key) is row and not self._needs_a_file:
                    del self._unwritten[key]

    def check(self) -> None:
        """Read the whole file, and mend it if it is damaged."""
        try:
            try:
                if self._has_a_file():
                    self.database.check()
                    deque(self.database.all_rows(), maxlen=0)
            except UnreadableFile as error:
                if error.cause is Cause.NEWER:
                    self.tell_of(error)
                else:
                    self._mend(error)
        except OSError as error:
            self.tell_of(error)

    def _has_a_file(self) -> bool:
        # Taken first, as the writer's thread may make the file just after we have looked.
        path, was_expected = self.database.path, self._is_expected
        if path.exists():
            self._is_expected = True
            return True
        if was_expected and not path.parent.is_dir():
            raise files.failure(errno.ENOTDIR)
        if was_expected:
            raise UnreadableFile(Cause.EMPTY)
        return False

    def _mend(self, error: UnreadableFile) -> None:
        path = self.database.path
        # Inside a transaction the writer's thread waits for us, and we must not wait for it.
        if not self._is_in_a_transaction:
            self._writer.wait()
        with self.transaction():
            sound = []
            if path.exists():
                sound = list(self.database.salvage())
                self._problems.set_aside(path, error)
            self._is_expected, self._needs_a_file = False, True
            self._unwritten = {(row.table, row.id): row for row in sound} | self._unwritten
        self.was_mended = True
        self.reset.emit()
        self.mended.emit()

    def tell_of(self, error: OSError | UnreadableFile) -> None:
        self._problems.report(self.database.path, error)
