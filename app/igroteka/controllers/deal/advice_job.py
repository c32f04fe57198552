"""Works the advice on an offer out off the UI thread."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from igroteka.controllers.play.session import GameSession
from igroteka.desktop.job import Job
from igroteka.models import deal
from igroteka.models.attitude import Attitude
from igroteka.models.deal import Advice, Game


class AdviceJob(QObject):
    """Keeps the advice for each attitude. It marks the game as assisted before it gives any."""

    finished = Signal()
    refused = Signal()

    def __init__(self, session: GameSession[Game], parent: QObject) -> None:
        super().__init__(parent)
        self.advice: dict[Attitude, Advice] = {}
        self.missing: frozenset[Attitude] = frozenset()
        self._session = session
        self._about: object = None
        self._job = Job(self)
        self._job.refused.connect(self.refused)

    def request(self, about: object, attitudes: Iterable[Attitude]) -> None:
        """Work out what is missing for these attitudes. If `about` changes, start afresh."""
        if about != self._about:
            self.advice = {}
        missing = frozenset(attitudes).difference(self.advice)
        if (about, missing) != (self._about, self.missing):
            self._about, self.missing = about, missing
            self._job.cancel()
            if missing:
                game = self._session.game
                self._job.run(
                    lambda: {each: deal.advise(game, each.exponent) for each in missing}, self._take
                )

    def _take(self, advice: dict[Attitude, Advice]) -> None:
        asked_for = (self._about, self.missing)

        def give() -> None:
            if asked_for == (self._about, self.missing):
                self.advice = self.advice | advice
                self.finished.emit()

        if self._session.match.game.is_over:
            give()
        else:
            self._session.mark_assisted(then=give)
