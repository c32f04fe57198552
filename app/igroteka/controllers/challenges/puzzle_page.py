"""Poses a puzzle on its game's own scene, and shows the answer once it has been tried."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from igroteka.controllers.challenges.trophy_announcer import TrophyAnnouncer
from igroteka.controllers.common.services import Services
from igroteka.controllers.play.plugin import GamePresenter
from igroteka.controllers.play.scene_sync import SceneSync
from igroteka.controllers.play.session import GameSession
from igroteka.controllers.play.session_page import SessionPage
from igroteka.desktop import calendar
from igroteka.desktop.sound import Sound
from igroteka.desktop.storage.settings import Animation
from igroteka.generated.challenges.ui_scene_page import Ui_ScenePage
from igroteka.models.challenges.puzzles import LudoPuzzle, OfferPuzzle, PuzzleProgress
from igroteka.models.match import Match, Seat
from igroteka.views.challenges import puzzle_wording
from igroteka.views.scene.game_scene import GameScene
from igroteka.views.scene.prompt import Option, Prompt, Tone
from igroteka.views.wording.game_wording import Description
from igroteka.views.wording.text import tr

P = TypeVar("P", LudoPuzzle, OfferPuzzle)
A = TypeVar("A")
_CONFETTI_MS = 1800


class PuzzlePage(SessionPage, Generic[P, A]):
    """Each kind of puzzle `P` has a subclass, and is answered with an `A`.

    The session only holds the position: no action is taken in it, and nothing saves it. The page
    has no panels and no hints, so nothing can give the answer away.
    """

    next_requested = Signal(str)
    back_requested = Signal(str)
    """Both signals carry the person's id."""

    presenter: GamePresenter[Any]
    scene_type: type[GameScene]
    description: Description

    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_ScenePage())
        self._services = services
        self.puzzle: P
        self.tried: A | None = None
        self.is_right = False
        self._person_id, self._progress, self._day = "", PuzzleProgress(), 0
        self.session: GameSession[Any] = GameSession(
            self.presenter.script, lambda then: then(), services.preferences, self
        )
        sync = SceneSync(
            self.session, self.presenter, lambda: self.listen_to(self.scene_type(self))
        )
        self.wire(ui.view, sync, self.description)
        self.celebration = TrophyAnnouncer(self.session, self)
        self.celebration.changed.connect(self._show_overlay)
        self.session.settled.connect(self._show)

    def pose(self, person_id: str, puzzle: P) -> None:
        library = self._services.library
        self._person_id, self.puzzle, self.tried, self.is_right = person_id, puzzle, None, False
        self._progress, self._day = library.puzzles.progress(person_id), calendar.day_number()
        person = library.people.find(person_id)
        self.celebration.stop()
        self.player_input.set_prompt(Prompt())
        self._announcer.start_afresh()
        self.session.load(self.match_of(person.seat if person else Seat()))

    # What each kind of puzzle provides.

    def match_of(self, solver: Seat) -> Match[Any]:
        """Return a match that stands at the puzzle's position, with the solver to act."""
        raise NotImplementedError

    def question(self, asked: Prompt, title: str) -> Prompt:
        """Return the game's own prompt, changed so that its options call `answer_with`."""
        raise NotImplementedError

    def explanation(self, tried: A) -> Prompt:
        """Return the words that follow the try, without any options."""
        raise NotImplementedError

    def notes(self, confetti_ms: int) -> Iterable[object]:
        raise NotImplementedError

    # What the subclasses use.

    def answer_with(self, tried: A, *, is_right: bool) -> None:
        self.tried, self.is_right = tried, is_right
        library = self._services.library
        before = library.trophies.of(self._person_id)
        library.puzzles.add_try(self._person_id, self.puzzle, is_right, self._day)
        self.celebration.show(library.trophies.beyond(before, self._person_id))
        self._services.sound_player.play(Sound.CHEER if is_right else Sound.LAND)
        self._show()
        self._announcer.say(f"{self.player_input.prompt.remark} {self.celebration.words}".strip())

    # What every page does.

    @property
    def can_read_out(self) -> bool:
        return True

    def read_out(self) -> None:
        self.reader.read_out(())

    def enter(self) -> None:
        self._services.sound_player.prepare()
        self.ui.view.setFocus()
        self._announcer.start_afresh()
        self._announcer.announce_prompt(self.player_input.prompt)

    def leave(self) -> None:
        self.celebration.stop()
        for scene in self.scenes:
            scene.finish_animation()

    def retranslate(self) -> None:
        if self.session.has_match:
            self._show()
            self.scenes.redraw()

    # Showing the puzzle.

    def _scene_notes(self) -> list[object]:
        is_festive: bool = self.is_right and self._services.settings.animation is not Animation.OFF
        confetti_ms: int = round(_CONFETTI_MS * is_festive * self.session.pacer.time_scale)
        return [*self.notes(confetti_ms), self.celebration.note]

    def _prompt(self) -> Prompt:
        person = self._person_id
        back = Option(tr("Back"), lambda: self.back_requested.emit(person), tone=Tone.PLAIN)
        on = Option(tr("Next", "review"), lambda: self.next_requested.emit(person), tone=Tone.YES)
        if self.tried is not None:
            return replace(self.explanation(self.tried), options=(back, on), default=on, back=back)
        title = puzzle_wording.title(self.puzzle, self._progress, self._day)
        asked: Prompt = self.question(self.presenter.prompt(self.session), title)
        return replace(
            asked, options=(*asked.options, back), disabled=(replace(on, enabled=False),), back=back
        )

    def _show(self) -> None:
        self.player_input.set_prompt(self._prompt())
        self.scene_sync.show_position(self.overlay())
        self.reader.refresh()
        if self.isVisible():
            self._announcer.announce_prompt(self.player_input.prompt)
        self.updated.emit()
