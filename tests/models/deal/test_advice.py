import random
import subprocess
import sys
from decimal import Decimal
from functools import cache
from itertools import combinations

import pytest

from deal_games import at_offer, board_of, money, open_round, started
from igroteka.models import IllegalAction, deal
from igroteka.models.deal.bulk_offers import offers
from igroteka.models.deal.money import CENT, LARGEST


def brute_force(game, exponent):
    """Every way to open the later rounds, with the banker's own offers, in 28 digits."""
    board, power = game.board, Decimal(exponent)

    @cache
    def refusing(closed, number):
        if number == len(board.rounds):
            return sum(amount**power for amount in closed) / 2
        values = [
            max(game.banker.offer(board, number + 1, left) ** power, refusing(left, number + 1))
            for left in combinations(closed, len(closed) - board.rounds[number])
        ]
        return sum(values) / len(values)

    return refusing(game.closed_amounts, game.round) ** (1 / power)


def any_board(rng, size):
    unit = rng.choice([Decimal(1), CENT])
    tops = [min(int(LARGEST / unit), 10 ** rng.randint(0, 15)) for _ in range(2)]
    prizes = [
        (rng.choice([top, rng.randint(0, top)]) * unit, "") for top in rng.choices(tops, k=size)
    ]
    cuts = sorted(rng.sample(range(1, size - 2), rng.randint(0, size - 3)))
    rounds = [end - start for start, end in zip([0, *cuts], [*cuts, size - 2], strict=True)]
    return deal.make_board("any", prizes, rounds=rounds)


@pytest.mark.parametrize("banker", deal.BANKERS)
@pytest.mark.parametrize("exponent", [0.5, 1, 2])
def test_advice_agrees_with_brute_force_to_the_cent(banker, exponent):
    rng = random.Random(f"{banker}{exponent}")
    for board in [deal.BOARDS["short"], *(any_board(rng, rng.randint(4, 8)) for _ in range(25))]:
        for number in range(1, len(board.rounds) + 1):
            game = at_offer(started(board, banker, own=rng.randint(1, 4)), number)
            advice, exact = deal.advise(game, exponent), brute_force(game, exponent)
            assert abs(advice.play_on - exact) < Decimal("0.006")
            if abs(game.offer - exact) > exact / 10**13:
                assert advice.take == (game.offer > exact)


@pytest.mark.parametrize("banker", deal.BANKERS)
def test_offers_in_bulk_are_rounded_exactly_as_the_banker_does(banker):
    rng = random.Random(1)
    for board in [*deal.BOARDS.values(), *(any_board(rng, rng.randint(6, 26)) for _ in range(40))]:
        amounts = sorted(rng.sample(board.amounts, 6))
        for number in range(1, len(board.rounds) + 1):
            sets = list(combinations(amounts, rng.randint(2, 6)))
            rows = [[int(amount / board.unit) for amount in closed] for closed in sets]
            for closed, units in zip(sets, offers(board, banker, number, rows), strict=True):
                assert units * board.unit == deal.BANKERS[banker].offer(board, number, closed)


@pytest.mark.parametrize(
    ("exponent", "play_on", "take"), [(0.5, "25", True), (1, "50", True), (2, "70.71", False)]
)
def test_the_last_offer_is_weighed_against_the_toss_of_a_coin(exponent, play_on, take):
    advice = deal.advise(at_offer(started(board_of("0 0 0 100")), 2), exponent)
    assert advice == deal.Advice(Decimal(50), Decimal(play_on), take, is_a_tie=play_on == "50")


def test_for_a_neutral_player_twenty_briefcases_are_worth_their_mean():
    game = at_offer(started("denar"), 1)
    advice = deal.advise(game, 1)
    assert (advice.play_on, advice.take) == (sum(game.closed_amounts) / 20, False)


@pytest.mark.parametrize("amount", money(f"0 0.01 7 {LARGEST - CENT} {LARGEST}"))
@pytest.mark.parametrize("exponent", [0.01, 0.5, 2, 100])
def test_equal_amounts_are_worth_that_amount(amount, exponent):
    advice = deal.advise(at_offer(started(board_of(f"{amount} " * 8), "tv"), 1), exponent)
    assert (advice.play_on, advice.take) == (amount, True)


def test_the_standard_bankers_least_offer_counts_when_only_zeros_are_left():
    assert deal.advise(at_offer(started(board_of("0 0 0 0")), 1)).play_on == 1


def test_advice_does_not_depend_on_what_the_player_holds():
    assert deal.advise(at_offer(started(own=4), 1)) == deal.advise(at_offer(started(own=10), 1))


def test_a_teachers_offer_is_weighed_against_the_standard_bankers_later_ones():
    advice = deal.advise(open_round(started(banker=None)).propose(Decimal(90_000)))
    assert (advice.assumed_banker, advice.take) == ("standard", True)
    assert advice.play_on == deal.advise(at_offer(started(), 1)).play_on


def test_with_more_than_twenty_closed_it_says_when_advice_begins():
    game = at_offer(started(board_of("1 " * 26, [2, 3, 9, 10])), 1)
    assert not deal.can_advise(game)
    with pytest.raises(deal.TooManyClosed) as refusal:
        deal.advise(game)
    assert (refusal.value.closed, refusal.value.from_round) == (24, 3)
    assert deal.can_advise(at_offer(started("denar"), 1))


def test_there_is_no_advice_without_an_offer():
    assert not deal.can_advise(started())
    with pytest.raises(IllegalAction, match="no offer"):
        deal.advise(started())


@pytest.mark.parametrize("exponent", [0, -1, float("inf"), float("nan")])
def test_the_exponent_is_a_positive_number(exponent):
    with pytest.raises(ValueError, match="exponent"):
        deal.advise(at_offer(started(), 1), exponent)


def test_importing_the_models_does_not_load_numpy():
    code = "import sys, igroteka.models; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
