"""The clock, finishing early, and a seat's helper."""

import msgspec
import pytest

from driver import match_of
from igroteka.controllers.ludo.clock_panel import ClockPanel
from igroteka.desktop.job import Job
from igroteka.models import saves
from igroteka.models.documents import UnreadableFile
from igroteka.models.ludo import Colour, Rules
from igroteka.models.ludo.actions import FinishEarly, Play, Roll
from igroteka.models.ludo.setup import Setup, helpers_move
from igroteka.models.match import Seat
from igroteka.models.statistics import Record
from igroteka.views.ludo.helper_arrow import HelpersMove
from matches import TWO_AT_LUDO, edited, played

RED, YELLOW, GREEN, BLUE = Setup().colours
TIMED = Setup((RED, GREEN), rules=Rules(one_piece_out=True), minutes=1)
RED_CHOOSES = (Roll(2), Play(0), Roll(1), Play(0), Roll(6))


def opened(app, setup, *actions, seconds=0):
    match = match_of(setup, *actions)
    match.seconds = seconds
    app.open(match)
    clock = app.page.findChild(ClockPanel)
    clock.timer.setInterval(10**6)
    return clock


def act(app, action):
    app.until(lambda: app.session.is_ready)
    app.session.play(action)
    app.until(lambda: app.session.is_ready)


def tick(clock):
    if clock.timer.isActive():
        clock.timer.timeout.emit()


def test_the_clock_counts_only_in_play_and_survives_a_restart(launch, app):
    clock = opened(app, TIMED, *RED_CHOOSES)
    app.press("PgUp")
    tick(clock)
    assert app.scene.clock.state.clock == "0:59" and app.page.player_input.selected
    app.press("Ctrl+N")
    tick(clock)
    app.dialog.reject()
    app.session.browse(1)
    tick(clock)
    app.session.browse(None)
    app.settle()
    tick(clock)
    app.ui.action_home.trigger()
    app.await_writes()
    tick(clock)
    app.quit()
    assert launch().services.saved_games.latest("ludo").match.seconds == 2


def test_the_leader_wins_when_time_is_up_and_undo_gets_past_that(app):
    tick(opened(app, TIMED, *RED_CHOOSES, seconds=59))
    app.until(lambda: app.game.round.is_last)
    app.settle()
    assert (app.scene.clock.state.clock, app.prompt.headline) == ("The last round!", "Red to play")
    for position in (5, 3):
        app.press("Ctrl+Z")
        app.until(lambda: app.session.is_ready)
        assert (app.session.position, app.game.round.is_last) == (position, False)
    assert app.scene.clock.state.is_last_round
    for action in (Play(0), Roll(3)):
        act(app, action)
    app.until(lambda: app.game.round.is_last, 5)
    app.play(lambda: app.game.is_over)
    assert app.game.winners == (RED,)
    app.choose("Play again")
    assert (app.session.match.setup.minutes, app.session.match.seconds) == (1, 0)


def test_finish_now_is_in_the_menu_and_undo_takes_back_only_that(app):
    clock = opened(app, msgspec.structs.replace(TIMED, minutes=0), Roll(2), Play(0))
    finish = clock.ui.action_finish
    assert finish in app.ui.menu_game.actions()
    app.press("Ctrl+E")
    app.answer("Finish now")
    app.until(lambda: app.game.round.is_last)
    app.settle()
    assert app.session.match.history.done[-1] == FinishEarly() and not finish.isEnabled()
    app.press("Ctrl+Z")
    app.settle()
    assert (app.session.position, app.session.match.assisted) == (2, False)
    assert finish.isEnabled()
    app.ui.action_home.trigger()
    assert finish not in app.ui.menu_game.actions()


def test_the_helper_points_only_for_its_seat_and_assists_no_game(app):
    opened(app, msgspec.structs.replace(TIMED, helped=(RED,)), *RED_CHOOSES)
    app.until(lambda: app.scene.markings.helper_arrow.state is not None)
    move = app.scene.note(HelpersMove).move
    assert move == helpers_move(app.game) == app.scene.markings.preview.state.moved.move
    app.press("H")
    app.until(lambda: app.scene.hint.state)
    assert not app.is_marked_assisted
    for action in (Play(0), Roll(1), Play(0), Roll(6)):
        act(app, action)
    assert app.game.current.colour is GREEN and app.scene.markings.helper_arrow.state is None


def test_a_seat_with_a_helper_earns_no_accuracy(app):
    match = played(msgspec.structs.replace(TWO_AT_LUDO, helped=(RED,)))
    results = app.services.library.results
    results.count(match)
    app.services.accuracies.add(match)
    app.until(lambda: not app.services.accuracies.findChild(Job).is_running)
    outcomes = results.read().records[match.id].outcomes
    assert [(each.assisted, each.accuracy is None) for each in outcomes] == [
        (True,) * 2,
        (False,) * 2,
    ]


def test_in_the_last_round_the_helper_brings_a_piece_home():
    game = TIMED.start()
    red = game.current.moved(0, 46).moved(1, 10)
    game = (
        type(game)(
            game.rules, (red, game.players[1].moved(0, 5).moved(1, 6).moved(2, 7).moved(3, 40))
        )
        .roll(3)
        .finish_early()
    )
    assert helpers_move(game).reaches_home


@pytest.mark.parametrize(
    ("setup", "apart"),
    [
        (Setup(helped=(RED,)), [RED]),
        (Setup(helped=(RED,), rules=Rules(partners=True)), [RED, GREEN]),
        (Setup(head_starts=(1, 1, 1, 2)), [BLUE]),
        (Setup(head_starts=(2, 2, 2, 2)), []),
    ],
)
def test_only_a_side_with_an_advantage_is_counted_apart(setup, apart):
    record = Record.of(match_of(setup, seats=(Seat(),) * 4))
    assert [Colour(each.role) for each in record.outcomes if record.counts_apart(each)] == apart


@pytest.mark.parametrize("fault", [{"minutes": -1}, {"minutes": 181}, {"helped": ["blue"]}])
def test_a_file_with_an_impossible_clock_or_helper_is_refused(fault):
    with pytest.raises(UnreadableFile):
        saves.decode(edited(match_of(TIMED), setup={"colours": ["red", "green"]} | fault))


def test_a_head_start_cannot_win_by_finishing_before_a_piece_has_moved(app):
    setup = Setup((RED, GREEN), head_starts=(2, 0))
    finish = opened(app, setup, Roll(6)).ui.action_finish
    assert not finish.isEnabled()
    act(app, Play(0))
    assert finish.isEnabled()
