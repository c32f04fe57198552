"""Each experiment's trials are simulated by one function here.

Work is measured out in trials and rolls, never in time, so a seed gives the same totals on a slow
machine as on a fast one.
"""

import operator
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from igroteka.models.deal import Board
from igroteka.models.deal.bulk_offers import offers
from igroteka.models.deal.money import mean
from igroteka.models.lab.exact import closed_after, expected_offer_of, in_units, offer_range
from igroteka.models.lab.results import Estimate, Key, average, share
from igroteka.models.ludo import BOTS, Rules
from igroteka.models.ludo.batch import Indices, roll
from igroteka.models.ludo.batch_bots import POLICIES
from igroteka.models.ludo.board import FACES, SIX
from igroteka.models.ludo.tournament import Tournament

_PORTIONS = 50

_Found = tuple[int, tuple[Estimate, ...]]
"""A simulation repeatedly yields how many trials are done, and the rows for all of them."""


class Plan(NamedTuple):
    keys: Sequence[Key]
    trials: int
    seed: int
    rules: Rules
    board: Board | None
    banker: str | None

    def generator(self) -> np.random.Generator:
        # numpy takes no negative seed, so the negative ones go between the others.
        return np.random.default_rng(2 * self.seed if self.seed >= 0 else -2 * self.seed - 1)

    def shares(self, counts: Indices, exact: Sequence[float] = ()) -> _Found:
        done, columns = int(counts.sum()), zip_longest(self.keys, counts.tolist(), exact)
        return done, tuple(share(key, hits, done, value) for key, hits, value in columns)


def _faces(plan: Plan) -> Iterator[_Found]:
    rng, counts = plan.generator(), np.zeros(len(FACES), int)
    for size in _portions(plan.trials):
        counts += np.bincount(roll(rng, size) - 1, minlength=len(FACES))
        yield plan.shares(counts, [1 / len(FACES)] * len(FACES))


def _waits(plan: Plan) -> Iterator[_Found]:
    """Count how often the first six comes with each roll. The last row holds all longer waits."""
    rng, counts, longest = plan.generator(), np.zeros(len(plan.keys), int), len(plan.keys) - 1
    exact = [(5 / 6) ** misses / 6 for misses in range(longest)] + [(5 / 6) ** longest]
    for waiting in _portions(plan.trials):
        for attempt in range(longest):
            sixes = int(np.count_nonzero(roll(rng, waiting) == SIX))
            counts[attempt] += sixes
            waiting -= sixes
        counts[longest] += waiting
        yield plan.shares(counts, exact)


def _wins_by_turn(plan: Plan) -> Iterator[_Found]:
    tournament = Tournament(plan.rules, [POLICIES["casual"]] * len(plan.keys))
    steps = tournament.play(plan.trials, plan.generator(), 4096)
    return _wins(plan, (step.winning_turns for step in steps), steps_apart=64)


def _wins_by_bot(plan: Plan) -> Iterator[_Found]:
    tournament = Tournament(plan.rules, [POLICIES[name] for name in BOTS])
    # The expert thinks long, so fewer games at a time bring the first results sooner.
    steps = tournament.play(plan.trials, plan.generator(), 384)
    return _wins(plan, (step.winners for step in steps), steps_apart=16)


def _prizes(plan: Plan) -> Iterator[_Found]:
    """Average the offer of each round, and in the last row the player's own briefcase."""
    board, banker = plan.board, plan.banker
    assert board and banker
    rounds, unit = range(1, len(board.rounds) + 1), Fraction(board.unit)
    means = [*(expected_offer_of(banker, board, n) for n in rounds), mean(board.amounts)]
    exact = [None if each is None else float(each) for each in means]
    ranges = [offer_range(banker, board, n) for n in rounds]
    ranges.append((Fraction(board.amounts[0]), Fraction(board.amounts[-1])))
    rng, amounts = plan.generator(), np.array(in_units(board), np.int64)
    # These sums of the board's units are Python's integers, because 64 bits may not hold them.
    done, totals, squares = 0, [0] * len(plan.keys), [0] * len(plan.keys)
    for size in _portions(plan.trials):
        # The player keeps the first briefcase and opens from the far end.
        games = rng.permuted(np.tile(amounts, (size, 1)), axis=1)
        won = [offers(board, banker, n, games[:, : closed_after(board, n)]) for n in rounds]
        for column, values in enumerate([*won, games[:, 0].tolist()]):
            totals[column] += sum(values)
            squares[column] += sum(map(operator.mul, values, values))
        done += size
        rows = (
            average(key, totals[row] * unit, squares[row] * unit**2, done, ranges[row], exact[row])
            for row, key in enumerate(plan.keys)
        )
        yield done, tuple(rows)


SIMULATIONS = {
    "faces": _faces,
    "wait-for-six": _waits,
    "first-move": _wins_by_turn,
    "strategies": _wins_by_bot,
    "deal-round": _prizes,
}


def _portions(trials: int) -> list[int]:
    """Split the trials into portions that grow, as the shares swing most at the start."""
    ends = np.unique(np.geomspace(min(trials, 10), trials, _PORTIONS).round().astype(int))
    sizes: list[int] = np.diff(ends, prepend=0).tolist()
    return sizes


def _wins(plan: Plan, winners_by_step: Iterator[Indices], steps_apart: int) -> Iterator[_Found]:
    counts = np.zeros(len(plan.keys), int)
    for step, winners in enumerate(winners_by_step):
        # Yields even when no game has ended, so that the caller has a chance to cancel.
        if step % steps_apart == 0:
            yield plan.shares(counts)
        counts += np.bincount(winners, minlength=len(counts))
    yield plan.shares(counts)
