"""Works a hint out off the UI thread, and shows it."""

from dataclasses import dataclass
from functools import partial
from typing import Any

from igroteka.controllers.common.page import Viewers
from igroteka.controllers.play.announcer import Announcer
from igroteka.controllers.play.player_input import PromptedPage
from igroteka.controllers.play.plugin import GamePresenter, Hint
from igroteka.controllers.play.scene_sync import SceneSync
from igroteka.controllers.play.session import GameSession, Mode
from igroteka.desktop.job import Job


@dataclass(eq=False)
class Hints:
    """Gives the hint for the session's position. One that helps marks the game as assisted."""

    session: GameSession[Any]
    presenter: GamePresenter[Any]
    scene_sync: SceneSync
    announcer: Announcer
    page: PromptedPage

    def __post_init__(self) -> None:
        self._job = Job(self.page)

    @property
    def is_available(self) -> bool:
        session = self.session
        return session.is_ready and not session.is_demo and bool(self.presenter.hint(session))

    def request(self) -> None:
        if self.is_available and (work := self.presenter.hint(self.session)):
            show = partial(self._mark_and_show, self.session.game)
            self._job.run(work.compute, lambda found: show(work.describe(found)))

    def hide(self) -> None:
        """Remove the hint that is shown, and drop one that is being worked out."""
        self._job.cancel()
        if self.scene_sync.scene.hint.state is not None:
            self.scene_sync.show_hint(None)

    def _mark_and_show(self, game: object, hint: Hint) -> None:
        if hint.helps and self._is_wanted(game):
            self.session.mark_assisted(then=partial(self._show, game, hint))
        else:
            self._show(game, hint)

    def _show(self, game: object, hint: Hint) -> None:
        if not self._is_wanted(game):
            return
        viewers, player_input = self.page.viewers, self.page.player_input
        if hint.target is not None:
            player_input.select(player_input.prompt.option_for(hint.target))
        is_in_class = viewers.include_a_class or self.session.mode is Mode.LESSON
        text = hint.with_sums if is_in_class and hint.with_sums else hint.text
        # A hint is for those who asked, so a class with a screen of its own does not see it.
        self.scene_sync.show_hint(text, hint.marks, to_all=viewers is Viewers.CLASS_ON_THIS_SCREEN)
        self.announcer.say(text)

    def _is_wanted(self, game: object) -> bool:
        """Say whether the person has yet to choose in the position that the hint is for."""
        return self.session.is_ready and self.session.game is game
