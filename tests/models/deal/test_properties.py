"""Thousands of seeded games, on built-in and made-up boards."""

import random
from decimal import Decimal

import pytest

from deal_games import at_final
from igroteka.models import IllegalAction, deal
from igroteka.models.deal import Phase, bots
from igroteka.models.deal.actions import Accept, Choose, Open, Propose, Refuse, Swap


def any_game(rng):
    board = rng.choice(list(deal.BOARDS.values()))
    if rng.random() < 0.8:
        unit, top = Decimal(rng.choice(["1", "0.01"])), 10 ** rng.randint(0, 11)
        prizes = [(rng.randint(0, top) * unit, "") for _ in range(rng.randint(4, 12))]
        board = deal.make_board("any", prizes, swap=rng.random() < 0.5)
    banker = rng.choice([*deal.BANKERS.values(), None])
    amounts = rng.sample(board.amounts, len(board.amounts))
    return deal.Game.start(board, banker, amounts, rng.choice([1, 1, 2, 3, 8]))


def any_action(game, rng):
    number, team = rng.randint(1, len(game.briefcases)), rng.randrange(len(game.players))
    closed = [case.number for case in game.briefcases if not case.is_open] or [number]
    return rng.choices(
        [
            Choose(number),
            Open(number),
            Open(rng.choice(closed)),
            Propose(Decimal(number)),
            Accept(team),
            Refuse(team),
            Swap(),
        ],
        weights=[2, 1, 5, 2, 1, 5, 1],
    )[0]


@pytest.mark.parametrize("seed", range(4))
def test_no_order_of_actions_breaks_a_rule(seed):
    rng = random.Random(seed)
    for _ in range(400):
        game, deals = any_game(rng), {}
        for _ in range(5000):
            action = any_action(game, rng)
            try:
                before, game = game, action.apply(game)
            except IllegalAction:
                continue
            if isinstance(action, Accept):
                assert action.team not in deals
                deals[action.team] = before.offer
            if isinstance(action, Open):
                assert before.offer is None
                assert not before.briefcase(action.briefcase).is_open
                assert action.briefcase != before.own or len(deals) == len(game.players)
            if isinstance(action, Swap):
                assert (game.board.swap, len(game.closed_amounts)) == (True, 2)
            assert game.briefcase(game.own).is_open == game.is_over
            if game.is_over:
                break
        assert game.phase is Phase.OVER
        held = game.briefcase(game.own).amount
        assert all(game.prize(team) == deals.get(team, held) for team in range(len(game.players)))
        for number, offer in enumerate(game.offers, 1):
            assert len(offer.closed) == len(game.briefcases) - sum(game.board.rounds[:number])
            assert offer.amount % game.board.unit == 0
        for action in (Choose(1), Open(1), Open(2), Accept(), Refuse(), Swap(), Propose(held + 1)):
            with pytest.raises(IllegalAction):
                action.apply(game)


def test_the_computer_finishes_every_game():
    rng = random.Random(1)
    for _ in range(400):
        game = any_game(rng)
        for _ in range(200):
            if not game.is_over:
                game = bots.next_action(game, rng).apply(game)
        assert game.own_amount in game.board.amounts


@pytest.mark.parametrize("banker", deal.BANKERS.values())
def test_the_banker_does_not_know_which_amount_the_player_holds(banker):
    rng, board = random.Random(1), deal.BOARDS["us"]
    for _ in range(50):
        amounts = rng.sample(board.amounts, 26)
        game = deal.Game.start(board, banker, amounts)
        assert at_final(game.choose(25)).offers == at_final(game.choose(26)).offers
