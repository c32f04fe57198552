"""A step stays in place before the class, while the teacher uses its tools and counts its vote."""

from unittest import mock

import pytest

from classroom import choices, choose, labels, sitting, wait
from igroteka.controllers.classroom.lessons.progress import new_sitting
from igroteka.models.lessons import example_games, report
from igroteka.models.lessons.catalogue import built_in
from igroteka.models.quiz.plays import Plainly
from igroteka.views.classroom.exhibits import position, tiles
from igroteka.views.classroom.questions import trial_setting
from igroteka.views.scene import tap_guard
from legibility import writings_in
from quizzes import sums

LESSONS = built_in("en")


@pytest.fixture(autouse=True)
def unhurried(app, monkeypatch):
    monkeypatch.setattr(tap_guard, "_PAUSE_S", 0)
    app.navigator.lesson.pacer.time_scale = 0
    app.window.setUpdatesEnabled(False)


def teach(app, lesson, step, pupils=28):
    """Open the lesson at that step, with its game played to the end."""
    first = new_sitting(app.services, lesson, None, pupils)
    play = Plainly() if lesson.is_quiz else None
    app.navigator.resume_lesson(first.changed(lesson=lesson, step=step, play=play))
    teaching = app.navigator.teaching
    teaching.progress.sitting = teaching.sitting.changed(activity=None)
    if pupils == 1 and lesson.uses_the_board:
        for action in example_games.play(lesson.board, lesson.banker, 1).done:
            teaching.progress.match.history.play(action)
    teaching.resume()
    app.page.refresh()
    wait(app)
    if lesson.is_quiz:
        app.page.confirm()


def on_the_wall(app):
    return [each.text for each in writings_in(app.scene)]


def places(app):
    """Return where the headline stands, and where the tiles, the board and the devices do."""
    things = []

    def note(painter, place, *others):
        things.append(painter.transform().mapRect(place))

    with (
        mock.patch.object(tiles, "draw_tile", note),
        mock.patch.object(position.PositionExhibit, "draw_board", staticmethod(note)),
        mock.patch.object(trial_setting, "draw_trial", note),
    ):
        written = writings_in(app.scene)
    (headline,) = (each for each in written if each.text == app.prompt.headline)
    return headline, things


def test_the_headline_and_the_things_of_the_picture_stay_in_place_in_every_kind_of_step(app):
    steps = {
        step.setting.kind: (lesson, at)
        for lesson in LESSONS.values()
        for at, step in enumerate(lesson.steps)
    }
    kept = set()
    for kind, (lesson, at) in steps.items():
        teach(app, lesson, at, pupils=1)
        headline, things = places(app)
        assert headline.text == lesson.steps[at].question
        if not choices(app):
            continue
        app.page.confirm()
        app.page.player_input.enter("3 12")
        assert places(app) == (headline, things)
        app.page.confirm()
        answered = places(app)
        assert choices(app).right is not None and choices(app).hands[:2] == (3, 12)
        assert answered in ((headline, things), (headline, [])), kind.key
        kept |= {kind.key} if answered[1] else set()
    assert {"largest", "big", "mean", "median", "range", "capture", "complement"} < kept


LEAVING = {"Go on", "Another like this", "Classroom", "Change the lesson or the class"}


@pytest.mark.parametrize(
    ("lesson", "step", "way"),
    [(LESSONS["next-roll"], 5, []), (LESSONS["next-roll"], 1, ["Vote"]), (sums(3), 1, [])],
)
def test_no_button_takes_an_open_question_from_the_wall(app, lesson, step, way):
    question, pressed, ways = lesson.steps[step].question, set(), [way]
    for before in ways:
        teach(app, lesson, step)
        for label in before:
            app.page.player_input.choose(app.option(label))
        wait(app)
        if app.dialog:
            app.dialog.reject()
        shown = app.page.shown
        assert question in (shown.prompt.headline, getattr(shown.exhibit, "question", "")), before
        assert shown.board.has_a_question and all(each.tone for each in shown.prompt.options)
        is_the_steps_own = "Timer" in labels(app)
        for label in labels(app):
            leaves = label in {*LEAVING, "Answer"} or (label == "Back" and is_the_steps_own)
            key = "a count" if label.isdigit() and "Done" in labels(app) else label
            if not (leaves or key in pressed):
                pressed.add(key)
                ways.append([*before, label])
    assert {"1:00", "Pick a pupil", "Print the sheet", "a count", "Done"} < pressed


