from decimal import Decimal

import pytest

from deal_games import at_final, board_of, money, started
from igroteka.models import deal

STANDARD, TV = deal.BANKERS["standard"], deal.BANKERS["tv"]
DENAR, US = deal.BOARDS["denar"], deal.BOARDS["us"]


def offers(banker, board, closed):
    """Each round's offer for the same closed amounts."""
    return [banker.offer(board, index + 1, money(closed)) for index in range(len(board.rounds))]


def test_opening_the_denar_board_from_the_lowest_up_gives_the_worked_case():
    made = tuple(offer.amount for offer in at_final(started("denar")).offers)
    assert made == money("23108 38495 69848 141875 366666 430000 512500 616666 750000")


@pytest.mark.parametrize(
    ("board", "expected"),
    [
        (DENAR, [12, 15, 20, 30, 60, 60, 60, 60, 60]),
        (deal.BOARDS["uk"], [12, 15, 20, 30, 60, 60]),
        (deal.BOARDS["short"], [15, 20, 30, 60, 60]),
        (board_of("1 2 3 4"), [60, 60]),
        (board_of("1 2 3 4", [2]), [60]),
    ],
)
def test_the_standard_offer_grows_to_the_whole_mean(board, expected):
    assert offers(STANDARD, board, "20 100") == expected


def test_the_standard_offer_is_rounded_down_to_the_boards_unit():
    assert STANDARD.offer(DENAR, 9, money("1 5 5")) == 3
    assert STANDARD.offer(US, 9, money("1 5 5")) == Decimal("3.66")


def test_no_standard_offer_is_less_than_one_unit():
    assert STANDARD.offer(DENAR, 1, money("1 3")) == 1
    assert STANDARD.offer(US, 1, money("0 0.01")) == Decimal("0.01")


@pytest.mark.parametrize(
    ("board", "expected"),
    [
        (DENAR, [12, 24, 38, 54, 67, 76, 87, 92, 98]),
        (deal.BOARDS["short"], [12, 38, 67, 87, 98]),
        (deal.BOARDS["uk"], [12, 32, 57, 74, 89, 98]),
        (board_of("1 2 3 4", [2]), [98]),
    ],
)
def test_the_tv_shares_are_spread_over_the_rounds(board, expected):
    assert offers(TV, board, "0 200") == expected


@pytest.mark.parametrize(
    ("closed", "expected"),
    [
        ("0 1000000", "270000"),
        ("0 4600", "1200"),
        ("0 4700", "1300"),
        ("0 5000", "1400"),
        ("0 5", "1.4"),
    ],
)
def test_the_tv_offer_has_two_significant_digits(closed, expected):
    assert TV.offer(US, 4, money(closed)) == Decimal(expected)


def test_the_tv_offer_stays_between_the_closed_amounts():
    assert TV.offer(DENAR, 1, money("750 1000")) == 750
    assert TV.offer(DENAR, 9, money("1079 1079")) == 1079
