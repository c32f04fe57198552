"""The page on which any one game is played."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from igroteka.controllers.common.dialogs import MessageDialog, QuestionDialog
from igroteka.controllers.common.number_pad import NumberPad
from igroteka.controllers.common.services import Services
from igroteka.controllers.common.viewers import Viewers
from igroteka.controllers.games import RegisteredGame
from igroteka.controllers.play import prompts
from igroteka.controllers.play.accessible_items import AccessibleItems
from igroteka.controllers.play.announcer import Announcer
from igroteka.controllers.play.class_choice import ClassLineup
from igroteka.controllers.play.demo_bar import DemoBar
from igroteka.controllers.play.hints import Hints
from igroteka.controllers.play.lineups import Lineups
from igroteka.controllers.play.moves_panel import MovesPanel
from igroteka.controllers.play.pacing import Beat
from igroteka.controllers.play.player_input import PlayerInput
from igroteka.controllers.play.plugin import Congratulation
from igroteka.controllers.play.position_reader import PositionReader
from igroteka.controllers.play.presenter import Hint
from igroteka.controllers.play.prompted_page import PromptedPage
from igroteka.controllers.play.running_lesson import RunningLesson
from igroteka.controllers.play.scene_sync import SceneSync
from igroteka.controllers.play.session import GameSession, Mode, State
from igroteka.controllers.play.setup_dialog import SetupDialog
from igroteka.controllers.play.sidebar import Sidebar
from igroteka.controllers.play.team_roster import TeamRoster
from igroteka.generated.pages.ui_game_page import Ui_GamePage
from igroteka.models.match import Lineup, Match
from igroteka.views.scene.game_scene import GameScene
from igroteka.views.scene.prompt import Overlay, Prompt, Typing
from igroteka.views.scene.roster import RosterNote
from igroteka.views.theme import Look
from igroteka.views.widgets.chart import Chart
from igroteka.views.wording.text import tr

_NEW_GAME_WAIT_S = 0.25


class GamePage(PromptedPage):
    """Wires one game's parts together.

    Input goes down through `PlayerInput` to the `GameSession`. Whatever the session then has to
    show comes back through `_update`.
    """

    started = Signal()
    """A match has been loaded, and the page should come to the front."""
    home_requested = Signal()

    def __init__(self, game: RegisteredGame[Any], services: Services, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_GamePage()
        self.set_up(ui)
        self.kind, self.wording = game.kind, game.wording
        self.current_game = services.current_games[game.kind]
        self._services, self._plugin = services, game.plugin
        self._presenter = presenter = game.plugin.presenter
        self._was_assisted = False
        self._teachers_panel_asked_for = False
        self._congratulation: Congratulation | None = None
        self._opening: tuple[Beat, ...] = ()
        """A new game's first beats, while they wait for the class to find its teams."""
        self._roster = TeamRoster(services.library)
        self._lineups = Lineups(game.kind, game.plugin, services)
        self.lesson: RunningLesson | None = None
        """The lesson that is under way, which may have set this game up."""

        self.session: GameSession[Any] = GameSession(
            presenter.script, self._save, services.preferences, self
        )
        session = self.session
        self.scene_sync = SceneSync(session, presenter, game.plugin.scene, self)
        self.player_input = PlayerInput(
            self.scene_sync.scenes.area_of, lambda: session.is_saving, self
        )
        self.hints = Hints(session, presenter, self)
        self._announcer = Announcer(services.sound_player, ui.view)
        items = AccessibleItems(ui.view, self)
        self._reader = PositionReader(
            session, game.wording, game.plugin.description, self._announcer, items
        )
        self.demo_bar = DemoBar(session, self)
        self.panels = [
            MovesPanel(session, game.wording, ui.panels),
            *game.plugin.panels(session, services, ui.panels),
        ]
        self._prompter = prompts.Prompter(
            session,
            presenter,
            game.wording,
            self.panels,
            open_number_pad=self._open_number_pad,
            play_again=self._play_again,
            go_home=self.home_requested.emit,
        )
        self.sidebar = Sidebar(ui.panels, self.panels)
        ui.game_layout.addWidget(self.demo_bar)
        ui.view.show_scene(self.scene_sync.scene)
        self.addActions(self.findChildren(QAction))

        # The way down.
        self.scene_sync.option_chosen.connect(self.player_input.choose)
        self.scene_sync.option_touched.connect(self.player_input.preview)
        items.activated.connect(self._choose_target)
        ui.chart.close_requested.connect(self.hide_chart)
        # The way back.
        session.beat_started.connect(self._show_beat)
        session.settled.connect(self._show_position)
        session.status_changed.connect(self._show_status)
        session.interrupted.connect(self._drop_what_runs)
        session.players_seated.connect(self._reset_panels)
        session.demo_ended.connect(self._play_again)
        # Changes that leave the game as it is.
        self.player_input.selection_changed.connect(self._show_selection)
        self.player_input.selection_described.connect(self._announcer.say)
        self.hints.found.connect(self._show_hint)
        self.sidebar.toggled.connect(self.updated)
        services.library.people.names_changed.connect(self._fetch_names)
        for panel in self.panels:
            panel.content_changed.connect(self._show_status)
            panel.announced.connect(self._announcer.say)

    @property
    def chart(self) -> Chart | None:
        return next((panel.chart for panel in self.panels if panel.chart), None)

    @property
    def is_assisted(self) -> bool:
        session = self.session
        return session.match.assisted and session.mode is Mode.GAME

    @property
    def path(self) -> Path | None:
        """The user's own file of the game on the page, if it has one."""
        return self.current_game.path if self.session.mode is Mode.GAME else None

    def is_for_a_teacher(self) -> bool:
        return self._teachers_panel_asked_for or self.session.mode is Mode.LESSON

    @staticmethod
    def assisted_sentence() -> str:
        return tr("This game is assisted: it is counted apart in the statistics.")

    # Getting a match going.

    def ask_for_setup(self, *, with_a_clicker: bool = False) -> SetupDialog:
        dialog = self._plugin.setup_dialog(self._services, self.window())
        dialog.lineup_chosen.connect(self.start)
        if with_a_clicker:
            dialog.start_on_arrows()
        if (old := self.current_game.unfinished()) and len(old.history):
            dialog.show_kept_notice(is_unsaved=self.current_game.is_unsaved)
        dialog.open()
        return dialog

    def start(self, lineup: Lineup[Any], of_class: ClassLineup | None = None) -> None:
        match = self._lineups.new_match(lineup, of_class)
        self.open(match)
        self._opening = tuple(self._plugin.opening_beats(match, self._services.settings))
        if not self._roster.shows_teams:
            self._show_opening()

    def start_demo(self) -> None:
        self._load(self._lineups.demo_match(), Mode.DEMO)

    def open(self, match: Match[Any], source: Path | None = None) -> None:
        if source:
            self._lineups.recognise(match)
        self.current_game.switch_to(match, source)
        # So that the game is on the disk before it is shown, unless the disk is very slow.
        self._services.writer.wait(_NEW_GAME_WAIT_S)
        self._load(match)

    def open_for_the_lesson(self, match: Match[Any]) -> None:
        """Play a lesson's game, which has no autosave: the `lesson` keeps it."""
        self._load(match)

    def resume(self) -> None:
        if match := self.current_game.resume():
            self._load(match)

    def return_to_game(self) -> None:
        """Go on with the match that was on the page, even a finished one."""
        self._load(self.session.match)

    def rename(self, seat: int, name: str) -> None:
        match = self.session.match
        if renamed := self._lineups.renamed(match, match.seats[seat], name):
            self.session.reseat(seat, renamed)
        else:
            why = tr("Each pupil needs a name that nobody else in the class has.")
            MessageDialog(self.window(), tr("The name was not changed"), why).open()

    def _save(self, then: Callable[[], None]) -> None:
        if self.lesson and self.lesson.owns(self.session.match):
            self.lesson.save_game(then)
        else:
            self.current_game.save(then)

    def _play_again(self) -> None:
        session = self.session
        match = self._lineups.rematch(session.match)
        if session.is_demo:
            session.load(match, session.mode)
        else:
            match.earlier = (*session.match.earlier, session.match.game)
            self.open(match)

    def _load(self, match: Match[Any], mode: Mode = Mode.GAME) -> None:
        self._opening = ()
        self._roster.show_teams(match)
        if self.lesson and self.lesson.owns(match):
            mode = Mode.LESSON
        self.session.load(match, mode)
        self.started.emit()

    def _hide_teams(self) -> None:
        self._roster.hide_teams()
        self._show_status()
        self._show_opening()

    def _show_opening(self) -> None:
        beats, self._opening = self._opening, ()
        self.session.open_with(beats)

    # What every page does.

    def enter(self) -> None:
        self._services.sound_player.prepare()
        # The page that was left has just stopped the music.
        self._play_music()
        self.ui.view.setFocus()

    def leave(self) -> None:
        self.session.suspend()
        self._services.sound_player.set_mood(None)

    def set_look(self, look: Look) -> None:
        self.scene_sync.scene.set_look(look)

    def present(self, viewers: Viewers | None) -> GameScene | None:
        super().present(viewers)
        scene = self.scene_sync.use_class_scene(viewers is not None)
        self._show_status()
        return scene

    def show_teachers_panel(self) -> None:
        self._teachers_panel_asked_for = True
        self._show_status()
        moves, *games_own = self.panels
        self.sidebar.bring_up(games_own[0] if games_own else moves)

    def retranslate(self) -> None:
        self._hide_hint()
        if self.session.has_match:
            self.scene_sync.retranslate()
            self._show_status()
            self._reader.refresh()

    # What a person asks for.

    def undo(self) -> None:
        if self.session.mode is Mode.LESSON and self.session.match.game.is_over:
            text = tr(
                "Its prizes are recorded. They change when you have played it to its end again."
            )
            answers = {tr("&Correct"): self._undo}
            QuestionDialog(self.window(), tr("Correct the finished game?"), text, answers).open()
        else:
            self._undo()

    def _undo(self) -> None:
        start = self.session.match.history.position
        self.session.undo()
        self._reader.announce_jump(start)

    def redo(self) -> None:
        start = self.session.match.history.position
        self.session.redo()
        self._reader.announce_jump(start)

    def read_position_out(self) -> None:
        notes = (words for panel in self.panels for words in panel.notes_in_words())
        self._reader.read_out(self.player_input.prompt, notes)

    def _choose_target(self, target: object) -> None:
        if target is not None and (option := self.player_input.prompt.option_for(target)):
            self.player_input.choose(option)

    def _open_number_pad(self) -> None:
        prompt = self.player_input.prompt
        counts = prompt.typing is Typing.COUNT
        question = prompt.detail if counts else prompt.headline
        pad = NumberPad(question, self.player_input.enter, self.window(), whole=counts)
        self.session.interrupted.connect(pad.reject)
        pad.open()

    # Showing the session.

    def _show_beat(self, beat: Beat) -> None:
        self._hide_hint()
        self._find_congratulation()
        self._announcer.announce_beat(beat, self.wording.event(beat.cue, self.session.match))
        self._update(partial(self.scene_sync.perform, beat))

    def _show_position(self) -> None:
        self._services.sound_player.stop_loop()
        self._find_congratulation()
        self._update(self.scene_sync.show_position)
        if self._congratulation and self.session.is_ready:
            self._announcer.say(self._congratulation.words)
        self._reader.refresh()
        self._reader.show_marks(self.player_input.prompt)

    def _find_congratulation(self) -> None:
        session = self.session
        is_due = session.game.is_over and session.has_music_and_remarks and not session.is_demo
        self._congratulation = (
            self._plugin.congratulation(session.match, self._services) if is_due else None
        )

    def _show_status(self) -> None:
        if self.session.is_saving:
            # The match is ahead of what the scenes may show, but the menus can follow it.
            self.updated.emit()
        else:
            self._update(self.scene_sync.show_overlay)
            self._reader.show_marks(self.player_input.prompt)

    def _update(self, draw: Callable[[Overlay], None]) -> None:
        """Refresh the panels, ask the next question, draw the scenes once, and tell the window."""
        for panel in self.panels:
            panel.viewers = self.viewers
            panel.refresh()
        self.sidebar.refresh()
        self.player_input.set_prompt(self._prompt())
        draw(self.overlay())
        if self.session.state is not State.SUSPENDED:
            waits = self._roster.shows_teams
            self._announcer.announce_prompt(self.player_input.prompt, always=waits)
        self._play_music()
        self.demo_bar.refresh()
        if self.chart:
            self.ui.chart.show_chart(self.chart)
        self.ui.shown.setCurrentWidget(self.ui.chart if self.chart else self.ui.view)
        if self.is_assisted and not self._was_assisted:
            self.message_changed.emit(self.assisted_sentence())
        self._was_assisted = self.is_assisted
        self.updated.emit()
        self.player_input.run_queued()

    def _play_music(self) -> None:
        session = self.session
        if session.state is not State.SUSPENDED:
            mood = self._presenter.music(session) if session.has_music_and_remarks else None
            self._services.sound_player.set_mood(mood)

    def _prompt(self) -> Prompt:
        if self._roster.shows_teams:
            names = self.wording.names(self.session.match)
            prompt = self._roster.prompt(names, self._hide_teams)
        else:
            prompt = self._prompter.prompt(self.lesson)
        return prompts.under_a_chart(prompt, self.hide_chart) if self.chart else prompt

    def overlay(self) -> Overlay:
        notes = {type(note): note for panel in self.panels for note in panel.notes()}
        if self._congratulation:
            notes[type(self._congratulation.note)] = self._congratulation.note
        if self._roster.shows_teams:
            match = self.session.match
            colours = self._plugin.seat_colours(match.game)
            notes[RosterNote] = self._roster.roster(self.wording.names(match), colours)
        asked = self.player_input
        return Overlay(asked.displayed_prompt, asked.selected, notes, asked.typed)

    def _show_selection(self) -> None:
        self.scene_sync.show_overlay(self.overlay())

    def _show_hint(self, hint: Hint) -> None:
        if hint.target is not None:
            self.player_input.select(self.player_input.prompt.option_for(hint.target))
        is_in_class = self.viewers.include_a_class or self.session.mode is Mode.LESSON
        text = hint.with_sums if is_in_class and hint.with_sums else hint.text
        # A hint is for those who asked, so a class with a screen of its own does not see it.
        self.scene_sync.show_hint(
            text, hint.marks, to_all=self.viewers is Viewers.CLASS_ON_THIS_SCREEN
        )
        self.message_changed.emit(text)
        self._announcer.say(text, hint.marks_in_words if text == hint.text else "")

    def _hide_hint(self) -> None:
        self.hints.cancel()
        if self.scene_sync.scene.hint.state is not None:
            self.scene_sync.show_hint(None)
            self.message_changed.emit("")

    def hide_chart(self) -> None:
        for panel in self.panels:
            panel.hide_chart()
        self._show_status()

    def _drop_what_runs(self) -> None:
        self._hide_hint()
        self._announcer.stop_sounds()
        self._announcer.start_afresh()
        self.player_input.drop_queued()

    def _fetch_names(self) -> None:
        if self.session.has_match:
            match = self.session.match
            match.seats = self._services.library.people.named_seats(match.seats, erased="")
            if self._roster.shows_teams:
                self._roster.show_teams(match)
            self._reset_panels()
            self.retranslate()

    def _reset_panels(self) -> None:
        for panel in self.panels:
            panel.reset()
