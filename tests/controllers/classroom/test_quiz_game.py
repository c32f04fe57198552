"""A quiz's briefcases and its Ludo on the stage, by mouse, keys and clicker."""

from dataclasses import replace

import msgspec
import pytest
from PySide6.QtCore import QSizeF, QTimer

from driver import match_of, scene_texts
from igroteka.controllers.classroom.quiz_game.briefcases import BriefcasePresenter
from igroteka.controllers.classroom.quiz_game.page import QuizGameVisit
from igroteka.desktop import language
from igroteka.desktop.sound import Sound
from igroteka.models.chance import Chance
from igroteka.models.ludo.board import FOUR_COLOURS
from igroteka.models.ludo.game import Round
from igroteka.models.match import Seat
from igroteka.models.quiz.actions import Pick, Reward
from igroteka.models.quiz.banker import TOPICS
from igroteka.models.quiz.briefcases import Phase
from igroteka.models.quiz.plays import LudoSetup, WithBriefcases, WithLudo
from igroteka.views.classroom.quiz_game import description, remarks
from igroteka.views.ludo.players import Sign
from igroteka.views.scene import tap_guard
from legibility import writings_in
from ludo_positions import position

NAMES = ("Lions", "The Magnificent Mountain Goats", "<b>Owls</b>", "Foxes", *"EFGH")


@pytest.fixture(autouse=True)
def every_click_is_deliberate(monkeypatch):
    monkeypatch.setattr(tap_guard, "_PAUSE_S", 0)


def stage(app, play, setup, *actions):
    """Show the stage, which stays in front when a question is due."""
    match = match_of(setup, *actions, seats=tuple(map(Seat, NAMES[: setup.seat_count])))
    visit = QuizGameVisit(play, match, lambda then: QTimer.singleShot(0, then))
    app.navigator.lesson.quiz_game_requested.emit(visit)
    app.page.blackboard_requested.disconnect()
    app.session.pacer.time_scale = 0


def briefcases(app, *actions, count=12, teams=4):
    stage(app, WithBriefcases, WithBriefcases().setup(count, teams, Chance(1)), *actions)


def press(app, *keys):
    app.press(*keys)
    app.until(lambda: app.session.is_ready)


def choose(app, label):
    app.choose(label, settle=False)
    app.until(lambda: app.session.is_ready)


def written(app):
    return [each.text for each in writings_in(app.scene)]


def test_a_team_picks_the_banker_calls_and_the_marked_team_gets_the_offer(app):
    briefcases(app)
    assert app.prompt.headline == "Lions"
    press(app, "1", "1", "Return")
    assert app.game.picked == 11
    app.session.play(Reward((0, 2)))
    app.until(lambda: app.session.is_ready)
    assert {"550", app.prompt.remark, *NAMES[:4]} <= set(written(app))
    choose(app, "<b>Owls</b>: Briefcase")
    choose(app, "Confirm: 1 takes the offer")
    held = app.game.contents[10]
    assert app.game.scores == (held, 0, 550, 0)
    assert app.heard[:4] == [Sound.CHOOSE, Sound.PHONE, Sound.OFFER, Sound.LATCH]
    assert f"Briefcase 11 held {held:,}. Lions: +{held:,}. <b>Owls</b>: +550" in app.said
    assert app.prompt.headline == NAMES[1]


@pytest.mark.parametrize(
    ("keys", "dealers"),
    [("UUD", ()), ("UD", (0, 1)), ("UUUDDDUUUD", (0,))],
    ids=["all open", "all deal", "one deals"],
)
def test_a_clicker_decides_in_few_presses_but_never_by_page_down_alone(app, keys, dealers):
    briefcases(app, Pick(3), Reward((0, 1)))
    press(app, "PgDown", "PgDown", "PgDown")
    assert app.game.phase is Phase.OFFER
    press(app, *({"U": "PgUp", "D": "PgDown"}[key] for key in keys))
    assert app.session.match.history.done[-1].dealers == dealers


def test_each_beat_can_be_skipped_and_the_last_briefcase_needs_no_choosing(app):
    briefcases(app, Pick(1), Reward(()), Pick(2), Reward(()), Pick(3), Reward((1,)), count=4)
    app.freeze()
    app.choose("Take the offer", settle=False)
    app.until(lambda: app.session.beat)
    press(app, "PgDown", "PgDown")
    app.press("PgDown")
    assert app.game.picked == 4


def test_the_stage_and_its_words_hold_no_closed_briefcases_points(app):
    briefcases(app, Pick(3), Reward((0, 1)))
    match, game, shown = app.session.match, app.game, scene_texts(app.scene)
    other = replace(game, contents=game.contents[::-1])
    for tell in (BriefcasePresenter().picture, description.items, description.position):
        assert tell(match, other) == tell(match, game)
    app.scene.show_position(BriefcasePresenter().picture(match, other))
    assert scene_texts(app.scene) == shown


@pytest.mark.parametrize("code", ["en", "mk", "sq"])
def test_the_back_row_can_read_an_offer_to_eight_teams_with_26_briefcases(app, code):
    language.switch(code)
    assert {topic: len(lines) for topic, lines in remarks.lines().items()} == {
        topic: count for topic, (count, _) in TOPICS.items()
    }
    briefcases(app, Pick(3), Reward(tuple(range(8))), count=26, teams=8)
    app.session.mark([1, 2])
    app.scene.resize(QSizeF(1024, 768))
    found = writings_in(app.scene)
    assert {*NAMES, "100", "550"} <= {each.text for each in found}
    assert [w.text for w in found if w.height < (20 if w.text in NAMES else 22) / 720] == []


class SharedSquare(LudoSetup, frozen=True):
    """Red and yellow share a square, and so do green and blue three squares on."""

    def start(self):
        game = position(self.rules, red=[32, 1], yellow=[22], green=[15], blue=[5])
        return replace(game, round=Round(earned=()))

    def automatic(self, match, forced):
        """Leave each move to the test's click, although it is the only one."""
        return None if match.game.legal_moves else super().automatic(match, forced)


def test_a_piece_is_clicked_on_a_shared_square_and_captures_two_colours(app):
    setup = SharedSquare(**msgspec.structs.asdict(WithLudo().setup(1, 4, Chance(1))))
    stage(app, WithLudo, msgspec.structs.replace(setup, real_die=True))
    app.session.play(Reward((0, 1)))
    app.until(lambda: app.session.is_ready)
    assert f"Turns earned: Lions, {NAMES[1]}" in app.said
    assert [app.scene.players[c].badge.state is Sign.SAFE for c in FOUR_COLOURS] == [
        True,
        True,
        False,
        False,
    ]
    assert written(app).count("Turns: 1") == 2
    choose(app, "3")
    red, yellow = (app.scene.pieces.pawns[colour, 0].area for colour in ("red", "yellow"))
    assert red.center().x() < yellow.center().x()
    app.click_at(yellow)
    app.until(lambda: app.session.is_ready)
    assert "Lions captured 2 pieces from <b>Owls</b> and Foxes" in app.said
    choose(app, "1")
    choose(app, "piece 1 moves 1 square")
    app.until(lambda: app.session.is_ready and app.game.is_over)
    assert {"Lions won!", "Wins so far"} & set(written(app)) == {"Lions won!"}
