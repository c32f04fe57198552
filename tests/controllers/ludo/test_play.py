"""Ludo through clicks and keys."""

import pytest
from PySide6.QtCore import QCoreApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from driver import LEFT, Button, match_of
from igroteka.desktop import language
from igroteka.desktop.sound import Sound
from igroteka.desktop.storage.settings import Animation, Pace
from igroteka.models.chance import Chance
from igroteka.models.ludo import GARAGE, PRESETS, Colour, Phase
from igroteka.models.ludo.actions import Play, Roll, Skip
from igroteka.models.ludo.events import Rolled
from igroteka.models.ludo.setup import Setup
from igroteka.models.match import Seat
from igroteka.views.ludo.picture import Spinning
from igroteka.views.ludo.players import Sign
from tour import ludo_match

RED, YELLOW, GREEN, BLUE, *_ = Colour
TWO = Setup((RED, GREEN))
AGAINST_COMPUTER = (Seat("Ана"), Seat(bot="casual"))
ONE_OUT = (Roll(6), Play(0))
TWO_OUT = (*ONE_OUT, Roll(6), Play(0), Roll(6), Play(1))


def seed_that_rolls(face, setup=TWO, actions=()):
    game = match_of(setup, *actions).game
    return next(seed for seed in range(999) if Roll.fair(game, Chance(seed)).face == face)


def click_pawn(app, colour, piece, **how):
    app.click_at(app.scene.pieces.pawns[colour, piece].area, **how)


def click_die(app, **how):
    app.click_at(app.scene.turn_card.die.area, **how)


def rolls(app):
    return [action.face for action in app.session.match.history.done if isinstance(action, Roll)]


def test_a_whole_game_is_played_by_clicks_and_ends_with_standings_and_a_rematch(app):
    app.open(match_of(TWO, seats=AGAINST_COMPUTER, seed=3))
    app.play(until=lambda: app.game.is_over)

    game = app.game
    assert game.player(game.winner).at_home(game.rules.board) == 4
    assert app.scene.standings.state[0].game.standings == game.standings
    assert app.prompt.headline == f"{'Ана' if game.winner is RED else 'Teddy'} won!"
    ending = Sound.TRIUMPH if game.winner is RED else Sound.CONSOLATION
    assert {Sound.RATTLE, Sound.STEP, Sound.HOME, ending} <= set(app.heard)

    result = app.prompt.detail
    app.press("Space", "Return")
    assert app.game.is_over and app.prompt.detail == result

    app.choose("Play again", settle=False)
    assert app.session.match.setup.first is GREEN
    assert not app.game.is_over
    assert app.scene.standings.state is None


def test_a_computers_win_is_announced_before_anybody_rolls_again(app):
    seats = (Seat(bot="random"), Seat(bot="casual"), Seat(bot="tactician"), Seat(bot="expert"))
    app.open(match_of(Setup(rules=PRESETS["quick"]), seats=seats))

    assert app.game.is_over
    assert isinstance(app.session.match.history.done[-1], Play)
    assert app.game.last_move.colour is app.game.winner
    assert app.prompt.headline.endswith("won!")


def test_the_face_shown_is_the_face_that_is_played(app):
    shown = []
    app.open(match_of(TWO, seats=AGAINST_COMPUTER))
    app.page.updated.connect(
        lambda: (
            isinstance(app.session.pacer.last_cue, Rolled)
            and app.session.beat
            and shown.append(app.scene.turn_card.die.state.face)
        )
    )
    app.play(until=lambda: len(rolls(app)) > 30)
    assert shown == rolls(app)


def test_the_roll_does_not_depend_on_when_the_die_is_stopped(app):
    faces = []
    for patience in (0, 30):
        app.open(match_of(TWO, seed=5))
        app.freeze()
        click_die(app)
        app.qtbot.wait(patience)
        click_die(app)
        faces.append(app.session.beat.cue.face)
    assert faces == [Roll.fair(TWO.start(), Chance(5)).face] * 2


