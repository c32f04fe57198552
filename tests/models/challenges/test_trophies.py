"""Each trophy has an example that earns it, and one that just misses."""

from dataclasses import replace

import msgspec
import pytest

from igroteka.models import deal
from igroteka.models.challenges import deal_feats, ludo_feats
from igroteka.models.challenges.feats import judged
from igroteka.models.challenges.ladder import RUNGS
from igroteka.models.challenges.puzzles import LudoPuzzle, PuzzleProgress, PuzzleRecord, shipped
from igroteka.models.challenges.puzzles.progress import Try
from igroteka.models.challenges.trophies import Trophy, earned
from igroteka.models.chance import Chance
from igroteka.models.deal import bots
from igroteka.models.deal.actions import Choose, Open, Refuse
from igroteka.models.deal.setup import Setup as DealSetup
from igroteka.models.ludo import Colour
from igroteka.models.ludo.setup import Setup
from igroteka.models.match import LadderGame, Match, Outcome, Seat
from igroteka.models.statistics import Record
from ludo_positions import position, rules

T = Trophy
HOME = [49, 50, 51]
STANDARD, PAIRS = rules(), rules(partners=True)
GUEST = Seat()


def ludo(turns, rules=STANDARD, *, of="red", rival=GUEST, early=False, setup=(), **steps):
    """Play the turns: each is a face alone, or `face:step` with the piece that moves."""
    games = [position(rules, **steps)]
    for turn in turns.split():
        face, _, source = turn.partition(":")
        games.append(game := games[-1].roll(int(face)))
        moves = [move for move in game.legal_moves if str(move.source) == source]
        games.append(game.play(moves[0]) if source else game.skip())
    if early:
        games.append(games[-1].finish_early())
    colours = games[0].colours
    seats = [Seat(), *[rival] * (len(colours) - 1)]
    table = Setup(colours, rules=rules, **dict(setup))
    return ludo_feats.feats(table, seats, games, colours.index(Colour(of)))


def hunt(captures):
    """Red captures in one position after another, as a long game would let it."""
    start = position(red=[20], green=[45]).roll(1)
    games = [start, start.play(start.legal_moves[0])] * captures
    return ludo_feats.feats(Setup(start.colours), [Seat()] * 2, games, 0)


def cases(
    own, order, deals=(), board="short", teams=1, swapping=(), stops=False, banker="standard"
):
    """Play with amounts that rise with the numbers. `deals` has each team's round, or 0."""
    board = deal.BOARDS.get(board, board)
    board, order = replace(board, swap=bool(swapping)), list(order)
    games = [deal.Game.start(board, deal.BANKERS.get(banker), board.amounts, teams)]
    games.append(games[0].choose(own))
    while not (game := games[-1]).is_over:
        if game.phase is deal.Phase.AWAIT_OFFER:
            games.append(bots.standard_offer(game).apply(game))
        elif game.offer:
            games.append(game.decide(t for t, at in enumerate(deals) if at == game.round))
        elif game.can_swap:
            games.append(game.swap() if teams == 1 else game.pick(swapping=swapping))
        else:
            rest = [each for each in (*order, *game.openable) if each in game.openable]
            rest.sort(key=lambda each: (each == game.own) != stops)
            games.append(game.open(rest[0]))
    found = [deal_feats.feats(games, team) for team in range(teams)]
    return found[0] if teams == 1 else found


def puzzles(right, *, late=0, own=None):
    first, second = (Try(1, 0, True),), (Try(1, 0, False), Try(1, 1, True))
    tries = [first] * right + [second] * late
    rows = [PuzzleRecord("ana", p.key, each) for p, each in zip(shipped(), tries, strict=False)]
    if own is not None:
        puzzle = next(each for each in shipped() if isinstance(each, LudoPuzzle))
        rows.append(PuzzleRecord("ana", puzzle.key, (Try(1, 0, own),), puzzle))
    return earned("ana", [], PuzzleProgress(rows))


def climbed(rungs, wins_before=1):
    won = Outcome("", "red", "random", won=True, person="ana", feats=())
    games = (LadderGame(rung.key, wins_before, 0) for rung in rungs)
    return earned("ana", [Record("ludo", False, (won,), each) for each in games], PuzzleProgress())


