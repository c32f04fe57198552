"""The experiments, in the order in which a class would meet them.

Each method imports its simulation when it starts, so that listing them does not load numpy.
"""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from igroteka.models import deal
from igroteka.models.lab.exact import expected_offer
from igroteka.models.lab.experiment import Experiment, Progress, Unit
from igroteka.models.lab.results import Key, Row, average, share
from igroteka.models.ludo import BOTS, Rules
from igroteka.models.ludo.board import FACES

LONGEST_WAIT = 20
LONGER = f"{LONGEST_WAIT + 1}+"
"""The key of all the waits that have no row of their own."""
NEVER = "never"
"""The key, after the rounds, of refusing every offer."""

_BOARD = deal.BOARDS["denar"]
_WAITS = (*range(1, LONGEST_WAIT + 1), LONGER)
_TURNS = (1, 2, 3, 4)
_ROUNDS = range(1, len(_BOARD.rounds) + 1)


def _faces(trials: int, seed: int, rules: Rules) -> Progress:
    from igroteka.models.lab import simulations

    for counts in simulations.faces(trials, seed):
        yield _shares(FACES, counts, [1 / len(FACES)] * len(FACES))


def _wait_for_six(trials: int, seed: int, rules: Rules) -> Progress:
    from igroteka.models.lab import simulations

    exact = [(5 / 6) ** misses / 6 for misses in range(LONGEST_WAIT)] + [(5 / 6) ** LONGEST_WAIT]
    for counts in simulations.waits(trials, seed, LONGEST_WAIT):
        yield _shares(_WAITS, counts, exact)


def _first_move(trials: int, seed: int, rules: Rules) -> Progress:
    from igroteka.models.lab import simulations

    for counts in simulations.wins_by_turn(trials, seed, rules, ["casual"] * len(_TURNS)):
        yield _shares(_TURNS, counts, [None] * len(_TURNS))


def _strategies(trials: int, seed: int, rules: Rules) -> Progress:
    from igroteka.models.lab import simulations

    for counts in simulations.wins_by_bot(trials, seed, rules, list(BOTS)):
        yield _shares(list(BOTS), counts, [None] * len(BOTS))


def _deal_round(trials: int, seed: int, rules: Rules) -> Progress:
    from igroteka.models.lab import simulations

    exact = [float(expected_offer(_BOARD, after_round)) for after_round in _ROUNDS]
    exact.append(float(sum(_BOARD.amounts)) / len(_BOARD.amounts))
    largest = float(_BOARD.amounts[-1])
    for done, totals, squares in simulations.prizes(trials, seed, _BOARD):
        columns = zip((*_ROUNDS, NEVER), totals, squares, exact, strict=True)
        rows = (average(key, a, b, done, largest, value) for key, a, b, value in columns)
        yield done, tuple(rows)


def _shares(
    keys: Sequence[Key], counts: Sequence[int], exact: Sequence[float | None]
) -> tuple[int, tuple[Row, ...]]:
    done, columns = sum(counts), zip(keys, counts, exact, strict=True)
    return done, tuple(share(key, hits, done, value) for key, hits, value in columns)


_ALL = (
    Experiment("faces", tuple(FACES), 6000, _faces),
    Experiment("wait-for-six", _WAITS, 10_000, _wait_for_six),
    Experiment("first-move", _TURNS, 10_000, _first_move, takes_preset=True),
    Experiment("strategies", tuple(BOTS), 384, _strategies, takes_preset=True),
    Experiment(
        "deal-round",
        (*_ROUNDS, NEVER),
        20_000,
        _deal_round,
        unit=Unit.MONEY,
        currency=_BOARD.currency,
    ),
)
EXPERIMENTS: Mapping[str, Experiment] = MappingProxyType({each.key: each for each in _ALL})
