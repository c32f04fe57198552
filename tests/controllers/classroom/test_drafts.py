"""The drafts of the classroom's editors, and the tallies that the lab keeps."""

import pytest
from msgspec.structs import replace
from PySide6.QtGui import QCloseEvent, QGuiApplication
from PySide6.QtWidgets import QApplication

import classroom
from classroom import question_rows
from driver import Button
from igroteka.controllers.classroom.builder.trial_dialog import DEVICES_KIND
from igroteka.controllers.classroom.classes.class_dialog import ClassDialog
from igroteka.controllers.classroom.editor import LessonDialog
from igroteka.controllers.common.form import open_dialogs_over
from igroteka.desktop.storage.library.database import SqlTable
from igroteka.models.lab.devices.coin import Coin
from igroteka.models.lab.devices.die import Die
from igroteka.models.lab.inquiry import Aspect, Event, Inquiry, Measure, Relation
from igroteka.models.lessons.catalogue import built_in
from igroteka.models.lessons.lesson import Prepared
from igroteka.views.scene import tap_guard
from lab_page import choose
from restarts import is_back, killed, stored_drafts
from sample_people import class_of

SEVENTH = class_of("a", "7-a", ("Ana", "Blerim", "Vesna"))
OWN = Inquiry((Die(),), Event(Measure(Aspect.OUTCOME), Relation.IS, "6"), name="Six")
TALLIES = "More", "The groups’ tallies"


@pytest.fixture(autouse=True)
def unguarded(monkeypatch):
    monkeypatch.setattr(tap_guard, "_PAUSE_S", 0)


def write(app, box, text):
    app.activate()
    box.setFocus()
    QGuiApplication.clipboard().setText(text)
    app.press("Ctrl+A", "Ctrl+V" if text else "Del")


def edit_lesson(app, key="averages", row=None):
    LessonDialog(app.services, Prepared(built_in()[key]), app.window).open()
    app.activate()
    ui = app.dialog.ui
    if row is not None:
        app.tap(ui.tabs.tabBar(), ui.tabs.tabBar().tabRect(1).center())
        app.click_row(ui.steps, question_rows(ui.steps)[row])
    return ui


def edit_class(app, class_id=""):
    ClassDialog(app.services, app.services.library.classes.find(class_id), app.window).open()
    app.activate()
    return app.dialog.ui


def add_pupil(app, name):
    app.dialog.ui.pupils.setFocus()
    app.press("Ctrl+End", "Return")
    app.type(name)


def in_the_lab(app, *labels):
    app.press("Ctrl+L")
    choose(app, *labels)
    return app.page.runner


def pool(app, *counts):
    choose(app, *TALLIES)
    for count in counts:
        app.type(count)
        app.press("Return")
    app.click_button(Button.Ok)


def first_row(app):
    return [app.dialog.ui.groups.item(0, column).text() for column in range(2)]


def build(app):
    app.click_button(Button.Ok)
    app.until(lambda: not app.page.is_working)
    return app.page.runner


def add_a_coin(app):
    app.tap(app.dialog.tiles[DEVICES_KIND])
    app.tap(app.dialog.ui.apparatus.add_buttons[Coin])


# Every editor.

EDITORS = {
    "lesson": (edit_lesson, lambda app: write(app, app.dialog.ui.title, "")),
    "class": (edit_class, lambda app: add_pupil(app, "Zoran")),
    "trial": (lambda app: in_the_lab(app, "Build"), add_a_coin),
    "tallies": (lambda app: in_the_lab(app, "Two dice", *TALLIES), lambda app: app.type("12")),
}
every_editor = pytest.mark.parametrize(("start", "change"), EDITORS.values(), ids=EDITORS)


@every_editor
def test_a_change_outlasts_a_kill_until_it_is_discarded(app, launch, start, change):
    start(app)
    assert (stored_drafts(app), is_back(app.dialog)) == ([], False)
    change(app)
    state = app.dialog.state
    app = killed(app, launch)
    start(app)
    assert (is_back(app.dialog), app.dialog.state) == (True, state)
    app.click_button(Button.Cancel)
    assert app.dialog.ui.headline.text() == "Keep your changes?"
    app.answer("&Discard")
    assert (app.dialog, stored_drafts(app)) == (None, [])


@every_editor
def test_a_quit_is_not_held_up_and_keeps_the_last_key(app, launch, start, change):
    start(app)
    change(app)
    state = app.dialog.state
    QApplication.closeAllWindows()
    assert not app.window.isVisible()
    app = launch()
    start(app)
    assert app.dialog.state == state


