from decimal import Decimal

import pytest

from deal_games import board_of, money
from igroteka.models import deal

LOW = "5 10 25 50 75 100 200 300 400 500 750 1000"
NINE = (6, 5, 4, 3, 2, 1, 1, 1, 1)
BUILT_IN = {
    "denar": f"1 3 {LOW} 2500 5000 10000 20000 30000 40000 50000 100000 200000 350000 500000 1E6",
    "us": f".01 1 {LOW} 5000 10000 25000 50000 75000 100000 200000 300000 400000 500000 750000 1E6",
    "uk": ".01 .1 .5 1 5 10 50 100 250 500 750 1000 3000 5000 10000 15000 20000 35000 50000 75000 "
    "100000 250000",
    "short": "1 10 50 100 500 1000 5000 10000 50000 100000",
}


@pytest.mark.parametrize(
    ("name", "rounds", "swap", "currency", "unit"),
    [
        ("denar", NINE, False, "MKD", "1"),
        ("us", NINE, True, "USD", "0.01"),
        ("uk", (5, 3, 3, 3, 3, 3), True, "GBP", "0.01"),
        ("short", (3, 2, 1, 1, 1), False, "MKD", "1"),
    ],
)
def test_the_built_in_boards_are_as_the_rules_list_them(name, rounds, swap, currency, unit):
    board = deal.BOARDS[name]
    assert board == deal.Board(name, money(BUILT_IN[name]), rounds, swap, currency)
    assert board.unit == Decimal(unit)
    assert deal.propose_rounds(len(board.amounts)) == rounds


def test_the_denar_board_adds_up():
    assert sum(deal.BOARDS["denar"].amounts) == 2_310_919


@pytest.mark.parametrize(
    ("amounts", "rounds"),
    [
        ("1 2 3", (1,)),
        ("1 " * 27, (25,)),
        ("-1 2 3 4", (1, 1)),
        ("0.001 2 3 4", (1, 1)),
        ("1 2 3 1E12", (1, 1)),
        ("1 2 3 NaN", (1, 1)),
        ("2 1 3 4", (1, 1)),
        ("1 2 3 4", (1,)),
        ("1 2 3 4", (2, 0)),
    ],
)
def test_a_board_that_cannot_be_played_is_refused(amounts, rounds):
    with pytest.raises(ValueError, match=r"amounts|rounds"):
        deal.Board("bad", money(amounts), rounds)


@pytest.mark.parametrize("size", range(4, 27))
def test_proposed_rounds_shrink_and_leave_two_briefcases(size):
    rounds = deal.propose_rounds(size)
    assert sum(rounds) == size - 2
    assert list(rounds) == sorted(rounds, reverse=True)
    assert 2 <= len(rounds) <= 9
    assert size - rounds[0] <= 20, "the first offer can be advised on"


@pytest.mark.parametrize("size", [3, 27])
def test_no_rounds_are_proposed_for_other_sizes(size):
    with pytest.raises(ValueError, match="4 to 26"):
        deal.propose_rounds(size)


def test_labels_follow_their_amounts_up_the_ladder():
    prizes = zip(money("50 1 50 7"), ["z", "", "a", " pen "], strict=True)
    assert deal.make_board("5b", prizes, "points", [2], swap=True) == deal.Board(
        "5b", money("1 7 50 50"), (2,), True, "points", ("", "pen", "z", "a")
    )


def test_a_board_without_labels_keeps_none():
    assert board_of("4 3 2 1").labels == ()
