from deal_games import at_offer, board_of, open_round, started
from igroteka.models.deal import Decision, round_table
from igroteka.models.deal.actions import Open
from igroteka.models.deal.rounds import Round
from igroteka.models.history import History

DEAL, NO_DEAL = Decision.DEAL, Decision.NO_DEAL


def test_each_round_lists_what_was_opened_offered_and_answered():
    game = at_offer(started(teams=3), 1).accept().refuse().refuse()
    assert round_table(open_round(game).accept(2)) == (
        Round(1, (1, 10, 50), 23_800, 5950, (DEAL, NO_DEAL, NO_DEAL)),
        Round(2, (100, 500), 33_200, 11_066, (None, None, DEAL)),
    )


def test_rounds_played_on_after_a_deal_have_no_decision():
    table = round_table(open_round(at_offer(started(), 1).accept()))
    assert [row.decisions for row in table] == [(DEAL,), (None,)]


def test_equal_amounts_are_listed_as_often_as_they_were_opened():
    assert round_table(at_offer(started(board_of("5 5 5 9", [2])), 1))[0].opened == (5, 5)


def test_a_history_gives_the_rounds_that_stand():
    history = History(started())
    for number in (1, 2, 3):
        history.play(Open(number))
    assert len(round_table(history.game)) == 1
    history.seek(2)
    assert round_table(history.game) == ()
