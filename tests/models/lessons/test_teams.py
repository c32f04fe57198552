"""A class's teams, its absences, the picker and the points of a term."""

import random
import time
from itertools import pairwise

import msgspec
import pytest

from igroteka.models import saves
from igroteka.models.chance import Chance
from igroteka.models.deal.actions import Choose, Decide, Open
from igroteka.models.deal.debrief import groups
from igroteka.models.lessons import report, teams, term
from igroteka.models.lessons.attendance import Attendance
from igroteka.models.lessons.report import Summary
from igroteka.models.lessons.sitting import Sitting
from igroteka.models.lessons.teams import Team
from igroteka.models.person import Person
from igroteka.models.spreadsheet import Day
from quizzes import sums
from sample_people import class_of
from sat_lessons import LESSON

TODAY = Day(2027, 1, 11)


def a_class(pupils=28, count=4, **fields):
    return class_of("c", "7a", (f"Ана {at}" for at in range(pupils)), count, **fields)


def sat_by(school_class, seed=1, day=TODAY):
    return Sitting("s", LESSON, day, seed).of_class(school_class)


def seats(lineup):
    return {pupil: at for at, team in enumerate(lineup) for pupil in team.members}


def play(sitting, until, dealing=()):
    """Those pupils deal at the first offer that comes."""
    history = sitting.match().history
    while not until(game := history.game):
        if game.offer:
            history.play(Decide(tuple(each for each in dealing if each in game.asked)))
        else:
            history.play(Open(game.openable[0]) if game.own else Choose(1))
    return sitting.changed(actions=tuple(history.done))


def test_a_class_that_never_kept_teams_has_the_same_in_every_lesson():
    assert sat_by(a_class(), 1).teams == sat_by(a_class(), 2).teams
    assert [len(team.members) for team in a_class(27).lineup] == [7, 7, 7, 6]
    assert sat_by(a_class()).teams != tuple(tuple(range(at, 28, 4)) for at in range(4))


def test_a_pupil_who_leaves_moves_nobody_and_a_new_one_joins_the_smallest_team():
    before = a_class()
    gone, *rest = before.pupils
    after = before.with_pupils([Person("new", "Ben"), *rest])
    expected = seats(before.lineup)
    expected["new"] = expected.pop(gone.id)
    assert seats(after.lineup) == expected


@pytest.mark.parametrize(("old", "new"), [(4, 3), (4, 5), (8, 2), (2, 8)])
def test_another_number_of_teams_moves_only_those_who_must(old, new):
    before = a_class(count=old).lineup
    after = teams.resized(before, new)
    sizes = [len(team.members) for team in after]
    assert (len(after), sum(sizes)) == (new, 28) and max(sizes) - min(sizes) <= 1
    moves = [(team, seats(after)[pupil]) for pupil, team in seats(before).items()]
    assert all(max(move) >= min(old, new) for move in moves if move[0] != move[1])


@pytest.mark.parametrize("count", range(4, 9))
def test_whole_teams_share_a_seat_and_each_gets_its_points(count):
    own = sat_by(a_class(count=count))
    joined = own.in_at_most(4).marked([0])
    assert len(joined.teams) == 4
    assert all(any({*team} <= {*seat} for seat in joined.teams) for team in own.teams)
    assert joined.class_points == tuple(int({*team} <= {*joined.teams[0]}) for team in own.teams)
    seated = a_class(count=count).seated(4, TODAY)
    assert seated == tuple(tuple(own.pupils[at] for at in seat) for seat in joined.teams)


def test_a_team_with_nobody_present_stays_but_does_not_answer():
    whole = sat_by(a_class(8))
    after = whole.with_absent(whole.teams[3])
    assert (after.teams, len(after.present), len(after.scores)) == (whole.teams, 6, 4)
    assert after.teams_present == (0, 1, 2)
    quiz = after.changed(lesson=sums(1)).marked(after.teams_present).changed(step=1)
    assert report.share_right(quiz) == 1
    with pytest.raises(ValueError, match="absences"):
        whole.with_absent(range(8))


