"""This module takes the board through a review's moments, and lets a mistake be tried again."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from igroteka.controllers.ludo.presenter import LudoPresenter
from igroteka.controllers.play.session import GameSession, State
from igroteka.models.ludo import Game, Move
from igroteka.models.ludo.review import TurningPoint
from igroteka.views.ludo import review_wording
from igroteka.views.ludo.picture import BetterMoveNote
from igroteka.views.ludo.review_wording import Moment
from igroteka.views.scene.prompt import Option, Prompt, Tone
from igroteka.views.wording.text import tr


@dataclass(frozen=True)
class Stop:
    position: int
    moment: Moment | None = None
    """This is the mistake or turning point shown. It is None at a position picked on the chart."""
    among: Sequence[Moment] = ()
    is_trying: bool = False
    """This is True while the best move is hidden and the player may choose a piece."""
    tried: Move | None = None


class ReviewBrowser(QObject):
    """This class only browses the session, so the match, its save and its result do not change."""

    stop_changed = Signal()
    chart_requested = Signal()

    def __init__(self, session: GameSession[Game], parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self.stop: Stop | None = None

    def go_to(self, stop: Stop) -> None:
        self.stop = stop
        self._session.browse(stop.position)

    def follow_session(self) -> None:
        """Let go of the stop once the board shows anything else."""
        session = self._session
        shown = session.position if session.state is State.BROWSING else None
        if self.stop and self.stop.position != shown and not session.is_saving:
            self.stop = None

    def note(self) -> BetterMoveNote:
        stop = self.stop
        if stop is None or stop.moment is None or stop.is_trying:
            return BetterMoveNote()
        if isinstance(stop.moment, TurningPoint):
            return BetterMoveNote(stop.moment.move)
        if stop.tried and not stop.moment.would_be_a_mistake(stop.tried):
            return BetterMoveNote(stop.tried)
        return BetterMoveNote(stop.moment.best, stop.tried or stop.moment.played)

    def amend(self, prompt: Prompt) -> Prompt:
        """Return the prompt for the stop. Each has Done, as a touch screen has no other way out."""
        stop, match = self.stop, self._session.match
        if stop is None:
            return prompt
        done = Option(tr("Done", "review"), partial(self._session.browse, None), tone=Tone.PLAIN)
        chart = Option(tr("Chart", "review"), self.chart_requested.emit, tone=Tone.PLAIN)
        if stop.moment is None:
            return Prompt(prompt.headline, prompt.detail, (done, chart), default=chart)
        number, onward = stop.among.index(stop.moment) + 1, chart
        if number < len(stop.among):
            moment = stop.among[number]
            following = partial(self.go_to, Stop(moment.position, moment, stop.among))
            onward = Option(tr("Next", "review"), following, tone=Tone.PLAIN)
        headline = review_wording.headline(stop.moment, number, len(stop.among))
        detail = review_wording.explanation(stop.moment, match)
        if isinstance(stop.moment, TurningPoint) or not match.is_person(self._session.game):
            return Prompt(headline, detail, (done, onward), default=onward)
        if stop.is_trying:
            return self._question(stop, done)
        if stop.tried:
            headline, detail = review_wording.verdict(stop.moment, stop.tried, match)
        again = partial(self._change, replace(stop, is_trying=True, tried=None))
        is_solved = stop.tried and not stop.moment.would_be_a_mistake(stop.tried)
        tone = Tone.PLAIN if is_solved else Tone.YES
        options = Option(tr("Try again"), again, tone=tone), onward, done
        return Prompt(headline, detail, options, default=onward)

    def _question(self, stop: Stop, done: Option) -> Prompt:
        """Return the usual prompt for a move, changed so that the move is judged and not made."""
        prompt, answered = LudoPresenter().prompt(self._session), replace(stop, is_trying=False)
        moves = (
            replace(option, act=partial(self._change, replace(answered, tried=option.target)))
            if isinstance(option.target, Move)
            else option
            for option in prompt.options
        )
        answer = Option(tr("Answer", "review"), partial(self._change, answered), tone=Tone.PLAIN)
        detail = tr("Find the best move, and click its piece")
        return replace(prompt, detail=detail, options=(*moves, answer, done), default=None)

    def _change(self, stop: Stop) -> None:
        self.stop = stop
        self.stop_changed.emit()
