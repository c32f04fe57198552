"""Ludo's characters, reactions and ending."""

import itertools

import pytest
from PySide6.QtCore import QLineF, QRectF, QSizeF

from driver import match_of
from igroteka.controllers.ludo.presenter import LudoPresenter
from igroteka.desktop.sound import Sound
from igroteka.desktop.storage.settings import Animation
from igroteka.models.ludo import GARAGE, PRESETS, Board, Colour, Rules
from igroteka.models.ludo.actions import Play, Roll, Skip
from igroteka.models.ludo.events import Finished
from igroteka.models.ludo.highlights import LONG_WAIT
from igroteka.models.ludo.setup import Setup
from igroteka.models.match import Seat
from igroteka.views.faces.expressions import Emotion
from igroteka.views.ludo.geometry import Geometry
from igroteka.views.ludo.picture import Celebration, Teasing
from tour import ludo_match

RED, YELLOW, GREEN, BLUE, *_ = Colour
TWO = Setup((RED, GREEN))
QUICK = Setup((RED, GREEN), rules=PRESETS["quick"])
MISS = (Roll(1), Skip())
GREEN_CAN_CAPTURE = (
    *(Roll(6), Play(0)) * 4,
    *(Roll(5), Play(0), *MISS, Roll(1), Play(0), Roll(6)),
)


def skip_to(app, cue):
    app.until(lambda: app.session.beat)
    while not isinstance(app.session.beat.cue, cue):
        app.session.pacer.skip_beat()


def play(app, *actions):
    for action in actions:
        app.session.play(action)
        app.await_saving()
        app.settle()


def before_the_winning_move(app, winner, loser):
    won = ludo_match(lambda game: game.is_over, QUICK, (Seat(), Seat()))
    *actions, last = won.history.done
    seats = (winner, loser) if won.game.winner is RED else (loser, winner)
    app.open(match_of(QUICK, *actions, seats=seats), settle=False)
    app.freeze()
    app.session.play(last)


def test_computers_of_one_level_have_names_of_their_own_and_the_level_stays_plain(app):
    seats = (Seat(), Seat(bot="casual"), Seat(bot="casual"), Seat(bot="expert"))
    app.window.resize(800, 600)
    app.open(match_of(Setup(), seats=seats))
    garages = [app.scene.players[each] for each in app.game.colours]
    assert [each.plate.state.name for each in garages] == ["Red", "Bruno", "Teddy", "Blinky"]
    assert [each.foot.state.words for each in garages][1:] == ["Casual", "Casual", "Expert"]


def test_a_capture_is_teased_and_a_click_cuts_that_short(app):
    app.open(match_of(TWO, *GREEN_CAN_CAPTURE))
    app.freeze()
    app.session.play(Play(0))
    skip_to(app, Teasing)
    assert app.scene.turn_card.taunt.state == "Don’t get angry!"
    assert app.scene.turn_card.die.state is None
    assert Sound.SULK in app.heard
    app.click_at(app.scene.turn_card.band.area)
    assert (app.session.beat, app.scene.turn_card.taunt.state) == (None, None)


def pieces_under(app, areas):
    """Return the pieces whose body one of the areas hides."""
    return [
        piece
        for piece, pawn in app.scene.pieces.pawns.items()
        for margin in [pawn.area.width() * 0.15]
        if pawn.state
        and any(map(pawn.area.adjusted(margin, 0, -margin, -margin).intersects, areas))
    ]


@pytest.mark.parametrize("arms", [4, 6])
def test_the_teasing_stands_off_the_board_where_it_can_hide_no_piece(app, arms):
    app.open(match_of(Setup(rules=Rules(arms=arms))))
    scene, card = app.scene, app.scene.turn_card
    for size in ((800, 600), (1920, 1080), (600, 900)):
        scene.resize(QSizeF(*size))
        assert card.tray.contains(card.taunt.area)
        assert not card.tray.intersects(scene.pieces.geometry.area)