def test_the_die_rattles_and_hides_its_face_until_a_second_click(app):
    app.open(match_of(TWO))
    app.freeze()
    click_die(app)
    assert app.rattling
    assert app.scene.turn_card.die.state.face is None
    assert app.session.game.face is None

    click_die(app)
    assert not app.rattling
    assert app.scene.turn_card.die.state.face == rolls(app)[0]


@pytest.mark.parametrize("animation", [Animation.NORMAL, Animation.OFF])
def test_clicks_galore_on_the_die_give_one_roll(launch, animation):
    app = launch(animation=animation)
    app.open(match_of(TWO))
    app.freeze()
    for _ in range(3):
        click_die(app, double=True)
    assert len(rolls(app)) == 1


def test_a_click_on_a_piece_while_the_die_spins_moves_nothing(app):
    app.open(match_of(TWO, *ONE_OUT))
    app.freeze()
    click_die(app)
    click_pawn(app, RED, 0)
    assert isinstance(app.session.beat.cue, Spinning)
    assert app.game.current.pieces[0] == 0


def test_clicks_while_a_piece_hops_give_no_free_move_and_no_roll(app):
    app.open(match_of(TWO, *TWO_OUT, Roll(6)))
    app.freeze()
    click_pawn(app, RED, 0, double=True)
    click_pawn(app, RED, 1)
    click_die(app)
    app.press("Space")
    assert app.game.players[0].pieces == (12, 0, GARAGE, GARAGE)
    assert len(rolls(app)) == 4


def test_clicks_and_keys_do_nothing_while_a_computer_plays(app):
    app.open(match_of(TWO, *ONE_OUT, Roll(1), Play(0), seats=AGAINST_COMPUTER), settle=False)
    app.freeze()
    app.until(lambda: app.session.beat and app.session.beat.motion > 0)
    before = (app.session.match.history.position, app.session.beat)
    click_die(app, double=True)
    click_pawn(app, RED, 0)
    app.press("Space", "Return", "1")
    assert (app.session.match.history.position, app.session.beat) == before


def test_a_piece_that_would_overshoot_says_so_and_the_turn_passes(app):
    near_home = (*ONE_OUT, *(Roll(6), Play(0)) * 8)
    app.open(match_of(TWO, *near_home, seed=seed_that_rolls(5, actions=near_home)))
    details = []
    app.page.updated.connect(lambda: details.append(app.prompt.detail))
    app.choose("Roll the die")
    assert any(detail.startswith("No move with a 5") for detail in details)
    assert (app.game.players[0].pieces[0], app.game.current.colour) == (48, GREEN)


def test_a_six_near_home_lands_on_the_right_home_square(app):
    at_44 = (*ONE_OUT, *(Roll(6), Play(0)) * 7, Roll(2), Play(0), Roll(1), Skip())
    app.open(match_of(TWO, *at_44, Roll(6)))
    click_pawn(app, RED, 0)
    app.settle()
    assert app.scene.pieces.steps[RED, 0] == app.game.players[0].pieces[0] == 50
    assert Sound.HOME in app.heard


def test_entering_captures_the_piece_on_the_start_and_none_in_a_garage(app):
    red_on_greens_start = (
        *ONE_OUT,
        *(Roll(6), Play(0)) * 3,
        Roll(5),
        Play(0),
        Roll(1),
        Skip(),
        Roll(1),
        Play(0),
    )
    app.open(match_of(TWO, *red_on_greens_start, Roll(6)))
    assert app.game.players[1].pieces == (GARAGE,) * 4
    app.press("Right")
    assert app.scene.markings.preview.state.moved.move.victims[0].colour is RED

    click_pawn(app, GREEN, 3)
    app.settle()
    assert (app.scene.pieces.steps[RED, 0], app.scene.pieces.steps[GREEN, 0]) == (GARAGE, 0)
    assert Sound.CAPTURE in app.heard
    places = [
        app.scene.pieces.pawns[piece].area.center().toTuple() for piece in app.scene.pieces.steps
    ]
    assert len(set(places)) == 8


