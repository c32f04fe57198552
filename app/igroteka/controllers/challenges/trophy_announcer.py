"""Shows new trophies on a scene, one after another, for as long as the ending stays."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, QTimer, Signal

from igroteka.controllers.play.session import GameSession
from igroteka.desktop.storage.settings import Animation
from igroteka.models.person import Person
from igroteka.views.scene.award import AwardNote

if TYPE_CHECKING:
    from igroteka.models.challenges.trophies import Trophy
    from igroteka.views.challenges.trophy_card import TrophyCard

_EACH_MS, _SPRING_MS = 4500, 450


class TrophyAnnouncer(QObject):
    """Announces newly won trophies, through a `note` that the page adds to its overlay."""

    changed = Signal()
    """It is the next trophy's turn."""

    def __init__(self, session: GameSession[Any], parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._card: TrophyCard | None = None
        self.timer = QTimer(self, interval=_EACH_MS)
        self.timer.timeout.connect(self._show_next)

    @property
    def note(self) -> AwardNote:
        is_still = self._session.settings.animation is Animation.OFF
        pace = 0 if is_still else self._session.pacer.time_scale
        return AwardNote(self._card, round(_SPRING_MS * pace))

    @property
    def words(self) -> str:
        """Return what a screen reader says of all the new trophies."""
        return " ".join(self._card.sentences()) if self._card else ""

    def show(self, new: Sequence[tuple[Person, "Trophy"]]) -> None:
        self.stop()
        if new:
            # The drawings come from both games, and most endings need none of them.
            from igroteka.views.challenges.trophy_card import TrophyCard

            self._card = TrophyCard(tuple(new))
        if len(new) > 1:
            self.timer.start()

    def stop(self) -> None:
        self._card = None
        self.timer.stop()

    def _show_next(self) -> None:
        self._card = self._card and self._card.following()
        self.changed.emit()
