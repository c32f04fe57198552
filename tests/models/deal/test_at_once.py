from decimal import Decimal

import pytest

from deal_games import at_offer, open_round, started
from igroteka.models import IllegalAction, deal, saves
from igroteka.models.chance import Chance
from igroteka.models.deal.actions import Choose, Decide, Open, Refuse
from igroteka.models.deal.events import Decided
from igroteka.models.deal.setup import Setup
from igroteka.models.match import Match, Seat

SHORT = deal.BOARDS["short"]


def match_at_offer(seats, at_once):
    setup = Setup(SHORT, "standard", SHORT.amounts, len(seats), at_once)
    match = Match("id", setup, tuple(seats), Chance(1))
    for action in (Choose(10), Open(1), Open(2), Open(3)):
        match.history.play(action)
    return match


def test_forty_decide_in_one_action_as_they_would_one_by_one():
    game = one_by_one = at_offer(started(teams=40), 1)
    for team in range(40):
        one_by_one = one_by_one.accept() if team in (4, 39) else one_by_one.refuse()
    decided = game.decide([39, 4])
    assert decided == one_by_one
    assert decided.events == (Decided((4, 39), (*range(4), *range(5, 39)), Decimal(5950), True),)


def test_deciding_leaves_earlier_answers_alone():
    game = open_round(at_offer(started(teams=4), 1).decide([0])).refuse(1).decide(iter([3]))
    assert [player.answered for player in game.players] == [1, 2, 2, 2]
    assert (game.events[0].accepted, game.events[0].refused) == ((3,), (2,))


@pytest.mark.parametrize("team", [0, 1, 4, -1, True, 2.0, "2", None, [2]])
def test_only_a_team_with_an_offer_to_answer_can_deal(team):
    game = open_round(at_offer(started(teams=4), 1).decide([0])).refuse(1)
    with pytest.raises(IllegalAction, match="has no offer to answer"):
        game.decide([3, team])


def test_nobody_decides_between_offers():
    with pytest.raises(IllegalAction, match="a round is being opened"):
        started(teams=9).decide([])


@pytest.mark.parametrize(
    ("teams", "at_once", "together"),
    [(1, False, False), (8, False, False), (2, True, True), (9, False, True)],
)
def test_deciding_at_once_outlasts_a_rematch_and_a_save(teams, at_once, together):
    match = match_at_offer([Seat()] * teams, at_once)
    assert match.setup.rematch(Chance(2)).decides_at_once == together
    assert saves.decode(saves.encode(match)).setup == match.setup


def test_an_undone_decision_is_saved():
    match = match_at_offer([Seat()] * 2, at_once=False)
    match.history.play(Decide((1,)))
    match.history.seek(4)
    assert saves.decode(saves.encode(match)).history.undone == match.history.undone


def test_computers_answer_for_themselves_before_the_people_decide():
    match = match_at_offer([Seat(), Seat(bot="casual"), Seat(), Seat(bot="casual")], at_once=True)
    while action := match.setup.automatic(match, False):
        match.history.play(action)
    assert match.history.done[4:] == [Refuse(1), Refuse(3)]
    assert match.game.undecided == (0, 2)
    assert match.setup.is_decision(match, match.game, False)
