"""Games of pairs and of six, played to their end through keys and clicks."""

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QLabel

from driver import match_of
from igroteka.controllers.play.session import Mode
from igroteka.desktop.sound import Sound
from igroteka.models.ludo import Colour, Rules
from igroteka.models.ludo.actions import FinishEarly, Play, Roll, Skip
from igroteka.models.ludo.highlights import highlights_of
from igroteka.models.ludo.setup import PEOPLE, Setup
from igroteka.models.match import Seat
from igroteka.views.ludo import description, wording
from igroteka.views.theme import Theme
from legibility import contrast, writings_in

RED, YELLOW, GREEN, BLUE, PURPLE, BLACK = Colour
PAIRS = Setup(rules=Rules(partners=True), real_die=True, head_starts=(3, 0, 3, 0))
SIX = Setup(tuple(Colour), BLACK, Rules(arms=6), real_die=True, head_starts=(0, 0, 0, 0, 0, 3))
FAMILY = tuple(map(Seat, ("Ana", "Besa", "Vera", "Dion")))
TO_THE_LAST_SQUARES = (Roll(6), Play(0)) * 8
"""These bring a piece from the garage to step 42, from which a six takes it home."""
RED_HAS_FINISHED = (*TO_THE_LAST_SQUARES, Roll(6), Play(0))
PASS = (Roll(1), Skip())


def press(app, *keys):
    for key in keys:
        app.press(key)
        app.settle()


@pytest.fixture
def app(app):
    app.services.preferences.set(play_forced_moves=False)
    return app


def test_a_finished_partner_moves_the_others_pieces_and_the_pair_wins_together(app):
    app.open(match_of(PAIRS, *TO_THE_LAST_SQUARES, seats=FAMILY))
    press(app, "6", "PgDown")
    assert "Ana finished! Now playing for Vera" in " ".join(app.said)
    assert app.prompt.headline == "Ana to play for Vera"
    assert highlights_of(app.session.match.history, app.game)[GREEN].has_scored

    press(app, "6")
    pieces = {item.key: item for group in described(app) for item in group.items}
    assert pieces[GREEN, 0].target == app.game.legal_moves[0]
    assert pieces[RED, 0].target is None
    app.click_at(app.scene.pieces.pawns[GREEN, 0].area)
    app.settle()
    press(app, "6", "1", "Return")
    assert app.game.player(GREEN).pieces[0] == 6
    press(app, *["6", "PgDown"] * 7)

    assert app.prompt.headline == "Ana and Vera won!"
    assert Sound.TRIUMPH in app.heard
    assert "Wins so far: Ana and Vera 1, Besa and Dion 0" in " ".join(app.said)
    assert "Place 2: Besa and Dion" in description.position(app.session.match, app.game)
    app.await_writes()
    known = app.services.library.results.read()
    (record,) = known.records.values()
    assert [known.name_of(each) for each in record.outcomes if each.won] == ["Ana", "Vera"]


def test_a_move_and_a_capture_are_credited_to_the_partner_who_rolled(app):
    green_waits_by_its_start = (Roll(6), Play(0), Roll(1), Play(0))
    yellow_stands_ahead = (Roll(6), Play(0), Roll(6), Play(0), Roll(6), Play(0), Roll(3), Play(0))
    before = (*RED_HAS_FINISHED, *PASS, *yellow_stands_ahead, *green_waits_by_its_start, *PASS)
    match = match_of(PAIRS, *before, Roll(2), Play(0), seats=FAMILY)
    moved, captured, *_ = (wording.event(each, match) for each in match.game.events)
    assert moved == "Ana, for Vera: piece 1 moves 2 squares"
    assert captured == "Ana captured piece 1 from Besa"
    highlights = highlights_of(match.history, match.game)
    assert (highlights[RED].captures, highlights[GREEN].captures) == (1, 0)


def test_computers_play_pairs_and_six_to_the_end(app):
    for setup in (PAIRS, SIX):
        seats = (Seat(bot="casual"),) * setup.seat_count
        late = (*RED_HAS_FINISHED, *TO_THE_LAST_SQUARES) if setup is PAIRS else TO_THE_LAST_SQUARES
        app.open(match_of(setup, *late, Roll(6), seats=seats, game_id=str(len(seats))))
        assert app.game.winners == ((RED, GREEN) if setup is PAIRS else (BLACK,))


def test_a_demo_explains_the_moves_that_are_made_for_a_partner(app):
    seats = (Seat(bot="casual"),) * 4
    late = (*RED_HAS_FINISHED, *TO_THE_LAST_SQUARES[:-1])
    app.open(match_of(PAIRS))
    app.page.loader.load(match_of(PAIRS, *late, seats=seats, game_id="demo"), Mode.DEMO)
    app.until(lambda: app.game.player(GREEN).pieces[0] == 42)
    assert app.session.is_demo
    app.until(lambda: any("piece 1 moves 6 squares" in words for words in app.said))


def test_the_rules_show_the_head_start_and_the_clock_of_the_game_in_hand(app):
    app.open(match_of(replace(PAIRS, minutes=15)))
    app.click_tool(app.ui.action_rules)
    titles = {label.text() for label in app.dialog.findChildren(QLabel)}
    assert {"Partners", "Head start", "Against the clock"} <= titles


def test_a_hint_stays_on_the_screen_below_a_clock(app):
    app.window.resize(800, 600)
    app.open(match_of(replace(SIX, minutes=15)))
    assert app.scene.clock.state
    assert app.scene.sceneRect().contains(app.scene.hint.area)


