"""Plays the effects, or stays silent where the system has no sound."""

from enum import StrEnum
from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, QUrl

from igroteka.desktop.settings import Preferences
from igroteka.generated import resources_rc  # noqa: F401  (registers the resources)

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect


_QUIET = "qt.multimedia*=false"


class Sound(StrEnum):
    RATTLE = "rattle"
    LAND = "land"
    STEP = "step"
    CAPTURE = "capture"
    HOME = "home"
    WIN = "win"
    SKIP = "skip"
    CHOOSE = "choose"
    LATCH = "latch"
    LOW = "low"
    HIGH = "high"
    PHONE = "phone"
    DEAL = "deal"
    REFUSE = "refuse"

    @property
    def resource(self) -> str:
        return f":/sounds/{self.value}.wav"


class Speaker(QObject):
    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self._preferences = preferences
        self._effects: dict[Sound, QSoundEffect] = {}
        self._loop: Sound | None = None
        preferences.changed.connect(self._set_volume)

    def prepare(self) -> None:
        """Load the effects. That takes a moment, so it waits for the first game."""
        if self._effects:
            return
        # Qt tells the terminal of every sound system that it tries and does not find.
        QLoggingCategory.setFilterRules(f"{_QUIET}\ndefault.warning=false")
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect

            if QMediaDevices.defaultAudioOutput().isNull():
                return
        except ImportError:  # Linux without libpulse
            return
        finally:
            QLoggingCategory.setFilterRules(_QUIET)
        for sound in Sound:
            self._effects[sound] = effect = QSoundEffect(self)
            effect.setSource(QUrl(f"qrc{sound.resource}"))
        self._effects[Sound.RATTLE].setLoopCount(QSoundEffect.Loop.Infinite.value)
        self._set_volume()

    def play(self, sound: Sound) -> None:
        """Play once; the rattle goes on until `stop_loop`."""
        if sound is Sound.RATTLE:
            self._loop = sound
        if effect := self._effects.get(sound):
            effect.play()

    def stop_loop(self) -> None:
        if self._loop and (effect := self._effects.get(self._loop)):
            effect.stop()
        self._loop = None

    def stop(self) -> None:
        self.stop_loop()
        for effect in self._effects.values():
            effect.stop()

    def _set_volume(self) -> None:
        settings = self._preferences.value
        # Squared, because the ear hears a linear slider as all or nothing.
        volume = 0 if settings.muted else (settings.volume / 100) ** 2
        for effect in self._effects.values():
            effect.setVolume(volume)
