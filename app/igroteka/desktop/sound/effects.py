"""This module plays the sounds through Qt, on whatever output device there is at the time."""

import contextlib
from collections.abc import Iterator
from typing import TYPE_CHECKING

import shiboken6
from PySide6.QtCore import QCoreApplication, QLoggingCategory, QObject, Qt, QTimer, QUrl

from igroteka.desktop.sound.music import Music
from igroteka.desktop.sound.sounds import SILENCE_S, Mood, Sound

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

_LATENCY_MS = 80
_SETTLE_MS = 200
_QUIET = "qt.multimedia*=false"


class _LoopedEffect(QObject):
    """This effect never runs to its end: it loops, and is stopped in its closing silence.

    Qt 6.11 may destroy an effect that ends by itself on the audio thread, which then hangs the
    whole app. One that is stopped is always destroyed on the UI thread.
    """

    def __init__(self, sound: Sound, effect: "QSoundEffect") -> None:
        super().__init__(effect)
        self.effect = effect
        effect.setSource(QUrl(f"qrc{sound.resource}"))
        effect.setLoopCount(effect.Loop.Infinite.value)
        self._ends = sound is not Sound.RATTLE
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.setInterval(round((sound.seconds - SILENCE_S) * 1000) + _LATENCY_MS)
        self._timer.timeout.connect(self.stop)

    def play(self) -> None:
        self.effect.stop()
        self.effect.play()
        if self._ends:
            self._timer.start()

    def stop(self) -> None:
        self._timer.stop()
        self.effect.stop()


class Effects(QObject):
    """This class plays the effects and the music. Any call may block on the sound system."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._voices: dict[Sound, _LoopedEffect] = {}
        self._volume = 1.0
        self._devices: QMediaDevices | None = None
        # Plugging in one cable brings several changes.
        self._settling = QTimer(self, singleShot=True, interval=_SETTLE_MS)
        self._settling.timeout.connect(self.reload)
        self._music = Music(self)
        self._music.stalled.connect(self._settling.start)

    @property
    def has_device(self) -> bool:
        return bool(self._voices)

    @property
    def has_music(self) -> bool:
        return self._music.mood is not None

    def prepare(self) -> None:
        """Load the effects, and again whenever a device comes or goes."""
        if self._devices is not None:
            return
        with _quietly_and_without_ffmpeg():
            try:
                from PySide6.QtMultimedia import QMediaDevices
            except ImportError:  # A system without its sound libraries.
                return
            self._devices = QMediaDevices(self)
            self._devices.audioOutputsChanged.connect(self._settling.start)
            self._devices.defaultAudioOutput()
        self.reload()

    def play(self, sound: Sound) -> None:
        if voice := self._voices.get(sound):
            voice.play()

    def stop(self, *sounds: Sound) -> None:
        for sound in sounds:
            if voice := self._voices.get(sound):
                voice.stop()

    def set_volume(self, volume: float) -> None:
        self._volume = volume
        for voice in self._voices.values():
            voice.effect.setVolume(volume)

    def set_music(self, mood: Mood | None, volume: float) -> None:
        self._music.play(mood, volume)

    def reload(self) -> None:
        """Make the effects anew: one made with no device, or whose only device left, is mute."""
        if self._devices is None:
            return
        from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

        # At once, because effects share one stream, and new ones would join the dead one.
        for voice in self._voices.values():
            voice.stop()
            shiboken6.delete(voice.effect)
        self._voices = {}
        self._music.unload()
        if not QMediaDevices.defaultAudioOutput().isNull():
            self._voices = {sound: _LoopedEffect(sound, QSoundEffect(self)) for sound in Sound}
            self.set_volume(self._volume)
            self._music.load()


@contextlib.contextmanager
def _quietly_and_without_ffmpeg() -> Iterator[None]:
    """Silence Qt and hide its media plugin while it first looks for a sound system.

    It would tell the terminal of each system that it does not find. The plugin costs 12 MB of
    memory, effects do not need it, and the installers leave it out too.
    """
    paths = QCoreApplication.libraryPaths()
    QLoggingCategory.setFilterRules(f"{_QUIET}\ndefault.warning=false")
    QCoreApplication.setLibraryPaths([])
    try:
        yield
    finally:
        QCoreApplication.setLibraryPaths(paths)
        QLoggingCategory.setFilterRules(_QUIET)