def test_the_timer_and_the_name_stand_beside_the_question_until_the_class_goes_on(app):
    teach(app, LESSONS["next-roll"], 1)
    before = places(app)
    choose(app, "Timer", "10:00", "Pick a pupil")
    corner = app.page.shown.board.corner
    assert corner.name.startswith("Pupil ") and app.said[-1] == corner.name
    assert {*corner} < {*on_the_wall(app)} and places(app) == before
    choose(app, "Answer", "Points", "Team 2")
    assert places(app) == before and sitting(app).scores == (0, 1, 0, 0)
    assert not any(app.page.shown.board.corner)


def test_the_note_is_offered_on_the_classs_screen_only_after_the_answer(app):
    teach(app, LESSONS["next-roll"], 1)
    with mock.patch.object(type(app.page), "shows_notes", False):
        choose(app, "More")
        assert not {"The teacher’s note", "Teams"} & {*labels(app)}
        choose(app, "Back", "Answer", "More", "The teacher’s note")
    assert LESSONS["next-roll"].steps[1].note in on_the_wall(app)


def test_a_finger_counts_with_a_tap_for_each_choice_and_corrects_one(app, monkeypatch):
    monkeypatch.setattr(tap_guard, "_PAUSE_S", 600)
    teach(app, LESSONS["next-roll"], 1)
    view = app.page.ui.view
    for label in ("Vote", "Count the hands", "3", "12", "9"):
        app.tap(view.viewport(), view.mapFromScene(app.scene.area_of(app.option(label)).center()))
    assert sitting(app).votes[1].hands == (3, 12, 9, 4) and "Answer" in labels(app)
    monkeypatch.setattr(tap_guard, "_PAUSE_S", 0)
    choose(app, "Correct the count", "B: 12", "13+", "14")
    assert choices(app).hands == (3, 14, 9, 2) and choices(app).right is None
    choose(app, "Correct the count", "Start again")
    assert sitting(app).votes == {}


def test_page_down_keeps_a_partial_count_and_goes_on_to_the_answer(app):
    teach(app, LESSONS["next-roll"], 1)
    choose(app, "Vote", "Count the hands", "5", "Back", "6", "7")
    app.press("PgDown")
    assert choices(app).right is not None
    assert app.services.library.sittings.find(sitting(app).id).votes[1].hands == (6, 7, None, None)
    assert report.share_right(sitting(app)) is None and "–" in on_the_wall(app)


@pytest.mark.parametrize(
    ("typed", "hands", "told"),
    [
        ("3 12 9", (3, 12, 9, 4), "Step 2"),
        ("3 12 9 2", (3, 12, 9, 2), "Step 2"),
        ("3", (3, None, None, None), "How many hands for B?"),
        ("0", (0, None, None, None), "How many hands for B?"),
        ("20 8", (20, 8, 0, 0), "Step 2"),
        ("3 12 19", (), "C can have at most 13."),
        ("1 2 3 4 5", (), "Type one whole number"),
    ],
)
def test_counts_are_typed_straight_through(app, typed, hands, told):
    teach(app, LESSONS["next-roll"], 1)
    app.press("PgDown")
    app.type(typed)
    app.press("Return")
    assert choices(app).hands == hands and app.prompt.detail.startswith(told)


def test_the_console_counts_a_teachers_own_question_and_the_wall_shows_the_counts(app):
    teach(app, sums(3), 1)
    app.press("F5")
    projector = app.window.projector
    projector.audience.setUpdatesEnabled(False)
    for label in ("Count the hands", "11", "5", "Answer", "Team 2"):
        row = projector.console.ui.buttons.buttons
        app.click(next(button for each, button in row.items() if each.label == label))
    assert sitting(app).votes[1].hands == (11, 5, 12) and sitting(app).points == {1: (1,)}
    written = {each.text for each in writings_in(projector.audience.ui.view.scene())}
    assert {"11", "5", "12"} < written and "Go on" not in written
    wall = projector.audience.ui.view.scene()
    assert {each.theme for each in wall.buttons} == {wall.theme}
