"""This module works out what the next roll may bring."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from igroteka.models.ludo.board import FACES
from igroteka.models.ludo.game import Game
from igroteka.models.ludo.moves import Move


@dataclass(frozen=True, slots=True)
class Odds:
    """The odds are given as the faces of the die that allow each kind of move."""

    moves: Mapping[int, tuple[Move, ...]]
    """These are the legal moves for each face. A third six in a row may have none."""

    @classmethod
    def of(cls, game: Game) -> "Odds":
        """Return the odds of a game that awaits a roll. Any other game raises IllegalAction."""
        return cls({face: game.roll(face).legal_moves for face in FACES})

    @property
    def enter(self) -> set[int]:
        return self._allowing(lambda move: move.enters)

    @property
    def capture(self) -> set[int]:
        return self._allowing(lambda move: bool(move.victims))

    @property
    def home(self) -> set[int]:
        """Return the faces that bring a piece home. Moving up at home does not count."""
        return self._allowing(lambda move: move.reaches_home)

    @property
    def playable(self) -> set[int]:
        return self._allowing(lambda move: True)

    def _allowing(self, wanted: Callable[[Move], bool]) -> set[int]:
        return {face for face in FACES if any(map(wanted, self.moves[face]))}
