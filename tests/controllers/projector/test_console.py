"""Two screens: a clean wall for the class, and a console for the teacher."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from classroom import choose, settle
from igroteka.controllers.classroom.lessons import lesson_clock
from igroteka.controllers.classroom.lessons.progress import new_sitting
from igroteka.controllers.projector import audience_window
from igroteka.desktop import screens
from igroteka.desktop.sound import Sound
from igroteka.desktop.storage.settings import Animation
from igroteka.models.lessons.activities import ActivityKind
from igroteka.models.lessons.catalogue import built_in
from igroteka.models.lessons.lesson import Prepared
from igroteka.models.lessons.report import Summary
from igroteka.models.quiz.plays import Plainly, WithLudo
from igroteka.views.classroom.lessons import results_wording
from igroteka.views.scene import tap_guard
from legibility import writings_in
from quizzes import open_cover, sums
from sample_people import class_of
from tour import PUPILS, deal_match, wait

LESSONS = built_in("en")
CLASS = class_of("7b", "VII-b", PUPILS[:6])


@pytest.fixture(autouse=True)
def unhurried(app, monkeypatch):
    monkeypatch.setattr(tap_guard, "_PAUSE_S", 0)
    app.services.preferences.set(animation=Animation.OFF)
    app.window.setUpdatesEnabled(False)


def teach(app, lesson=LESSONS["next-roll"], **fields):
    app.services.library.classes.keep(CLASS)
    app.navigator.resume_lesson(new_sitting(app.services, lesson, CLASS).changed(**fields))
    app.until(lambda: not app.navigator.lesson.is_working)


def present(app):
    app.press("F5")
    app.window.projector.audience.setUpdatesEnabled(False)
    wait()
    return app.window.projector.console and app.window.projector.console.ui


def wall(app):
    return app.window.projector.audience


def on_the_wall(app):
    return {each.text for each in writings_in(wall(app).ui.view.scene())}


def timed_quiz():
    quiz = sums(4)
    steps = [each.changed(setting=replace(each.own, seconds=60)) for each in quiz.steps]
    return quiz.changed(steps=tuple(steps))


def test_the_console_has_the_answer_and_the_buttons_and_the_wall_has_neither(app):
    teach(app, step=1, seconds_taught=25 * 60)
    console, steps = present(app), LESSONS["next-roll"].steps
    assert steps[1].question in on_the_wall(app)
    assert not on_the_wall(app) & {option.label for option in app.prompt.buttons}
    assert console.answer.isVisible() and console.answer.text().startswith("3/6")
    assert {steps[1].note} < {note.text for note in console.notes.notes}
    assert console.next_step.text().startswith(f"Next: {steps[2].question[:20]}")
    assert console.time.text() == "25 of 40 min" and console.delay.text().endswith("min behind")
    app.press("PgUp")
    selected = app.page.player_input.selected
    assert selected.label in on_the_wall(app)
    assert console.buttons.buttons[selected].property("selected")
    choose(app, "Answer")
    assert app.navigator.teaching.is_answered


def test_a_quiz_has_no_button_for_points_and_its_results_count_questions(app):
    teach(app, sums(4), play=Plainly(), step=1)
    console = present(app)
    assert console.timer.isVisible() and not console.points.isVisible()
    summary = Summary.of(app.navigator.teaching.sitting)
    assert results_wording.summaries([summary])[1][0][-1] == "Question 2 of 4"


def test_a_quiz_asks_for_the_class_names_its_first_question_and_keeps_the_teams_buttons_still(app):
    quiz = sums(4)
    open_cover(app, quiz, CLASS)
    choose(app, "Just the questions", "VII-b")
    console = present(app)
    assert app.navigator.teaching.sitting.class_id == CLASS.id
    assert console.next_step.text() == f"Next: {quiz.steps[0].question}"
    assert not console.answer_card.isVisible()
    choose(app, "Start")
    assert console.answer_card.isVisible()
    choose(app, "Answer")
    wait()
    buttons = list(console.buttons.buttons.values())
    assert buttons[0].text() == "Back" and not console.answer_card.isVisible()
    before = [each.geometry() for each in buttons]
    app.click(buttons[-2])
    wait()
    assert buttons[-1].text() == "Go on" and [each.geometry() for each in buttons] == before


def test_the_console_has_a_button_that_rolls_the_die(app):
    teach(app, LESSONS["two-dice"], activity=ActivityKind.LUDO_RULES)
    console = present(app)
    for _ in ("the register", "the rules"):
        app.choose("Go on", settle=False)
    app.until(lambda: "Roll the die" in [each.label for each in console.buttons.buttons])
    assert not any("Click" in text for text in on_the_wall(app))
    app.click(console.buttons.buttons[app.option("Roll the die")])
    app.until(lambda: app.game.rolls > 0)


def test_escape_closes_an_open_tool_and_leaves_the_question_on_the_wall(app):
    teach(app, step=1)
    app.click(present(app).timer)
    app.press("Esc")
    assert not app.navigator.teaching.tools.is_open
    assert LESSONS["next-roll"].steps[1].question in on_the_wall(app)
    app.press("Esc")
    assert app.window.projector.audience is None


def test_menus_and_covers_leave_a_title_on_the_wall(app):
    app.services.library.classes.keep(CLASS)
    app.navigator.go_to_classroom()
    present(app)
    assert on_the_wall(app) == {"Igroteka"}
    choose(app, "The next roll")
    QTest.mouseMove(wall(app).windowHandle(), QPoint(90, 90))
    assert on_the_wall(app) == {"The next roll"}
    app.press("PgUp")
    assert on_the_wall(app) == {"The next roll", "VII-b"}


def test_a_touch_brings_the_controls_onto_the_wall_and_presses_none_unseen(app, monkeypatch):
    monkeypatch.setattr(audience_window, "IDLE_MS", 600_000)
    teach(app, step=1)
    console = present(app)
    view, answer = wall(app).ui.view, app.option("Answer")
    place = view.mapFromScene(view.scene().area_of(answer).center())
    app.tap(view.viewport(), place)
    app.until(lambda: "Answer" in on_the_wall(app))
    assert not app.navigator.teaching.is_answered
    app.click_at(view.scene().area_of(answer), view=view)
    assert app.navigator.teaching.is_answered
    QTest.mouseMove(app.window.windowHandle(), QPoint(9, 99))
    assert "Back" not in on_the_wall(app) and wall(app).bar.isHidden()
    app.click(console.attendance)
    assert app.window.screen().geometry().contains(app.dialog.geometry())


def test_a_familys_game_on_a_television_keeps_its_buttons(app):
    app.open(deal_match(lambda game: game.offer))
    assert present(app) is None
    assert not any(each.state.is_only_words for each in wall(app).ui.view.scene().buttons)


def test_the_tools_work_during_the_game_and_stand_in_the_walls_corner(app):
    teach(app, LESSONS["fair-games"], step=2)
    console = present(app)
    choose(app, "Play")
    app.click(console.timer)
    app.click(next(row for each, row in console.buttons.buttons.items() if each.label == "2:00"))
    app.click(console.pick)
    assert app.navigator.game_page and wall(app).corner.note.time
    assert wall(app).corner.note.name in CLASS.names
    choose(app, "Briefcase 3")
    assert app.game.own == 3 and console.notes.notes[0].text.startswith("Mean: ")
    app.click(console.points)
    team, *_ = console.buttons.buttons.values()
    app.click(team)
    assert app.navigator.teaching.sitting.scores[0] == 1
    app.press("R", "PgUp")
    assert "Put away" in [option.label for option in console.buttons.buttons]


def test_the_console_goes_with_the_second_screen_and_comes_back_with_it(app, qapp, monkeypatch):
    teach(app, step=1)
    console, both = present(app), qapp.screens()
    monkeypatch.setattr(screens, "connected", lambda: both[:1])
    qapp.screenRemoved.emit(both[1])
    assert not console.answer.isVisible() and "Answer" in on_the_wall(app)
    assert wall(app).bar.ui.leave.isVisible() and not wall(app).bar.ui.next.isVisible()
    monkeypatch.setattr(screens, "connected", lambda: both)
    qapp.screenAdded.emit(both[1])
    assert console.answer.isVisible() and "Answer" not in on_the_wall(app)
    app.press("Esc")
    wait()
    assert app.page.ui.notes.isVisible() and app.scene.shows_controls
    assert app.ui.pages.width() == app.window.width()


@pytest.mark.parametrize("phase", ["Vote", "Answer"])
def test_the_phase_and_the_timer_survive_the_lab_and_it_rings_at_home(app, phase):
    teach(app, step=1)
    choose(app, phase)
    prompt, countdown = app.prompt, app.navigator.teaching.tools.countdown
    countdown.start(90)
    for _ in range(2):
        app.ui.action_lab.trigger()
    settle(app)
    assert app.prompt == prompt and countdown.seconds
    countdown.start(0)
    app.navigator.go_home()
    app.until(lambda: Sound.PHONE in app.heard, seconds=5)


def test_a_quizs_question_does_not_restart_its_timer_on_return(app):
    teach(app, timed_quiz(), play=Plainly())
    choose(app, "Start")
    countdown = app.navigator.teaching.tools.countdown
    countdown.start(20)
    for _ in range(2):
        app.ui.action_lab.trigger()
    assert 0 < countdown.seconds <= 20


def test_a_quizs_time_starts_when_the_question_comes_and_its_stage_is_clean(app):
    teach(app, timed_quiz(), play=WithLudo())
    present(app)
    app.choose("Start", settle=False)
    countdown = app.navigator.teaching.tools.countdown
    assert countdown.seconds is None and "To the question" not in on_the_wall(app)
    app.choose("To the question", settle=False)
    assert countdown.seconds == 60


def test_the_time_counts_in_the_lesson_and_its_lab_and_survives_a_resume(app, monkeypatch):
    monkeypatch.setattr(lesson_clock, "_SECOND_MS", 0)
    teach(app, step=1)
    teaching = app.navigator.teaching
    app.navigator.go_to_lab()
    before = teaching.sitting.seconds_taught
    app.until(lambda: teaching.sitting.seconds_taught > before + 60)
    app.navigator.go_to_classroom()
    taught = teaching.sitting.seconds_taught
    QTest.qWait(20)
    app.navigator.show_cover(Prepared(LESSONS["averages"]))
    assert app.services.library.sittings.latest_unfinished().seconds_taught == taught


def test_the_console_asks_another_question_and_alone_has_its_answer(app):
    teach(app, step=1)
    console = present(app)
    for label in ("More", "Another like this"):
        app.click(console.buttons.buttons[app.option(label)])
        app.until(lambda: not app.navigator.lesson.is_working)
    assert {app.prompt.headline, "Practice · Level 1"} < on_the_wall(app)
    assert console.answer.isVisible() and console.answer.text() not in on_the_wall(app)
    assert not console.points.isEnabled() and "Harder" not in on_the_wall(app)
    app.click(console.buttons.buttons[app.option("Back to the lesson")])
    assert LESSONS["next-roll"].steps[1].question in on_the_wall(app)
    assert console.points.isEnabled()