def test_long_names_are_written_whole_on_six_arms(app):
    names = ("Ана", "Баба Љубица", "Дедо Стојанче", "Вера", "Тетка Марија", "Вујко Никола")
    app.window.resize(800, 600)
    app.open(match_of(SIX, seats=tuple(map(Seat, names))))
    plates = [each.plate.area for each in app.scene.players.values()]
    written = writings_in(app.scene)
    shown = {each.fitted for each in written if any(p.contains(each.area.center()) for p in plates)}
    assert shown == set(names)


def test_a_long_name_gets_a_wider_step_on_the_podium(app):
    names = ("Ана", "Баба Александра", "Иво", "Вера", "Мила", "Лука")
    app.window.resize(800, 600)
    app.open(match_of(SIX, *RED_HAS_FINISHED, seats=tuple(map(Seat, names))))
    assert {*names} <= {each.fitted for each in writings_in(app.scene)}


def test_the_details_of_six_keep_room_for_the_moments_and_show_every_line_in_the_dark(app):
    app.services.preferences.set(theme="dark")
    app.window.resize(800, 600)
    app.open(match_of(SIX, *RED_HAS_FINISHED, seats=(Seat(bot="casual"),) * 6))
    app.choose("Review", settle=False)
    panel, plot = app.page.panels[2], app.page.ui.chart.ui.plot
    app.until(plot.isVisible)
    assert panel.ui.scale.isHidden() and panel.ui.players.toolTip()
    inks = [pen.color() for pen in plot.pens(1)]
    assert len(inks) == 6
    assert all(contrast(ink, Theme.DARK.colours.window) > 3 for ink in inks)
    assert inks[4].hslSaturationF() > 0.5 and inks[4].lightnessF() < 0.85


def described(app):
    return description.items(app.session.match, app.game)


def test_undo_and_replay_cross_the_moment_when_a_partner_finishes(app):
    app.open(match_of(PAIRS, *RED_HAS_FINISHED, seats=FAMILY))
    press(app, "Ctrl+Z")
    assert app.prompt.headline == "Ana to play"
    press(app, "PgDown")
    app.said.clear()
    app.session.replay()
    app.until(lambda: app.session.is_ready)
    assert "Ana finished!" in " ".join(app.said)
    assert app.prompt.headline == "Ana to play for Vera"


def test_a_computer_takes_a_finished_seat_over_and_brings_the_partner_home(app):
    late = (*RED_HAS_FINISHED, *TO_THE_LAST_SQUARES, Roll(6))
    app.open(match_of(PAIRS, *late, seats=FAMILY))
    app.session.hand_over(0, "casual")
    app.until(lambda: app.game.is_over)
    app.settle()
    assert app.prompt.headline.endswith(" and Vera won!")
    assert Sound.TRIUMPH in app.heard


def test_a_computer_partner_is_no_opponent():
    game = match_of(PAIRS, *RED_HAS_FINISHED, *RED_HAS_FINISHED).game
    outcomes = PAIRS.outcomes(game, (Seat(bot="expert"), *FAMILY[1:]))
    found = [(each.against, each.won) for each in outcomes]
    assert found == [("expert", False), (PEOPLE, True), ("expert", False)]


def test_two_partners_on_one_square_are_captured_and_sulk_together():
    setup = Setup(rules=Rules(partners=True))
    red = (*(Roll(6), Play(0)) * 5, Roll(1), Play(0))
    green = (Roll(6), Play(0), Roll(1), Play(0))
    yellow = (*(Roll(6), Play(0)) * 3, Roll(1), Play(0))
    match = match_of(setup, *red, *PASS, *green, *PASS, seats=FAMILY)
    for action in (Roll(6), Play(1), Roll(1), Play(1), *yellow):
        match.history.play(action)
    assert wording.event(match.game.events[1], match) == "Besa captured 2 pieces from Ana and Vera"
    highlights = highlights_of(match.history, match.game)
    assert [bool(highlights[each].losses) for each in setup.colours] == [True, False, True, False]
    assert [highlights[each].has_scored for each in setup.colours] == [False, True, False, True]


def test_six_play_to_the_end_by_keys(app):
    app.open(match_of(SIX, *TO_THE_LAST_SQUARES))
    press(app, "5", "PgDown")
    for name in ("Red", "Yellow", "Green", "Blue", "Purple"):
        assert app.prompt.headline == f"{name} to play"
        press(app, "1")
    press(app, "1", "1", "Return")
    assert app.prompt.headline == "Black won!"
    assert len(app.scene.standings.state[0].score) == 6
    assert not wording.why_won(app.game)


@pytest.mark.parametrize(
    ("ahead", "first_turn", "result", "why"),
    [
        ((1, 0, 1, 1), PASS, "Ana and Vera won!", "Most pieces at home: 2"),
        ((), (Roll(6), Play(0), Roll(1), Play(0)), "Ana and Vera won!", "the furthest along"),
        ((1, 1, 0, 0), (Roll(6), Play(0), Roll(1), Play(0)), "Ana and Vera won!", "but further"),
        ((), PASS, "A shared win: Ana and Vera, Besa and Dion", "just as far along"),
    ],
)
@pytest.mark.usefixtures("qapp")
def test_an_early_finish_says_why_the_leaders_won(ahead, first_turn, result, why):
    setup = Setup(rules=Rules(partners=True), head_starts=ahead)
    match = match_of(setup, *first_turn, FinishEarly(), *PASS * 3, seats=FAMILY)
    assert wording.progress(match) == result
    assert why in wording.why_won(match.game)
    assert wording.why_won(match.game) in description.position(match, match.game)
