import pytest

from igroteka.models.chance import Chance
from igroteka.models.ludo import Colour
from igroteka.models.ludo.actions import Play, Roll, Skip
from igroteka.models.ludo.setup import Setup
from igroteka.models.match import Match, Seat


@pytest.mark.parametrize(
    ("seat", "bot", "assisted"),
    [(0, "expert", False), (1, None, True), (1, "expert", True), (1, "random", False)],
    ids=["a person leaves", "a person takes over", "the level changes", "nothing changes"],
)
def test_handing_a_seat_over_counts_as_help_unless_a_person_just_leaves(seat, bot, assisted):
    seats = (Seat("Ана"), Seat(bot="random"))
    match = Match("id", Setup((Colour.RED, Colour.BLUE)), seats, Chance(1))
    match.history.play(Roll(6))
    match.hand_over(seat, bot)
    assert (match.seats[seat].bot, match.assisted) == (bot, assisted)


@pytest.mark.parametrize(
    ("actions", "play_forced_moves", "assisted"),
    [
        ([Roll(5), Skip()], False, False),
        ([Roll(5), Skip(), Roll(6), Play(0)], False, False),
        ([Roll(6), Play(0)], True, False),
        ([Roll(6), Play(0)], False, True),
    ],
    ids=["a skip", "the computer's move", "a move that plays itself", "the person's move"],
)
def test_reopening_a_save_marks_a_game_exactly_when_undo_does(actions, play_forced_moves, assisted):
    setup = Setup((Colour.RED, Colour.BLUE), real_die=True)
    saved, played = (Match("id", setup, (Seat(), Seat(bot="random")), Chance(1)) for _ in range(2))
    for action in actions:
        played.history.play(action)
    saved.reopen_after(played, play_forced_moves)
    for position in reversed(range(len(actions))):
        if setup.is_decision(played, played.history.at(position), play_forced_moves):
            played.seek(position)
    assert (saved.assisted, played.assisted) == (assisted, assisted)
