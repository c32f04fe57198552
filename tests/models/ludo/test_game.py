"""Turns, winning and illegal actions under the standard rules."""

import random
from collections import Counter

import pytest

from igroteka.models import IllegalAction, ludo
from igroteka.models.chance import Chance
from igroteka.models.ludo.events import Captured, Finished, Moved, Rolled, Skipped, TurnPassed
from igroteka.models.ludo.moves import Victim
from igroteka.models.ludo.setup import Setup
from ludo_positions import G, position, turn


def test_everybody_begins_with_four_pieces_in_the_garage():
    game = ludo.Game.start(["red", "green"])
    assert [player.pieces for player in game.players] == [(G, G, G, G)] * 2
    assert (game.winner, game.is_over, game.legal_moves) == (None, False, ())


def test_turns_go_clockwise_however_the_colours_are_listed():
    game, order = ludo.Game.start(["blue", "green", "red", "yellow"]), []
    for _ in range(5):
        order.append(game.current.colour)
        game = turn(game, 1)
    assert order == ["red", "yellow", "green", "blue", "red"]


def test_the_first_colour_that_takes_part_begins_unless_another_is_named():
    assert ludo.Game.start(["blue", "yellow"]).current.colour == "yellow"
    assert ludo.Game.start(["blue", "yellow"], first="blue").current.colour == "blue"


def test_the_next_colour_begins_a_rematch():
    rematch = Setup((ludo.Colour.YELLOW, ludo.Colour.BLUE)).rematch(Chance(1))
    assert rematch.start().current.colour == "blue"
    assert rematch.rematch(Chance(1)).start().current.colour == "yellow"


@pytest.mark.parametrize(
    ("colours", "first"),
    [([], None), (["red"], None), (["red", "red", "blue"], None), (["red", "blue"], "green")],
)
def test_a_game_needs_two_different_colours_of_which_one_begins(colours, first):
    with pytest.raises(IllegalAction):
        ludo.Game.start(colours, first=first)


def test_sixes_give_further_rolls_without_limit():
    game = position(red=[0])
    for step in range(0, 42, 6):
        game = turn(game, 6, step)
        assert game.current.colour == "red"
    assert turn(game, 1, 42).current.colour == "green"


def test_a_six_that_allows_no_move_still_gives_another_roll():
    game = turn(position(red=[47, 49, 50, 51]), 6)
    assert (game.current.colour, game.phase) == ("red", ludo.Phase.ROLL)


def test_the_turn_passes_when_the_only_piece_out_would_overshoot():
    game = turn(position(red=[47]), 5)
    assert game.players[0].pieces == (47, G, G, G)
    assert game.events == (Skipped("red", 5), TurnPassed("red", "green"))


def test_a_player_who_can_move_must():
    with pytest.raises(IllegalAction, match="must move"):
        position(red=[3]).roll(2).skip()


def test_there_is_no_second_roll_before_the_move():
    with pytest.raises(IllegalAction, match="has not been played"):
        position(red=[3]).roll(2).roll(6)


def test_a_roll_is_used_only_once():
    rolled = position(red=[3, 20]).roll(6)
    game = rolled.play(rolled.legal_moves[0])
    assert (game.face, game.legal_moves) == (None, ())
    with pytest.raises(IllegalAction, match="not been rolled"):
        game.play(rolled.legal_moves[1])
    with pytest.raises(IllegalAction, match="not been rolled"):
        game.skip()


def test_a_move_of_another_roll_is_refused():
    with pytest.raises(IllegalAction, match="does not allow"):
        position(red=[3]).roll(2).play(ludo.Move(0, 3, 9))


@pytest.mark.parametrize("face", [0, 7, -1, 2.0, "6", True, None])
def test_a_die_shows_one_to_six(face):
    with pytest.raises(IllegalAction):
        position(red=[]).roll(face)


def test_a_move_written_by_hand_captures_all_the_same():
    game = position(red=[25], green=[3]).roll(2)
    assert game.events == (Rolled("red", 2),)
    assert game.play(ludo.Move(0, 25, 27)).events == (
        Moved("red", ludo.Move(0, 25, 27)),
        Captured("red", (Victim("green", 0, 3),)),
        TurnPassed("red", "green"),
    )


@pytest.mark.parametrize(("source", "face"), [(47, 1), (42, 6)])
def test_the_fourth_piece_home_wins_at_once(source, face):
    game = turn(position(red=[source, 49, 50, 51]), face, source)
    assert (game.winner, game.is_over, game.events[-1]) == ("red", True, Finished("red", 1))
    with pytest.raises(IllegalAction, match="over"):
        game.roll(1)


def test_three_pieces_home_do_not_win():
    assert not turn(position(red=[47, 50, 51]), 2, 47).is_over


def test_the_others_stand_by_pieces_at_home_and_then_by_steps():
    game = position(red=[47, 49, 50, 51], yellow=[5], green=[40, 41], blue=[48])
    assert turn(game, 1, 47).standings == ("red", "blue", "green", "yellow")


def test_the_random_player_picks_every_move_equally_often():
    game, rng = position(red=[3, 20]).roll(6), random.Random(1)
    picks = Counter(ludo.bot("random").choose(game, rng) for _ in range(3000))
    assert set(picks) == set(game.legal_moves)
    assert all(900 < count < 1100 for count in picks.values())


@pytest.mark.parametrize(
    ("red", "green", "face", "source"),
    [
        pytest.param([0, 20, 40], [2], 6, 20, id="a capture"),
        pytest.param([0, 20, 40], [], 6, 0, id="else off its start"),
        pytest.param([20, 40], [], 6, G, id="else a new piece"),
        pytest.param([20, 40, 30], [], 5, 40, id="else the piece furthest on"),
    ],
)
def test_the_casual_player_prefers(red, green, face, source):
    game = position(red=red, green=green).roll(face)
    assert ludo.bot("casual").choose(game, random.Random(1)).source == source


@pytest.mark.parametrize("name", ["random", "casual"])
def test_a_computer_player_cannot_choose_without_a_move(name):
    with pytest.raises(IllegalAction):
        ludo.bot(name).choose(position(red=[]).roll(1), random.Random(1))
