"""Shows one game, and keeps its scenes, panels and sounds in step with its session."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from igroteka.controllers.challenges.ladder_games import LadderGames
from igroteka.controllers.challenges.trophy_announcer import TrophyAnnouncer
from igroteka.controllers.common.dialogs import QuestionDialog
from igroteka.controllers.common.page import Viewers
from igroteka.controllers.common.services import Services
from igroteka.controllers.games import RegisteredGame
from igroteka.controllers.play.demo_bar import DemoBar
from igroteka.controllers.play.hints import Hints
from igroteka.controllers.play.match_loader import MatchLoader
from igroteka.controllers.play.moves_panel import MovesPanel
from igroteka.controllers.play.pacing import Beat
from igroteka.controllers.play.panel import Sidebar
from igroteka.controllers.play.plugin import Congratulation
from igroteka.controllers.play.prompts import Prompter
from igroteka.controllers.play.scene_sync import SceneSync
from igroteka.controllers.play.session import Mode, State
from igroteka.controllers.play.session_page import SessionPage
from igroteka.generated.pages.ui_game_page import Ui_GamePage
from igroteka.views.scene.game_scene import GameScene
from igroteka.views.scene.prompt import Overlay
from igroteka.views.widgets.chart import Chart
from igroteka.views.widgets.notes_view import Note
from igroteka.views.wording.text import tr


class GamePage(SessionPage):
    """Wires one game's parts together.

    The `loader` gives the `session` a match. Input goes down to the session through `PlayerInput`,
    and whatever the session then has to show comes back through `_update`.
    """

    home_requested = Signal()
    ladder_requested = Signal(str)
    seat_clicked = Signal(int)

    def __init__(self, game: RegisteredGame[Any], services: Services, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_GamePage())
        self.kind, self.wording = game.kind, game.wording
        self._services, self._plugin = services, game.plugin
        plugin, presenter = game.plugin, game.plugin.presenter
        self._teachers_panel_asked_for = False
        self._congratulation: Congratulation | None = None

        self.loader = MatchLoader(game.kind, plugin, services, self)
        self.session = session = self.loader.session
        sync = SceneSync(session, presenter, self._make_scene)
        self.wire(ui.view, sync, plugin.description, game.wording.event)
        self.hints = Hints(session, presenter, sync, self._announcer, self)
        self.celebration = TrophyAnnouncer(session, self)
        self.demo_bar = DemoBar(session, self)
        moves = MovesPanel(session, game.wording, ui.panels)
        self.panels = [moves, *plugin.panels(session, services, ui.panels)]
        self.sidebar = Sidebar(ui.panels, self.panels)
        self.ladder = LadderGames(self.loader, services, self, self.ladder_requested.emit)
        endings = self.home_requested.emit, self.ladder.ending
        self._prompter = Prompter(
            self.loader, presenter, game.wording, self.sidebar, self, *endings
        )
        ui.game_layout.addWidget(self.demo_bar)
        self.addActions(self.findChildren(QAction))

        # What the session has to show comes back.
        session.beat_started.connect(self._show_beat)
        session.settled.connect(self._show_position)
        session.status_changed.connect(self._show_status)
        session.interrupted.connect(self._on_interrupted)
        session.players_seated.connect(self.sidebar.reset)
        session.players_seated.connect(self.celebration.stop)
        # These changes leave the game as it is.
        self.celebration.changed.connect(self._show_overlay)
        self.loader.roster.dismissed.connect(self._show_status)
        self.sidebar.content_changed.connect(self._show_status)
        ui.chart.close_requested.connect(self.sidebar.hide_chart)
        self.sidebar.toggled.connect(self.updated)
        services.library.people.names_changed.connect(self._fetch_names)
        for panel in self.panels:
            panel.announced.connect(self._announcer.say)
            panel.notes_changed.connect(self._show_overlay)

    def _make_scene(self) -> GameScene:
        """Make a scene whose input goes down to the session."""
        scene = self.listen_to(self._plugin.scene(self))
        scene.seat_clicked.connect(self.seat_clicked)
        scene.slid.connect(lambda step: self.player_input.slide(step))
        scene.typed_on.connect(lambda typed: self.player_input.select(None, typed))
        return scene

    # What every page does.

    @property
    def is_teaching(self) -> bool:
        return self.session.mode is Mode.LESSON

    @property
    def teachers_notes(self) -> Sequence[Note]:
        return [note for panel in self.panels for note in panel.teachers_notes()]

    @property
    def chart(self) -> Chart | None:
        return self.sidebar.chart

    @property
    def can_undo(self) -> bool:
        session = self.session
        is_counted = self.ladder.rung and session.match.game.is_over
        return not (session.is_demo or is_counted) and session.can_undo

    def undo(self) -> None:
        """Take the last decision back. Ask first if a lesson has recorded the game's prizes."""
        if self.session.is_recorded_by_a_lesson:
            text = tr("Its prizes are saved. They will change once you finish it again.")
            answers = {tr("&Correct"): self.session.undo}
            QuestionDialog(self.window(), tr("Correct the finished game?"), text, answers).open()
        else:
            self.ladder.ask_before(tr("Undo"), self.session.undo)

    def ask_for_hint(self) -> None:
        self.ladder.ask_before(tr("Hint"), self.hints.request)

    @property
    def can_read_out(self) -> bool:
        return True

    def read_out(self) -> None:
        self.reader.read_out(self.panels)

    def hide_chart(self) -> None:
        self.sidebar.hide_chart()

    def is_for_a_teacher(self) -> bool:
        return self._teachers_panel_asked_for or self.is_teaching

    def enter(self) -> None:
        self._services.sound_player.prepare()
        # The page that was left has just stopped the music.
        self._play_music()
        self.ui.view.setFocus()

    def leave(self) -> None:
        self.session.suspend()
        self.celebration.stop()
        self._services.sound_player.set_mood(None)

    def present(self, viewers: Viewers | None) -> GameScene | None:
        scene = super().present(viewers)
        if self.has_a_console:
            self.sidebar.set_open(False)
        self._show_status()
        return scene

    def show_teachers_panel(self) -> None:
        self._teachers_panel_asked_for = True
        self._show_status()
        moves, *games_own = self.panels
        self.sidebar.bring_up(games_own[0] if games_own else moves)

    def retranslate(self) -> None:
        self.hints.hide()
        if self.session.has_match:
            self.scene_sync.retranslate()
            self._show_status()
            self.reader.refresh()

    # Showing the session.

    def _scene_notes(self) -> list[object]:
        notes = [note for panel in self.panels for note in panel.notes()]
        notes += self.ladder.notes()
        if self._congratulation:
            notes.append(self._congratulation.note)
        notes.append(self.celebration.note)
        if self.session.has_match:
            notes.append(self._plugin.looks(self.session.match, self._services))
        if self.loader.roster.shows_teams:
            match = self.session.match
            colours = self._plugin.seat_colours(match.game)
            notes.append(self.loader.roster.note(self.wording.names(match), colours))
        return notes

    def _show_beat(self, beat: Beat) -> None:
        self.hints.hide()
        self._find_congratulation()
        self._announcer.announce_beat(beat, self.wording.event(beat.cue, self.session.match))
        self._update(partial(self.scene_sync.perform, beat))

    def _show_position(self) -> None:
        self._services.sound_player.stop_loop()
        self._find_congratulation()
        has_new_trophies = self._celebrate()
        self._update(self.scene_sync.show_position)
        if has_new_trophies:
            self._announcer.say(self.celebration.words)
        if self._congratulation and self.session.is_ready:
            self._announcer.say(self._congratulation.words)
        self.reader.refresh()
        self.reader.show_marks()

    def _show_status(self) -> None:
        if self.session.is_saving:
            # The match is ahead of what the scenes may show, but the menus can follow it.
            self.updated.emit()
        else:
            self._update(self.scene_sync.show_overlay)
            self.reader.show_marks()

    def _update(self, draw: Callable[[Overlay], None]) -> None:
        """Refresh the panels, ask the next question, draw the scenes once, and tell the window."""
        self.place_controls()
        self.sidebar.refresh(self.viewers)
        self.player_input.set_prompt(self._prompter.prompt())
        draw(self.overlay())
        if self.session.state is not State.SUSPENDED:
            waits = self.loader.roster.shows_teams
            self._announcer.announce_prompt(self.player_input.prompt, always=waits)
        self._play_music()
        self.demo_bar.refresh()
        if self.chart:
            self.ui.chart.show_chart(self.chart)
        self.ui.shown.setCurrentWidget(self.ui.chart if self.chart else self.ui.view)
        self.updated.emit()
        self.player_input.run_queued()

    def _find_congratulation(self) -> None:
        session, find = self.session, self._plugin.congratulation
        is_due = session.game.is_over and session.has_music_and_remarks and not session.is_demo
        self._congratulation = find(session.match, self._services) if is_due else None

    def _celebrate(self) -> bool:
        """Show the trophies that the game has just brought, and return whether there are any."""
        session = self.session
        is_over = session.game.is_over
        new = self._services.library.trophies.hand_out(session.match.id) if is_over else []
        if new or not is_over:
            self.celebration.show(new)
        return bool(new)

    def _play_music(self) -> None:
        session = self.session
        if session.state is not State.SUSPENDED:
            mood = self._plugin.presenter.music(session) if session.has_music_and_remarks else None
            self._services.sound_player.set_mood(mood)

    def _on_interrupted(self) -> None:
        self.hints.hide()
        self._announcer.stop_sounds()
        self._announcer.start_afresh()
        self.player_input.drop_queued()

    def _fetch_names(self) -> None:
        if self.session.has_match:
            match = self.session.match
            match.seats = self._services.library.people.named_seats(match.seats, erased="")
            if self.loader.roster.shows_teams:
                self.loader.roster.show_teams(match)
            self.sidebar.reset()
            self.retranslate()