OWL, FOX = Seat(bot="expert"), Seat(bot="tactician")
WIN = {"red": [47, *HOME], "green": [5]}
PAIR = {"red": [47, *HOME], "yellow": [], "green": [47, *HOME], "blue": []}
SIXES, SKITTLES = "6:1 6:7 6:13 1:19", "6:10 6:16 1:22"
EXAMPLES = {
    T.FIRST_WIN: (lambda: ludo("1:47", **WIN), lambda: ludo("1:47", of="green", **WIN)),
    T.PARADE: (lambda: ludo("6:-1", red=[1, 2, 3]), lambda: ludo("6:-1", red=[1, 2, 48])),
    T.THREE_SIXES: (lambda: ludo(SIXES, red=[1]), lambda: ludo("6:1 6:7 1:13 1 6:14", red=[1])),
    T.REVENGE: (
        lambda: ludo("1:25 3:3 4:26", red=[25, 30], green=[3]),
        lambda: ludo("1:25 3:3 1:26 1:6 4:27", red=[25, 30], green=[3]),
    ),
    T.PAIR: (lambda: ludo("1:47 1 1:47", PAIRS, **PAIR), lambda: ludo("1:47", **WIN)),
    T.HUNTER: (lambda: hunt(15), lambda: hunt(14)),
    T.DOORSTEP: (
        lambda: ludo("3:20", red=[20], green=[47]),
        lambda: ludo("2:20", red=[20], green=[46]),
    ),
    T.OWL: (lambda: ludo("1:47", rival=OWL, **WIN), lambda: ludo("1:47", rival=FOX, **WIN)),
    T.PHOTO_FINISH: (
        lambda: ludo("1:47", red=[47, *HOME], green=[42, *HOME]),
        lambda: ludo("1:47", red=[47, *HOME], green=[41, *HOME]),
    ),
    T.COMEBACK: (
        lambda: ludo("1:47", rules(home_to_win=2), red=[47, 51], green=[51, 47, 46, 0]),
        lambda: ludo("1:47", rules(home_to_win=2), red=[47, 51], green=[51, 47, 45, 0]),
    ),
    T.HAT_TRICK: (
        lambda: ludo(SKITTLES, red=[10], green=[40, 46, 47]),
        lambda: ludo("6:10 5:16 1:1 1:21", red=[10], green=[40, 45, 46, 1]),
    ),
    T.UNTOUCHED: (
        lambda: ludo("1:47", rules(home_to_win=2), red=[47, 51, 30], green=[5]),
        lambda: ludo("1:46 1:5 1:47", rules(home_to_win=2), red=[46, 51, 30], green=[5]),
    ),
    T.LIGHT_TOUCH: (lambda: cases(10, [1, 2, 3, 4, 5]), lambda: cases(10, [1, 2, 3, 4, 6, 5])),
    T.BARGAIN: (lambda: cases(2, [1, 3, 4], [5]), lambda: cases(4, [1, 2, 3], [5])),
    T.PARTY: (
        lambda: cases(10, [], [0, 1, 2], teams=3)[0],
        lambda: cases(10, [], [0, 0, 2], teams=3)[0],
    ),
    T.LUCKY_SWAP: (lambda: cases(1, [], swapping=[0]), lambda: cases(10, [], swapping=[0])),
    T.TIMING: (
        lambda: cases(1, [2, 3, 4, 10, 9], [1]),
        lambda: cases(1, [2, 3, 4, 10, 9], [1], stops=True),
    ),
    T.NERVES: (lambda: cases(9, [10]), lambda: cases(8, [1, 2, 3, 4, 5, 10, 9])),
    T.TOP_PRIZE: (lambda: cases(10, []), lambda: cases(10, [], [5])),
    T.SHARP_EYE: (lambda: puzzles(10), lambda: puzzles(9, late=1)),
    T.LESSON_LEARNT: (lambda: puzzles(0, own=True), lambda: puzzles(0, own=False)),
    T.PUZZLE_MASTER: (lambda: puzzles(50), lambda: puzzles(49, late=1)),
    T.FIRST_RUNG: (lambda: climbed(RUNGS[:1]), lambda: climbed(RUNGS[:1], wins_before=0)),
    T.SUMMIT: (lambda: climbed(RUNGS), lambda: climbed(RUNGS[:-1])),
}


