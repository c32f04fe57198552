"""Defines the base class of the pages that teach on a `Blackboard`."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtWidgets import QWidget

from igroteka.controllers.common.dialogs import NumberPad
from igroteka.controllers.common.form import Ui
from igroteka.controllers.common.page import Viewers
from igroteka.controllers.common.services import Services
from igroteka.controllers.play.accessible_items import AccessibleItems
from igroteka.controllers.play.announcer import Announcer
from igroteka.controllers.play.pacing import Beat, Pacer
from igroteka.controllers.play.player_input import PlayerInput, PromptedPage
from igroteka.controllers.play.scene_sync import ScenePair
from igroteka.desktop.sound import Sound
from igroteka.views.classroom.lab.blackboard import Blackboard, BoardNote, Frames
from igroteka.views.drawing.exhibit import Exhibit
from igroteka.views.scene.prompt import Overlay, Prompt
from igroteka.views.theme import Look
from igroteka.views.widgets.notes_view import Note, NotesView
from igroteka.views.widgets.scene_view import SceneView
from igroteka.views.wording.game_wording import Item, ItemGroup

_ACTING_MS = 1100


class Slide(NamedTuple):
    """A slide holds all that the page shows at one moment."""

    prompt: Prompt
    exhibit: Exhibit | None = None
    notes: Sequence[Note] = ()
    """The teacher reads these beside the blackboard, while the page `shows_notes`."""
    is_busy: bool = False
    """While the figures are still changing, a screen reader is not told them."""
    board: BoardNote = BoardNote()


class BlackboardPage(PromptedPage):
    """Shows the subclass's `slide` on the teacher's blackboard and the class's.

    Input passes `PlayerInput`, as in a game. Whatever changes the slide calls `refresh`.
    """

    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(parent)
        self.services = services
        self.shown = Slide(Prompt())
        self._scenes = ScenePair(self._make_scene)
        self.scene = self._scenes.own
        self.player_input = PlayerInput(self._scenes.area_of, lambda: False, self)
        self.pacer = Pacer(services.preferences, self)
        self._said: Sequence[str] = ()
        self.player_input.selection_changed.connect(self._draw)
        self.pacer.beat_started.connect(self._show_beat)

    def set_up(self, form: Ui) -> Ui:
        """Set up a form that has a `view` for the blackboard, and the teacher's `notes`."""
        ui: Any = super().set_up(form)
        self._view: SceneView = ui.view
        self._notes: NotesView = ui.notes
        self._announcer = Announcer(self.services.sound_player, self._view)
        self._items = AccessibleItems(self._view, self)
        self._view.show_scene(self.scene)
        self._notes.hide()
        self._items.activated.connect(self.player_input.choose)
        self.player_input.selection_described.connect(self._announcer.say)
        return form

    def slide(self) -> Slide:
        raise NotImplementedError

    @property
    def shows_notes(self) -> bool:
        return self.viewers is Viewers.CLASS_ON_OWN_SCREEN

    def refresh(self) -> None:
        before, self.shown = self.shown, self.slide()
        if self.shown.exhibit != before.exhibit:
            self._stop_acting()
        self.player_input.set_prompt(self.shown.prompt)
        self._draw()
        self._notes.show_notes(self.shown.notes if self.shows_notes else ())
        self._notes.setVisible(bool(self._notes.notes))
        if not self.shown.is_busy:
            self._describe()
        self.updated.emit()

    def act_out(self, frames: Frames) -> None:
        """Animate the way to the exhibit that is shown, with the sounds of a rolling die."""
        rolling = Beat(frames, _ACTING_MS, sound=Sound.RATTLE)
        self.pacer.run([rolling, Beat(None, sound=Sound.LAND)], self.pacer.stop)

    def open_number_pad(self, question: str) -> None:
        NumberPad(question, self.player_input.enter, self.window(), whole=True).open()

    # What every page does.

    def is_for_a_teacher(self) -> bool:
        return True

    def enter(self) -> None:
        self.services.sound_player.prepare()
        self._view.setFocus()
        self._announcer.start_afresh()
        self.refresh()

    def leave(self) -> None:
        self._stop_acting()

    def set_look(self, look: Look) -> None:
        self.scene.set_look(look)

    def present(self, viewers: Viewers | None) -> Blackboard | None:
        super().present(viewers)
        scene = self._scenes.use_class_scene(viewers is not None)
        self._stop_acting()
        self.refresh()
        return scene

    def retranslate(self) -> None:
        self.refresh()
        self._scenes.redraw()

    def _make_scene(self) -> Blackboard:
        scene = Blackboard(self)
        scene.option_chosen.connect(lambda option: self.player_input.choose(option))
        return scene

    def _draw(self) -> None:
        notes: dict[type, object] = {BoardNote: self.shown.board}
        overlay = Overlay(self.player_input.displayed_prompt, self.player_input.selected, notes)
        for scene in self._scenes:
            scene.set_overlay(overlay)
            scene.show_position(self.shown.exhibit)

    def _show_beat(self, beat: Beat) -> None:
        self._announcer.announce_beat(beat, "")
        if callable(beat.cue):
            for scene in self._scenes:
                scene.perform(beat.cue, beat.motion)

    def _stop_acting(self) -> None:
        if self.pacer.beat:
            self.pacer.stop()
            self.services.sound_player.stop_loop()
        for scene in self._scenes:
            scene.finish_animation()

    def _describe(self) -> None:
        """Give a screen reader the slide's things, and have it say what is new."""
        prompt, exhibit = self.shown.prompt, self.shown.exhibit
        sentences = [each for each in exhibit.sentences() if each] if exhibit else []
        items = [Item(". ".join(sentences), None)] * bool(sentences)
        items += [Item(option.label, option, True, option) for option in prompt.options]
        self._items.show_groups([ItemGroup(prompt.headline, items)])
        if self.isVisible():
            self._announcer.announce_prompt(prompt)
            if sentences != self._said:
                self._announcer.say(*sentences)
        self._said = sentences
