"""Computer players. They are shown a game, which holds no future roll."""

import random
from collections.abc import Mapping
from types import MappingProxyType
from typing import Protocol

from igroteka.models.errors import IllegalAction
from igroteka.models.ludo.game import Game
from igroteka.models.ludo.moves import Move


class Bot(Protocol):
    def choose(self, game: Game, rng: random.Random) -> Move:
        """One of the legal moves, after a roll that allows a move."""


class RandomBot:
    def choose(self, game: Game, rng: random.Random) -> Move:
        return rng.choice(_moves(game))


class CasualBot:
    """Captures, else leaves its start, else enters, else moves the piece furthest on."""

    def choose(self, game: Game, rng: random.Random) -> Move:
        return max(
            _moves(game),
            key=lambda move: (move.victim is not None, move.source == 0, move.enters, move.source),
        )


BOTS: Mapping[str, Bot] = MappingProxyType({"random": RandomBot(), "casual": CasualBot()})
"""From the weakest to the strongest."""


def bot(name: str) -> Bot:
    if name not in BOTS:
        raise ValueError(f"no computer player is called {name!r}; there are {', '.join(BOTS)}")
    return BOTS[name]


def _moves(game: Game) -> tuple[Move, ...]:
    if not game.legal_moves:
        raise IllegalAction("there is no move to choose")
    return game.legal_moves
