"""This module works out what the next roll may bring."""

from collections.abc import Mapping
from typing import NamedTuple

from igroteka.models.ludo.board import FACES
from igroteka.models.ludo.game import Game
from igroteka.models.ludo.moves import Move


class Odds(NamedTuple):
    """The odds are given as the faces of the die that allow each kind of move."""

    moves: Mapping[int, tuple[Move, ...]]
    """These are the legal moves for each face. A third six in a row may have none."""
    enter: set[int]
    capture: set[int]
    home: set[int]
    """These faces bring a piece home. Moving up at home does not count."""
    playable: set[int]

    @classmethod
    def of(cls, game: Game) -> "Odds":
        """Return the odds of a game that awaits a roll. Any other game raises IllegalAction."""
        moves = {face: game.roll(face).legal_moves for face in FACES}
        every = [(face, move) for face in FACES for move in moves[face]]
        return cls(
            moves,
            enter={face for face, move in every if move.enters},
            capture={face for face, move in every if move.victims},
            home={face for face, move in every if move.reaches_home},
            playable={face for face, _ in every},
        )
