"""This module plays sounds in a second process, so a stuck server cannot freeze the window.

Qt waits for PulseAudio without a limit when it connects and when it closes a stream. A thread would
not help, because PySide holds Python's lock all that time.
"""

import contextlib
import math
import os
import subprocess
import sys
import time
import weakref

from PySide6.QtCore import QObject

from igroteka.desktop import bundle
from igroteka.desktop.sound.sounds import Mood, Sound

FROZEN_ARGUMENT = "--sound-worker"
"""This argument makes a bundled copy run `worker` in place of the app."""
RESTART_S = 5.0
"""This is the least time between two starts, so that a worker that cannot run costs little."""


def command() -> list[str]:
    if bundle.folder():
        return [sys.executable, FROZEN_ARGUMENT]
    # -P, so that a stray Python file in the current folder is not imported.
    return [sys.executable, "-P", "-m", "igroteka.desktop.sound.worker"]


class SoundProcess(QObject):
    """This class passes each call on to `worker` as a line, and never waits for it.

    A worker that has ended is replaced at the next sound.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker: _Worker | None = None
        self._started = -math.inf
        self._volume = 1.0
        self._music: tuple[Mood | None, float] = None, 0.0

    def prepare(self) -> None:
        if self._worker and self._worker.is_running:
            return
        if time.monotonic() - self._started < RESTART_S:
            return
        self._started = time.monotonic()
        with contextlib.suppress(OSError):
            self._worker = _Worker()
            self.set_volume(self._volume)
            self.set_music(*self._music)
            self._send("prepare")

    def play(self, sound: Sound) -> None:
        self.prepare()
        self._send("play", sound, time.monotonic())

    def stop(self, *sounds: Sound) -> None:
        self._send("stop", *sounds)

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        self._send("volume", volume)

    def set_music(self, mood: Mood | None, volume: float) -> None:
        self._music = mood, volume
        self._send("music", *(self._music if mood else ()))

    def _send(self, *words: object) -> None:
        if self._worker:
            self._worker.send(" ".join(map(str, words)))


class _Worker:
    """This is the running process. It is killed when this object goes, or when the app exits."""

    def __init__(self) -> None:
        self._process = subprocess.Popen(
            command(),
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            # Makes glibc give back the buffers in which the sounds were decoded, some 3 MB.
            env={"MALLOC_MMAP_THRESHOLD_": "16384"} | os.environ,
        )
        assert self._process.stdin
        self._pipe = self._process.stdin.fileno()
        os.set_blocking(self._pipe, False)
        weakref.finalize(self, _kill, self._process)

    @property
    def is_running(self) -> bool:
        return self._process.poll() is None

    def send(self, line: str) -> None:
        # A pipe takes a line this short whole or not at all. If it is full or closed, the worker
        # is stuck or gone, and the next one starts from silence.
        with contextlib.suppress(OSError):
            os.write(self._pipe, f"{line}\n".encode())


def _kill(process: subprocess.Popen[bytes]) -> None:
    with process:
        process.kill()
