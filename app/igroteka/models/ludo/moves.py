"""Which moves a roll allows."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from igroteka.models.ludo.board import FACES, GARAGE, SIX, Colour
from igroteka.models.ludo.player import Player
from igroteka.models.ludo.rules import Rules


@dataclass(frozen=True, slots=True)
class Victim:
    colour: Colour
    piece: int
    step: int


@dataclass(frozen=True, slots=True)
class Move:
    piece: int
    source: int
    target: int
    # These follow from the position, so a move written without them is the same move.
    victim: Victim | None = field(default=None, compare=False)
    reaches_home: bool = field(default=False, compare=False)

    @property
    def enters(self) -> bool:
        return self.source == GARAGE

    @property
    def path(self) -> range:
        """Every step that the piece touches, ending with the target."""
        return range(self.source + 1, self.target + 1)


def legal_moves(
    rules: Rules, players: Sequence[Player], player: Player, face: int
) -> tuple[Move, ...]:
    moves = []
    for piece, source in enumerate(player.pieces):
        # Pieces in the garage are alike, so the first one stands for all.
        if source == GARAGE and piece != player.pieces.index(GARAGE):
            continue
        target = _target(rules, player, source, face)
        if target is None:
            continue
        victim = _victim(rules, players, player, target)
        if rules.safe_start and victim and victim.step == 0:
            continue
        moves.append(Move(piece, source, target, victim, source < rules.track <= target))

    if rules.must_clear_start and GARAGE in player.pieces:
        moves = [move for move in moves if move.source == 0] or moves
    if rules.must_enter:
        moves = [move for move in moves if move.enters] or moves
    if rules.must_capture:
        moves = [move for move in moves if move.victim] or moves
    return tuple(moves)


def needs_a_six(rules: Rules, player: Player) -> bool:
    """Whether no piece is on the track, and no roll could move one at home."""
    return not any(
        rules.board.is_on_track(step)
        or any(_target(rules, player, step, face) is not None for face in FACES)
        for step in player.pieces
        if step != GARAGE
    )


def _target(rules: Rules, player: Player, source: int, face: int) -> int | None:
    """Where the roll takes a piece, unless the board's end or its own colour is in the way."""
    if source == GARAGE and face != SIX:
        return None
    target = 0 if source == GARAGE else source + face
    if target > rules.board.last_step or target in player.pieces:
        return None
    if rules.no_jump_at_home and any(
        source < step < target and rules.board.is_home(step) for step in player.pieces
    ):
        return None
    return target


def _victim(rules: Rules, players: Sequence[Player], player: Player, target: int) -> Victim | None:
    board = rules.board
    square = board.square(player.colour, target)
    if square is None:
        return None
    for other in players:
        if other.colour == player.colour:
            continue
        step = board.step(other.colour, square)
        if step in other.pieces:
            return Victim(other.colour, other.pieces.index(step), step)
    return None
