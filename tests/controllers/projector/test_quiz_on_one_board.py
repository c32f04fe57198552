"""A class plays a pasted quiz to its end on one screen, by touch alone and by clicker alone."""

import pytest

from classroom import sitting
from driver import Button
from igroteka.controllers.projector import audience_window
from igroteka.desktop import screens
from igroteka.views.classroom.lessons.pupils import points
from igroteka.views.scene import tap_guard
from one_board import by_clicker, by_touch, play, present
from quizzes import choose, labels, settle

FOUR = "".join(f"{at}. River {at}?\nA) Yes\nB) No\nANSWER: B\n\n" for at in range(1, 5))
MARKS = ((1, 2), (4,), (), (1,))


@pytest.fixture(autouse=True)
def one_screen(qapp, monkeypatch):
    monkeypatch.setattr(screens, "connected", lambda: qapp.screens()[:1])
    monkeypatch.setattr(audience_window, "_SETTLING_MS", 0)
    # A test taps faster than any finger, which both Qt and the guard would take for one long tap.
    monkeypatch.setattr(tap_guard, "_PAUSE_S", 0)
    hints = qapp.styleHints()
    interval = hints.mouseDoubleClickInterval()
    hints.setMouseDoubleClickInterval(0)
    yield
    hints.setMouseDoubleClickInterval(interval)


@pytest.mark.parametrize("take", [by_touch, by_clicker])
@pytest.mark.parametrize("way", ["Just the questions", "With briefcases", "With Ludo"])
def test_a_quiz_is_played_to_its_end(app, way, take):
    present(app, FOUR)
    play(app, take, way, MARKS)
    played = sitting(app)
    assert played.is_finished and len(played.lesson.pictures) == 1
    assert played.points == {0: (0, 1), 1: (3,), 2: (), 3: (0,)}


def start(app, way="Just the questions", *absent):
    present(app, FOUR)
    choose(app, "Who plays?", "VII-a", way, *absent, "Start")


def test_a_clicker_says_right_or_wrong_with_one_press_for_each_team(app):
    start(app)
    app.press("PgDown", "PgUp", "PgDown", "PgDown", "PgUp", "PgDown", "PgDown", "PgUp", "PgDown")
    assert (sitting(app).step, sitting(app).points) == (1, {0: (0, 1, 3, 4)})


def test_a_latecomer_is_marked_under_the_open_question(app):
    start(app, "Just the questions", "Pupil 3x", "Pupil 20x")
    for label in ("More", "A latecomer", "Pupil 20x"):
        by_clicker(app, label)
        assert app.dialog is None and app.scene.exhibit.question == "River 1?"
    assert [*sitting(app).attendance.absent] == [3] and app.prompt.default.label == "Answer"


def test_a_clicker_works_and_leaves_a_dialog_that_it_has_opened(app):
    start(app)
    for label in ("More", "Who is absent?"):
        by_clicker(app, label)
    app.activate()
    for wanted in (app.dialog.tiles[0], app.dialog.ui.buttons.button(Button.Ok)):
        for _ in range(32):
            if not wanted.hasFocus():
                app.press("PgUp")
        app.press("PgDown")
    assert app.dialog is None and [*sitting(app).attendance.absent] == [0]


def test_a_second_tap_does_not_press_what_the_stage_puts_under_the_finger(app, monkeypatch):
    start(app, "With briefcases")
    choose(app, "Briefcase 1", "Answer", "Team 1")
    view = app.window.projector.audience.ui.view
    place = view.mapFromScene(view.scene().area_of(app.option("Go on")).center())
    monkeypatch.setattr(tap_guard, "_PAUSE_S", 600)
    app.tap(view.viewport(), place)
    settle(app)
    assert view.scene().area_of(app.option("Undo")).contains(view.mapToScene(place))
    app.tap(view.viewport(), place)
    assert "Take the offer" in labels(app) and app.game.right


def test_the_podium_writes_thousands_as_the_stage_does(english):
    assert points(3460) == "3,460 points"
