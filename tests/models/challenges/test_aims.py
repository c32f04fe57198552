import inspect

from igroteka.models.challenges import deal_feats, ludo_feats
from igroteka.models.challenges.aims import Achievements, PuzzleGoal, TrophyGoal
from igroteka.models.challenges.ladder import RUNGS, Climb
from igroteka.models.challenges.puzzles import PuzzleProgress
from igroteka.models.challenges.trophies import Trophy


def test_a_newcomer_starts_on_the_first_rung_on_any_day():
    assert {Achievements((), Climb(), PuzzleProgress()).aim(day) for day in range(9)} == {RUNGS[0]}


def test_somebody_who_gets_nothing_done_still_has_another_aim_each_day():
    has = Achievements({Trophy.FIRST_WIN}, Climb(RUNGS[:1]), PuzzleProgress())
    aims = [has.aim(day) for day in range(10)]
    assert all(aims[day] != aims[day + 1] for day in range(9))
    assert RUNGS[1] in aims and PuzzleGoal(0, 5) in aims
    goals = {aim for aim in aims if isinstance(aim, TrophyGoal)}
    assert len(goals) == 4 and Trophy.FIRST_WIN not in {goal.trophy for goal in goals}


def test_what_is_done_is_never_the_aim():
    has = Achievements(set(Trophy), Climb(RUNGS), PuzzleProgress())
    assert {has.aim(day) for day in range(9)} == {PuzzleGoal(0, 5)}


def test_a_trophy_leads_to_the_game_that_awards_it():
    sources = {"deal": inspect.getsource(deal_feats), "ludo": inspect.getsource(ludo_feats)}
    for trophy in Trophy:
        has = Achievements(set(Trophy) - {trophy}, Climb(RUNGS), PuzzleProgress())
        games = {aim.game for day in range(2) if isinstance(aim := has.aim(day), TrophyGoal)}
        assert games == {game for game, text in sources.items() if f"Trophy.{trophy.name}" in text}
