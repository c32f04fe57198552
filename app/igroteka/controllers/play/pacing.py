"""Acts an action out as a row of timed beats."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from igroteka.desktop.sound import Sound
from igroteka.desktop.storage.settings import Animation, Preferences, Settings

# What each setting does to the time for motion, and to the time for reading.
_STRETCH = {
    Animation.SLOW: (1.6, 1.5),
    Animation.NORMAL: (1.0, 1.0),
    Animation.FAST: (0.5, 0.6),
    Animation.OFF: (0.0, 1.0),
}
_COMPUTER_STRETCH = {
    Animation.SLOW: (2.0, 2.4),
    Animation.NORMAL: (1.0, 1.0),
    Animation.FAST: (0.5, 0.5),
    Animation.OFF: (0.0, 0.4),
}
# The turn's colour must not change more than three times a second.
_LEAST_TURN_MS = 340


@dataclass(frozen=True)
class Beat:
    """A beat is one timed step of an action's animation. Times are in ms at normal speed."""

    cue: object
    """The scene acts this out: a game's event, or a moment such as the phone ringing."""
    motion: int = 0
    rest: int = 0
    """This pause for reading follows the motion. It remains when animation is off."""
    sound: Sound | None = None
    repeats: int = 1
    """The sound plays this many times, spread over the motion."""
    held: bool = False
    """The beat lasts until it is skipped."""
    suspense: bool = False
    """The action's result stays hidden during the beat."""

    def stretched(self, motion: float, rest: float) -> "Beat":
        return replace(self, motion=round(self.motion * motion), rest=round(self.rest * rest))


class Pacer(QObject):
    """Times beats and pauses for a `GameSession`.

    There is one timer, so `stop` leaves nothing behind that could fire later.
    """

    beat_started = Signal(object)

    def __init__(self, preferences: Preferences, parent: QObject) -> None:
        super().__init__(parent)
        self.time_scale = 1.0
        """Every duration is multiplied by this. With 0 a game runs as fast as it can."""
        self.beat: Beat | None = None
        """This is the running beat, with its times already scaled."""
        self.last_cue: object = None
        self._preferences = preferences
        self._queued: deque[Beat] = deque()
        self._then: Callable[[], object] = self.stop
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._advance)

    def run(self, beats: Iterable[Beat], then: Callable[[], object]) -> None:
        """Start the first beat now, and call `then` when the last one has ended."""
        self._queued, self._then = deque(beats), then
        self._advance()

    def call_later(self, milliseconds: int, then: Callable[[], object]) -> None:
        """Call `then` after a pause in which no beat runs."""
        self._then = then
        self._timer.start(round(milliseconds * self.time_scale))

    def skip_beat(self) -> None:
        if self.beat:
            self._advance()

    def stop(self) -> None:
        """Drop the beats or the pause, without calling what was to follow."""
        self._timer.stop()
        self._queued.clear()
        self.beat = self.last_cue = None

    def _advance(self) -> None:
        self._timer.stop()
        if not self._queued:
            self.beat = None
            self._then()
            return
        motion, rest = _STRETCH[self._preferences.value.animation]
        beat = self._queued.popleft().stretched(motion * self.time_scale, rest * self.time_scale)
        self.beat, self.last_cue = beat, beat.cue
        if not beat.held:
            self._timer.start(beat.motion + beat.rest)
        self.beat_started.emit(beat)


def at_computer_speed(beats: Iterable[Beat], settings: Settings, *, unhurried: bool) -> list[Beat]:
    """Stretch a computer player's beats. If `unhurried`, they last a third of a second at least."""
    paced = [beat.stretched(*_COMPUTER_STRETCH[settings.computer_speed]) for beat in beats]
    motion, rest = _STRETCH[settings.animation]
    lacking = _LEAST_TURN_MS - sum(beat.motion * motion + beat.rest * rest for beat in paced)
    if unhurried and lacking > 0:
        paced[-1] = replace(paced[-1], rest=paced[-1].rest + math.ceil(lacking / rest))
    return paced
