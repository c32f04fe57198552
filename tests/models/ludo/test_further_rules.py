"""Stacks, blockades, safe stars, three sixes, the bonus roll and the board of 52."""

import pytest

from igroteka.models import ludo
from igroteka.models.ludo.events import Captured
from ludo_positions import G, moves, position, rules, turn

STACK, BLOCKADES, STARS = rules(stack=True), rules(blockades=True), rules(safe_stars=True)
SIXES, BONUS, LONG = rules(three_sixes=True), rules(bonus_roll=True), rules(track=52)


def out(game, colour):
    return sorted(step for step in game.player(colour).pieces if step != G)


def test_a_stack_may_form_on_the_track_and_on_the_start():
    assert out(turn(position(STACK, red=[3, 5]), 2, 3), "red") == [5, 5]
    assert out(turn(position(STACK, red=[0]), 6, G), "red") == [0, 0]


@pytest.mark.parametrize("switches", [STACK, BLOCKADES])
def test_a_home_square_still_holds_one_piece(switches):
    assert moves(position(switches, red=[47, 51]), 4) == set()


def test_landing_on_a_stack_captures_all_of_it():
    game = turn(position(STACK, red=[25], green=[3, 3, 3, 9]), 2, 25)
    assert out(game, "green") == [9]
    (capture,) = (each for each in game.events if isinstance(each, Captured))
    assert [victim.piece for victim in capture.victims] == [0, 1, 2]


def test_a_stack_without_blockades_may_be_passed():
    assert moves(position(STACK, red=[25], green=[3, 3]), 4) == {(25, 29)}


def test_pieces_on_one_step_make_one_move_and_the_clicked_one_goes():
    game = position(STACK, red=[5, 5, 5]).roll(2)
    assert len(game.legal_moves) == 1
    assert game.play(game.move_of(2)).player("red").pieces == (5, 5, 7, G)


def test_blockades_allow_stacks_and_do_not_stop_their_own_colour():
    game = position(BLOCKADES, red=[3, 5, 5])
    assert (3, 5) in moves(game, 2)
    assert (3, 7) in moves(game, 4)


@pytest.mark.parametrize("green", [[3, 3], [3, 3, 3]])
def test_a_blockade_can_be_neither_landed_on_nor_passed(green):
    game = position(BLOCKADES, red=[25], green=green)
    assert [bool(moves(game, face)) for face in range(1, 6)] == [True, False, False, False, False]
    assert [(each.colour, each.square) for each in game.roll(4).blocked.values()] == [("green", 27)]


def test_a_single_piece_is_no_blockade():
    assert out(turn(position(BLOCKADES, red=[25], green=[3]), 2, 25), "green") == []


def test_a_blockade_on_the_start_keeps_a_colour_in_its_garage():
    assert moves(position(BLOCKADES, red=[], green=[24, 24]), 6) == set()


def test_a_blockade_beyond_the_turn_into_home_stops_nobody():
    assert moves(position(BLOCKADES, red=[46], green=[24, 24]), 3) == {(46, 49)}


def test_there_is_no_blockade_on_a_star():
    game = position(rules(blockades=True, safe_stars=True), red=[30], green=[8, 8])
    assert (moves(game, 2), moves(game, 3), game.blockades) == ({(30, 32)}, {(30, 33)}, ())


def test_a_player_who_has_finished_forms_no_blockade():
    places = rules(blockades=True, home_to_win=2, play_for_places=True)
    game = position(places, red=[47, 51, 15, 15], yellow=[1], green=[])
    assert len(game.blockades) == 1
    game = turn(game, 1, 47)
    assert (game.finished, moves(game, 4)) == (("red",), {(1, 5)})
    assert out(turn(game, 2, 1), "red") == [48, 51]


@pytest.mark.parametrize(
    ("track", "stars"),
    [
        (40, {0, 8, 10, 18, 20, 28, 30, 38}),
        (48, {0, 8, 12, 20, 24, 32, 36, 44}),
        (52, {0, 8, 13, 21, 26, 34, 39, 47}),
    ],
)
def test_the_stars_are_the_starts_and_the_eighth_square_after_each(track, stars):
    assert rules(track=track, safe_stars=True).safe_squares == stars
    assert not rules(track=track).safe_squares


def test_colours_share_a_star_and_nobody_is_captured_there():
    game = turn(position(STARS, red=[30], yellow=[20], green=[8]), 2, 30)
    assert [out(game, colour) for colour in game.colours] == [[32], [20], [8]]
    assert out(turn(position(STARS, red=[], green=[24]), 6, G), "green") == [24]
    assert out(turn(position(STARS, red=[30], green=[9]), 3, 30), "green") == []


def test_safe_start_has_no_effect_with_stars():
    game = position(rules(safe_stars=True, safe_start=True), red=[22], green=[0])
    assert out(turn(game, 2, 22), "green") == [0]


