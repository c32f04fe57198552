"""Receives what a second start of the app asks for, and files opened from macOS's Finder."""

import sys
from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QCoreApplication, QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QWidget

from igroteka.desktop.single_instance import Request
from igroteka.views import errors

_RETRY_MS = 200


class StartRequests(QObject):
    """Make it before the event loop starts, which on macOS delivers the file that launched the app.

    A request waits while a dialog is open, as it would replace the page that the dialog works on.
    """

    def __init__(self, window: QWidget, carry_out: Callable[[Request], object]) -> None:
        super().__init__(window)
        self._window, self._carry_out = window, carry_out
        self._waiting: deque[Request] = deque()
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self._hand_over)
        if sys.platform == "darwin" and (application := QCoreApplication.instance()):
            application.installEventFilter(self)

    def add(self, request: Request) -> None:
        """Bring the window to the front, and carry the request out as soon as that is safe."""
        window = self._window
        window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        for each in filter(None, (window, QApplication.activeModalWidget())):
            each.raise_()
            each.activateWindow()
        self._waiting.append(request)
        self._hand_over()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        with errors.reported():
            if isinstance(event, QFileOpenEvent) and event.file():
                self.add(Request(file=event.file()))
                return True
        return False

    def _hand_over(self) -> None:
        while self._waiting and QApplication.activeModalWidget() is None:
            self._carry_out(self._waiting.popleft())
        if self._waiting:
            self._retry.start()