@pytest.mark.parametrize("seed", range(20))
def test_the_picker_is_fair_whoever_comes_and_goes(seed):
    rng, sitting, picks, had = random.Random(seed), sat_by(a_class(5), seed), [], set()
    for _ in range(40):
        if rng.random() < 0.3:
            sitting = sitting.with_absent(rng.sample(range(5), rng.randrange(4)))
        if {*sitting.present} <= had:
            had = set()
        sitting = sitting.with_pick()
        assert sitting.picked in {*sitting.present} - had
        had.add(sitting.picked)
        picks.append(sitting.picked)
    assert all(one != other for one, other in pairwise(picks))


def test_a_turn_that_was_stored_as_a_count_goes_on():
    old = sat_by(a_class(5))
    picked = [old.changed(picks=count).picked for count in (1, 2, 3)]
    fourth = old.changed(picks=3).with_pick()
    assert sorted([*picked, fourth.picked, fourth.with_pick().picked]) == [0, 1, 2, 3, 4]


def test_latecomers_and_leavers_in_the_briefcase_game():
    never, late, dealt, left, after_it = range(5)
    sitting = sat_by(a_class(6, absent=("c-0", "c-1"), absent_on=TODAY))
    sitting = play(sitting, lambda game: game.offer)
    assert sitting.match().game.asked == (2, 3, 4, 5)
    sitting = play(sitting, lambda game: game.round == 2, [dealt]).marked([0])
    sitting = sitting.with_absent([never, dealt, left])
    sitting = play(sitting, lambda game: game.is_over, [late])
    sitting = sitting.with_absent([never, dealt, left, after_it])
    report.check(sitting)
    game, found = sitting.match().game, report.pupils(sitting)
    first, second = (offer.amount for offer in game.offers[:2])
    held = game.own_amount
    assert [each.prize for each in found] == [None, second, first, None, held, held]
    assert [each.was_absent for each in found] == [True, *[False] * 5]
    assert [group.teams for group in groups(game)] == [(dealt,), (late,), (after_it, 5)]
    assert msgspec.json.decode(msgspec.json.encode(sitting), type=Sitting) == sitting


@pytest.mark.parametrize(
    "fields",
    [
        {"attendance": Attendance(absent=(28,))},
        {"attendance": Attendance(left=(1,))},
        {"attendance": Attendance(away=tuple(range(28)))},
        {"turn": (28,), "picks": 1},
        {"class_teams": 3},
    ],
)
def test_figures_that_do_not_fit_the_pupils_are_refused(fields):
    with pytest.raises(ValueError, match="do not match"):
        report.check(sat_by(a_class()).changed(**fields))


def test_a_restore_does_not_lose_an_absence():
    one = sat_by(a_class()).changed(step=1)
    other = one.with_absent([3])
    assert not one.continues(other) and other.changed(step=2).continues(one)


def test_a_term_adds_up_the_class_s_own_sittings_since_its_first_day():
    counting = a_class(points_since=TODAY)
    won = Summary.of(sat_by(counting).marked([1]))
    others = [
        Summary.of(sat_by(counting, day=Day(2026, 12, 31)).marked([0])),
        Summary.of(sat_by(counting).changed(class_id="other").marked([0])),
        Summary.of(sat_by(counting).changed(class_teams=0, team_of=()).marked([0])),
    ]
    start = time.process_time()
    assert term.points(counting, [won] * 5000 + others) == (0, 5000, 0, 0)
    assert time.process_time() - start < 0.2
    assert term.points(counting.with_teams([Team(), Team()]), [won]) == (0, 1)
    assert term.points(a_class(), [won]) == ()


def test_a_lessons_game_saved_as_a_file_keeps_who_was_absent():
    match = sat_by(a_class()).with_absent([2, 5]).match()
    opened = saves.decode(saves.encode(match))
    assert opened.game == match.game and opened.game.away == {2, 5}
    assert not opened.setup.rematch(Chance(1)).start().away
