"""A game looked over afterwards: what the dice did, and what the players did.

A *position* is a place in the history: the number of actions taken. Chances, luck and losses are
all shares of one win. Play for the lesser places is not judged.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from igroteka.models.ludo.board import Colour
from igroteka.models.ludo.chances import Chances, luck_of, ranked_moves, winning_chances
from igroteka.models.ludo.coach import Advice, reason_for
from igroteka.models.ludo.events import Moved
from igroteka.models.ludo.game import Game, Phase
from igroteka.models.ludo.moves import Move

MISTAKE = 0.01
"""A smaller loss is too close to the evaluator's own error to be held against anyone."""
TURNING_POINTS = 5
SWING = 0.05


@dataclass(frozen=True, slots=True)
class Mistake:
    position: int
    """The roll is on the table here, and the move is yet to be made."""
    colour: Colour
    better: Advice
    loss: float


@dataclass(frozen=True, slots=True)
class TurningPoint:
    position: int
    """Just after the roll was played."""
    colour: Colour
    face: int
    move: Move | None
    """None if the roll was skipped."""
    swing: float
    """What the roll and its move did to the chance of the colour that rolled."""


@dataclass(frozen=True, slots=True)
class Performance:
    luck: float
    """What all rolls, the opponents' too, added to its chance. The table's luck adds up to 0."""
    loss: float
    """What its own choices gave away, the small losses included."""


@dataclass(frozen=True, slots=True)
class Review:
    chances: tuple[Chances, ...]
    """For each position."""
    turning_points: tuple[TurningPoint, ...]
    """The largest swings, in the order of play."""
    mistakes: tuple[Mistake, ...]
    """In the order of play."""
    players: Mapping[Colour, Performance]


def review(states: Sequence[Game], cancelled: Callable[[], bool] = lambda: False) -> Review | None:
    """`states` holds the game at every position from 0; it need not be over. None if cancelled."""
    colours = states[0].colours
    luck = dict.fromkeys(colours, 0.0)
    losses = dict.fromkeys(colours, 0.0)
    chances, mistakes = [], []
    for position, game in enumerate(states):
        if cancelled():
            return None
        chances.append(winning_chances(game))
        if game.face is None or game.winner is not None:
            continue
        if position > 0:
            for colour, gain in luck_of(states[position - 1], game.face).items():
                luck[colour] += gain
        played = _move(states[position + 1]) if position + 1 < len(states) else None
        if played and len(game.legal_moves) > 1:
            colour, ranked = game.current.colour, ranked_moves(game)
            best = next(iter(ranked))
            loss = ranked[best][colour] - ranked[played][colour]
            losses[colour] += loss
            if loss >= MISTAKE:
                better = Advice(best, ranked[best][colour], *reason_for(game, best))
                mistakes.append(Mistake(position, colour, better, loss))

    players = {colour: Performance(luck[colour], losses[colour]) for colour in colours}
    return Review(tuple(chances), _turning_points(states, chances), tuple(mistakes), players)


def _turning_points(states: Sequence[Game], chances: Sequence[Chances]) -> tuple[TurningPoint, ...]:
    points = []
    for position in range(2, len(states)):
        rolled = states[position - 1]
        if rolled.phase is Phase.MOVE and rolled.face is not None:
            colour = rolled.current.colour
            swing = chances[position][colour] - chances[position - 2][colour]
            if abs(swing) >= SWING:
                move = _move(states[position])
                points.append(TurningPoint(position, colour, rolled.face, move, swing))
    largest = sorted(points, key=lambda point: -abs(point.swing))[:TURNING_POINTS]
    return tuple(sorted(largest, key=lambda point: point.position))


def _move(game: Game) -> Move | None:
    """The move that led to this state."""
    return next((event.move for event in game.events if isinstance(event, Moved)), None)
