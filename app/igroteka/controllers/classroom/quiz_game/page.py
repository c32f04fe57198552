"""A quiz's game is played on this page, between the questions on the blackboard."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QWidget

from igroteka.controllers.classroom import menus
from igroteka.controllers.classroom.quiz_game.briefcases import BriefcasePresenter
from igroteka.controllers.common.services import Services
from igroteka.controllers.ludo.presenter import LudoPresenter
from igroteka.controllers.play.pacing import Beat
from igroteka.controllers.play.plugin import GamePresenter
from igroteka.controllers.play.scene_sync import SceneSync
from igroteka.controllers.play.session import GameSession, State
from igroteka.controllers.play.session_page import SessionPage
from igroteka.generated.classroom.ui_blackboard_page import Ui_BlackboardPage
from igroteka.models.match import Match
from igroteka.models.quiz.actions import Reward
from igroteka.models.quiz.plays import WithBriefcases, WithLudo
from igroteka.views.classroom.quiz_game import description as briefcase_description
from igroteka.views.classroom.quiz_game.scene import BriefcaseScene
from igroteka.views.ludo import description as ludo_description
from igroteka.views.ludo import wording as ludo_wording
from igroteka.views.ludo.scene import LudoScene
from igroteka.views.scene.game_scene import GameScene
from igroteka.views.scene.prompt import Option, Overlay, Prompt, Tone
from igroteka.views.wording.game_wording import Description
from igroteka.views.wording.text import tr


class _QuizGame(NamedTuple):
    presenter: GamePresenter[Any]
    scene: Callable[[QObject], GameScene]
    description: Description
    event: Callable[[Any, Match[Any]], str]
    lingers: bool
    """The class looks at the board until the teacher goes on to the question or the result."""


_GAMES: dict[type, _QuizGame] = {
    WithBriefcases: _QuizGame(
        BriefcasePresenter(),
        BriefcaseScene,
        briefcase_description,
        briefcase_description.event,
        lingers=False,
    ),
    WithLudo: _QuizGame(
        LudoPresenter(), LudoScene, ludo_description, ludo_wording.event, lingers=True
    ),
}


class QuizGameVisit(NamedTuple):
    """A quiz hands its game to the page with this, until the next question is due."""

    play: type
    match: Match[Any]
    save: Callable[[Callable[[], None]], None]
    reward: Reward | None = None
    """These marks are played first."""
    goes_back: bool = False
    """The teacher has pressed Back on the blackboard."""


class QuizGamePage(SessionPage):
    blackboard_requested = Signal()

    def __init__(self, play: type, services: Services, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_BlackboardPage())
        self._services, self._game = services, _GAMES[play]
        self._visit: QuizGameVisit
        presenter = self._game.presenter
        self.session: GameSession[Any] = GameSession(
            presenter.script, lambda then: self._visit.save(then), services.preferences, self
        )
        session = self.session
        sync = SceneSync(session, presenter, lambda: self.listen_to(self._game.scene(self)))
        self.wire(ui.view, sync, self._game.description, self._game.event)
        self._has_undone = False
        ui.notes.hide()
        ui.view.setAccessibleName(tr("The game"))

        session.beat_started.connect(self._show_beat)
        session.settled.connect(self._show_position)
        # Queued, because the marks are played only after the match has been loaded.
        session.settled.connect(self._leave_if_due, Qt.ConnectionType.QueuedConnection)
        session.status_changed.connect(self._show_status)
        session.interrupted.connect(self._announcer.stop_sounds)
        session.interrupted.connect(self.player_input.drop_queued)

    def receive(self, visit: QuizGameVisit) -> None:
        """Take the game, which goes on when the page comes to the front."""
        self._visit = visit

    # What every page does.

    @property
    def is_teaching(self) -> bool:
        return True

    @property
    def can_undo(self) -> bool:
        return self.session.can_undo

    def undo(self) -> None:
        self._has_undone = True
        self.session.undo()

    def is_for_a_teacher(self) -> bool:
        return True

    def enter(self) -> None:
        visit, self._has_undone = self._visit, False
        self._visit = QuizGameVisit(visit.play, visit.match, visit.save)
        self._services.sound_player.prepare()
        self._announcer.start_afresh()
        self.ui.view.setFocus()
        self.session.load(visit.match)
        if visit.reward:
            self.session.play(visit.reward)
        elif visit.goes_back and not self._game.lingers:
            self.undo()

    def leave(self) -> None:
        self.session.suspend()
        self._services.sound_player.set_mood(None)

    def retranslate(self) -> None:
        if self.session.has_match:
            self.scene_sync.retranslate()
            self._show_status()
            self.reader.refresh()

    # Showing the session.

    def _prompt(self) -> Prompt:
        session, game = self.session, self.session.game
        prompt = self._game.presenter.prompt(session)
        if session.beat:
            return prompt
        if game.awaits_answers and not session.is_decision(game):
            # The questions have run out, and the game is about to finish by itself.
            return Prompt(prompt.headline)
        undo = [menus.button(tr("Undo"), self.undo)] * session.can_undo
        if game.is_over or game.awaits_answers:
            label = tr("Go on") if game.is_over else tr("To the question")
            on = Option(label, self.blackboard_requested.emit, tone=Tone.YES)
            return Prompt(prompt.headline, prompt.detail, (on, *undo), on)
        return replace(prompt, options=(*prompt.options, *undo))

    def _leave_if_due(self) -> None:
        session = self.session
        if session.is_ready:
            has_undone, self._has_undone = self._has_undone, False
            is_due = session.game.awaits_answers or session.game.is_over
            if is_due and (has_undone or not self._game.lingers):
                self.blackboard_requested.emit()

    def _show_beat(self, beat: Beat) -> None:
        self._announcer.announce_beat(beat, self._game.event(beat.cue, self.session.match))
        self._update(partial(self.scene_sync.perform, beat))

    def _show_position(self) -> None:
        self._services.sound_player.stop_loop()
        self._update(self.scene_sync.show_position)
        self.reader.refresh()
        self.reader.show_marks()

    def _show_status(self) -> None:
        if not self.session.is_saving:
            self._update(self.scene_sync.show_overlay)
            self.reader.show_marks()

    def _update(self, draw: Callable[[Overlay], None]) -> None:
        self.player_input.set_prompt(self._prompt())
        draw(self.overlay())
        if self.session.state is not State.SUSPENDED:
            self._announcer.announce_prompt(self.player_input.prompt)
            self._services.sound_player.set_mood(self._game.presenter.music(self.session))
        self.updated.emit()
        self.player_input.run_queued()
