"""What the next roll may bring."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction

from igroteka.models.ludo.board import FACES
from igroteka.models.ludo.game import Game
from igroteka.models.ludo.moves import Move


@dataclass(frozen=True, slots=True)
class Favourable:
    """The faces of the die that allow something."""

    faces: tuple[int, ...]

    @property
    def chance(self) -> Fraction:
        return Fraction(len(self.faces), len(FACES))


@dataclass(frozen=True, slots=True)
class Odds:
    moves: Mapping[int, tuple[Move, ...]]
    """For each face, the moves that would be legal. A third six in a row may have none."""

    @classmethod
    def of(cls, game: Game) -> "Odds":
        """For a game that awaits a roll; any other raises IllegalAction."""
        return cls({face: game.roll(face).legal_moves for face in FACES})

    @property
    def enter(self) -> Favourable:
        return self._allowing(lambda move: move.enters)

    @property
    def capture(self) -> Favourable:
        return self._allowing(lambda move: bool(move.victims))

    @property
    def home(self) -> Favourable:
        """Moving up at home does not count, nor does the column of the board of 52."""
        return self._allowing(lambda move: move.reaches_home)

    def _allowing(self, wanted: Callable[[Move], bool]) -> Favourable:
        return Favourable(tuple(face for face in FACES if any(map(wanted, self.moves[face]))))
