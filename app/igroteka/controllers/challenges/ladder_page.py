"""Shows one person's ladder, and starts the game for the rung that they choose."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from igroteka.controllers.challenges.ladder_games import climb_of, next_game
from igroteka.controllers.challenges.scene_page import ScenePage
from igroteka.controllers.common.services import Services
from igroteka.controllers.play.pacing import Beat, Pacer
from igroteka.desktop.sound import Sound
from igroteka.models.challenges.ladder import RUNGS, Climb, Rung
from igroteka.models.person import Person
from igroteka.views.challenges import ladder_wording as wording
from igroteka.views.challenges.ladder_scene import LadderPicture, LadderScene
from igroteka.views.scene.prompt import Option, Overlay, Prompt, Tone
from igroteka.views.wording.game_wording import Item, ItemGroup
from igroteka.views.wording.text import tr

_CLIMBING_MS = 2400


class LadderPage(ScenePage[LadderScene]):
    game_requested = Signal(object, object)
    """This carries the match, and its autosave if it is under way."""
    back_requested = Signal(str)
    """This carries the person's id."""

    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(LadderScene, services, parent)
        self._person, self.climb, self.chosen = Person(), Climb(), RUNGS[0]
        self._just_beaten: Rung | None = None
        self.pacer = Pacer(services.preferences, self)
        self.pacer.beat_started.connect(self._show_beat)
        services.library.people.names_changed.connect(self._read_again)

    def show_person(self, person_id: str) -> None:
        """Turn to that person's ladder. A rung won since it was last shown is celebrated."""
        before = self.climb.beaten if person_id == self._person.id else RUNGS
        self._person = Person(person_id)
        self._read()
        self._just_beaten = next((each for each in self.climb.beaten if each not in before), None)
        under_way = (rung for rung in RUNGS if rung.key in self.climb.under_way)
        self.chosen = self.climb.next_rung or next(under_way, RUNGS[-1])

    # What every page does.

    def enter(self) -> None:
        self.services.sound_player.prepare()
        self.ui.view.setFocus()
        self._announcer.start_afresh()
        self._refresh()
        if rung := self._just_beaten:
            self._just_beaten = None
            self.pacer.run([Beat(rung, _CLIMBING_MS, sound=Sound.CHEER)], self.pacer.stop)

    def leave(self) -> None:
        self.pacer.stop()
        for scene in self.scenes:
            scene.finish_animation()

    def retranslate(self) -> None:
        self._refresh()
        self.scenes.redraw()

    # Showing the ladder.

    def _read(self) -> None:
        person_id = self._person.id
        self._person = self.services.library.people.find(person_id) or Person(person_id)
        self.climb = climb_of(self.services, person_id)

    def _read_again(self) -> None:
        self._read()
        self._refresh()

    def _prompt(self) -> Prompt:
        climb, rung = self.climb, self.chosen
        rungs = tuple(
            Option(
                wording.standing(
                    each, is_beaten=each in climb.beaten, is_reached=climb.has_reached(each)
                ),
                partial(self._choose, each),
                each,
                number=each.number,
            )
            for each in RUNGS
        )
        back = Option(
            tr("Back"), lambda: self.back_requested.emit(self._person.id), tone=Tone.PLAIN
        )
        is_under_way = rung.key in climb.under_way
        is_beaten = rung in climb.beaten and not is_under_way
        label = tr("Next game") if is_under_way else tr("Play again") if is_beaten else tr("Play")
        play = Option(label, self._play, tone=Tone.YES, enabled=climb.has_reached(rung))
        said, name = wording.lines(rung), wording.name(rung)
        speech = said.match_lost if is_beaten else said.greeting
        terms = wording.terms() if play.enabled else tr("Beat the ones below first.")
        detail = f"{wording.what_is_new(rung)} {terms}"
        if not play.enabled:
            return Prompt(name, detail, (*rungs, back), disabled=(play,), remark=speech, back=back)
        return Prompt(name, detail, (*rungs, back, play), play, remark=speech, back=back)

    def _refresh(self) -> None:
        self.player_input.set_prompt(prompt := self._prompt())
        self._draw()
        score = wording.score_in_words(self.climb.score(self.chosen))
        said = wording.quoted(self.chosen, prompt.remark)
        items = [Item(f"{said} {prompt.detail} {score}", None)]
        items += [Item(option.label, option, True, option) for option in prompt.options]
        self._items.show_groups([ItemGroup(tr("The ladder"), items)])
        if self.isVisible():
            self._announcer.say(said, prompt.detail, score)
        self.updated.emit()

    def _draw(self) -> None:
        climb, rung, asked = self.climb, self.chosen, self.player_input
        score = climb.score(rung) if climb.has_reached(rung) else None
        picture = LadderPicture(self._person.face, climb.beaten, climb.next_rung, rung, score)
        for scene in self.scenes:
            scene.set_overlay(Overlay(asked.displayed_prompt, asked.selected))
            scene.show_position(picture)

    def _show_beat(self, beat: Beat) -> None:
        self._announcer.announce_beat(beat, "")
        for scene in self.scenes:
            scene.perform(beat.cue, beat.motion)

    def _choose(self, rung: Rung) -> None:
        self.chosen = rung
        self._refresh()

    def _play(self) -> None:
        self.game_requested.emit(*next_game(self.services, self._person.seat, self.chosen))
