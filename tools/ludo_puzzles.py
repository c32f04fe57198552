"""Find Ludo puzzles in seeded games, and confirm them by roll-outs: a part of make_puzzles.py."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain, islice, zip_longest
from typing import NamedTuple

import numpy as np

from igroteka.models.challenges.puzzles import LudoPuzzle
from igroteka.models.ludo import BOTS, PRESETS, Game
from igroteka.models.ludo.batch import Floats, Positions, Rolls, count, roll
from igroteka.models.ludo.batch_bots import casual, tactician
from igroteka.models.ludo.board import FOUR_COLOURS, GARAGE, SIX
from igroteka.models.ludo.expert.network import trained_for
from igroteka.models.ludo.expert.search import BestMoves, weigh, weigh_ahead
from igroteka.models.ludo.reasons import Reason
from igroteka.models.ludo.review import MISTAKE
from igroteka.models.ludo.tournament import SEATINGS
from roll_outs import roll_out

RUNS = 128
STANDARD_ERRORS = 4
_GAMES_A_PUZZLE = 20
_PLAIN = (Reason.CAPTURES, Reason.ENTERS, Reason.REACHES_HOME, Reason.ESCAPES, Reason.REACHES_STAR)
"""These reasons can be seen on the board without counting ahead."""


class Table(NamedTuple):
    preset: str
    players: int
    puzzles: int
    margin: float
    """The expert must see the best move lead by this much, or roll-outs could not confirm it."""
    progress: int
    """The leader must have made this many steps. Later positions are quicker to roll out."""


TABLES = (
    Table("standard", 2, 124, 0.04, 70),
    Table("standard", 3, 18, 0.05, 120),
    Table("standard", 4, 26, 0.05, 135),
    Table("classic", 2, 10, 0.045, 70),
    Table("international", 2, 14, 0.045, 100),
)


def make(table: Table, rng: np.random.Generator) -> tuple[list[LudoPuzzle], int]:
    """Return the table's puzzles, and how many candidates were rolled out to get them."""
    waiting, tried = _varied(_candidates(table, rng)), 0
    made: list[LudoPuzzle] = []
    while some := list(islice(waiting, table.puzzles - len(made))):
        tried += len(some)
        for moves in sorted({len(each.chances) for each in some}):
            made += confirmed([each for each in some if len(each.chances) == moves], rng)
    return made, tried


def confirmed(puzzles: Sequence[LudoPuzzle], rng: np.random.Generator) -> Iterator[LudoPuzzle]:
    """Yield, with the rolled-out chances, the puzzles whose best move clearly beats every other.

    They all have the same rules, and as many players and moves.
    """
    games, faces = [each.game for each in puzzles], [each.face for each in puzzles]
    pieces = np.array([[move.piece for move in each.ranked] for each in puzzles], np.int8)
    results = roll_out(Positions.of(games).roll(np.array(faces, np.int8)), pieces.T, RUNS, rng)
    for puzzle, runs in zip(puzzles, results.swapaxes(0, 1), strict=True):
        gaps = runs[0] - runs[1:]
        errors = gaps.std(1, ddof=1) / RUNS**0.5
        chances = dict(zip(puzzle.ranked, runs.mean(1).clip(0, 1).tolist(), strict=True))
        checked = LudoPuzzle.of(puzzle.game, chances)
        if (gaps.mean(1) >= STANDARD_ERRORS * errors).all() and checked.margin >= MISTAKE:
            yield checked


def difficulty(puzzle: LudoPuzzle) -> tuple[float, float]:
    """Count the weaker computer players who go wrong, and a hidden reason. The margin is next."""
    at_random = 1 - 1 / len(puzzle.chances)
    wrong = at_random + _misses(puzzle, "casual") + _misses(puzzle, "tactician")
    return wrong + (puzzle.answer().reason not in _PLAIN), -puzzle.margin


def _misses(puzzle: LudoPuzzle, bot: str) -> bool:
    return not puzzle.is_right(BOTS[bot].choose(puzzle.game, random.Random(0)))


def _varied(puzzles: Sequence[LudoPuzzle]) -> Iterator[LudoPuzzle]:
    """Take the themes in turn: each reason, with two moves or more, and easy to miss or not."""
    themes = defaultdict(list)
    for each in {each.key: each for each in puzzles}.values():
        theme = each.answer().reason, len(each.chances) > 2, _misses(each, "tactician")
        themes[theme].append(each)
    in_turn = chain.from_iterable(zip_longest(*themes.values()))
    return (each for each in in_turn if each and each.has_reasons)


def _candidates(table: Table, rng: np.random.Generator) -> list[LudoPuzzle]:
    """Play games, and draw from each at most one choice in which the expert sees a clear best."""
    start = Positions.of([Game.start(SEATINGS[table.players], PRESETS[table.preset])])
    games, network = np.arange(_GAMES_A_PUZZLE * table.puzzles), trained_for(start)
    positions, found = start.take(np.zeros_like(games)), defaultdict(list)
    while len(games):
        rolls = positions.roll(roll(rng, len(games)))
        is_late = (positions.steps + 1).sum(1).max(0) >= table.progress
        # A puzzle does not show the sixes that went before.
        at = np.flatnonzero((count(rolls.legal) > 1) & is_late & (positions.sixes == 0))
        if len(at):
            chances = _own(rolls.take(at), weigh(rolls.take(at), network.chances))
            is_clear = _margins(chances) >= table.margin
            for each, best in zip(at[is_clear], chances.argmax(1)[is_clear], strict=True):
                one = rolls.take(np.array([each]))
                found[games[each]].append((rng.exponential() / _weight(one, best), one))
        positions = rolls.play(np.where(games % 2, casual(rolls, rng), tactician(rolls, rng)))
        going = np.flatnonzero(~positions.over)
        positions, games = positions.take(going), games[going]
    drawn = (min(found[game], key=lambda lot: lot[0])[1] for game in sorted(found))
    puzzles = (_puzzle(each, int(rng.integers(len(FOUR_COLOURS)))) for each in drawn)
    return [each for each in puzzles if each.margin >= table.margin]


def _weight(one: Rolls, best: int) -> float:
    """Favour what games seldom give: many moves, a capture to resist, and any face but a six."""
    captures = (one.legal & (one.positions.victims(one.targets) != GARAGE))[:, 0]
    is_a_trap = captures.any() and not captures[best]
    return (
        (8 if one.legal.sum() > 2 else 1)
        * (20 if is_a_trap else 1)
        / (8 if one.faces[0] == SIX else 1)
    )


def _puzzle(one: Rolls, quarter_turns: int) -> LudoPuzzle:
    """Pose the only game of those rolls, with the board turned so that all colours occur."""
    positions = one.positions
    colours = [FOUR_COLOURS[arm - quarter_turns] for arm in positions.arms[:, 0].tolist()]
    steps = dict(zip(colours, map(tuple, positions.steps[..., 0].tolist()), strict=True))
    pieces = tuple((colour, steps[colour]) for colour in FOUR_COLOURS if colour in steps)
    chances = _own(one, weigh_ahead(trained_for(positions), one))[0, one.legal[:, 0]].tolist()
    return LudoPuzzle(pieces, colours[0], int(one.faces[0]), tuple(chances), positions.rules)


def _own(rolls: Rolls, choices: BestMoves) -> Floats:
    """Return the roller's chances by game and piece."""
    return choices.by_piece[rolls.positions.arms[0], :, np.arange(len(rolls))]


def _margins(chances: Floats) -> Floats:
    ranked = np.sort(chances)
    return ranked[:, -1] - ranked[:, -2]