@every_editor
def test_the_line_about_the_draft_fits_over_a_small_class_view(app, launch, start, change):
    def lacking_height(app):
        app.window.resize(800, 600)
        open_dialogs_over(app.window, app.window)
        start(app)
        return max(0, app.dialog.minimumSizeHint().height() - app.dialog.height())

    before = lacking_height(app)
    change(app)
    app.quit()
    app = launch()
    assert (lacking_height(app), is_back(app.dialog)) == (before, True)
    assert app.dialog.height() <= 600


@every_editor
def test_the_windows_own_close_button_still_asks(app, start, change):
    start(app)
    change(app)
    editor = app.dialog
    QApplication.sendEvent(editor.windowHandle(), QCloseEvent())
    assert (editor.isVisible(), app.dialog.ui.headline.text()) == (True, "Keep your changes?")


@every_editor
def test_a_draft_of_another_shape_is_passed_over(app, launch, start, change):
    start(app)
    change(app)
    (row,) = stored_drafts(app)
    app.quit()
    app = launch()
    app.services.library.tables.change(row._replace(body=b'{"name": [1]}'))
    start(app)
    assert not is_back(app.dialog)
    app.press("Esc")
    assert (app.dialog, stored_drafts(app)) == (None, [])


def test_closing_the_app_under_an_editor_stores_its_draft_at_once(app, launch):
    write(app, edit_lesson(app).title, "Mine")
    app.window.close()
    assert edit_lesson(launch()).title.text() == "Mine"


def test_the_end_of_the_session_finds_the_draft_on_the_disk(app, qapp):
    write(app, edit_lesson(app).title, "Mine")
    qapp.commitDataRequest.emit(None)
    (row,) = app.services.library.tables.database.rows(SqlTable.DRAFTS)
    assert b"Mine" in row.body


def test_a_change_that_is_taken_back_leaves_no_draft(app):
    edit_lesson(app)
    app.press("End")
    app.type("x")
    assert len(stored_drafts(app)) == 1
    app.press("Backspace")
    assert stored_drafts(app) == []


# Lessons.


def test_texts_that_cannot_be_kept_come_back_and_are_still_refused(app, launch):
    ui = edit_lesson(app, row=1)
    write(app, ui.step.ui.question, "")
    write(app, ui.step.ui.note, "n" * 1500)
    app = killed(app, launch)
    edit_lesson(app, "suspect-die")
    assert not is_back(app.dialog)
    app.press("Esc")
    ui = edit_lesson(app)
    assert (ui.steps.currentRow(), ui.step.ui.note.toPlainText()) == (2, "n" * 1500)
    app.click_button(Button.Ok)
    assert ui.problem.text() == "This step needs a question."


def test_a_restored_wording_must_be_confirmed(app, launch):
    write(app, edit_lesson(app, row=1).step.ui.question, "Is it so?")
    app = killed(app, launch)
    edit_lesson(app)
    app.click_button(Button.Ok)
    assert app.dialog.ui.headline.text() == "Is step 2 still the same question?"
    app.answer("&Yes, the same")
    (kept,) = app.services.library.lessons.all()
    assert (kept.lesson.steps[1].question, stored_drafts(app)) == ("Is it so?", [])


def test_a_number_that_is_still_being_typed_comes_back(app, launch):
    edit_lesson(app, "suspect-die", row=2).step.ui.trials.setFocus()
    app.press("Ctrl+A")
    app.type("777")
    assert edit_lesson(killed(app, launch), "suspect-die").step.ui.trials.value() == 777


# Classes.


def test_a_new_class_is_kept_from_its_draft_which_then_is_gone(app, launch):
    write(app, edit_class(app).name, "7-b")
    add_pupil(app, "Zoran")
    app = killed(app, launch)
    edit_class(app)
    app.click_button(Button.Ok)
    (kept,) = app.services.library.classes.all()
    assert (kept.name, kept.names, stored_drafts(app)) == ("7-b", ("Zoran",), [])


def test_a_draft_follows_pupils_who_were_renamed_or_added_meanwhile(app, launch):
    app.services.library.classes.keep(SEVENTH)
    edit_class(app, "a")
    add_pupil(app, "Anastas, Ana")
    app = killed(app, launch)
    ana, *others = SEVENTH.pupils
    pupils = (replace(ana, name="Hana"), *others, replace(ana, id="new", name="Iva"))
    app.services.library.classes.keep(SEVENTH.changed(pupils=pupils))
    lines = edit_class(app, "a").pupils.toPlainText().splitlines()
    assert lines == ["Hana", "Blerim", "Vesna", "Anastas, Hana", "Iva"]


