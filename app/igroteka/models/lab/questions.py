"""These are the experiments, in the order in which a class would meet them.

Each method imports its simulation when it starts, so that listing them does not load numpy.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from types import MappingProxyType

from igroteka.models import deal
from igroteka.models.deal.money import mean
from igroteka.models.lab.exact import expected_offer_of, offer_range
from igroteka.models.lab.experiment import Experiment, Progress, Unit
from igroteka.models.lab.results import Estimate, Key, average, share
from igroteka.models.ludo import BOTS, Rules
from igroteka.models.ludo.board import FACES

LONGEST_WAIT = 20
LONGER = f"{LONGEST_WAIT + 1}+"
"""This is the key of all the waits that have no row of their own."""
NEVER = "never"
"""This is the key of the last row, in which every offer is refused."""

_WAITS = (*range(1, LONGEST_WAIT + 1), LONGER)
_TURNS = (1, 2, 3, 4)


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


@dataclass(frozen=True, slots=True)
class _Dealing:
    """This is the method of `deal_round`. As a value, it lets two experiments be equal."""

    board: deal.Board
    banker: str

    @property
    def rounds(self) -> range:
        return range(1, len(self.board.rounds) + 1)

    def __call__(self, trials: int, seed: int, rules: Rules) -> Progress:
        from igroteka.models.lab import simulations

        board, unit = self.board, Fraction(self.board.unit)
        offers = [expected_offer_of(self.banker, board, number) for number in self.rounds]
        exact = [None if each is None else float(each) for each in (*offers, mean(board.amounts))]
        ranges = [offer_range(self.banker, board, number) for number in self.rounds]
        ranges.append((Fraction(board.amounts[0]), Fraction(board.amounts[-1])))
        for done, totals, squares in simulations.prizes(trials, seed, board, self.banker):
            columns = zip((*self.rounds, NEVER), totals, squares, ranges, exact, strict=True)
            rows = (
                average(key, total * unit, square * unit**2, done, ends, value)
                for key, total, square, ends, value in columns
            )
            yield done, tuple(rows)


def deal_round(board: deal.Board, banker: str = "standard") -> Experiment:
    """Return the experiment on what dealing in each round earns against one of `deal.BANKERS`."""
    if banker not in deal.BANKERS:
        raise ValueError(f"no banker is called {banker!r}; there are {', '.join(deal.BANKERS)}")
    method = _Dealing(board, banker)
    return Experiment(
        "deal-round",
        (*method.rounds, NEVER),
        20_000,
        method,
        unit=Unit.MONEY,
        currency=board.currency,
        board=board,
        banker=banker,
    )


def _shares(
    keys: Sequence[Key], counts: Sequence[int], exact: Sequence[float | None]
) -> tuple[int, tuple[Estimate, ...]]:
    done, columns = sum(counts), zip(keys, counts, exact, strict=True)
    return done, tuple(share(key, hits, done, value) for key, hits, value in columns)


_ALL = (
    Experiment("faces", tuple(FACES), 6000, _faces),
    Experiment("wait-for-six", _WAITS, 10_000, _wait_for_six),
    Experiment("first-move", _TURNS, 10_000, _first_move, takes_preset=True),
    Experiment("strategies", tuple(BOTS), 384, _strategies, takes_preset=True),
    deal_round(deal.BOARDS["denar"]),
)
EXPERIMENTS: Mapping[str, Experiment] = MappingProxyType({each.key: each for each in _ALL})
