"""This module keeps the screen on during a lesson."""

import logging
import threading

_log = logging.getLogger(__name__)


class KeepAwake:
    def __init__(self) -> None:
        self._release: threading.Event | None = None

    def hold(self) -> None:
        if self._release is None:
            self._release = threading.Event()
            # On its own thread, because asking the desktop can take seconds.
            threading.Thread(target=_stay_awake, args=[self._release], daemon=True).start()

    def release(self) -> None:
        if self._release:
            self._release.set()
            self._release = None


def _stay_awake(release: threading.Event) -> None:
    try:
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            release.wait()
    except Exception:  # A screen that may dim is no reason to disturb a lesson.
        _log.exception("Could not keep the screen awake")