def test_by_hand_the_die_spins_until_clicked_and_a_button_passes_the_turn(launch):
    app = launch(pace=Pace.BY_HAND)
    app.open(match_of(TWO, seed=seed_that_rolls(2)))
    app.choose("Roll the die")
    app.qtbot.wait(30)
    assert app.rattling

    app.choose("Stop the die")
    app.qtbot.wait(30)
    assert (app.prompt.headline, app.prompt.detail) == (
        "Red to play",
        "No move with a 2: you need a six to come out",
    )

    app.choose("Next turn")
    assert app.prompt.headline == "Green to play"


@pytest.mark.parametrize("pace", Pace)
def test_space_alone_plays_a_whole_game(launch, pace):
    app = launch(pace=pace)
    app.open(match_of(Setup((RED, GREEN), rules=PRESETS["quick"]), seats=AGAINST_COMPUTER))
    while not app.game.is_over:
        app.press("Space")
        app.settle()
    finished = app.session.match
    app.press("Space", "Space")
    assert app.session.match is finished


def test_a_number_and_enter_move_that_piece(app):
    app.open(match_of(TWO, *TWO_OUT, Roll(2)))
    app.press("2")
    assert app.scene.pieces.pawns[RED, 1].state.pointed_at
    app.press("Return")
    assert app.game.players[0].pieces[:2] == (6, 2)


def test_a_forced_move_plays_itself_only_when_that_is_set(app):
    app.open(match_of(TWO, *ONE_OUT, Roll(3)))
    assert app.game.phase is Phase.MOVE
    app.services.preferences.set(play_forced_moves=True)
    app.until(lambda: app.game.players[0].pieces[0] == 3)


def test_a_new_game_keeps_no_timer_sound_or_piece_of_the_last(app):
    app.open(match_of(TWO, *TWO_OUT))
    app.freeze()
    click_die(app)
    app.press("Ctrl+N")
    app.click_button(Button.Ok)
    app.qtbot.wait(30)

    assert (app.rattling, app.scene.is_animating, app.session.beat) == (False, False, None)
    assert set(app.scene.pieces.steps.values()) == {GARAGE}
    app.heard.clear()
    click_die(app)
    assert (app.heard, len(rolls(app))) == ([Sound.RATTLE], 1)


def test_undo_goes_back_to_the_persons_last_move_and_the_same_rolls_come_again(app):
    app.open(match_of(TWO, *TWO_OUT, Roll(2), seats=AGAINST_COMPUTER))
    start = app.session.position

    def rolls_after_moving(piece):
        click_pawn(app, RED, piece)
        app.play(until=lambda: len(rolls(app)) >= 14)
        seen = rolls(app)[:14]
        while app.session.position > start:
            app.press("Ctrl+Z")
            assert app.game.legal_moves
            assert app.game.current.colour is RED
        return seen

    assert rolls_after_moving(0) == rolls_after_moving(1)
    assert app.is_marked_assisted


def test_redo_brings_back_all_that_undo_took(app):
    app.open(match_of(TWO, *ONE_OUT, seats=AGAINST_COMPUTER))
    app.play(until=lambda: app.session.position > 40)
    reached = app.game
    while app.ui.action_undo.isEnabled():
        app.click_tool(app.ui.action_undo)
    assert app.session.position == 1
    while app.ui.action_redo.isEnabled():
        app.click_tool(app.ui.action_redo)
    assert app.game == reached


def test_a_real_die_is_entered_by_key_or_click_and_a_slip_can_be_corrected(app):
    app.open(match_of(Setup((RED, GREEN), real_die=True), seats=AGAINST_COMPUTER))
    app.press("7", "Space", "Esc", "5")
    app.settle()
    assert rolls(app)[0] == 5
    assert len(rolls(app)) > 1

    app.press("Ctrl+Z")
    app.choose("6")
    assert rolls(app) == [6]
    assert not app.session.match.assisted


