import csv
import io
import json
from decimal import Decimal
from fractions import Fraction
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from igroteka.models import deal, lab
from igroteka.models.deal import bulk_offers
from igroteka.models.deal.money import LARGEST
from igroteka.models.lab.exact import closed_after, expected_offer_of, in_units, offer_range
from igroteka.models.lab.results import average, is_right, share

QUICK = settings(max_examples=40, derandomize=True, deadline=None)
BANKERS = pytest.mark.parametrize("banker", deal.BANKERS)


def board_of(*amounts, name="own", currency="", rounds=None):
    amounts = tuple(sorted(map(Decimal, amounts)))
    return deal.Board(name, amounts, rounds or (1,) * (len(amounts) - 2), currency=currency)


@st.composite
def boards(draw, most):
    unit = draw(st.sampled_from([Decimal(1), Decimal("0.01")]))
    top = int(LARGEST / unit)
    units = st.integers(0, 6) | st.integers(0, draw(st.sampled_from([9, 3000, top])))
    size = draw(st.integers(4, most))
    amounts = draw(st.lists(units, min_size=size, max_size=size))
    first = draw(st.integers(1, size - 2))
    return board_of(*(each * unit for each in amounts), rounds=(first, *[1] * (size - 2 - first)))


def last(board, banker, trials, seed=1):
    *_, snapshot = lab.deal_round(board, banker).run(trials, seed)
    return snapshot


@BANKERS
@QUICK
@given(board=boards(26), rng=st.randoms(use_true_random=True))
def test_the_simulated_offers_are_the_bankers_own(banker, board, rng):
    for number in range(1, len(board.rounds) + 1):
        size = closed_after(board, number)
        sets = [board.amounts[:size], board.amounts[-size:], rng.sample(board.amounts, size)]
        units = [[int(amount / board.unit) for amount in each] for each in sets]
        assert [each * board.unit for each in bulk_offers.offers(board, banker, number, units)] == [
            deal.BANKERS[banker].offer(board, number, each) for each in sets
        ]


@BANKERS
@QUICK
@given(board=boards(7))
def test_the_exact_value_is_the_average_of_every_possible_offer(banker, board):
    for number in range(1, len(board.rounds) + 1):
        sets = combinations(board.amounts, len(board.amounts) - sum(board.rounds[:number]))
        offers = [deal.BANKERS[banker].offer(board, number, each) for each in sets]
        assert expected_offer_of(banker, board, number) == Fraction(sum(offers)) / len(offers)


@BANKERS
@pytest.mark.parametrize(
    "board",
    [
        deal.BOARDS["short"],
        board_of("0", "0", "0.01", "0.05", "0.05", "0.30"),
        board_of(0, 0, 0, 0),
        board_of("0.01", LARGEST, LARGEST, LARGEST, LARGEST),
    ],
    ids=["short", "cents", "zeros", "largest"],
)
def test_many_games_come_close_to_the_exact_values(board, banker):
    rows = last(board, banker, lab.MAX_TRIALS).rows
    assert [row.key for row in rows] == [*range(1, len(board.rounds) + 1), "never"]
    for row in rows:
        assert row.low <= row.estimate <= row.high
        assert abs(row.estimate - row.exact) <= row.high - row.low <= row.exact / 20


@BANKERS
@pytest.mark.parametrize(
    "board",
    [deal.BOARDS["denar"], deal.BOARDS["short"], board_of(*[0] * 9, 500)],
    ids=["denar", "short", "one-prize"],
)
def test_the_interval_of_money_holds_the_exact_value_in_95_of_100_short_runs(board, banker):
    runs, rng = 400, np.random.default_rng(1)
    for number in (1, len(board.rounds)):
        games = rng.permuted(np.tile(in_units(board), (runs * 30, 1)), axis=1)
        offers = bulk_offers.offers(board, banker, number, games[:, : closed_after(board, number)])
        exact = expected_offer_of(banker, board, number) or np.mean(offers)
        ends = offer_range(banker, board, number)
        assert ends[0] <= min(offers) and max(offers) <= ends[1]
        for trials in (1, 3, 10, 30):
            rows = [
                average(number, sum(run), sum(each**2 for each in run), trials, ends, None)
                for run in (offers[at * 30 : at * 30 + trials] for at in range(runs))
            ]
            assert sum(row.low <= exact <= row.high for row in rows) >= 0.95 * runs


def test_the_tv_banker_is_exact_only_where_the_sets_are_few():
    rows = last(deal.BOARDS["us"], "tv", 1).rows
    assert [row.key for row in rows if row.exact is not None] == [7, 8, 9, "never"]


def test_a_guess_is_not_judged_by_some_of_the_exact_values():
    assert is_right(1, [share(1, 700, 1000), share(2, 300, 1000, 0.3)]) is True


def test_an_unknown_banker_is_refused():
    with pytest.raises(ValueError, match="standard, tv"):
        lab.deal_round(deal.BOARDS["us"], "teacher")


def test_the_usual_board_and_banker_are_exported_without_their_names():
    assert lab.deal_round(deal.BOARDS["denar"]) == lab.EXPERIMENTS["deal-round"]
    heading = lab.to_csv(last(deal.BOARDS["denar"], "standard", 3)).splitlines()[0]
    assert heading == "experiment,preset,seed,trials,unit,key,estimate,low,high,exact"


@pytest.mark.parametrize(
    ("board", "banker", "unit"),
    [
        (deal.BOARDS["denar"], "tv", "MKD"),
        (deal.BOARDS["uk"], "standard", "GBP"),
        (board_of(1, 2, 3, 4, name="denar"), "standard", "money"),
    ],
)
def test_any_other_board_or_banker_is_exported_by_name(board, banker, unit):
    snapshot = last(board, banker, 3)
    line = next(csv.DictReader(io.StringIO(lab.to_csv(snapshot))))
    for found in (line, json.loads(lab.to_json(snapshot))):
        assert (found["board"], found["banker"], found["unit"]) == (board.name, banker, unit)


def test_a_typed_name_is_no_formula_in_the_csv():
    snapshot = last(board_of(1, 2, 3, 4, name="=1+1", currency="@x"), "tv", 1, seed=-4)
    assert ",-4,1,'@x,'=1+1,tv," in lab.to_csv(snapshot)


def test_a_share_knows_its_count():
    *_, snapshot = lab.EXPERIMENTS["faces"].run(30, 1)
    assert [row.count / 30 for row in snapshot.rows] == [row.estimate for row in snapshot.rows]
    assert {row.count for row in last(deal.BOARDS["short"], "tv", 2).rows} == {None}
