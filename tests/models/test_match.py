import pytest

from igroteka.models.chance import Chance
from igroteka.models.ludo import Colour
from igroteka.models.ludo.actions import Roll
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
