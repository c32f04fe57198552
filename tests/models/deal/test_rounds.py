from deal_games import at_offer, board_of, open_round, started
from igroteka.models.deal.actions import Open
from igroteka.models.deal.figures import opened_for
from igroteka.models.history import History


def answers(game):
    return [tuple(player.took(offer) for player in game.players) for offer in game.offers]


def test_each_round_lists_what_was_opened_offered_and_answered():
    game = open_round(at_offer(started(teams=3), 1).accept().refuse().refuse()).accept(2)
    assert [(opened_for(game, each), each.mean, each.amount) for each in game.offers] == [
        ((1, 10, 50), 23_800, 5950),
        ((100, 500), 33_200, 11_066),
    ]
    assert answers(game) == [(True, False, False), (None, None, True)]


def test_rounds_played_on_after_a_deal_have_no_decision():
    assert answers(open_round(at_offer(started(), 1).accept())) == [(True,), (None,)]


def test_equal_amounts_are_listed_as_often_as_they_were_opened():
    game = at_offer(started(board_of("5 5 5 9", [2])), 1)
    assert opened_for(game, game.offers[0]) == (5, 5)


def test_a_history_gives_the_rounds_that_stand():
    history = History(started())
    for number in (1, 2, 3):
        history.play(Open(number))
    assert len(history.game.offers) == 1
    history.seek(2)
    assert history.game.offers == ()
