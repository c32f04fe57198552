import pytest

from igroteka.models import IllegalAction, ludo
from igroteka.models.history import History
from igroteka.models.ludo.actions import Play, Roll, Skip

START = ludo.Game.start(["red", "green"])
ACTIONS = [Roll(6), Play(0), Roll(3), Play(0)]


@pytest.fixture
def history():
    history = History(START)
    for action in ACTIONS:
        history.play(action)
    return history


def test_a_new_history_is_at_its_start():
    history = History(START)
    assert (history.game, history.position, len(history)) == (START, 0, 0)


def test_every_position_is_kept(history):
    assert [history.at(index).players[0].pieces[0] for index in range(5)] == [-1, -1, 0, 0, 3]
    assert history.game == history.at(4)


def test_undone_actions_can_be_redone(history):
    end = history.game
    history.seek(1)
    assert (history.game, history.done, history.undone) == (START.roll(6), ACTIONS[:1], ACTIONS[1:])
    history.seek(4)
    assert history.game == end


def test_repeating_an_undone_action_keeps_those_after_it(history):
    history.seek(1)
    history.play(Play(0))
    assert (history.position, history.undone) == (2, ACTIONS[2:])


def test_another_action_drops_the_undone_ones(history):
    history.seek(2)
    history.play(Roll(5))
    assert (len(history), history.undone, history.game.face) == (3, [], 5)


def test_an_illegal_action_changes_nothing(history):
    history.seek(1)
    with pytest.raises(IllegalAction):
        history.play(Skip())
    assert (history.position, history.undone) == (1, ACTIONS[1:])


@pytest.mark.parametrize("position", [-1, 5])
def test_there_is_nothing_before_the_start_or_after_the_end(history, position):
    with pytest.raises(IndexError):
        history.seek(position)
    assert history.position == 4
