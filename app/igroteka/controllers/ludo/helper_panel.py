"""This module shows a seat that has a helper its best move."""

from collections.abc import Iterable

from PySide6.QtWidgets import QWidget

from igroteka.controllers.play.panel import Panel
from igroteka.controllers.play.session import GameSession
from igroteka.desktop.job import Job
from igroteka.generated.ludo.ui_helper_panel import Ui_LudoHelperPanel
from igroteka.models.ludo import Game, Move
from igroteka.models.ludo.setup import has_a_helper, helpers_move
from igroteka.views.ludo import turn_wording
from igroteka.views.ludo.helper_arrow import HelpersMove
from igroteka.views.wording.text import tr


class HelperPanel(Panel):
    """Points out the best move. This was agreed in the set-up, so it does not count as a hint."""

    def __init__(self, session: GameSession[Game], parent: QWidget) -> None:
        super().__init__(session, parent)
        self.set_up(Ui_LudoHelperPanel())
        self._job = Job(self)
        self._game: Game | None = None
        """The move is shown, or is being worked out, for this position."""
        self._move: Move | None = None

    @property
    def has_a_tab(self) -> bool:
        return False

    def refresh(self) -> None:
        session, game = self.session, self.session.game
        is_choosing = session.is_ready and game.legal_moves and session.is_decision(game)
        if not (is_choosing and has_a_helper(session.match, game)):
            self.reset()
        elif game is not self._game:
            self._game, self._move = game, None
            self._job.run(lambda: helpers_move(game), self._show)

    def reset(self) -> None:
        self._job.cancel()
        self._game = self._move = None

    def notes(self) -> Iterable[HelpersMove]:
        yield HelpersMove(self._move)

    def notes_in_words(self) -> Iterable[str]:
        if self._move:
            move = turn_wording.move_offered(self._move, self.session.match)
            yield tr("The helper shows: {move}").format(move=move)

    def _show(self, move: Move) -> None:
        if self.session.is_ready and self.session.game is self._game:
            self._move = move
            self.notes_changed.emit()
            self.announced.emit(" ".join(self.notes_in_words()))
