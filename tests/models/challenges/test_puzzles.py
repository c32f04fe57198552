"""The shipped puzzles, the choice of the next one, and puzzles from a person's own mistakes."""

import subprocess
import sys
from collections import Counter
from decimal import Decimal

import msgspec
import pytest

from igroteka.models import deal, ludo
from igroteka.models.attitude import Attitude
from igroteka.models.challenges.puzzles import (
    LEVELS,
    LudoPuzzle,
    OfferPuzzle,
    OfferReason,
    PuzzleProgress,
    PuzzleRecord,
    of_the_day,
    shipped,
)
from igroteka.models.challenges.puzzles.ludo_puzzle import can_pose
from igroteka.models.challenges.puzzles.mistakes import MOST_A_GAME, from_mistakes
from igroteka.models.challenges.puzzles.progress import Try
from igroteka.models.ludo.reasons import Reason
from igroteka.models.ludo.review import MISTAKE, MoveChoice

RED, GREEN = ludo.Colour.RED, ludo.Colour.GREEN
# Red's piece on step 10 can capture green's on its step 37.
CAPTURE = LudoPuzzle(((RED, (10, 30, -1, -1)), (GREEN, (37, -1, -1, -1))), RED, 3, (0.7, 0.5))
DAY = next(day for day in range(740_000, 741_000) if of_the_day(day) == shipped()[-1])


class Solver:
    def __init__(self, *own):
        self.records = {each.key: PuzzleRecord("ana", each.key, own=each) for each in own}

    @property
    def progress(self):
        return PuzzleProgress(self.records.values())

    def answer(self, is_right, puzzle=None, day=DAY):
        progress = self.progress
        puzzle = puzzle or progress.next(day)
        self.records[puzzle.key] = progress.record_of_try("ana", puzzle, is_right, day)
        return puzzle


def test_every_ludo_puzzle_is_legal_and_has_one_best_move_for_a_concrete_reason():
    reasons = Counter()
    for puzzle in (each for each in shipped() if isinstance(each, LudoPuzzle)):
        game, answer = puzzle.game, puzzle.answer()
        board = game.rules.board
        squares = [board.square(p.colour, step) for p in game.players for step in set(p.pieces)]
        taken = [at for at in squares if at is not None and at not in game.rules.safe_squares]
        assert len(taken) == len(set(taken))
        assert all(player.at_home(board) < game.rules.home_to_win for player in game.players)
        assert [move for move in game.legal_moves if puzzle.is_right(move)] == [answer.move]
        assert puzzle.margin >= MISTAKE and answer.reason not in (Reason.AS_GOOD, Reason.ADVANCES)
        assert len(game.legal_moves) == 2 or puzzle.has_reasons
        reasons[answer.reason] += 1
    assert len(reasons) >= 10 and max(reasons.values()) < reasons.total() / 4
    assert len({each.key for each in shipped()}) == len(shipped()) >= 200


def test_every_offer_has_the_same_answer_for_every_attitude():
    offers = [each for each in shipped() if isinstance(each, OfferPuzzle)]
    for puzzle in offers:
        game = puzzle.game
        assert (game.offer, game.closed_amounts) == (puzzle.offer, puzzle.closed)
        assert all(puzzle.is_right(deal.advise(game, each.exponent).take) for each in Attitude)
    assert 2 * sum(each.answer().take for each in offers) == len(offers) >= 40


@pytest.mark.parametrize(
    ("closed", "offer", "verdict"),
    [
        ((100, 500, 1000), 90, (False, OfferReason.ALL_HOLD_MORE, 3, 0)),
        ((100, 500, 1000), 200, (False, OfferReason.MOST_HOLD_MORE, 2, 1)),
        ((100, 500, 50000), 600, (False, OfferReason.BELOW_AVERAGE, 1, 2)),
        ((100, 500, 1000), 1100, (True, OfferReason.ALL_HOLD_LESS, 0, 3)),
        ((100, 500, 1000), 900, (True, OfferReason.MOST_HOLD_LESS, 1, 2)),
        ((1, 10, 400, 500), 380, (True, OfferReason.ABOVE_AVERAGE, 2, 2)),
    ],
)
def test_an_offer_gets_the_plainest_reason(closed, offer, verdict):
    assert OfferPuzzle("denar", tuple(map(Decimal, closed)), Decimal(offer)).answer()[:4] == verdict


