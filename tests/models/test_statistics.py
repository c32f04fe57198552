from decimal import Decimal

import pytest

from igroteka.models.match import Outcome, Seat
from igroteka.models.statistics import Contender, Record, Statistics, ranking
from matches import TWO_AT_LUDO, played


def prize(amount, name="Ана", *, won=True, role="", currency="MKD", assisted=False):
    outcome = Outcome(name, role, "standard", won, Decimal(amount), currency)
    return Record("deal", assisted, (outcome,))


def of(*records):
    return Statistics(records={str(index): record for index, record in enumerate(records)})


def test_games_with_and_without_help_count_together_and_each_currency_has_its_best_prize():
    known = of(prize(1), prize(7, currency="USD"), prize(2, won=False), prize(1, assisted=True))
    totals = known.careers("deal")[Contender("Ана")]
    assert (totals.played, totals.won) == (4, 3)
    assert [(key, each.prize) for key, each in totals.best_prizes.items()] == [
        ("USD", 7),
        ("MKD", 2),
    ]
    assert known.careers("ludo") == {}


def test_a_name_is_one_person_in_any_seat_and_the_nameless_go_by_their_seats():
    known = of(*(prize(1, name, role=role) for name in ("Ана", "") for role in "12"))
    played = {player: totals.played for player, totals in known.careers("deal").items()}
    assert played == {
        Contender("Ана"): 2,
        Contender("", "deal", "1"): 1,
        Contender("", "deal", "2"): 1,
    }


def test_only_people_are_counted_and_against_the_level_they_met():
    match = played(TWO_AT_LUDO, seats=(Seat("Ана"), Seat(bot="tactician")))
    (outcome,) = Record.of(match).outcomes
    assert (outcome.name, outcome.against) == ("Ана", "tactician")
    assert (outcome.won, outcome.prize) == (match.game.winner == "red", None)


@pytest.mark.parametrize("amount", ["NaN", "-1", "1e15", "1e-999999999"])
def test_what_cannot_be_summed_is_no_prize(amount):
    with pytest.raises(ValueError, match="no prize"):
        prize(amount)


def test_a_streak_is_broken_only_by_a_game_of_the_same_person():
    known = of(
        *(prize(1, won=won) for won in (True, True, True, False, True)),
        prize(1, "Ben", won=False),
        prize(1, currency="USD"),
    )
    ana = known.careers("deal")[Contender("Ана")]
    assert (ana.played, ana.won, ana.streak, ana.longest_streak) == (6, 5, 2, 3)


def test_the_ranking_adds_both_games_and_equals_share_a_place():
    ludo = Record("ludo", False, (Outcome("Ben", "red", "casual", True),))
    known = of(prize(1, "Eva", won=False), prize(1), prize(1), prize(1, "Ben"), ludo)
    ranked = ranking(known.careers("deal"), known.careers("ludo"))
    found = [(each.place, each.player.name, each.won, each.played) for each in ranked]
    assert found == [(1, "Ана", 2, 2), (1, "Ben", 2, 2), (3, "Eva", 0, 1)]
