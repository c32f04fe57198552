from fractions import Fraction

import pytest

from igroteka.models import IllegalAction
from igroteka.models.ludo.odds import Odds
from ludo_positions import position, rules


def test_at_the_start_only_a_six_does_anything():
    odds = Odds.of(position(red=[]))
    assert [len(odds.moves[face]) for face in range(1, 7)] == [0, 0, 0, 0, 0, 1]
    assert (odds.enter.chance, odds.capture.chance, odds.home.chance) == (Fraction(1, 6), 0, 0)


def test_a_face_counts_once_however_many_pieces_it_lets_capture():
    capture = Odds.of(position(red=[25, 35], green=[3, 6, 13])).capture
    assert (capture.faces, capture.chance) == ((2, 5), Fraction(1, 3))


def test_getting_home_needs_a_free_square_and_a_piece_from_the_track():
    assert Odds.of(position(red=[46, 49])).home.faces == (2, 4, 5)


def test_nothing_enters_while_the_start_is_taken():
    assert Odds.of(position(red=[0])).enter.chance == 0


def test_the_switches_count():
    assert Odds.of(position(red=[21], green=[3])).capture.faces == (6,)
    assert Odds.of(position(rules(must_enter=True), red=[21], green=[3])).capture.faces == ()


def test_there_are_no_odds_once_the_die_is_cast():
    with pytest.raises(IllegalAction):
        Odds.of(position(red=[]).roll(6))
