"""Looking ahead: over every move of a roll, and over every face of the next."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from igroteka.models.ludo.board import FACES, PIECES, QUARTERS
from igroteka.models.ludo.expert.network import Network
from igroteka.models.ludo.mass.positions import Bytes, Floats, Positions, Rolls, anywhere

Judge = Callable[[Positions], Floats]
"""Gives winning chances by colour and game."""


class Choices(NamedTuple):
    by_piece: Floats
    """The chances after each move, by colour, piece and game; -1 for a move that is not legal."""
    pieces: Bytes
    """In each game, the piece whose move is best for its owner."""
    chances: Floats
    """The chances after that move, by colour and game."""


def weigh(rolls: Rolls, judge: Judge) -> Choices:
    tried = rolls.legal.copy()
    tried[0] |= ~anywhere(rolls.legal)  # The skip.
    pieces, games = np.nonzero(tried)
    by_piece = np.full((len(QUARTERS), PIECES, len(rolls)), -1, np.float32)
    by_piece[:, pieces, games] = judge(rolls.take(games).play(pieces.astype(np.int8)))
    every = np.arange(len(rolls))
    best = by_piece[rolls.positions.quarters[0], :, every].argmax(1)
    return Choices(by_piece, best.astype(np.int8), by_piece[:, best, every])


def by_face(network: Network, positions: Positions) -> tuple[Bytes, Floats]:
    """The best piece by face and game, and the chances that it leaves by colour, face and game."""
    games = len(positions)
    copies = positions.take(np.tile(np.arange(games), len(FACES)))
    choices = weigh(copies.roll(np.repeat(np.array(FACES, np.int8), games)), network.chances)
    return choices.pieces.reshape(-1, games), choices.chances.reshape(-1, len(FACES), games)


def look_ahead(network: Network, positions: Positions) -> Floats:
    """The chances averaged over the next roll, each face played as well as the network can."""
    chances: Floats = by_face(network, positions)[1].mean(1)
    over = positions.over
    chances[:, over] = np.arange(len(QUARTERS))[:, None] == positions.quarters[0, over]
    return chances


def weigh_ahead(network: Network, rolls: Rolls) -> Choices:
    """The moves as the expert sees them."""
    return weigh(rolls, partial(look_ahead, network))
