from decimal import Decimal

import pytest

from deal_games import at_final, at_offer, board_of, open_round, refuse_all, started
from igroteka.models import IllegalAction, deal
from igroteka.models.deal import Phase
from igroteka.models.deal.events import Decided, Offered, Opened, Swapped

SHORT, STANDARD = deal.BOARDS["short"], deal.BANKERS["standard"]


def test_briefcases_are_numbered_from_one_and_hold_the_amounts_as_given():
    game = deal.Game.start(SHORT, STANDARD, reversed(SHORT.amounts))
    assert (game.briefcase(1).amount, game.briefcase(10).amount) == (100_000, 1)
    assert (game.phase, game.offer, game.winnings) == (Phase.CHOOSE, None, None)


@pytest.mark.parametrize(
    ("amounts", "teams"),
    [(SHORT.amounts[1:], 1), ([1] * 10, 1), (SHORT.amounts, 0), (SHORT.amounts, 41)],
)
def test_a_game_needs_the_boards_amounts_and_one_to_forty_teams(amounts, teams):
    with pytest.raises(IllegalAction):
        deal.Game.start(SHORT, STANDARD, amounts, teams)


def test_one_briefcase_is_chosen_before_any_is_opened():
    with pytest.raises(IllegalAction, match="no briefcase has been chosen"):
        deal.Game.start(SHORT, STANDARD, SHORT.amounts).open(1)
    with pytest.raises(IllegalAction):
        started().choose(2)


@pytest.mark.parametrize("number", [0, -1, 11, 1.0, True, "1"])
def test_there_are_no_other_briefcases(number):
    with pytest.raises(IllegalAction, match="there is no briefcase"):
        started().open(number)


def test_the_offer_comes_when_the_round_is_opened():
    game = started().open(1).open(2)
    assert (game.left_to_open, game.offer) == (1, None)
    game = game.open(3)
    assert game.events == (Opened(game.briefcase(3)), Offered(5950, stands=True))
    assert (game.offer, game.refuse().offer, game.refuse().left_to_open) == (5950, None, 2)


@pytest.mark.parametrize("game", [started(), at_offer(started(), 1), at_final(started())])
def test_the_players_own_briefcase_cannot_be_opened_early(game):
    assert game.own_amount is None
    with pytest.raises(IllegalAction, match="own"):
        game.open(game.own)


def test_no_briefcase_opens_twice():
    with pytest.raises(IllegalAction, match="already open"):
        started().open(1).open(1)


def test_none_opens_while_an_offer_stands():
    with pytest.raises(IllegalAction, match="an offer stands"):
        at_offer(started(), 1).open(5)


@pytest.mark.parametrize("answer", [deal.Game.accept, deal.Game.refuse])
def test_an_offer_is_answered_once(answer):
    with pytest.raises(IllegalAction):
        answer(at_offer(started(), 1).refuse())


def test_refusing_the_last_offer_wins_what_the_own_briefcase_holds():
    game = at_final(started(own=4))
    assert (game.offers[-1].closed, game.winnings) == ((100, 100_000), None)
    game = game.open(10)
    assert game.events == (Opened(game.briefcase(10)), Opened(game.briefcase(4), is_own=True))
    assert (game.is_over, game.winnings, game.has_won(0)) == (True, 100, False)


def test_after_a_deal_the_own_briefcase_can_be_seen_at_once():
    game = at_offer(started(), 1).accept()
    assert (game.winnings, game.is_over) == (5950, False)
    assert game.events == (Decided((0,), (), 5950, at_once=False),)
    game = game.open(game.own)
    assert (game.is_over, game.winnings, game.own_amount) == (True, 5950, 100_000)


def test_playing_on_after_a_deal_shows_offers_that_cannot_be_taken():
    game = open_round(at_offer(started(), 1).accept())
    assert (game.events[-1], game.offer) == (Offered(11066, stands=False), None)
    with pytest.raises(IllegalAction):
        game.accept()
    while not game.is_over:
        game = open_round(game)
    assert (len(game.offers), game.winnings, game.own_amount) == (5, 5950, 100_000)


def test_a_swap_exchanges_the_last_two_briefcases_once():
    game = at_final(started("uk", own=1)).swap()
    assert (game.events, game.can_swap) == ((Swapped(1, 22),), False)
    assert game.open(1).winnings == 250_000


def test_the_swap_may_be_declined():
    assert at_final(started("uk", own=1)).open(22).winnings == Decimal("0.01")


@pytest.mark.parametrize(
    "game",
    [
        pytest.param(at_final(started("denar")), id="on a board without it"),
        pytest.param(at_offer(started("uk"), 5).refuse(), id="before the last round"),
        pytest.param(at_offer(started("uk"), 6), id="while the last offer stands"),
        pytest.param(at_offer(started("uk"), 6).accept(), id="after a deal"),
    ],
)
def test_there_is_no_swap(game):
    with pytest.raises(IllegalAction):
        game.swap()


def test_teams_answer_in_any_order_and_once_each():
    game = at_offer(started(teams=3), 1).accept(2)
    assert (game.undecided, game.turn, game.offer) == ((0, 1), 0, 5950)
    with pytest.raises(IllegalAction):
        game.refuse(2)
    assert open_round(refuse_all(game)).undecided == (0, 1)


def test_the_briefcase_stays_closed_while_any_team_is_in():
    game = at_offer(started(teams=2), 1).accept().refuse()
    with pytest.raises(IllegalAction, match="own"):
        game.open(game.own)
    assert game.own in open_round(game).accept().openable


def test_teams_are_ranked_by_prize_and_equal_prizes_share_a_place():
    game = at_offer(started(teams=3), 1).accept().refuse().accept()
    while not game.is_over:
        game = refuse_all(open_round(game))
    assert [game.prize(team) for team in range(3)] == [5950, 100_000, 5950]
    assert [game.place(team) for team in range(3)] == [2, 1, 2]
    assert (game.standings, game.winnings) == ((1, 0, 2), None)


def test_without_a_banker_the_offer_is_awaited():
    game = open_round(started(banker=None))
    assert (game.phase, game.offer, game.openable) == (Phase.AWAIT_OFFER, None, ())
    assert game.propose(Decimal("12.50")).accept().winnings == Decimal("12.50")


@pytest.mark.parametrize("amount", [Decimal(0), Decimal(-1), Decimal("0.001"), Decimal("NaN"), 1.5])
def test_a_typed_offer_must_be_money(amount):
    with pytest.raises(IllegalAction):
        open_round(started(banker=None)).propose(amount)


def test_equal_amounts_have_a_tier_each():
    game = started(board_of("5 5 5 9"))
    assert sorted(case.tier for case in game.briefcases) == [0, 1, 2, 3]


def test_a_briefcases_repr_hides_its_amount():
    assert "100000" not in repr(started().briefcases)
