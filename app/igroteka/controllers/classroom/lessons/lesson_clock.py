"""Count the time for which a lesson is taught."""

from PySide6.QtCore import QObject, QTimer, Signal

from igroteka.controllers.classroom.lessons.progress import SittingProgress

_SECOND_MS = 1000
_KEPT_EVERY_S = 20


class LessonClock(QObject):
    """This clock times a lesson by counting ticks, so a laptop's sleep is left out."""

    ticked = Signal()
    """The sitting's time has grown."""

    def __init__(self, progress: SittingProgress) -> None:
        super().__init__(progress)
        self._progress, self._seconds = progress, 0
        self._ticker = QTimer(self, interval=_SECOND_MS)
        self._ticker.timeout.connect(self._tick)

    def run(self, is_running: bool) -> None:
        if not is_running:
            self._ticker.stop()
        elif not self._ticker.isActive():
            self._ticker.start()

    def _tick(self) -> None:
        self._seconds += 1
        if self._seconds % _KEPT_EVERY_S == 0:
            self._progress.add_time(_KEPT_EVERY_S)
            self.ticked.emit()
