"""macOS hands a double-clicked file to the application as an event, not as an argument."""

from collections import deque
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QWidget

from igroteka.views import errors

_RETRY_MS = 200


class FileOpenEvents(QObject):
    """Make it before the event loop starts, which delivers the file that launched the app.

    A file waits while a dialog is open, as it would replace the page that the dialog works on.
    """

    file_opened = Signal(Path)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._waiting: deque[Path] = deque()
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self._hand_over)
        application = QCoreApplication.instance()
        assert application is not None
        application.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        with errors.reported():
            if isinstance(event, QFileOpenEvent) and event.file():
                self._waiting.append(Path(event.file()))
                self._hand_over()
                return True
        return False

    def _hand_over(self) -> None:
        # The Finder brings the app to the front, but leaves its window in the Dock.
        self._window.setWindowState(self._window.windowState() & ~Qt.WindowState.WindowMinimized)
        while self._waiting and QApplication.activeModalWidget() is None:
            self.file_opened.emit(self._waiting.popleft())
        if self._waiting:
            self._retry.start()
