"""Finishing early: the round is completed, and equals share a place."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from igroteka.models import IllegalAction, ludo, saves
from igroteka.models.ludo.actions import FinishEarly
from igroteka.models.ludo.events import TurnPassed
from igroteka.models.ludo.highlights import running_score
from igroteka.models.ludo.review import review
from igroteka.models.ludo.setup import Setup
from igroteka.models.match import Seat
from ludo_positions import position, rules, turn
from matches import TWO_AT_LUDO, next_action, played


def finished_early(setup, count, seed=1):
    match, rng = played(setup, count, seed=seed), random.Random(seed)
    if not match.game.is_over:
        match.history.play(FinishEarly())
    while not match.game.is_over:
        match.history.play(next_action(match, rng))
    return match


def test_places_go_by_pieces_at_home_then_by_steps_and_equals_share_one():
    game = position(red=[40, 41], yellow=[48], green=[40, 41], blue=[3]).finish_early()
    assert game.is_over
    assert game.places == {"yellow": 1, "red": 2, "green": 2, "blue": 4}


def test_a_shared_win_counts_for_each_winner_and_halves_the_chance():
    game = position(red=[5], yellow=[2], green=[5]).finish_early()
    outcomes = Setup(game.colours).outcomes(game, [Seat()] * 3)
    assert [outcome.won for outcome in outcomes] == [True, False, True]
    assert running_score([game], game) == {"red": 2, "yellow": 0, "green": 2}
    assert ludo.winning_chances(game) == {"red": 0.5, "yellow": 0, "green": 0.5}


def test_the_roll_that_a_six_has_earned_is_still_made():
    game = turn(position(red=[1], green=[1]), 6, 1).finish_early()
    assert (game.is_over, game.rolls_again) == (False, True)
    with pytest.raises(IllegalAction):
        game.finish_early()
    game = turn(game, 2, 7)
    assert not game.is_over
    assert turn(game, 2, 1).is_over


def test_the_others_complete_the_round_in_which_the_first_seat_got_home():
    game = position(rules(play_for_places=True), red=[51, 50, 49, 47], green=[1], blue=[1])
    game = turn(turn(game, 1, 47).finish_early(), 2, 1)
    assert not game.is_over
    assert turn(game, 3, 1).places == {"red": 1, "blue": 2, "green": 3}


@pytest.mark.parametrize("seed", range(24))
def test_all_have_had_as_many_turns_and_undo_and_a_save_keep_the_finish(seed):
    rng = random.Random(seed)
    colours = tuple(ludo.Colour)[: 3 + seed % 2]
    switches = {name: rng.random() < 0.5 for name in ("three_tries", "three_sixes", "bonus_roll")}
    chosen = replace(ludo.PRESETS["quick"], play_for_places=True, **switches)
    match = finished_early(Setup(colours, rng.choice(colours), chosen), 14 * seed, seed)
    history, end = match.history, match.game
    assert saves.decode(saves.encode(match)).game == end
    if len(end.finished) < len(colours) - 1:
        events = (event for at in range(len(history)) for event in history.at(at + 1).events)
        turns = Counter(event.colour for event in events if isinstance(event, TurnPassed))
        racing = {turns[colour] for colour in colours if colour not in end.finished}
        assert racing == {max(turns.values(), default=0)}
        match.seek(history.done.index(FinishEarly()))
        assert not (match.game.round.is_last or match.assisted)


@pytest.mark.parametrize("count", [9, 10, 11, 12])
def test_the_review_goes_on_through_the_last_round_and_blames_no_roll_for_the_call(count):
    history = finished_early(TWO_AT_LUDO, count).history
    states = [history.at(at) for at in range(len(history) + 1)]
    whole, until_then = review(states), review(states[: count + 1])
    assert whole.choices[: len(until_then.choices)] == until_then.choices
    assert whole.chances[count + 1] == pytest.approx(ludo.winning_chances(states[count + 1]))
    assert not {count, count + 1} & {
        point.position for point in whole.turning_points if states[count].face
    }
    assert sum(whole.luck.values()) == pytest.approx(0, abs=1e-4)
    assert len(whole.chances) == len(states)
    assert whole.chances[-1] == ludo.winning_chances(history.game)