def test_two_of_one_colour_on_a_star_still_need_stack():
    assert (6, 8) not in moves(position(STARS, red=[6, 8]), 2)
    assert (6, 8) in moves(position(rules(safe_stars=True, stack=True), red=[6, 8]), 2)


def test_sharing_a_star_is_no_capture_that_must_be_made_or_earns_a_roll():
    switches = rules(safe_stars=True, must_capture=True, bonus_roll=True)
    game = position(switches, red=[2, 30], green=[8])
    assert moves(game, 2) == {(2, 4), (30, 32)}
    assert turn(game, 2, 30).current.colour == "green"


def test_a_third_six_allows_no_move_and_passes_the_turn():
    twice = turn(turn(position(SIXES, red=[1]), 6, 1), 6, 7)
    assert (moves(twice, 6), moves(twice, 5)) == (set(), {(13, 18)})
    game = turn(twice, 6)
    assert (game.current.colour, out(game, "red")) == ("green", [13])
    assert moves(game, 6) == {(G, 0)}


def test_sixes_that_moved_nothing_count_too():
    game = position(SIXES, red=[47, 49, 50, 51])
    assert turn(turn(turn(game, 6), 6), 6).current.colour == "green"


def test_without_the_switch_sixes_go_on():
    game = turn(turn(turn(position(red=[1]), 6, 1), 6, 7), 6, 13)
    assert game.current.colour == "red"


def test_a_bonus_roll_between_sixes_begins_the_count_anew():
    game = position(rules(three_sixes=True, bonus_roll=True), red=[13], green=[3])
    game = turn(turn(turn(game, 6, 13), 6, 19), 2, 25)
    assert turn(turn(game, 6, 27), 6, 33).current.colour == "red"


@pytest.mark.parametrize(
    ("source", "face", "next_to_roll"),
    [(25, 2, "red"), (46, 2, "red"), (25, 1, "green"), (49, 1, "green")],
    ids=["a capture", "getting home", "a plain move", "moving up at home"],
)
def test_a_capture_or_getting_home_earns_a_roll(source, face, next_to_roll):
    pieces = {"red": [25, 46, 49], "green": [3]}
    assert turn(position(BONUS, **pieces), face, source).current.colour == next_to_roll
    assert turn(position(**pieces), face, source).current.colour == "green"


def test_a_six_that_captures_earns_one_roll_not_two():
    game = turn(position(BONUS, red=[21], green=[3]), 6, 21)
    assert turn(game, 1, 27).current.colour == "green"


def test_the_move_that_finishes_earns_no_roll():
    places = rules(bonus_roll=True, play_for_places=True)
    game = position(places, red=[47, 49, 50, 51], yellow=[], green=[])
    assert turn(game, 1, 47).current.colour == "yellow"


def test_on_52_the_track_ends_at_step_50():
    assert [LONG.board.square(ludo.Colour.YELLOW, step) for step in (0, 50, 51)] == [13, 11, None]
    assert out(turn(position(LONG, red=[22], green=[50]), 2, 22), "green") == []
    assert out(turn(position(LONG, red=[23], green=[51]), 2, 23), "green") == [51]
    assert out(turn(position(LONG, red=[50], green=[25]), 1, 50), "green") == [25]


def test_on_52_the_finish_takes_an_exact_roll():
    game = position(LONG, red=[53])
    assert (moves(game, 3), moves(game, 4)) == ({(53, 56)}, set())


def test_on_52_the_column_and_the_finish_are_shared_without_stack():
    game = position(LONG, red=[48, 50, 52, 56])
    assert moves(game, 2) == {(50, 52), (52, 54)}
    assert (52, 56) in moves(game, 4)


def test_on_52_only_the_finish_counts_for_winning():
    assert turn(position(LONG, red=[50, 56, 56, 56]), 5, 50).winner is None
    assert turn(position(LONG, red=[50, 56, 56, 56]), 6, 50).winner == "red"
    assert turn(position(rules(track=52, home_to_win=2), red=[54, 55]), 1, 55).winner is None


def test_on_52_only_the_finish_earns_a_roll():
    game = position(rules(track=52, bonus_roll=True), red=[50, 54])
    assert [turn(game, 2, source).current.colour for source in (50, 54)] == ["green", "red"]


def test_on_52_no_jump_at_home_has_no_effect():
    game = position(rules(track=52, no_jump_at_home=True), red=[51, 53, 56])
    assert moves(game, 5) == {(51, 56)}


@pytest.mark.parametrize(("red", "tries"), [([56], 3), ([55, 56], 1)])
def test_on_52_a_piece_in_the_column_ends_the_three_tries(red, tries):
    assert position(rules(track=52, three_tries=True), red=red).tries == tries
