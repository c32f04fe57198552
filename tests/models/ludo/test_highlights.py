"""What a game's history says of each player, and the awards that follow."""

import pytest

from igroteka.models.history import History
from igroteka.models.ludo import Colour, Game
from igroteka.models.ludo.actions import Play, Roll, Skip
from igroteka.models.ludo.board import FOUR_COLOURS
from igroteka.models.ludo.events import Captured
from igroteka.models.ludo.highlights import (
    LONG_WAIT,
    Award,
    AwardKind,
    Highlights,
    awards,
    highlights_of,
    running_score,
)
from ludo_play import played
from ludo_positions import rules

RED, YELLOW, GREEN, BLUE, *_ = Colour
MISS = (Roll(1), Skip())


def history_of(*actions, **switches):
    history = History(Game.start((RED, GREEN), rules(**switches)))
    for action in actions:
        history.play(action)
    return history


def told(*actions, **switches):
    history = history_of(*actions, **switches)
    return highlights_of(history, history.game)


def test_a_wait_counts_whole_turns_without_a_six_and_a_six_ends_it():
    assert not told(*MISS * (2 * LONG_WAIT - 2))[RED].waits_long
    highlights = told(*MISS * 2 * LONG_WAIT, Roll(6), Play(0), Roll(2), Play(0))
    assert (highlights[RED].wait, highlights[RED].longest_wait, highlights[RED].last_roll) == (
        0,
        LONG_WAIT,
        2,
    )
    assert highlights[GREEN].waits_long


def test_three_tries_are_one_turn():
    assert told(*MISS * 3, three_tries=True)[RED].wait == 1


def test_a_story_follows_undo_and_another_way_on():
    history = history_of(Roll(6), Play(0), Roll(6))
    assert highlights_of(history, history.game)[RED].sixes == 2
    history.seek(0)
    for action in (*MISS, Roll(6)):
        history.play(action)
    highlights = highlights_of(history, history.game)
    assert (highlights[RED].sixes, highlights[GREEN].sixes) == (0, 1)
    assert highlights_of(history, history.at(0)) == Highlights()


def test_a_tie_is_shared_and_nobody_is_honoured_for_nothing():
    turn = (Roll(6), Play(0), Roll(1), Play(0))
    assert awards(told(*turn, *turn), (RED, GREEN)) == (
        Award(AwardKind.CAPTURES, 0, ()),
        Award(AwardKind.SIXES, 1, (RED, GREEN)),
        Award(AwardKind.WAIT, 0, ()),
    )


@pytest.mark.parametrize("seed", range(3))
def test_the_counts_agree_with_a_whole_game(seed):
    states, highlights = played(seed), Highlights()
    events = [event for game in states for event in game.events]
    for event in events:
        highlights = highlights.after(event)
    captors = [
        event.colour for event in events if isinstance(event, Captured) for _ in event.victims
    ]
    for player in states[-1].players:
        own = highlights[player.colour]
        assert (own.sixes, own.captures) == (player.tally[5], captors.count(player.colour))
    end = states[-1]
    assert running_score([end], end) == {each: 2 * (each is end.winner) for each in FOUR_COLOURS}
