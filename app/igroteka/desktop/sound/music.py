"""This module plays one loop of music at a time, for `Effects`."""

from typing import TYPE_CHECKING

import shiboken6
from PySide6.QtCore import (
    QEasingCurve,
    QObject,
    QSignalBlocker,
    QTimer,
    QUrl,
    QVariantAnimation,
    Signal,
)

from igroteka.desktop.sound.sounds import Mood

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect

FADE_MS = 600
LATE_MS = 3000
"""If the music is this late in starting over, the sound system has stopped taking it."""
# Qt counts no rounds of an infinite loop. These last for years, so none ends by itself.
_ROUNDS = 2**31 - 1


class _Loop(QObject):
    """A loop starts at full volume, as its file begins in silence, and glides to any other."""

    def __init__(self, mood: Mood, effect: "QSoundEffect") -> None:
        super().__init__(effect)
        self.effect = effect
        effect.setSource(QUrl(f"qrc{mood.resource}"))
        effect.setLoopCount(_ROUNDS)
        self._is_running = False
        self._glide = QVariantAnimation(self, duration=FADE_MS)
        self._glide.setEasingCurve(QEasingCurve.Type.InOutSine)
        self._glide.valueChanged.connect(effect.setVolume)
        self._glide.finished.connect(self._stop_if_silent)
        self.watchdog = QTimer(self, interval=round(mood.seconds * 1100) + LATE_MS)
        effect.loopsRemainingChanged.connect(self._note_round)

    def play(self, volume: float) -> None:
        if self._is_running:
            self._glide.stop()
            # Or it would report, for an instant, the new volume at the old glide's time.
            with QSignalBlocker(self._glide):
                self._glide.setKeyValues([(0.0, self.effect.volume()), (1.0, volume)])
            self._glide.start()
        elif volume:
            self._is_running = True
            self.effect.setVolume(volume)
            self.effect.play()
            self.watchdog.start()

    def stop(self) -> None:
        self._is_running = False
        self._glide.stop()
        self.watchdog.stop()
        self.effect.stop()

    def _stop_if_silent(self) -> None:
        if not self._glide.endValue():
            self.stop()

    def _note_round(self) -> None:
        if self._is_running:
            self.watchdog.start()


class Music(QObject):
    """This class fades the old mood out under the new one. It loads a loop when first needed."""

    stalled = Signal()
    """The sound system no longer takes the music, and has not said so."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.mood: Mood | None = None
        self._volume = 0.0
        self._has_device = False
        self._loops: dict[Mood, _Loop] = {}

    def play(self, mood: Mood | None, volume: float) -> None:
        if self.mood in self._loops and self.mood is not mood:
            self._loops[self.mood].play(0.0)
        self.mood, self._volume = mood, volume
        if mood and self._has_device:
            self._loop(mood).play(volume)

    def unload(self) -> None:
        for loop in self._loops.values():
            loop.stop()
            shiboken6.delete(loop.effect)
        self._loops, self._has_device = {}, False

    def load(self) -> None:
        """Go on with the mood, now that there is a device."""
        self._has_device = True
        self.play(self.mood, self._volume)

    def _loop(self, mood: Mood) -> _Loop:
        if mood not in self._loops:
            from PySide6.QtMultimedia import QSoundEffect

            self._loops[mood] = _Loop(mood, QSoundEffect(self))
            self._loops[mood].watchdog.timeout.connect(self.stalled)
        return self._loops[mood]
