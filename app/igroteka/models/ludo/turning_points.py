"""This module finds the rolls that changed a winning chance most, and says how they did it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from igroteka.models.ludo.board import Colour
from igroteka.models.ludo.chances import Chances
from igroteka.models.ludo.events import Moved
from igroteka.models.ludo.game import Game
from igroteka.models.ludo.moves import Move
from igroteka.models.ludo.odds import Odds

TURNING_POINTS = 5
SWING = 0.05


class SwingCause(Enum):
    """A cause says what the roller did. A turning point gets the first one that is true of it."""

    WIN = auto()
    MISTAKE = auto()
    """The choice of move did more than the roll."""
    CAPTURE = auto()
    MISSED_CAPTURE = auto()
    """The roller's chance fell, and another face would have captured."""
    MISSED_HOME = auto()
    """The roller's chance fell, and another face would have brought a piece home."""
    NO_MOVE = auto()
    HOME = auto()
    ENTRY = auto()
    INTO_DANGER = auto()
    """The roller's chance fell, and the next player's roll may capture the piece."""
    MOVE = auto()


@dataclass(frozen=True, slots=True)
class TurningPoint:
    position: int
    """Here the die has been rolled. The swing is from the position before to the one after."""
    colour: Colour
    """This colour's chance changed most. If two changed alike, it is the one whose chance fell."""
    before: float
    after: float
    roller: Colour
    face: int
    move: Move | None
    """This is the move that was played, or None if the roll was skipped."""
    cause: SwingCause


def turning_points(
    states: Sequence[Game], chances: Sequence[Chances], mistakes: Collection[int]
) -> tuple[TurningPoint, ...]:
    """Return the largest swings, in the order of play. `mistakes` holds the positions of those."""
    swings = {}
    for position in range(1, len(states) - 1):
        if states[position].face is not None:
            before, after = chances[position - 1], chances[position + 1]
            changes = {colour: round(after[colour] - before[colour], 6) for colour in before}
            colour = max(changes, key=lambda each: (abs(changes[each]), -changes[each]))
            if abs(changes[colour]) >= SWING:
                swings[position, colour] = abs(changes[colour])
    largest = sorted(swings, key=lambda key: -swings[key])[:TURNING_POINTS]
    return tuple(
        TurningPoint(
            at,
            colour,
            chances[at - 1][colour],
            chances[at + 1][colour],
            states[at].current.colour,
            states[at].face or 0,
            move_into(states[at + 1]),
            _cause(states[at - 1 : at + 2], chances[at - 1 : at + 2], at in mistakes),
        )
        for at, colour in sorted(largest)
    )


def move_into(game: Game) -> Move | None:
    """Return the move that led to this state."""
    return next((event.move for event in game.events if isinstance(event, Moved)), None)


def _cause(states: Sequence[Game], chances: Sequence[Chances], is_mistake: bool) -> SwingCause:
    """Return the swing's cause, from the positions before the roll, after it and after the move."""
    start, rolled, end = states
    roller, move, odds = rolled.current.colour, move_into(end), Odds.of(start)
    before, at_best, after = (each[roller] for each in chances)
    fell = after < before
    truths = {
        SwingCause.WIN: end.winner is not None,
        SwingCause.MISTAKE: is_mistake and at_best - after > abs(at_best - before),
        SwingCause.CAPTURE: move and move.victims,
        SwingCause.MISSED_CAPTURE: fell and odds.capture and rolled.face not in odds.capture,
        SwingCause.MISSED_HOME: fell and odds.home and rolled.face not in odds.home,
        SwingCause.NO_MOVE: move is None,
        SwingCause.HOME: move and move.reaches_home,
        SwingCause.ENTRY: move and move.enters,
        SwingCause.INTO_DANGER: fell and move and _may_be_captured(end, roller, move.piece),
    }
    return next((cause for cause, is_true in truths.items() if is_true), SwingCause.MOVE)


def _may_be_captured(game: Game, colour: Colour, piece: int) -> bool:
    return not game.is_over and any(
        (victim.colour, victim.piece) == (colour, piece)
        for moves in Odds.of(game).moves.values()
        for move in moves
        for victim in move.victims
    )
