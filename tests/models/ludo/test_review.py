from dataclasses import replace

import pytest

from igroteka.models import ludo
from igroteka.models.ludo.review import MISTAKE, SWING, review
from ludo_play import played, rolled

QUICK = ludo.PRESETS["quick"]


@pytest.fixture(scope="module")
def states():
    return played(4, ludo.PRESETS["classic"], ["red", "green"], red="expert")


@pytest.fixture(scope="module")
def result(states):
    return review(states)


def test_there_are_chances_for_every_position(states, result):
    assert len(result.chances) == len(states)
    assert result.chances[7] == ludo.winning_chances(states[7])
    assert result.chances[-1][states[-1].winner] == 1


def test_the_expert_gives_nothing_away_and_the_random_bot_does(states, result):
    red, green = result.players["red"], result.players["green"]
    assert any(game.current.colour == "red" and len(game.legal_moves) > 1 for game in states)
    assert red.loss == 0
    assert {mistake.colour for mistake in result.mistakes} == {"green"}
    assert green.loss >= sum(mistake.loss for mistake in result.mistakes)


def test_a_mistake_can_be_put_right_at_its_position(states, result):
    for mistake in result.mistakes:
        game = states[mistake.position]
        assert game.play(mistake.better.move) != states[mistake.position + 1]
        assert mistake.better == ludo.hint(game)[0]
        better = ludo.winning_chances(game.play(mistake.better.move))[mistake.colour]
        worse = result.chances[mistake.position + 1][mistake.colour]
        assert MISTAKE <= mistake.loss == pytest.approx(better - worse, abs=1e-5)


def test_luck_and_skill_together_explain_the_result(result):
    red, green = result.players["red"], result.players["green"]
    assert red.luck + green.luck == pytest.approx(0, abs=1e-9)
    gained = result.chances[-1]["red"] - result.chances[0]["red"]
    assert red.luck + green.loss == pytest.approx(gained, abs=0.15)


def test_turning_points_are_large_swings_in_the_order_of_play(states, result):
    positions = [point.position for point in result.turning_points]
    assert 1 <= len(positions) <= 5 and positions == sorted(positions)
    for point in result.turning_points:
        before, after = result.chances[point.position - 2], result.chances[point.position]
        assert point.swing == after[point.colour] - before[point.colour]
        assert abs(point.swing) >= SWING
        assert states[point.position - 1].face == point.face


def test_a_missed_capture_is_a_mistake():
    game = rolled(3, red=[5, 19], green=[46, 49, 50, 51])
    (mistake,) = review([game, game.play(game.move_of(0))]).mistakes
    assert (mistake.position, mistake.better.reason) == (0, ludo.Reason.CAPTURES)


@pytest.mark.parametrize("length", [1, 2, 3])
def test_a_game_that_has_hardly_begun_can_be_reviewed(states, length):
    assert len(review(states[:length]).chances) == length


def test_play_for_the_lesser_places_is_not_judged():
    states = played(1, replace(QUICK, play_for_places=True), ["red", "green", "blue"])
    won = next(position for position, game in enumerate(states) if game.winner)
    assert won < len(states) - 1
    assert review(states[won - 10 :]).players == review(states[won - 10 : won + 1]).players


def test_a_cancelled_review_stops_at_once(states):
    answers = iter([False, False, True])
    assert review(states, lambda: next(answers)) is None
