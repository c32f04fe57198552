from decimal import Decimal
from fractions import Fraction

import pytest

from igroteka.models.match import Outcome, Seat
from igroteka.models.statistics import Record, RecordKind, Statistics, record_holders
from matches import TWO_AT_LUDO, played


def prize(amount, name="Ана", *, won=True, role="", currency="MKD", assisted=False):
    outcome = Outcome(name, role, "standard", won, Decimal(amount), currency)
    return Record("deal", assisted, (outcome,))


def of(*records):
    return Statistics(records={str(index): record for index, record in enumerate(records)})


def test_a_line_has_games_wins_and_the_best_and_exact_mean_prize():
    (line,) = of(prize(1), prize(2, won=False), prize("0.50")).lines("deal")
    assert (line.played, line.won, line.best_prize, line.mean_prize) == (3, 2, 2, Fraction(7, 6))


def test_assisted_games_names_and_currencies_are_counted_apart():
    known = of(prize(1), prize(1, assisted=True), prize(1, "Ben"), prize(1, currency="USD"))
    assert [line.played for line in known.lines("deal")] == [1, 1, 1, 1]
    assert known.lines("ludo") == []


def test_a_name_is_one_person_in_any_seat_and_the_nameless_go_by_their_seats():
    known = of(*(prize(1, name, role=role) for name in ("Ана", "") for role in "12"))
    lines = [(line.heading.name, line.heading.role, line.played) for line in known.lines("deal")]
    assert lines == [("", "1", 1), ("", "2", 1), ("Ана", "", 2)]


def test_only_people_are_counted_and_against_the_level_they_met():
    match = played(TWO_AT_LUDO, seats=(Seat("Ана"), Seat(bot="tactician")))
    (line,) = of(Record.of(match)).lines("ludo")
    assert (line.heading.name, line.heading.against) == ("Ана", "tactician")
    assert (line.won, line.best_prize) == (match.game.winner == "red", None)


@pytest.mark.parametrize("amount", ["NaN", "-1", "1e15", "1e-999999999"])
def test_what_cannot_be_summed_is_no_prize(amount):
    with pytest.raises(ValueError, match="no prize"):
        prize(amount)


def test_a_streak_is_broken_only_by_a_game_of_the_same_person_and_sort():
    known = of(
        *(prize(1, won=won) for won in (True, True, True, False, True)),
        prize(1, "Ben"),
        prize(1, won=False, assisted=True),
        prize(1, currency="USD"),
        prize(1, "Ben"),
    )
    ana, ben = careers = known.careers("deal", assisted=False)
    assert (ana.played, ana.won, ana.streak, ana.longest_streak) == (6, 5, 2, 3)
    assert record_holders(careers, RecordKind.LONGEST_STREAK) == (3, [ana])
    assert record_holders(careers, RecordKind.STREAK) == (2, [ana, ben])
    assert record_holders(known.careers("deal", assisted=True), RecordKind.STREAK) == (0, [])
