"""Runs slow work off the UI thread, and shows its progress if it lasts."""

import traceback
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TypeVar

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from igroteka.controllers.common.form import Dialog, main_window_of
from igroteka.desktop.job import Job
from igroteka.generated.common.ui_progress_dialog import Ui_ProgressDialog
from igroteka.models.documents import UnreadableFile

T = TypeVar("T")

# Quick work shows no dialog, and one that has appeared stays long enough not to be a flash.
_DELAY_MS, _LEAST_SHOWN_MS = 500, 500
_REFRESH_MS = 100
_BAR_STEPS = 1000


class _CancelledError(Exception):
    pass


class Progress:
    """Lets the work tell how far it is, and stops it by an exception once it is cancelled."""

    share: float | None = None
    """The finished share of the work goes from 0 to 1, and is None while it is not known."""
    is_cancelled = False

    def through(self, items: Iterable[T], total: int) -> Iterator[T]:
        """Yield the items, and move the bar with them. How long the rest takes is not known."""
        for done, item in enumerate(self.until_cancelled(items)):
            self.share = done / max(total, done + 1)
            yield item
        self.share = None

    def until_cancelled(self, items: Iterable[T]) -> Iterator[T]:
        for item in items:
            if self.is_cancelled:
                raise _CancelledError
            yield item


class ProgressDialog(Dialog):
    def __init__(self, parent: QWidget, text: str, progress: Progress) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_ProgressDialog())
        ui.text.setText(text)
        ui.bar.setAccessibleName(text)
        self._progress = progress
        refresh = QTimer(self, interval=_REFRESH_MS)
        refresh.timeout.connect(self._show_share)
        refresh.start()
        self._show_share()

    def _show_share(self) -> None:
        share = self._progress.share
        self.ui.bar.setMaximum(0 if share is None else _BAR_STEPS)
        if share is not None:
            self.ui.bar.setValue(round(share * _BAR_STEPS))


class Task(QObject):
    """Runs one piece of slow work. It outlives the dialog that began it, and a quit cancels it.

    Cancel drops the result, but the work itself stops only in a loop of its `Progress`. So work
    that changes anything must be able to roll back.
    """

    ended = Signal()

    def __init__(self, parent: QWidget, text: str) -> None:
        self._main = main_window_of(parent)
        super().__init__(self._main)
        self._text = text
        self._progress = progress = Progress()
        self._job = Job(self)
        self._ending: Callable[[], object] | None = None
        self._delay = QTimer(self, singleShot=True, interval=_DELAY_MS)
        self._delay.timeout.connect(self._open_dialog)
        self._least_shown = QTimer(self, singleShot=True, interval=_LEAST_SHOWN_MS)
        self._least_shown.timeout.connect(self._end_if_due)
        # Python waits for the worker before it exits, so the work cleans up after itself.
        self.destroyed.connect(partial(setattr, progress, "is_cancelled", True))
        if application := QApplication.instance():
            application.aboutToQuit.connect(self._stop)

    @property
    def is_running(self) -> bool:
        return self._job.is_running or self._least_shown.isActive()

    def run(
        self,
        work: Callable[[Progress], T],
        then: Callable[[T], object],
        failed: Callable[[OSError | UnreadableFile], object],
    ) -> None:
        """Start the work. Unless it is cancelled, `then` or `failed` follows on the UI thread."""
        progress = self._progress

        def attempt() -> Callable[[], object]:
            try:
                return partial(then, work(progress))
            except Exception as error:
                # Whatever the work holds open, such as a database, is let go on its own thread.
                traceback.clear_frames(error.__traceback__)
                if isinstance(error, OSError | UnreadableFile):
                    return partial(failed, error)
                return partial(_raise, error)

        self._job.run(attempt, self._take_ending)
        self._delay.start()

    def _open_dialog(self) -> None:
        parent = QApplication.activeModalWidget() or self._main
        dialog = ProgressDialog(parent, self._text, self._progress)
        dialog.rejected.connect(self._stop)
        self.ended.connect(dialog.accept)
        dialog.open()
        self._least_shown.start()

    def _take_ending(self, ending: Callable[[], object]) -> None:
        self._ending, self._progress.share = ending, 1
        self._end_if_due()

    def _end_if_due(self) -> None:
        if (ending := self._ending) and not self._least_shown.isActive():
            self._stop()
            self.ended.emit()
            ending()

    def _stop(self) -> None:
        self._progress.is_cancelled = True
        self._job.cancel()
        self._delay.stop()
        self._least_shown.stop()
        self.deleteLater()


def _raise(error: Exception) -> None:
    """Raise a fault of the program on the UI thread, where it is logged as any other."""
    raise error
