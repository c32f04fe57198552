"""Starts, opens and resumes the matches of one game."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from igroteka.controllers.common.services import Services
from igroteka.controllers.play.class_choice import ClassLineup
from igroteka.controllers.play.lineups import Lineups
from igroteka.controllers.play.pacing import Beat
from igroteka.controllers.play.plugin import GamePlugin
from igroteka.controllers.play.running_lesson import RunningLesson
from igroteka.controllers.play.session import GameSession, Mode
from igroteka.controllers.play.setup_dialog import SetupDialog
from igroteka.controllers.play.team_roster import TeamRoster
from igroteka.models.match import Lineup, Match

_NEW_GAME_WAIT_S = 0.25


class MatchLoader(QObject):
    """Decides which match the `session` runs, and whether a lesson or the autosave keeps it."""

    loaded = Signal()

    def __init__(
        self, kind: str, plugin: GamePlugin[Any], services: Services, page: QWidget
    ) -> None:
        super().__init__(page)
        self._plugin, self._services, self._page = plugin, services, page
        self.current_game = services.current_games[kind]
        self.lineups = Lineups(kind, plugin, services)
        self.lesson: RunningLesson | None = None
        self.session: GameSession[Any] = GameSession(
            plugin.presenter.script, self._save, services.preferences, page
        )
        self.roster = TeamRoster(services.library, self)
        self._opening: tuple[Beat, ...] = ()
        """A new game's first beats wait here while the class finds its teams."""
        self.roster.dismissed.connect(self._show_opening)
        self.session.demo_ended.connect(self.play_again)

    @property
    def path(self) -> Path | None:
        """Return the file to which the user has saved this match, if there is one."""
        return self.current_game.path if self.session.mode is Mode.GAME else None

    def ask_for_setup(self, *, with_a_clicker: bool = False) -> SetupDialog:
        dialog = self._plugin.setup_dialog(self._services, self._page.window())
        dialog.lineup_chosen.connect(self.start)
        if with_a_clicker:
            dialog.start_on_arrows()
        if (old := self.current_game.unfinished()) and len(old.history):
            dialog.show_kept_notice(is_unsaved=self.current_game.is_unsaved)
        dialog.open()
        return dialog

    def start(self, lineup: Lineup[Any], of_class: ClassLineup | None = None) -> None:
        match = self.lineups.new_match(lineup, of_class)
        self.open(match)
        self._opening = tuple(self._plugin.opening_beats(match, self._services.settings))
        if not self.roster.shows_teams:
            self._show_opening()

    def start_demo(self) -> None:
        self.load(self.lineups.demo_match(), Mode.DEMO)

    def open(self, match: Match[Any], source: Path | None = None) -> None:
        """Make the match the one that is autosaved, and run it. `source` is its file, if any."""
        if source:
            self.lineups.recognise(match)
        self.current_game.switch_to(match, source)
        # So that the game is on the disk before it is shown, unless the disk is very slow.
        self._services.writer.wait(_NEW_GAME_WAIT_S)
        self.load(match)

    def resume(self) -> None:
        if match := self.current_game.resume():
            self.load(match)

    def play_again(self) -> None:
        session = self.session
        match = self.lineups.rematch(session.match)
        if session.is_demo:
            session.load(match, session.mode)
        else:
            match.earlier = (*session.match.earlier, session.match.game)
            self.open(match)

    def load(self, match: Match[Any], mode: Mode = Mode.GAME) -> None:
        """Run a demo, a lesson's match or the autosaved one. The autosave stays as it is."""
        self._opening = ()
        self.roster.show_teams(match)
        self.session.load(match, Mode.LESSON if self.lesson and self.lesson.owns(match) else mode)
        self.loaded.emit()

    def _save(self, then: Callable[[], None]) -> None:
        if self.lesson and self.lesson.owns(self.session.match):
            self.lesson.save_game(then)
        else:
            self.current_game.save(then)

    def _show_opening(self) -> None:
        beats, self._opening = self._opening, ()
        self.session.open_with(beats)
