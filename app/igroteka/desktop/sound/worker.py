"""This is the process that `SoundProcess` starts. It does what the lines of its input say."""

import faulthandler
import os
import sys
import time

from PySide6.QtCore import QCoreApplication, QObject, QSocketNotifier, QTimer

from igroteka.desktop.sound.effects import Effects
from igroteka.desktop.sound.sounds import Mood, Sound

STUCK_S = 10
"""After this long in one call the worker ends, and the next one connects afresh."""
LATE_S = 0.5
"""A sound that has waited longer no longer belongs to what is on the screen."""
NO_DEVICE_MS = 30_000
PAUSE_MS = 10_000
"""After this much silence the effects are made anew.

Qt does not tell of a server that has restarted, and goes on playing into the stream of the old one.
Music notices that by itself.
"""
_HEARTBEAT_MS = 2000


class Worker(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._effects = Effects(self)
        self._unfinished = b""
        self._pause = QTimer(self, singleShot=True, interval=PAUSE_MS)
        self._pause.timeout.connect(self._reload_in_silence)
        notifier = QSocketNotifier(sys.stdin.fileno(), QSocketNotifier.Type.Read, self)
        notifier.activated.connect(self._read)
        for interval, slot in ((_HEARTBEAT_MS, _postpone_the_end), (NO_DEVICE_MS, self._give_up)):
            timer = QTimer(self, interval=interval)
            timer.timeout.connect(slot)
            timer.start()
        _postpone_the_end()

    def _read(self) -> None:
        data = os.read(sys.stdin.fileno(), 1 << 16)
        if not data:
            _end()
        *lines, self._unfinished = (self._unfinished + data).split(b"\n")
        for line in lines:
            self._obey(line.decode().split())

    def _obey(self, words: list[str]) -> None:
        match words:
            case ["prepare"]:
                self._effects.prepare()
            case ["play", sound, sent] if time.monotonic() - float(sent) < LATE_S:
                self._effects.play(Sound(sound))
                self._pause.start()
            case ["stop", *sounds]:
                self._effects.stop(*map(Sound, sounds))
            case ["volume", volume]:
                self._effects.set_volume(float(volume))
            case ["music", mood, volume]:
                self._effects.set_music(Mood(mood), float(volume))
            case ["music"] if self._effects.has_music:
                self._effects.set_music(None, 0.0)
                self._pause.start()

    def _reload_in_silence(self) -> None:
        if not self._effects.has_music:
            self._effects.reload()

    def _give_up(self) -> None:
        """Make way for a new worker, since Qt never looks again for a server that was absent."""
        if not self._effects.has_device:
            _end()


def _postpone_the_end() -> None:
    # faulthandler's thread needs no lock of Python's, so it runs while Qt blocks this one.
    faulthandler.dump_traceback_later(STUCK_S, exit=True)


def _end() -> None:
    """Exit without destroying the effects, which would wait for the server."""
    os._exit(0)


def main() -> int:
    # The name that the system's mixer shows.
    QCoreApplication.setApplicationName("igroteka")
    application = QCoreApplication(sys.argv[:1])
    Worker(application)
    return application.exec()


if __name__ == "__main__":
    sys.exit(main())