def test_puzzles_are_asked_and_answered_without_numpy():
    code = (
        "import sys; from igroteka.models.challenges.puzzles import shipped;"
        "[(each.game, each.answer()) for each in shipped()[:12]]; sys.exit('numpy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0


def test_no_days_puzzle_comes_again_until_all_have_had_a_day():
    assert len({of_the_day(DAY + later) for later in range(len(shipped()))}) == len(shipped())


def test_the_level_follows_first_tries_alone():
    solver = Solver()
    asked = [shipped().index(solver.answer(True)) for _ in range(12)]
    assert asked[0] == 0 and asked == sorted(set(asked)) and solver.progress.level == 4
    solver.answer(False, shipped()[asked[-1]])
    solver.answer(False, of_the_day(DAY))
    assert solver.progress.level == 4
    solver.answer(False)
    solver.answer(False)
    assert (solver.progress.level, solver.progress.solved, solver.progress.tried) == (2, 12, 15)


def test_a_missed_puzzle_comes_back_after_six_others_or_on_a_later_day():
    solver = Solver()
    missed = solver.answer(False)
    solver.answer(True)
    assert solver.progress.next(DAY + 1) == missed
    assert [solver.answer(True) == missed for _ in range(7)] == [False] * 5 + [True, False]
    progress = solver.progress
    assert progress.is_solved(missed, DAY) and not progress.is_solved(missed, DAY + 1)
    assert (progress.solved, progress.solved_at_once) == (8, 7)


def test_the_puzzles_never_run_dry():
    solver = Solver()
    for number, each in enumerate(shipped()):
        solver.records[each.key] = PuzzleRecord("ana", each.key, (Try(DAY, number, True),))
    assert [solver.answer(True) for _ in range(3)] == list(shipped()[:3])
    assert (solver.progress.level, solver.progress.solved) == (LEVELS, solver.progress.total)


def test_own_mistakes_take_turns_with_new_puzzles():
    solver = Solver(CAPTURE, other := msgspec.structs.replace(CAPTURE, face=2))
    assert [solver.answer(True) for _ in range(3)] == [other, shipped()[0], CAPTURE]
    progress = solver.progress
    assert (progress.own_solved, progress.total - len(shipped())) == (2, 2)
    assert progress.is_own(CAPTURE) and not progress.is_own(shipped()[0])


def choice(best, other, *, played=1, colour=RED):
    moves = CAPTURE.game.legal_moves
    ranked = {move: {colour: chance} for move, chance in zip(moves, (best, other), strict=True)}
    return MoveChoice(0, colour, moves[played], ranked)


def test_only_a_few_wide_mistakes_of_ones_own_become_puzzles():
    states = [CAPTURE.game]
    passed_over = [choice(0.7, 0.66), choice(0.7, 0.5, played=0), choice(0.7, 0.5, colour=GREEN)]
    assert from_mistakes(states, [*passed_over, choice(0.7, 0.5)], RED) == [CAPTURE]
    many = from_mistakes(states, [choice(0.7, each / 10) for each in (5, 4, 3, 2, 1)], RED)
    assert [each.chances[1] for each in many] == [0.1, 0.2, 0.3][:MOST_A_GAME]
    assert CAPTURE.answer().reason is Reason.CAPTURES
    assert not can_pose(CAPTURE.game.finish_early())


@pytest.mark.parametrize(
    ("sound", "damaged"),
    [
        ("[10,", "[99,"),
        ("[10,", "["),
        (":3,", ":7,"),
        (",0.5", ""),
        ("green", "black"),
        ("30", "31"),
    ],
)
def test_a_stored_puzzle_that_cannot_be_posed_is_refused(sound, damaged):
    text = msgspec.json.encode(PuzzleRecord("ana", CAPTURE.key, own=CAPTURE)).decode()
    assert msgspec.json.decode(text, type=PuzzleRecord).own == CAPTURE
    with pytest.raises(ValueError):
        msgspec.json.decode(text.replace(sound, damaged), type=PuzzleRecord)
