"""The lesson's timer counts whole seconds down."""

import math

from PySide6.QtCore import QDeadlineTimer, QObject, QTimer, Signal

_TICK_MS = 200
_LINGER_MS = 15_000
"""The timer shows 0:00 for this long, and then goes."""


class Countdown(QObject):
    ticked = Signal()
    ended = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.seconds: int | None = None
        """This many seconds are left. It is None while the timer is not shown."""
        self._deadline = QDeadlineTimer()
        self._ticker = QTimer(self, interval=_TICK_MS)
        self._ticker.timeout.connect(self._tick)
        self._lingering = QTimer(self, singleShot=True, interval=_LINGER_MS)
        self._lingering.timeout.connect(self.stop)
        self._lingering.timeout.connect(self.ticked)

    def start(self, seconds: int) -> None:
        self.seconds, self._deadline = seconds, QDeadlineTimer(seconds * 1000)
        self._lingering.stop()
        self._ticker.start()

    def stop(self) -> None:
        self.seconds = None
        self._ticker.stop()

    def _tick(self) -> None:
        left = math.ceil(self._deadline.remainingTime() / 1000)
        if left != self.seconds:
            self.seconds = left
            self.ticked.emit()
        if not left:
            self._ticker.stop()
            self._lingering.start()
            self.ended.emit()


def clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