def test_the_die_of_a_capture_lies_beside_the_piece_that_it_would_capture(app):
    app.open(match_of(TWO, *GREEN_CAN_CAPTURE[:-1]))
    app.scene.markings.reach.state = app.game
    dice = app.scene.markings.reach.covered()
    assert len(dice) == 1
    assert pieces_under(app, dice) == []


def test_a_capture_stays_noted_until_the_victims_turn_is_over(app):
    app.window.resize(800, 600)
    app.open(match_of(TWO, *GREEN_CAN_CAPTURE))
    play(app, Play(0), Roll(2), Play(0), Roll(6), Play(0))
    garage = app.scene.players[RED]
    assert (garage.foot.state.words, garage.captor.state.colour) == ("Captured!", GREEN)
    assert garage.portrait.state.mood is Emotion.SULK
    assert [app.scene.players[each].last_roll.state for each in (RED, GREEN)] == [6, 2]

    play(app, Roll(1), Play(0))
    assert (garage.captor.state, garage.portrait.state.mood) == (None, Emotion.CALM)


def test_a_long_wait_makes_the_face_and_the_pieces_impatient(app):
    app.open(match_of(TWO, *MISS * (2 * LONG_WAIT - 1)))
    moods = [app.scene.players[each].portrait.state.mood for each in (RED, GREEN)]
    assert moods == [Emotion.IMPATIENT, Emotion.CALM]
    assert app.scene.pieces.pawns[RED, 0].state.mood is Emotion.IMPATIENT


def test_the_final_board_is_seen_before_the_confetti_and_clicks_cut_both_short(app):
    app.window.resize(800, 600)
    before_the_winning_move(app, Seat("Ана"), Seat(bot="casual"))
    skip_to(app, Finished)
    assert app.scene.standings.state is None
    assert app.scene.players[app.game.winner].foot.state.homes == (2, 2)
    app.press("PgDown")
    assert isinstance(app.session.beat.cue, Celebration)
    assert app.scene.is_animating
    assert Sound.TRIUMPH in app.heard
    assert any("Most sixes" in words for words in app.said)
    app.click_at(app.scene.turn_card.band.area)
    assert app.option("Play again")
    assert app.scene.confetti.state is None


def test_a_computer_that_beats_the_people_gets_no_fanfare_and_no_confetti(app):
    before_the_winning_move(app, Seat(bot="casual"), Seat("Ана"))
    skip_to(app, Celebration)
    assert not app.scene.is_animating
    assert Sound.CONSOLATION in app.heard
    assert not {Sound.WIN, Sound.TRIUMPH, Sound.CHEER} & set(app.heard)


def test_the_score_runs_on_through_a_rematch(app):
    app.open(ludo_match(lambda game: game.is_over, QUICK, (Seat(bot="casual"),) * 2))
    winners = [app.game.winner]
    app.choose("Play again")
    winners.append(app.game.winner)
    score = app.scene.score.state.score
    assert score == {colour: winners.count(colour) for colour in (RED, GREEN)}


def test_the_computers_speed_paces_only_computers_and_never_makes_turns_flash(app):
    app.open(match_of(TWO, seats=(Seat(), Seat(bot="casual"))))
    people = TWO.start()
    computers = people.roll(1).skip()

    def lengths(game):
        for speed in Animation:
            app.services.preferences.set(computer_speed=speed)
            beats = LudoPresenter().script(app.session, game, game.roll(1))
            yield sum(beat.motion + beat.rest for beat in beats)

    slow, normal, fast, instant = lengths(computers)
    assert slow > normal > fast >= instant > 1000 / 3
    assert len(set(lengths(people))) == 1


@pytest.mark.parametrize("track", [40, 48])
@pytest.mark.parametrize("seated", [(), (RED,)])
def test_pawns_in_a_garage_do_not_overlap(track, seated):
    geometry = Geometry(QRectF(0, 0, 598, 598), Board(track), seated)
    feet = [geometry.place(RED, piece, GARAGE) for piece in range(4)]
    for one, other in itertools.combinations(feet, 2):
        way = QLineF(one, other)
        assert abs(way.dx()) > 0.8 * geometry.cell or abs(way.dy()) > 1.12 * geometry.cell
