"""Ludo in a quiz, where turns are earned."""

import random
from collections import Counter
from dataclasses import replace
from functools import reduce

import msgspec
import pytest

from igroteka.models import IllegalAction, ludo
from igroteka.models.chance import Chance
from igroteka.models.ludo.events import TurnPassed
from igroteka.models.ludo.game import Round
from igroteka.models.ludo.highlights import Highlights
from igroteka.models.match import Match, Seat
from igroteka.models.quiz.actions import Reward
from igroteka.models.quiz.plays import Play, WithLudo
from ludo_positions import position, turn
from matches import next_action

START = WithLudo().setup(16, 4, Chance(1)).start()


def order_of_play(game):
    seats = []
    while not game.awaits_answers:
        seats.append(game.turn)
        game = turn(game, 1, game.current.pieces[0])
    return seats, game


def test_nobody_rolls_before_a_question_and_no_question_comes_during_a_round():
    for act in (
        lambda: START.roll(3),
        lambda: START.reward([4]),
        lambda: START.reward([0]).reward([1]),
        lambda: ludo.Game.start(["red", "green"]).reward([0]),
    ):
        with pytest.raises(IllegalAction):
            act()


def test_a_second_right_answer_in_a_row_earns_two_turns_and_the_first_seat_moves_on():
    first, game = order_of_play(START.reward([0, 2]))
    second, game = order_of_play(game.reward([0, 1, 2]))
    nobody, game = order_of_play(game.reward([]))
    fourth, game = order_of_play(game.reward([0, 3]))
    assert (first, second, nobody, fourth) == ([0, 2], [1, 2, 0, 2, 0], [], [3, 0])
    assert game.events[-1] == TurnPassed("red", None)


@pytest.mark.parametrize(("right", "caught"), [([0], 2), ([0, 1], 1), ([0, 1, 2], 0)])
def test_only_teams_that_were_wrong_are_captured_and_each_loses_its_own_piece(right, caught):
    shared = position(START.rules, red=[22], yellow=[15], green=[5])
    game = turn(replace(shared, round=Round(earned=())).reward(right), 3, 22)
    highlights, is_caught = (
        reduce(Highlights.after, game.events, Highlights()),
        [1 not in right, 2 not in right],
    )
    assert [player.pieces[0] == ludo.GARAGE for player in game.players[1:]] == is_caught
    assert [highlights[colour].lost_pieces == [0] for colour in game.colours[1:]] == is_caught
    assert highlights[ludo.Colour.RED].captures == caught


@pytest.mark.parametrize("seed", range(9))
def test_each_team_has_just_the_turns_that_it_earned_and_then_the_game_ends(seed):
    teams, chance, rng = 2 + seed % 3, Chance(seed), random.Random(seed)
    match = Match("test", WithLudo().setup(10, teams, chance), (Seat(),) * teams, chance)
    earned, had, right = Counter(), Counter(), ()
    while not (game := match.game).is_over:
        if game.awaits_answers and match.setup.is_decision(match, game, True):
            before, right = right, tuple(t for t in range(teams) if rng.random() < 0.6)
            earned.update({game.colours[team]: 1 + (team in before) for team in right})
            match.history.play(Reward(right))
        else:
            match.history.play(match.setup.automatic(match, True) or next_action(match, rng))
        had.update(each.colour for each in match.game.events if isinstance(each, TurnPassed))
    assert (had, match.game.round.asked) == (earned, 10)
    game, stored = match.setup.start(), msgspec.json.encode(WithLudo(match.history.done))
    for action in msgspec.json.decode(stored, type=Play).actions:
        game = action.apply(game)
    assert game == match.game
