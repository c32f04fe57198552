"""Each function here simulates an experiment's trials, and yields its running totals.

Work is measured out in trials and rolls, never in time, so a seed gives the same totals on a slow
machine as on a fast one.
"""

import operator
from collections.abc import Callable, Iterator, Sequence

import numpy as np

from igroteka.models.deal import Board
from igroteka.models.deal.bulk_offers import offers
from igroteka.models.lab.exact import closed_after, in_units
from igroteka.models.ludo import Rules
from igroteka.models.ludo.batch import Indices, roll
from igroteka.models.ludo.batch_bots import POLICIES
from igroteka.models.ludo.board import FACES, SIX
from igroteka.models.ludo.tournament import RollsPlayed, Tournament

_PORTIONS = 50


def faces(trials: int, seed: int) -> Iterator[list[int]]:
    rng, counts = np.random.default_rng(seed), np.zeros(len(FACES), int)
    for size in _portions(trials):
        counts += np.bincount(roll(rng, size) - 1, minlength=len(FACES))
        yield counts.tolist()


def waits(trials: int, seed: int, longest: int) -> Iterator[list[int]]:
    """Count how often the first six came with each roll up to the longest, and how often later."""
    rng, counts = np.random.default_rng(seed), np.zeros(longest + 1, int)
    for waiting in _portions(trials):
        for attempt in range(longest):
            sixes = int(np.count_nonzero(roll(rng, waiting) == SIX))
            counts[attempt] += sixes
            waiting -= sixes
        counts[longest] += waiting
        yield counts.tolist()


def wins_by_turn(trials: int, seed: int, rules: Rules, bots: Sequence[str]) -> Iterator[list[int]]:
    steps = _play(trials, seed, rules, bots, width=4096)
    return _wins(steps, lambda step: step.winning_turns, len(bots), steps_apart=64)


def wins_by_bot(trials: int, seed: int, rules: Rules, bots: Sequence[str]) -> Iterator[list[int]]:
    # The expert thinks long, so fewer games at a time bring the first results sooner.
    steps = _play(trials, seed, rules, bots, width=384)
    return _wins(steps, lambda step: step.winners, len(bots), steps_apart=16)


def prizes(
    trials: int, seed: int, board: Board, banker: str = "standard"
) -> Iterator[tuple[int, list[int], list[int]]]:
    """Yield the games done, and the sums and sums of squares of each offer and the own briefcase.

    They are in the board's units, and are Python's integers because 64 bits may not hold them.
    """
    rng, amounts = np.random.default_rng(seed), np.array(in_units(board), np.int64)
    rounds = range(1, len(board.rounds) + 1)
    done, totals, squares = 0, [0] * (len(rounds) + 1), [0] * (len(rounds) + 1)
    for size in _portions(trials):
        # The player keeps the first briefcase and opens from the far end.
        games = rng.permuted(np.tile(amounts, (size, 1)), axis=1)
        won = [offers(board, banker, n, games[:, : closed_after(board, n)]) for n in rounds]
        for column, values in enumerate([*won, games[:, 0].tolist()]):
            totals[column] += sum(values)
            squares[column] += sum(map(operator.mul, values, values))
        done += size
        yield done, totals.copy(), squares.copy()


def _portions(trials: int) -> list[int]:
    """Split the trials into portions that grow, as the shares swing most at the start."""
    ends = np.unique(np.geomspace(min(trials, 10), trials, _PORTIONS).round().astype(int))
    sizes: list[int] = np.diff(ends, prepend=0).tolist()
    return sizes


def _play(
    trials: int, seed: int, rules: Rules, bots: Sequence[str], width: int
) -> Iterator[RollsPlayed]:
    tournament = Tournament(rules, [POLICIES[name] for name in bots])
    return tournament.play(trials, np.random.default_rng(seed), width)


def _wins(
    steps: Iterator[RollsPlayed],
    winners: Callable[[RollsPlayed], Indices],
    players: int,
    steps_apart: int,
) -> Iterator[list[int]]:
    counts = np.zeros(players, int)
    for number, step in enumerate(steps):
        # Yields even when no game has ended, so that the caller has a chance to cancel.
        if number % steps_apart == 0:
            yield counts.tolist()
        counts += np.bincount(winners(step), minlength=players)
    yield counts.tolist()