@pytest.mark.parametrize("whole", [True, False], ids=["class", "pupil"])
def test_erasing_takes_the_draft_along(app, launch, whole):
    app.services.library.classes.keep(SEVENTH)
    edit_class(app, "a")
    add_pupil(app, "Zoran")
    assert b"Zoran" in stored_drafts(app)[0].body
    app.quit()
    library = launch().services.library
    if whole:
        library.delete_class("a")
    else:
        library.remove_pupils(SEVENTH.changed(pupils=SEVENTH.pupils[1:]), SEVENTH.pupils[:1])
    paths = [path for path in (app.folder / "data").rglob("*") if path.is_file()]
    assert [path for path in paths if b"Zoran" in path.read_bytes()] == []


# Tallies.


def test_a_refused_count_comes_back_to_be_corrected(app, launch):
    in_the_lab(app, "Two dice", *TALLIES)
    app.press("7", "Return")
    app.type("1x")
    app = killed(app, launch)
    runner = in_the_lab(app, "Two dice", *TALLIES)
    assert first_row(app) == ["7", "1x"] and app.dialog.ui.problem.isVisible()
    app.press("Backspace", "5", "Ctrl+Return")
    assert (runner.run.counts, stored_drafts(app)) == ({2: 7, 3: 15}, [])


def test_pooled_tallies_stay_with_their_trial_until_they_are_cleared(app, launch):
    in_the_lab(app, "Two dice")
    pool(app, "4", "6")
    choose(app, "More", "Gallery", "The mystery die")
    assert app.page.runner.run.trials == 0
    app = killed(app, launch)
    runner = in_the_lab(app, "Two dice", *TALLIES)
    assert (runner.run.counts, runner.run.is_real) == ({2: 4, 3: 6}, True)
    assert (first_row(app), is_back(app.dialog)) == (["4", "6"], False)
    app.tap(app.dialog.ui.clear)
    app.click_button(Button.Ok)
    assert (runner.run.trials, runner.runs.earlier, runner.run.is_real) == (0, (), False)
    assert in_the_lab(killed(app, launch), "Two dice").run.trials == 0


def test_the_mystery_die_keeps_its_weights_only_while_it_has_tallies(app):
    def reopened():
        choose(app, "More", "Gallery", "The mystery die")
        return app.page.runner.analysis.inquiry, app.page.runner.run.trials

    die = in_the_lab(app, "The mystery die").analysis.inquiry
    pool(app, "4", "6")
    assert {reopened() for _ in range(4)} == {(die, 10)}
    choose(app, *TALLIES)
    app.tap(app.dialog.ui.clear)
    app.click_button(Button.Ok)
    assert len({reopened() for _ in range(4)}) > 1


def test_tallies_follow_a_renamed_trial_and_go_with_a_deleted_one(app):
    library = app.services.library
    library.trials.replace(None, OWN)
    in_the_lab(app, "My trials", "Six")
    pool(app, "4", "6")
    choose(app, "More", "Change the trial")
    bar = app.dialog.ui.steps.tabBar()
    app.tap(bar, bar.tabRect(2).center())
    write(app, app.dialog.ui.name, "Other")
    assert build(app).run.counts == {1: 4, 2: 6}
    choose(app, "More", "Gallery")
    for name in ("Other", "Six"):
        choose(app, name)
        assert app.page.runner.run.trials == 10
        choose(app, "More", "Delete the trial")
        app.answer("Delete")
    assert library.tables.read(SqlTable.TALLIES) == {}


def test_tallies_do_not_count_for_other_devices_but_return_with_their_own(app):
    app.services.library.trials.replace(None, OWN)
    in_the_lab(app, "My trials", "Six")
    pool(app, "4", "6")
    choose(app, "More", "Change the trial")
    app.tap(app.dialog.ui.apparatus.controls[Die, "secret"])
    assert build(app).run.trials == 0
    choose(app, "More", "Change the trial")
    app.tap(app.dialog.ui.apparatus.controls[Die, "secret"])
    assert build(app).run.trials == 10


def test_a_lessons_half_typed_tallies_belong_to_its_sitting(app, launch):
    app.services.library.classes.keep(SEVENTH)
    app.click(app.navigator.home.ui.classroom)
    classroom.choose(app, "A suspect die", "7-a", "Answer", "Go on", "Try it", *TALLIES)
    app.press("4", "Return", "6")
    sitting_id = app.navigator.lesson.teaching.sitting.id
    app = killed(app, launch)
    app.click(app.navigator.home.ui.classroom)
    choose(app, "Continue", "Try it", *TALLIES)
    assert (first_row(app), is_back(app.dialog)) == (["4", "6"], True)
    assert [row.owner for row in stored_drafts(app)] == [sitting_id]
    app.click_button(Button.Ok)
    assert app.navigator.lesson.teaching.sitting.tallies
    assert (stored_drafts(app), app.services.library.tables.read(SqlTable.TALLIES)) == ([], {})
