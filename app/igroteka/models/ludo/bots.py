"""This module defines the computer players. They see only a game, which holds no future roll."""

import random
from collections.abc import Mapping
from fractions import Fraction
from types import MappingProxyType
from typing import Protocol

from igroteka.models.errors import IllegalAction
from igroteka.models.ludo.board import FACES, GARAGE, Colour
from igroteka.models.ludo.chances import ranked_moves
from igroteka.models.ludo.game import Game
from igroteka.models.ludo.moves import Move


class Bot(Protocol):
    def choose(self, game: Game, rng: random.Random) -> Move:
        """Return one of the legal moves. The roll must allow a move."""


class RandomBot:
    def choose(self, game: Game, rng: random.Random) -> Move:
        return rng.choice(_moves(game))


class CasualBot:
    """This player prefers to capture, then to leave its start, to enter, or to move its leader."""

    def choose(self, game: Game, rng: random.Random) -> Move:
        return max(
            _moves(game),
            key=lambda move: (bool(move.victims), move.source == 0, move.enters, move.source),
        )


class TacticianBot:
    """This player follows a fixed score. It is the yardstick for strength, so that must stay."""

    def choose(self, game: Game, rng: random.Random) -> Move:
        return max(_moves(game), key=lambda move: (self.score(game, move), move.source))

    def score(self, game: Game, move: Move) -> Fraction:
        colour = game.current.colour
        before = _threats(game, colour, move.source) * (move.source + 10)
        after = _threats(game.play(move), colour, move.target) * (move.target + 10)
        score = Fraction(before - after, 3)
        if move.victims:
            score += 30 + move.victims[0].step
        if move.enters:
            score += 25
        if move.reaches_home:
            score += 30
        if not game.rules.board.is_home(move.source):
            score += Fraction(move.source, 10)
        return score


class ExpertBot:
    """The expert plays by learned winning chances, looking at every face of the next roll."""

    def choose(self, game: Game, rng: random.Random) -> Move:
        moves = _moves(game)
        return moves[0] if len(moves) == 1 else next(iter(ranked_moves(game)))


BOTS: Mapping[str, Bot] = MappingProxyType(
    {
        "random": RandomBot(),
        "casual": CasualBot(),
        "tactician": TacticianBot(),
        "expert": ExpertBot(),
    }
)
"""The computer players are listed from the weakest to the strongest."""


def bot(name: str) -> Bot:
    if name not in BOTS:
        raise ValueError(f"no computer player is called {name!r}; there are {', '.join(BOTS)}")
    return BOTS[name]


def _moves(game: Game) -> tuple[Move, ...]:
    if not game.legal_moves:
        raise IllegalAction("there is no move to choose")
    return game.legal_moves


def _threats(game: Game, colour: Colour, step: int) -> int:
    """Return opposing pieces that are one roll behind that step, or could enter on it."""
    threats = 0
    for other in game.players:
        # Counted in the opponent's steps, a piece that turns home first is never behind.
        goal = game.rules.board.same_square(colour, step, other.colour)
        if other.colour != colour and goal is not None:
            threats += sum(piece != GARAGE and goal - piece in FACES for piece in other.pieces)
            threats += goal == 0 and GARAGE in other.pieces
    return threats
