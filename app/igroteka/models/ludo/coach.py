"""Hints: the expert ranks the moves, and the rules supply something true to say of each."""

from dataclasses import dataclass
from enum import Enum, auto

from igroteka.models.ludo.board import FACES, GARAGE, Colour
from igroteka.models.ludo.chances import ranked_moves
from igroteka.models.ludo.game import Game
from igroteka.models.ludo.moves import Move, Victim, legal_moves


class Reason(Enum):
    """A move gets the first of these that is true of it.

    A piece is *in reach* when an opponent has a legal move that captures it with some one roll.
    """

    FINISHES = auto()
    """It brings home the last piece needed."""
    ONLY_MOVE = auto()
    CAPTURES = auto()
    """`other` is the victim's colour."""
    REACHES_HOME = auto()
    ENTERS = auto()
    ESCAPES = auto()
    """The piece was in reach of `other`, and is now in nobody's."""
    CLEARS_START = auto()
    """It frees the start square while a piece waits in the garage."""
    TAKES_RISK = auto()
    """The piece lands in reach of `other`."""
    MOVES_UP_AT_HOME = auto()
    CHASES = auto()
    """It brings a piece of `other` into this piece's reach."""
    AVOIDS_RISK = auto()
    """The piece lands out of reach, where another move would land one in reach of `other`."""
    ADVANCES = auto()


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    chance: float
    """Of winning after this move; once somebody has won, of the best place still open."""
    reason: Reason
    other: Colour | None = None
    """The opponent that the reason speaks of, if it speaks of one."""


def hint(game: Game) -> tuple[Advice, ...]:
    """Every legal move, best first. Raises IllegalAction if there is none."""
    return tuple(
        Advice(move, chances[game.current.colour], *reason_for(game, move))
        for move, chances in ranked_moves(game).items()
    )


def reason_for(game: Game, move: Move) -> tuple[Reason, Colour | None]:
    player, after = game.current, game.play(move)
    if player.colour in after.finished:
        return Reason.FINISHES, None
    if len(game.legal_moves) == 1:
        return Reason.ONLY_MOVE, None
    if move.victim:
        return Reason.CAPTURES, move.victim.colour
    if move.reaches_home:
        return Reason.REACHES_HOME, None
    if move.enters:
        return Reason.ENTERS, None

    hunter = _hunter(after, player.colour, move.piece)
    if not hunter and (escaped := _hunter(game, player.colour, move.piece)):
        return Reason.ESCAPES, escaped
    if move.source == 0 and GARAGE in player.pieces:
        return Reason.CLEARS_START, None
    if hunter:
        return Reason.TAKES_RISK, hunter
    if game.rules.board.is_home(move.source):
        return Reason.MOVES_UP_AT_HOME, None
    in_reach_before = _captures(game, player.colour)
    for piece, victim in _captures(after, player.colour):
        if piece == move.piece and (piece, victim) not in in_reach_before:
            return Reason.CHASES, victim.colour
    for other in game.legal_moves:
        if avoided := _hunter(game.play(other), player.colour, other.piece):
            return Reason.AVOIDS_RISK, avoided
    return Reason.ADVANCES, None


def _hunter(game: Game, colour: Colour, piece: int) -> Colour | None:
    """An opponent who has that piece in reach."""
    for other in game.colours:
        if other != colour and other not in game.finished:
            for _, victim in _captures(game, other):
                if (victim.colour, victim.piece) == (colour, piece):
                    return other
    return None


def _captures(game: Game, colour: Colour) -> list[tuple[int, Victim]]:
    """Which piece could capture whom, if that colour rolled now."""
    return [
        (move.piece, move.victim)
        for face in FACES
        for move in legal_moves(game.rules, game.players, game.player(colour), face)
        if move.victim
    ]
