"""This module runs work that takes longer than a frame on another thread."""

import queue
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any, TypeVar

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal

from igroteka.models import numerics

T = TypeVar("T")
Cancelled = Callable[[], bool]
_Work = Callable[[Cancelled], Iterable[T]]

_POLL_MS = 10
_POOL = ThreadPoolExecutor(max_workers=4, thread_name_prefix="igroteka")


class _Run:
    """A run starts its work at once, and queues the results for the UI thread."""

    def __init__(self, work: _Work[T], deliver: Callable[[T], None]) -> None:
        self.deliver: Callable[[Any], None] = deliver
        self.results, self.cancelled = queue.SimpleQueue[Any](), threading.Event()
        self.future = _POOL.submit(_produce, work, self.results, self.cancelled)


class JobSignals(QObject):
    """These signals tell the window what any job has found out."""

    numpy_missed = Signal(bool)
    """This is emitted if numpy cannot load: with True if work was refused, False if it went on."""


@cache
def signals() -> JobSignals:
    return JobSignals()


class Job(QObject):
    """A job runs one piece of work at a time off the UI thread, and delivers results on it.

    The worker never touches a Qt object, not even to emit a signal: the UI thread collects the
    results. So a job can be cancelled or destroyed at any moment, and nothing late arrives.
    """

    finished = Signal()
    refused = Signal()
    """This is emitted after `finished` if the work needs numpy and numpy cannot load."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._current: _Run | None = None
        self._timer = QTimer(self, interval=_POLL_MS)
        self._timer.timeout.connect(self._collect)
        # Python waits for its workers before it exits.
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self.cancel)

    @property
    def is_running(self) -> bool:
        return self._current is not None

    def run(self, work: Callable[[], T], deliver: Callable[[T], None]) -> None:
        self._start(lambda cancelled: [work()], deliver)

    def run_checking(self, work: Callable[[Cancelled], T], deliver: Callable[[T], None]) -> None:
        """Run long work, and give it a function that says whether it has been cancelled."""
        self._start(lambda cancelled: [work(cancelled)], deliver)

    def stream(self, work: Callable[[], Iterable[T]], deliver: Callable[[T], None]) -> None:
        """Deliver each result as it comes. Cancelling stops the work at its next result."""
        self._start(lambda cancelled: work(), deliver)

    def cancel(self) -> None:
        self._timer.stop()
        if self._current:
            self._current.cancelled.set()
            self._current.future.cancel()
            self._current = None

    def _start(self, work: _Work[T], deliver: Callable[[T], None]) -> None:
        self.cancel()
        self._current = _Run(work, deliver)
        self._timer.start()

    def _collect(self) -> None:
        if (run := self._current) is None:
            return
        done = run.future.done()
        while not run.results.empty() and not run.cancelled.is_set():
            if numerics.has_failed():
                signals().numpy_missed.emit(False)
            run.deliver(run.results.get())
        if done and not run.cancelled.is_set():
            self.cancel()
            self.finished.emit()
            try:
                run.future.result()  # Raises here what went wrong there.
            except numerics.NumpyUnavailable:
                signals().numpy_missed.emit(True)
                self.refused.emit()


def _produce(work: _Work[T], results: queue.SimpleQueue[T], stop: threading.Event) -> None:
    for result in work(stop.is_set):
        if stop.is_set():
            return
        results.put(result)
