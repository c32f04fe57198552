"""This module looks ahead over every move of a roll, and over every face of the next rolls."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np

from igroteka.models.ludo.batch import Bytes, Floats, Positions, Rolls, anywhere, count
from igroteka.models.ludo.board import ARM_OF, FACES, PIECES
from igroteka.models.ludo.expert.network import Network, settled

Evaluator = Callable[[Positions], Floats]
"""An evaluator returns the winning chances by colour and game."""

# By the number of pieces in the game that are not parked; the last holds for any more.
_DEPTHS = np.array([3, 3, 3, 3, 3, 2, 2, 1], np.int8)
_MOST_LEAVES = 20_000


class BestMoves(NamedTuple):
    by_piece: Floats
    """These are the chances after each move, by colour, piece and game. An illegal move has -1."""
    pieces: Bytes
    """This is the piece whose move is best for its owner, in each game."""
    chances: Floats
    """These are the chances after the best move, by colour and game."""


def weigh(rolls: Rolls, evaluator: Evaluator) -> BestMoves:
    tried = rolls.legal.copy()
    tried[0] |= ~anywhere(rolls.legal)  # The skip.
    pieces, games = np.nonzero(tried)
    by_piece = np.full((len(ARM_OF), PIECES, len(rolls)), -1, np.float32)
    by_piece[:, pieces, games] = evaluator(rolls.take(games).play(pieces.astype(np.int8)))
    every = np.arange(len(rolls))
    best = by_piece[rolls.positions.arms[0], :, every].argmax(1)
    return BestMoves(by_piece, best.astype(np.int8), by_piece[:, best, every])


def by_face(evaluator: Evaluator, positions: Positions) -> tuple[Bytes, Floats]:
    """Return the best piece by face and game, and the chances after it by colour, face and game."""
    games = len(positions)
    copies = positions.take(np.tile(np.arange(games), len(FACES)))
    choices = weigh(copies.roll(np.repeat(np.array(FACES, np.int8), games)), evaluator)
    return choices.pieces.reshape(-1, games), choices.chances.reshape(-1, len(FACES), games)


def searching(network: Network, rolls: int) -> Evaluator:
    """Return an evaluator that averages over so many rolls ahead, each played in the best way."""
    if rolls == 0:
        return network.chances

    def evaluator(positions: Positions) -> Floats:
        chances: Floats = by_face(searching(network, rolls - 1), positions)[1].mean(1)
        return settled(positions, chances)

    return evaluator


def depths(positions: Positions) -> Bytes:
    """Return each position's search depth in rolls. It grows as fewer pieces can move."""
    board, steps = positions.rules.board, positions.steps
    # A piece is parked when every step beyond it is taken, or there is none.
    beyond = 0 if board.has_finish else count(steps[:, :, None] > steps[:, None], 1)
    moving = count(steps + beyond < board.last_step, 1).sum(0)
    found: Bytes = _DEPTHS.take(moving, mode="clip")
    return found


def look_ahead(network: Network, positions: Positions) -> Floats:
    """Return the winning chances after looking as far ahead as the expert does."""
    chances = np.empty((len(ARM_OF), len(positions)), np.float32)
    wanted = depths(positions)
    for depth in set(wanted.tolist()):
        games = np.flatnonzero(wanted == depth)
        # Each roll multiplies the positions by about ten, and memory should not follow.
        for part in np.array_split(games, len(games) * 10**depth // _MOST_LEAVES + 1):
            chances[:, part] = searching(network, depth)(positions.take(part))
    return chances


def weigh_ahead(network: Network, rolls: Rolls) -> BestMoves:
    """Rate the moves after looking as far ahead as the expert does."""
    return weigh(rolls, partial(look_ahead, network))
