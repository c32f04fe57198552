from collections import Counter
from itertools import accumulate

import msgspec
import pytest

from igroteka.models.deal.actions import Choose, Decide, Open
from igroteka.models.lessons import report
from igroteka.models.lessons.catalogue import built_in
from igroteka.models.lessons.sitting import Sitting, Vote
from igroteka.models.spreadsheet import Day
from sample_people import pupils_of

LESSON = built_in("mk")["averages"]


def sitting(pupils=28, seed=1, **fields):
    people = pupils_of("a", (f"Ѓорѓи Çela {number}" for number in range(pupils)))
    return Sitting("id", LESSON, Day(2026, 12, 26), seed, people, "a", **fields)


def pick(before, _):
    return before.with_pick()


def played(start):
    """To the end. At each offer the pupil of that number deals."""
    history = start.match().history
    history.play(Choose(1))
    while not (game := history.game).is_over:
        history.play(Decide((game.round,)) if game.offer else Open(game.openable[0]))
    return start.changed(actions=tuple(history.done))


@pytest.mark.parametrize("pupils", [1, 2, 7, 28, 40])
@pytest.mark.parametrize("count", [2, 3, 8])
def test_teams_hold_every_pupil_once_and_differ_by_one_at_most(pupils, count):
    teams = sitting(pupils, team_count=count).teams
    sizes = [len(team) for team in teams]
    assert sorted(pupil for team in teams for pupil in team) == list(range(pupils))
    assert len(teams) == min(count, pupils)
    assert max(sizes) - min(sizes) <= 1


def test_a_point_is_given_once_for_a_step_and_can_be_taken_back():
    first = sitting().marked([0, 2])
    second = first.changed(step=1).marked([2])
    assert (first.scores, second.scores) == ((1, 0, 1, 0), (1, 0, 2, 0))
    assert second.marked([]).scores == first.scores


def test_teams_earn_points_without_a_list_of_pupils():
    nameless = Sitting("id", LESSON, Day(2026, 12, 26), 1, team_count=3)
    assert nameless.marked([2]).scores == (0, 0, 1)


def test_all_are_picked_once_before_anyone_twice():
    picks = [each.picked for each in accumulate(range(21), pick, initial=sitting(7))]
    turns = [picks[start : start + 7] for start in (1, 8, 15)]
    assert picks[0] is None
    assert all(sorted(turn) == list(range(7)) for turn in turns)
    assert len(set(map(tuple, turns))) == 3


def test_each_pupil_is_as_likely_to_be_picked_first():
    firsts = Counter(sitting(5, seed).with_pick().picked for seed in range(1000))
    # 18.47 is the 99.9 % point of chi-squared with four degrees of freedom.
    assert sum((firsts[pupil] - 200) ** 2 / 200 for pupil in range(5)) < 18.47


def test_a_parallel_class_gets_other_briefcases_and_other_teams():
    one, other = sitting(seed=1), sitting(seed=2)
    assert one.match().setup.briefcases != other.match().setup.briefcases
    assert one.teams != other.teams


def test_a_sitting_comes_back_whole_from_json():
    vote = Vote(("1/2", "2/7"), (9, 19), 1)
    before = played(sitting(40, step=3, votes={2: vote}, picks=5)).marked([1])
    after = msgspec.json.decode(msgspec.json.encode(before), type=Sitting)
    assert after == before
    assert after.match().game == before.match().game
    assert [each.round for each in report.pupils(after)[:7]] == [None, 1, 2, 3, 4, 5, None]


def test_without_its_names_a_sitting_keeps_its_figures():
    named = played(sitting()).marked([1])
    nameless = named.changed(pupils=tuple(pupil.without_name() for pupil in named.pupils))
    assert "Çela" not in msgspec.json.encode(nameless).decode()
    figures = [[each[1:] for each in report.pupils(one)] for one in (named, nameless)]
    assert figures[0] == figures[1]
