"""The rules of a quiz with briefcases, and what its banker says."""

import random
from dataclasses import replace

import msgspec
import pytest

from igroteka.models import IllegalAction
from igroteka.models.chance import Chance
from igroteka.models.deal.fortunes import Impact
from igroteka.models.deal.remarks import Temper
from igroteka.models.match import Match, Seat
from igroteka.models.quiz import banker
from igroteka.models.quiz.actions import Decide, Pick, Reward
from igroteka.models.quiz.briefcases import BRIEFCASES, Game, Opened, Phase, ladder
from igroteka.models.quiz.plays import Play, WithBriefcases

START = Game((400, 1000, 100, 700), (0, 0, 0))


def played(questions, teams, seed):
    chance, rng = Chance(seed), random.Random(seed)
    match = Match(
        "test", WithBriefcases().setup(questions, teams, chance), (Seat(),) * teams, chance
    )
    while not (game := match.game).is_over:
        if game.phase is Phase.CHOOSE:
            match.history.play(Pick(rng.choice(game.closed)))
        elif game.awaits_answers:
            match.history.play(Reward(tuple(t for t in range(teams) if rng.random() < 0.6)))
        else:
            match.history.play(Decide(tuple(t for t in game.right if rng.random() < 0.5)))
    return match


def offers(match):
    games = map(match.history.at, range(len(match.history)))
    return [game for game in games if game.phase is Phase.OFFER]


def test_the_points_rise_evenly_from_100_to_1000_and_all_differ():
    assert ladder(4) == (100, 400, 700, 1000)
    for count in BRIEFCASES:
        points = ladder(count)
        assert len(set(points)) == count
        assert all(abs(p - 100 - 900 * at / (count - 1)) <= 5 for at, p in enumerate(points))


def test_each_team_that_was_right_takes_the_offer_or_the_briefcase():
    game = START.pick(2).reward([0, 2])
    assert (game.phase, game.offer) == (Phase.OFFER, 550)
    game = game.decide([2])
    assert (game.scores, game.turn, game.closed) == ((1000, 0, 550), 1, (1, 3, 4))
    assert (game.points_left, game.offer) == ((100, 400, 700), 400)


def test_the_banker_does_not_call_if_nobody_was_right_or_one_briefcase_is_left():
    game = START
    for number in (1, 2, 3):
        game = game.pick(number).reward([])
    assert (game.scores, game.turn) == ((0, 0, 0), 0)
    game = game.pick(4).reward([1])
    assert (game.is_over, game.scores) == (True, (0, 700, 0))


@pytest.mark.parametrize(
    "act",
    [
        lambda: Game.start(3, 2, Chance(1)),
        lambda: Game.start(27, 2, Chance(1)),
        lambda: START.pick(5),
        lambda: START.pick(1).pick(2),
        lambda: START.pick(1).reward([]).pick(1),
        lambda: START.reward([0]),
        lambda: START.pick(1).reward([3]),
        lambda: START.pick(1).decide([]),
        lambda: START.pick(1).reward([0]).decide([1]),
    ],
)
def test_an_action_out_of_its_place_is_refused(act):
    with pytest.raises(IllegalAction):
        act()


@pytest.mark.parametrize("seed", range(8))
def test_every_briefcase_opens_once_and_the_stored_actions_give_the_same_game(seed):
    match = played(4 + 4 * seed, 2 + seed % 7, seed)
    events = [match.history.at(at + 1).events[0] for at in range(len(match.history))]
    opened = [event for event in events if isinstance(event, Opened)]
    assert tuple(sorted(each.points for each in opened)) == ladder(min(26, 4 + 4 * seed))
    assert match.game.scores == tuple(map(sum, zip(*(each.gains for each in opened), strict=True)))
    game, stored = match.setup.start(), msgspec.json.encode(WithBriefcases(match.history.done))
    for action in msgspec.json.decode(stored, type=Play).actions:
        game = action.apply(game)
    assert game == match.game


def test_a_remark_does_not_depend_on_where_the_closed_amounts_are():
    match = played(26, 4, seed=1)
    for game in offers(match):
        moved = dict(zip(game.closed, game.points_left, strict=True))
        contents = tuple(moved.get(n, points) for n, points in enumerate(game.contents, 1))
        assert banker.remark(match, replace(game, contents=contents)) == banker.remark(match, game)


@pytest.mark.parametrize("seed", range(4))
def test_in_16_questions_no_remark_repeats_and_each_is_true(seed):
    match = played(16, 3, seed)
    said = {banker.remark(match, game): game for game in offers(match)}
    assert len(said) == len(offers(match))
    for (topic, _, temper), game in said.items():
        if topic is banker.RemarkKind.ALL_RIGHT:
            assert (len(game.right), temper) == (3, Temper.SHOCKED)
        assert topic is not banker.RemarkKind.ONE_RIGHT or len(game.right) == 1
        assert topic is not banker.RemarkKind.TOP_GONE or 1000 not in game.points_left


@pytest.mark.parametrize(
    ("briefcase", "dealers", "impact"),
    [
        (2, [0], Impact.GREAT),
        (4, [], Impact.GOOD),
        (1, [], Impact.BAD),
        (3, [0], Impact.DREADFUL),
        (3, [0, 1], Impact.GREAT),
        (2, [0, 1], Impact.DREADFUL),
    ],
)
def test_a_briefcase_is_judged_against_the_offer(briefcase, dealers, impact):
    game = START.pick(briefcase).reward([0, 1])
    assert banker.impact(game.decide(dealers).events[0], game.offer) is impact
