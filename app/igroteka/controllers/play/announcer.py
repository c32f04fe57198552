"""Plays a game's sounds, and tells a screen reader what to say."""

import re

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QWidget

from igroteka.controllers.play.pacing import Beat
from igroteka.desktop import accessibility
from igroteka.desktop.sound import Sound, SoundPlayer
from igroteka.views.scene.prompt import Prompt


class Announcer(QObject):
    """Plays each beat's sound and speaks for `view`, once however many scenes show the game."""

    def __init__(self, sound_player: SoundPlayer, view: QWidget) -> None:
        super().__init__(view)
        self._sound_player, self._view = sound_player, view
        self._to_repeat: list[Sound] = []
        self._asked: list[str] = []
        self._last_said = ""
        self._repeater = QTimer(self, timerType=Qt.TimerType.PreciseTimer)
        self._repeater.timeout.connect(self._repeat)

    def announce_beat(self, beat: Beat, words: str) -> None:
        self._repeater.stop()
        self._sound_player.stop_loop()
        self.say(words)
        if beat.sound is None:
            return
        self._sound_player.play(beat.sound)
        if beat.motion and beat.repeats > 1:
            self._to_repeat = [beat.sound] * (beat.repeats - 1)
            self._repeater.start(beat.motion // beat.repeats)

    def announce_prompt(self, prompt: Prompt, *, always: bool = False) -> None:
        """Describe the view by the prompt. If it has options, or `always`, say what is new."""
        sentences = _sentences(prompt.headline, prompt.detail)
        self._view.setAccessibleDescription(" ".join(sentences))
        if prompt.options or always:
            new = [each for each in sentences if each not in (*self._asked, self._last_said)]
            self._asked = sentences
            self.say(*new)

    def say(self, *texts: str) -> None:
        if sentences := _sentences(*texts):
            self._last_said = sentences[-1]
            accessibility.announce(self._view, " ".join(sentences).removesuffix("."))

    def start_afresh(self) -> None:
        """Say the next prompt whole, even if it has been said before."""
        self._asked, self._last_said = [], ""

    def stop_sounds(self) -> None:
        self._repeater.stop()
        self._sound_player.stop()

    def _repeat(self) -> None:
        self._sound_player.play(self._to_repeat.pop())
        if not self._to_repeat:
            self._repeater.stop()


def _sentences(*texts: str) -> list[str]:
    """Cut the texts into sentences, each ending in a mark at which a voice pauses."""
    parts = (part for text in texts for part in re.split(r"(?<=[.?!]) ", text) if part)
    return [part if part[-1] in ".?!…" else f"{part}." for part in parts]
