"""This module makes hints. The expert ranks the moves, and the rules supply the reasons."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from igroteka.models.ludo.board import Colour
from igroteka.models.ludo.chances import Chances, ranked_moves
from igroteka.models.ludo.game import Game
from igroteka.models.ludo.moves import Move
from igroteka.models.ludo.reasons import (
    ComparedChances,
    Merit,
    MoveAnalysis,
    Reason,
    major_merits,
    minor_merits,
)

CLOSE = 0.003
"""Two moves whose chances differ by less are as good as equal."""


@dataclass(frozen=True, slots=True)
class Advice:
    move: Move
    chance: float
    """This is the chance of winning after the move, or of the best open place once somebody won."""
    reason: Reason
    other: Colour | None = None
    """This is the opponent that the reason speaks of, if it speaks of one."""
    rival: Move | None = None
    """This is the move that the reason compares it with."""
    figures: ComparedChances | None = None
    is_close: bool = False
    """This says whether the rival's chance is as good as equal."""


def hint(game: Game) -> tuple[Advice, ...]:
    """Return every legal move, best first. Raises IllegalAction if there is none.

    The best is compared with the runner-up. Each of the others is compared with the best, and never
    gets the same reason.
    """
    ranked, colour = ranked_moves(game), game.current.colour
    best, *others = (MoveAnalysis(game, move) for move in ranked)
    chance = ranked[best.move][colour]
    if not others:
        return (Advice(best.move, chance, Reason.FINISHES if best.finishes else Reason.ONLY_MOVE),)
    advice = [_advice(best, others[0], chance, ranked[others[0].move][colour])]
    for each in others:
        merit = next(
            m for m in _merits_of_worse_move(each, best) if m.reason is not advice[0].reason
        )
        own = ranked[each.move][colour]
        is_close = chance - own < CLOSE
        advice.append(
            Advice(each.move, own, merit.reason, merit.other, best.move, merit.figures, is_close)
        )
    return tuple(advice)


def explain(
    game: Game, better: Move, worse: Move, ranked: Mapping[Move, Chances] | None = None
) -> Advice:
    """Return why one legal move beats another.

    `ranked` saves working out `ranked_moves(game)` again.
    """
    # By source, because any piece of a stack may stand for its move.
    chances = {
        move.source: each[game.current.colour]
        for move, each in (ranked or ranked_moves(game)).items()
    }
    one, rival = MoveAnalysis(game, better), MoveAnalysis(game, worse)
    return _advice(one, rival, chances[better.source], chances[worse.source])


def reason_for(game: Game, move: Move) -> tuple[Reason, Colour | None]:
    """Return a reason for a move, without asking the expert whether it is the best."""
    one = MoveAnalysis(game, move)
    rivals = [MoveAnalysis(game, each) for each in game.legal_moves if each.source != move.source]
    if not rivals:
        return Reason.FINISHES if one.finishes else Reason.ONLY_MOVE, None
    if move.victims and not one.finishes:
        return Reason.CAPTURES, move.victims[0].colour
    merits = (
        merit
        for kind in (major_merits, minor_merits)
        for rival in rivals
        for merit in kind(one, rival)
    )
    merit = next(merits, Merit(Reason.ADVANCES))
    return merit.reason, merit.other


def _advice(one: MoveAnalysis, rival: MoveAnalysis, chance: float, rivals_chance: float) -> Advice:
    is_close = abs(chance - rivals_chance) < CLOSE
    merit = next(major_merits(one, rival), None)
    if merit is None and is_close:
        merit = Merit(Reason.AS_GOOD)
    merit = merit or next(minor_merits(one, rival), Merit(Reason.ADVANCES))
    return Advice(one.move, chance, merit.reason, merit.other, rival.move, merit.figures, is_close)


def _merits_of_worse_move(one: MoveAnalysis, best: MoveAnalysis) -> Iterator[Merit]:
    """Yield what the move has that the best one lacks, and then what is wrong with it."""
    yield from major_merits(one, best)
    yield from minor_merits(one, best)
    if one.move.victims:
        victim = one.move.victims[0]
        yield Merit(Reason.CAPTURES, victim.colour)
    if one.risk(one.move.piece) > best.risk(one.move.piece):
        yield Merit(Reason.TAKES_RISK, one.hunter(one.move.piece))
    yield Merit(Reason.ADVANCES)
    yield Merit(Reason.FALLS_SHORT)
