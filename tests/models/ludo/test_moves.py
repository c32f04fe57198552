"""Which moves a roll allows under the standard rules."""

import pytest

from igroteka.models import ludo
from igroteka.models.ludo.moves import Victim
from ludo_positions import G, moves, position, turn


@pytest.mark.parametrize("face", range(1, 6))
def test_only_a_six_brings_a_piece_in(face):
    assert moves(position(red=[]), face) == set()


def test_the_pieces_in_the_garage_make_one_move_between_them():
    game = position(red=[]).roll(6)
    assert game.legal_moves == (ludo.Move(0, G, 0),)
    assert {game.move_of(piece) for piece in range(4)} == {ludo.Move(0, G, 0)}


def test_a_six_may_enter_or_move_a_piece_that_is_out():
    assert moves(position(red=[10]), 6) == {(G, 0), (10, 16)}


@pytest.mark.parametrize("face", range(1, 7))
def test_a_piece_moves_exactly_the_face_shown(face):
    game = position(red=[10, 49, 50, 51]).roll(face)
    (move,) = game.legal_moves
    assert game.face == face
    assert list(move.path) == list(range(11, 11 + face))
    assert game.play(move).players[0].pieces[0] == 10 + face


def test_a_piece_passes_its_own_and_others_without_harm():
    game = turn(position(red=[25, 26], green=[3]), 4, 25)
    assert [player.pieces for player in game.players] == [(29, 26, G, G), (3, G, G, G)]


def test_a_piece_passes_its_own_at_home():
    assert (47, 50) in moves(position(red=[47, 48, 49]), 3)


@pytest.mark.parametrize(("source", "target"), [(41, 47), (42, 48), (43, 49), (44, 50), (45, 51)])
def test_a_six_near_home_lands_six_steps_on(source, target):
    assert moves(position(red=[source]), 6) == {(G, 0), (source, target)}


@pytest.mark.parametrize(("source", "face"), [(46, 6), (47, 5), (48, 4), (50, 2), (51, 1)])
def test_no_piece_passes_the_last_step(source, face):
    assert moves(position(red=[source]), face) <= {(G, 0)}


def test_a_piece_moves_up_at_home():
    (move,) = position(red=[48]).roll(3).legal_moves
    assert (move.target, move.reaches_home) == (51, False)


@pytest.mark.parametrize(
    ("red", "face", "left"), [([5, 8], 3, (8, 11)), ([0], 6, (0, 6)), ([47, 49], 2, (49, 51))]
)
def test_no_piece_lands_on_its_own_colour(red, face, left):
    assert moves(position(red=red), face) == {left}


@pytest.mark.parametrize(("colour", "step"), [("yellow", 28), ("green", 16), ("blue", 4)])
def test_landing_on_another_colour_sends_it_to_its_garage(colour, step):
    game = position(red=[37], **{colour: [1, step]})
    assert game.roll(3).legal_moves[0].victims == (Victim(colour, 1, step),)
    assert turn(game, 3, 37).player(colour).pieces == (1, G, G, G)


def test_entering_captures():
    assert turn(position(red=[], green=[24]), 6, G).player("green").pieces == (G, G, G, G)


def test_a_start_square_is_not_safe():
    assert turn(position(red=[22], green=[0]), 2, 22).player("green").pieces == (G, G, G, G)


@pytest.mark.parametrize("target", [23, 24])
def test_a_piece_in_the_garage_stands_on_no_square(target):
    (move,) = position(red=[20], green=[]).roll(target - 20).legal_moves
    assert (move.target, move.victims) == (target, ())


def test_a_piece_in_the_garage_does_not_hide_the_one_on_its_start():
    game = turn(position(red=[22], green=[G, G, 0]), 2, 22)
    assert game.player("green").pieces == (G, G, G, G)


def test_a_piece_at_home_is_never_hit():
    assert position(red=[22], green=[48, 49]).roll(2).legal_moves[0].victims == ()


def test_a_piece_that_goes_home_hits_nobody():
    (move,) = position(red=[46], green=[24, 48]).roll(2).legal_moves
    assert (move.reaches_home, move.victims) == (True, ())