@pytest.mark.parametrize("trophy", Trophy)
def test_each_trophy_is_earned_by_its_feat_and_not_by_a_near_miss(trophy):
    feat, near_miss = EXAMPLES[trophy]
    assert trophy in feat()
    assert trophy not in near_miss()


def test_a_helper_leaves_a_child_the_win_but_not_the_owl_or_a_game_without_a_scratch():
    assert ludo("1:47", rival=OWL, **WIN) == {T.FIRST_WIN, T.OWL, T.UNTOUCHED}
    for favour in ({"helped": (Colour.RED,)}, {"head_starts": (1, 0)}):
        assert ludo("1:47", rival=OWL, setup=favour, **WIN) == {T.FIRST_WIN}


def test_typed_sixes_earn_nothing():
    typed = {"real_die": True}
    assert ludo(SIXES, red=[1, 2, 3, 4], setup=typed) == set()
    assert ludo(SKITTLES, red=[10], green=[40, 46, 47], setup=typed) == {T.DOORSTEP}
    assert ludo("1:47", rival=OWL, setup=typed, **WIN) == {T.FIRST_WIN}


def test_an_owl_that_stands_in_for_a_person_is_not_beaten():
    assert T.OWL not in ludo("1:47", rival=OWL.changed(person="marko"), **WIN)


def test_an_early_finish_is_a_win_only_with_a_piece_brought_home():
    assert ludo("1:47 1", early=True, red=[47]) == {T.FIRST_WIN}
    assert ludo("1:46 1", early=True, red=[46]) == set()


def test_in_pairs_both_win_and_a_capture_is_the_rollers():
    steps = {"red": [47, *HOME], "yellow": [], "green": [8], "blue": [47, 20]}
    turns = "1:47 1 1:8 1:20 2:9"
    assert T.DOORSTEP in ludo(turns, PAIRS, **steps)
    assert T.DOORSTEP not in ludo(turns, PAIRS, of="green", **steps)
    assert T.PAIR in ludo("1:47 1 1:47", PAIRS, of="green", **PAIR)


def test_at_a_party_each_has_their_own_openings_and_their_own_swap():
    lows_and_highs = [1, 14, 2, 15, 3, 16, 4, 17, 5]
    first, second = cases(6, lows_and_highs, board="denar", teams=2, swapping=[1])
    assert T.LIGHT_TOUCH in first - second
    assert second - first >= {T.LUCKY_SWAP, T.TOP_PRIZE}


def test_neither_a_person_as_the_banker_nor_a_rigged_board_gives_luck_away():
    assert cases(10, [], banker="teacher") == set()
    rigged = deal.make_board("Mine", [(deal.BOARDS["short"].amounts[-1], "")] * 10)
    assert cases(10, [], board=rigged) == set()


def test_guests_and_games_with_undo_have_no_feats():
    board, seats = deal.BOARDS["short"], (Seat(bot="casual"), Seat(), Seat("Ана", person="ana"))
    match = Match("game", DealSetup(board, "standard", board.amounts, 3), seats, Chance(1))
    match.history.play(Choose(10))
    while not (game := match.game).is_over:
        match.history.play(Refuse(game.turn) if game.offer else Open(game.openable[0]))
    assert [each.feats for each in judged(match).outcomes] == [(), ("nerves", "top_prize")]
    match.assisted = True
    assert [each.feats for each in judged(match).outcomes] == [(), ()]


def test_results_of_earlier_releases_earn_what_they_prove_and_unknown_feats_are_passed_over():
    won = Outcome("", "red", "expert", won=True, person="ana")
    old = Record("ludo", False, (won,))
    assert earned("ana", [old], PuzzleProgress()) == {T.FIRST_WIN, T.OWL}
    assert earned("marko", [old], PuzzleProgress()) == set()
    assert earned("ana", [Record("ludo", True, (won,))], PuzzleProgress()) == set()
    later = Record("ludo", False, (msgspec.structs.replace(won, feats=("parade", "unheard_of")),))
    assert earned("ana", [later], PuzzleProgress()) == {T.PARADE}
