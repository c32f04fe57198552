"""The session alone: no window, a script of two beats, and a disk that the test controls."""

import pytest
from PySide6.QtCore import QObject

from igroteka.controllers.play.pacing import Beat
from igroteka.controllers.play.session import GameSession, Mode, State
from igroteka.desktop.storage.library import Library
from igroteka.desktop.storage.settings import Animation, Preferences
from igroteka.models import IllegalAction
from igroteka.models.deal.actions import Open
from igroteka.models.match import Seat
from matches import SHORT_DEAL, played

A_MINUTE = 60_000


class Bench(QObject):
    def __init__(self, preferences):
        super().__init__()
        self.preferences = preferences
        self.saving, self.seen = [], []
        self.session = session = GameSession(
            self.script, lambda then: self.saving.append(then), self.preferences, self
        )
        session.beat_started.connect(lambda beat: self.seen.append((beat.cue, session.position)))
        session.settled.connect(lambda: self.seen.append((session.state, session.position)))

    def script(self, session, before, after):
        return [Beat("lift", A_MINUTE, A_MINUTE, suspense=True), Beat("hold", 0, A_MINUTE)]

    def load(self, actions=1, mode=Mode.GAME, bot=None):
        self.session.load(played(SHORT_DEAL, actions, seats=(Seat(bot=bot),)), mode)
        self.seen.clear()

    def open_a_briefcase(self):
        self.session.play(Open(self.session.match.game.openable[0]))

    def finish_saving(self):
        self.saving.pop(0)()


@pytest.fixture
def bench(tmp_path, writer, problems):
    people = Library(tmp_path, writer, problems).people
    bench = Bench(Preferences(tmp_path, people, writer, problems))
    bench.load()
    yield bench
    bench.session.suspend()


@pytest.fixture
def session(bench):
    return bench.session


def test_an_action_is_saved_and_only_then_acted_out(bench, session):
    bench.open_a_briefcase()
    assert (session.state, session.position, bench.seen) == (State.SAVING, 1, [])
    bench.finish_saving()
    assert session.state is State.ANIMATING
    session.pacer.skip_beat()
    session.pacer.skip_beat()
    assert bench.seen == [("lift", 1), ("hold", 2), (State.READY, 2)]


@pytest.mark.parametrize(
    ("state", "reach"),
    [
        (State.SAVING, Bench.open_a_briefcase),
        (State.ANIMATING, lambda bench: (bench.open_a_briefcase(), bench.finish_saving())),
        (State.BROWSING, lambda bench: bench.session.browse(0)),
        (State.REPLAYING, lambda bench: bench.session.replay()),
        (State.SUSPENDED, lambda bench: bench.session.suspend()),
    ],
)
def test_no_action_is_taken_unless_the_session_is_ready(bench, session, state, reach):
    reach(bench)
    before = session.match.game
    bench.open_a_briefcase()
    assert (session.state, session.match.game) == (state, before)


def test_an_illegal_action_changes_nothing(bench, session):
    with pytest.raises(IllegalAction):
        session.play(Open(session.game.own))
    assert (session.state, bench.saving, bench.seen) == (State.READY, [], [])


def test_undo_while_saving_drops_the_beats_and_waits_for_both_writes(bench, session):
    bench.open_a_briefcase()
    session.undo()
    bench.finish_saving()
    assert bench.seen == []
    bench.finish_saving()
    assert (bench.seen, session.can_redo, session.match.assisted) == (
        [(State.READY, 1)],
        True,
        True,
    )


def test_looking_back_does_not_reveal_an_action_that_is_not_saved_yet(bench, session):
    bench.open_a_briefcase()
    session.browse(None)
    assert bench.seen == []
    bench.finish_saving()
    assert bench.seen == [(State.READY, 2)]


def test_a_write_that_ends_after_another_match_has_come_acts_nothing_out(bench, session):
    bench.open_a_briefcase()
    bench.load(3)
    bench.finish_saving()
    assert (bench.seen, session.state, session.position) == ([], State.READY, 3)


def test_a_replay_acts_every_action_out_saves_nothing_and_returns_to_the_game(bench, qtbot):
    bench.load(2)
    bench.session.pacer.time_scale = 0
    bench.session.replay()
    qtbot.waitUntil(lambda: bench.session.is_ready)
    assert [position for cue, position in bench.seen if cue == "hold"] == [1, 2]
    assert bench.saving == []


def test_handing_a_seat_over_keeps_the_earlier_position_in_view(bench, session):
    session.browse(0)
    session.hand_over(0, "casual")
    bench.finish_saving()
    assert (session.state, session.position) == (State.BROWSING, 0)


def test_the_computer_plays_by_itself_but_not_while_suspended(bench, session, qtbot):
    bench.load(bot="casual")
    session.suspend()
    qtbot.wait(20)
    assert session.match.history.position == 1
    bench.load(bot="casual")
    qtbot.waitUntil(lambda: session.is_saving)
    assert session.match.history.position == 2


def test_a_paused_demo_takes_one_action_for_a_step_and_saves_nothing(bench, session, qtbot):
    bench.load(mode=Mode.PAUSED_DEMO, bot="casual")
    for _ in ("action", "lift", "hold"):
        qtbot.wait(10)
        session.step_demo()
    qtbot.wait(10)
    assert (bench.seen, bench.saving) == ([("lift", 1), ("hold", 2), (State.READY, 2)], [])


def test_without_animation_the_time_to_read_remains(bench, session):
    bench.preferences.set(animation=Animation.OFF)
    bench.open_a_briefcase()
    bench.finish_saving()
    assert (session.beat.motion, session.beat.rest) == (0, A_MINUTE)


def test_play_goes_on_after_an_exception_in_the_saver(bench, session):
    bench.saving = None
    with pytest.raises(AttributeError):
        bench.open_a_briefcase()
    assert session.state is State.ANIMATING


def test_help_is_given_only_once_its_mark_is_saved(bench, session):
    session.mark_assisted(then=lambda: bench.seen.append("hint"))
    assert (session.match.assisted, bench.seen) == (True, [])
    bench.finish_saving()
    assert bench.seen == ["hint"]
