"""Whole games for every mix of switches, checked against the rules written out a second time."""

import random
from dataclasses import fields, replace
from itertools import product

import pytest

from igroteka.models import ludo
from ludo_positions import G

FLAGS = [field.name for field in fields(ludo.Rules) if field.type is bool]
QUARTERS = {"red": 0, "yellow": 1, "green": 2, "blue": 3}
MOST_ROLLS = 10_000


def square(track, colour, step):
    return (QUARTERS[colour] * track // 4 + step) % track if 0 <= step < track else (colour, step)


def occupants(game):
    """Who stands where. Fails if two pieces share a square."""
    out = [(each.colour, step) for each in game.players for step in each.pieces if step != G]
    found = {square(game.rules.track, *piece): piece for piece in out}
    assert len(found) == len(out), game
    return found


def allowed(game, face):
    rules, colour, mine = game.rules, game.current.colour, game.current.pieces
    board, victims = occupants(game), {}
    wanted = [(step, step + face) for step in mine if step != G]
    for source, target in wanted + [(G, 0)] * (face == 6 and G in mine):
        hit = board.get(square(rules.track, colour, target))
        jumps = any(step in mine for step in range(max(source + 1, rules.track), target))
        if not (
            target > rules.track + 3
            or (hit and hit[0] == colour)
            or (hit and hit[1] == 0 and rules.safe_start)
            or (jumps and rules.no_jump_at_home)
        ):
            victims[source, target] = hit
    for applies, narrowed in [
        (rules.must_clear_start and G in mine, {(0, face)}),
        (rules.must_enter, {(G, 0)}),
        (rules.must_capture, {move for move, hit in victims.items() if hit}),
    ]:
        if applies and narrowed & victims.keys():
            victims = {move: hit for move, hit in victims.items() if move in narrowed}
    return victims


def play_out(game, rng):
    for _ in range(MOST_ROLLS):
        face, colour = rng.randint(1, 6), game.current.colour
        expected, rolled = allowed(game, face), game.roll(face)
        assert {
            (move.source, move.target): move.victim and (move.victim.colour, move.victim.step)
            for move in rolled.legal_moves
        } == expected, rolled
        game = rolled.play(rng.choice(rolled.legal_moves)) if expected else rolled.skip()
        at_home = sum(step >= game.rules.track for step in game.player(colour).pieces)
        assert (colour in game.finished) == (at_home >= game.rules.home_to_win)
        if game.is_over:
            break
        assert game.current.colour not in game.finished
        if face == 6 or not game.rules.three_tries:
            assert (game.current.colour == colour) == (face == 6 and colour not in game.finished)
    occupants(game)
    assert game.is_over, game
    assert len(game.finished) == (len(game.players) - 1 if game.rules.play_for_places else 1)
    assert sorted(game.standings) == sorted(game.colours)
    assert game.standings[0] == game.winner


def well_on(game, rng):
    """The same game with most pieces in or near home, from where it ends sooner."""
    track, taken, players = game.rules.track, set(), []
    for player in game.players:
        home = rng.sample(range(track, track + 4), game.rules.home_to_win - rng.choice((1, 2)))
        steps = [step for step in range(track) if square(track, player.colour, step) not in taken]
        out = rng.sample([G, steps[0], *steps[-20:]], 4 - len(home))
        taken |= {square(track, player.colour, step) for step in out}
        players.append(replace(player, pieces=(*home, *out)))
    return replace(game, players=tuple(players), tries=1)


@pytest.mark.parametrize(("track", "home_to_win"), list(product((48, 40), (4, 2))))
def test_every_mix_of_switches_keeps_the_rules_to_the_end(track, home_to_win):
    rng = random.Random(track + home_to_win)
    assert len(FLAGS) == 8
    for values in product((False, True), repeat=len(FLAGS)):
        switches = dict(zip(FLAGS, values, strict=True))
        rules = ludo.Rules(track=track, home_to_win=home_to_win, **switches)
        colours = rng.sample(list(QUARTERS), 3 if rules.play_for_places else rng.randint(2, 4))
        play_out(well_on(ludo.Game.start(colours, rules), rng), rng)


@pytest.mark.parametrize("preset", ludo.PRESETS)
def test_every_preset_keeps_the_rules_from_the_first_roll_to_the_last(preset):
    rng = random.Random(preset)
    for players in (2, 3, 4) * 4:
        play_out(ludo.Game.start(rng.sample(list(QUARTERS), players), ludo.PRESETS[preset]), rng)
