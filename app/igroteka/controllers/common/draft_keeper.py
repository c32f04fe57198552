"""Keeps what stands in an open editor in the library, so that no quit and no crash loses it."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication

from igroteka.controllers.common.services import Services

_LOOK_EVERY_MS = 250


class DraftKeeper(QObject):
    """Polls the editor, since no signal reports every half-typed text.

    `changes` returns the editor's state, or None while that is as it was at first.
    """

    def __init__(
        self,
        services: Services,
        key: object,
        owner: str,
        changes: Callable[[], object],
        parent: QObject,
    ) -> None:
        super().__init__(parent)
        self._drafts, self._writer = services.library.drafts, services.writer
        self._key, self._owner, self._changes = key, owner, changes
        self._stored = changes()
        self._timer = QTimer(self, interval=_LOOK_EVERY_MS)
        self._timer.timeout.connect(self._store)
        self._timer.start()
        services.closing.connect(self.leave)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.commitDataRequest.connect(self._write_now)

    def leave(self) -> None:
        """Store the draft for the last time."""
        self._store()
        self._timer.stop()

    def drop(self) -> None:
        """Delete the draft, unless it has been left for the next start."""
        if self._timer.isActive():
            self._timer.stop()
            self._drafts.drop(self._key)

    def _write_now(self) -> None:
        """Write the draft to the disk, as the system may end the app once this returns."""
        self._store()
        self._writer.flush()

    def _store(self) -> None:
        if not self._timer.isActive() or (state := self._changes()) == self._stored:
            return
        self._stored = state
        if state is None:
            self._drafts.drop(self._key)
        else:
            self._drafts.keep(self._key, state, self._owner)