def test_a_seat_is_handed_to_the_computer_and_taken_back(app):
    def hand_over(entry):
        app.ui.menu_seats.aboutToShow.emit()
        submenu = app.ui.menu_seats.actions()[1].menu()
        next(action for action in submenu.actions() if action.text() == entry).trigger()
        app.await_saving()

    app.open(match_of(TWO, Roll(1), Skip(), seats=(Seat("Ана"), Seat("Марко"))))
    hand_over("Computer: Tactician")
    app.settle()
    assert app.game.current.colour is RED

    hand_over("Person")
    app.play(until=lambda: app.game.current.colour is GREEN)
    assert app.session.match.seats[1] == Seat("Марко")
    assert app.option("Roll the die")


def test_the_computers_wait_while_the_game_is_out_of_sight(app):
    app.open(match_of(TWO, seats=(Seat(bot="casual"),) * 2), settle=False)
    session = app.session
    app.until(lambda: session.position > 5)
    app.press("Alt+Home")
    stopped_at = session.position
    for _ in range(50):
        QCoreApplication.processEvents()
    assert (session.position, app.rattling) == (stopped_at, False)

    app.click(app.navigator.home.cards["ludo"].ui.resume)
    app.until(lambda: session.position > stopped_at)


def test_turns_rolls_and_moves_are_announced(app):
    app.open(
        match_of(
            TWO, *ONE_OUT, seats=(Seat("Ана"), Seat()), seed=seed_that_rolls(3, actions=ONE_OUT)
        )
    )
    app.choose("Roll the die")
    app.choose("piece 1 moves 3 squares")
    wanted = ["Ана rolled 3", "Ана: piece 1 moves 3 squares", "Green to play"]
    assert [text for text in app.said if text in wanted] == wanted


def test_a_language_switch_reaches_the_cards_while_the_die_spins_on(launch):
    app = launch(pace=Pace.BY_HAND)
    app.open(match_of(TWO))
    app.freeze()
    click_die(app)
    language.switch("mk")
    app.until(lambda: app.scene.players[RED].plate.state.name == "Црвениот")
    assert app.scene.is_animating
    assert app.scene.turn_card.die.state.face is None


def test_a_win_is_told_only_when_the_last_hop_has_landed(app):
    won = ludo_match(lambda game: game.is_over, TWO, (Seat(), Seat()))
    *actions, last = won.history.done
    name = won.game.winner.title()
    app.open(match_of(TWO, *actions))
    app.freeze()
    click_pawn(app, won.game.winner, last.piece)
    assert (app.game.is_over, app.prompt.headline + app.prompt.detail) == (True, f"{name} to play")
    app.session.pacer.skip_beat()
    assert app.prompt.headline == f"{name} won!"


def test_a_click_on_the_die_makes_the_only_move_but_never_chooses_one(app):
    app.open(match_of(TWO, *ONE_OUT, Roll(3)))
    click_die(app)
    assert app.game.players[0].pieces[0] == 3
    app.open(match_of(TWO, *TWO_OUT, Roll(2), game_id="two moves"))
    click_die(app)
    assert len(app.game.legal_moves) == 2


def test_a_click_on_a_name_hands_the_seat_over_and_the_board_shows_it(app):
    app.open(match_of(TWO))
    plate = app.scene.players[GREEN].plate
    app.click_at(plate.area)
    menu = QApplication.activePopupWidget()
    expert = next(each for each in menu.actions() if each.text() == "Computer: Expert")
    QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(expert).center())
    app.await_saving()
    assert [seat.bot for seat in app.session.match.seats] == [None, "expert"]
    assert [app.scene.players[each].badge.state for each in (RED, GREEN)] == [None, Sign.COMPUTER]


def test_only_the_garage_of_the_player_whose_turn_it_is_is_framed(app):
    app.window.resize(1280, 600)
    app.open(match_of(TWO, *ONE_OUT, Roll(2), Play(0)))
    assert app.scene.turn_frame.area == app.scene.pieces.geometry.garage(GREEN)
    assert [app.scene.players[each].plate.state.has_turn for each in (RED, GREEN)] == [False, True]
