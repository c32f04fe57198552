import pytest

from igroteka.models import IllegalAction
from igroteka.models.ludo.odds import Odds
from ludo_positions import position, rules, turn


def test_at_the_start_only_a_six_does_anything():
    odds = Odds.of(position(red=[]))
    assert [len(odds.moves[face]) for face in range(1, 7)] == [0, 0, 0, 0, 0, 1]
    assert (odds.enter, odds.capture, odds.home) == ({6}, set(), set())


def test_a_face_counts_once_however_many_pieces_it_lets_capture():
    capture = Odds.of(position(red=[25, 35], green=[3, 6, 13])).capture
    assert capture == {2, 5}


def test_getting_home_needs_a_free_square_and_a_piece_from_the_track():
    assert Odds.of(position(red=[46, 49])).home == {2, 4, 5}


def test_nothing_enters_while_the_start_is_taken():
    assert Odds.of(position(red=[0])).enter == set()


def test_the_switches_count():
    assert Odds.of(position(red=[21], green=[3])).capture == {6}
    assert Odds.of(position(rules(must_enter=True), red=[21], green=[3])).capture == set()


def test_there_are_no_odds_once_the_die_is_cast():
    with pytest.raises(IllegalAction):
        Odds.of(position(red=[]).roll(6))


def test_a_third_six_allows_nothing():
    once = turn(position(rules(three_sixes=True), red=[9, 45], green=[3]), 6, 9)
    assert (Odds.of(once).enter, Odds.of(once).home) == ({6}, {3, 4, 5, 6})
    odds = Odds.of(turn(once, 6, 15))
    assert (odds.enter, odds.capture, odds.home) == (set(), set(), {3, 4, 5})


def test_nothing_is_captured_on_a_star_or_behind_a_blockade():
    pieces = {"red": [28], "green": [5, 6, 6, 8]}
    assert Odds.of(position(rules(stack=True), **pieces)).capture == {1, 2, 4}
    assert Odds.of(position(rules(stack=True, safe_stars=True), **pieces)).capture == {1, 2}
    assert Odds.of(position(rules(blockades=True), **pieces)).capture == {1}


def test_on_52_only_the_finish_is_home():
    assert Odds.of(position(rules(track=52), red=[49, 53, 56])).home == {3}
