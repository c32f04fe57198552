"""Typing a quiz, own questions in a lesson, and their pictures."""

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QAbstractButton
from shiboken6 import isValid

from driver import Button
from igroteka.controllers.classroom.editor import LessonDialog, QuizDialog, editor_pictures
from igroteka.models.lessons import catalogue, lesson_file, pictures, quiz
from igroteka.models.lessons.lesson import MOST_STEPS, Prepared
from igroteka.models.lessons.settings import OwnQuestion
from restarts import killed
from sample_pictures import halves, photo, png, quiz_with

TWELVE = "".join(f"{at}. River {at}?\nA) Yes\nB) No\nANSWER: B\n\n" for at in range(1, 13))


@pytest.fixture(autouse=True)
def empty_clipboard(qapp):
    yield
    QGuiApplication.clipboard().clear()


def edit(app, lesson=None, kind=QuizDialog):
    kind(app.services, lesson and Prepared(lesson), app.window).open()
    app.activate()
    return app.dialog.ui


def key_in(app, *parts):
    """Type each text, and press each list of keys."""
    for part in parts:
        app.type(part) if isinstance(part, str) else app.press(*part)


def paste(app, text):
    QGuiApplication.clipboard().setText(text)
    app.press("Ctrl+V")


def drop(app, widget, *, path=None, image=None):
    data, dialog = QMimeData(), app.dialog
    data.setUrls([QUrl.fromLocalFile(path)]) if path else data.setImageData(image)
    rest = Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    point = widget.mapTo(dialog, QPoint(9, 9))
    for event in (QDragEnterEvent(point, *rest), QDropEvent(QPointF(point), *rest)):
        QCoreApplication.sendEvent(dialog.windowHandle(), event)


def keep(app):
    app.click_button(Button.Ok)
    assert app.dialog is None, app.dialog.ui.problem.text()
    return app.services.library.lessons.all()[0].lesson


def problem(ui):
    return ui.problem.text() if ui.problem.isVisible() else ""


def numbered(count):
    steps = (quiz.step(f"Q{at}", OwnQuestion("open", written_answer="A")) for at in range(count))
    return quiz.new_quiz("own", "Mine", steps)


def stored_pictures(app):
    return set(app.services.library.pictures.shelf.all())


def test_every_kind_is_typed_by_keyboard_alone(app):
    ui = edit(app)
    key_in(app, "a", ["Shift+Return"], "b", ["Return"], "x", ["Return"], "y", ["Ctrl+R", "Return"])
    key_in(app, ["Return", "Ctrl+T"], "c", ["Return", "Ctrl+R", "Return"])
    key_in(app, "d", ["Return", "Return", "Ctrl+R", "Return"])
    key_in(app, "e", ["Return", "Ctrl+T"], "3/4", ["Return", "Ctrl+T"])
    key_in(app, "f", ["Return"], "z", ["Tab"], "w", ["Return", "Return", "Return"])
    assert (ui.questions.count(), ui.total.text()) == (6, "5 questions")
    app.press("Ctrl+Return")
    (kept,) = app.services.library.lessons.all()
    assert kept.lesson.title.startswith("Quiz, ") and kept.lesson.is_quiz
    assert [(step.question, step.own) for step in kept.lesson.steps] == [
        ("a\nb", OwnQuestion("choice", ("x", "y"), (1,))),
        ("c", OwnQuestion("true_or_false", ("True", "False"), (0,))),
        ("d", OwnQuestion("true_or_false", ("True", "False"), (1,))),
        ("e", OwnQuestion("number", written_answer="3/4")),
        ("f", OwnQuestion("open", written_answer="z", explanation="w")),
    ]
    assert edit(app).title.placeholderText() == f"{kept.lesson.title} (2)"


def test_an_example_is_copied_and_a_change_of_kind_loses_nothing_even_in_a_kill(app, launch):
    example = next(iter(catalogue.examples().values()))
    edit(app, example)
    app.press(*["PgDown"] * len(example.steps), "Esc")
    assert app.dialog is None
    edit(app, example)
    app.press("Ctrl+T", "Ctrl+T", "PgDown")
    app = killed(app, launch)
    assert edit(app, example).keys.text() == "Your unfinished changes are back."
    app.press("Ctrl+T", "Ctrl+T")
    kept = keep(app)
    assert kept.key != example.key and kept.changed(key=example.key) == example


def test_questions_are_moved_removed_brought_back_and_timed(app):
    ui = edit(app, numbered(4))
    app.press("Alt+Down", "PgDown", "Ctrl+D", "Ctrl+D", "Ctrl+Shift+D")
    app.pick(ui.form.ui.time, "No timer")
    app.click(ui.earlier)
    steps = keep(app).steps
    assert [(it.question, it.own.seconds) for it in steps] == [
        ("Q1", None),
        ("Q3", 0),
        ("Q0", None),
    ]


def test_the_keys_work_on_a_cyrillic_keyboard(app):
    ui = edit(app)
    key_in(app, "a", ["Return"], "x")
    for letter in "\N{CYRILLIC CAPITAL LETTER ER}\N{CYRILLIC CAPITAL LETTER EN}":
        event = QKeyEvent(QEvent.Type.KeyPress, ord(letter), Qt.KeyboardModifier.ControlModifier)
        QCoreApplication.sendEvent(app.dialog.focusWidget(), event)
    assert (app.dialog.state.questions[0].own.right, ui.questions.count()) == ((0,), 2)


def test_keep_goes_to_the_first_fault_and_names_it(app):
    ui = edit(app)
    app.click_button(Button.Ok)
    assert problem(ui) == "Question 1: The question has no text."
    key_in(app, "a", ["Return"], "x", ["Return"], "x", ["Ctrl+N"])
    paste(app, "?" * 401)
    assert problem(ui) == "A question can have at most 400 characters."
    assert not ui.questions.item(0).icon().isNull()
    app.click(ui.share)
    assert problem(ui) == "Question 1: Two of the choices are the same."
    key_in(app, "y", ["Ctrl+Return"])
    assert problem(ui) == "Question 1: No choice is marked as right."
    app.click(ui.form.ticks[1])
    app.click_button(Button.Ok)
    assert problem(ui).startswith("Question 2:") and ui.form.ui.question.hasFocus()
    app.press("Ctrl+D")
    assert keep(app).steps[0].own == OwnQuestion("choice", ("x", "xy"), (1,))


def test_a_pasted_list_gives_questions_and_a_pasted_verse_is_one(app):
    ui = edit(app)
    paste(app, verse := "Who wrote this?\nRoses are red,\nviolets are blue")
    assert (ui.form.draft.text, ui.questions.count()) == (verse, 1)
    app.press("Ctrl+D")
    paste(app, TWELVE)
    app.click(ui.paste)
    assert [step.question for step in keep(app).steps] == [f"River {n}?" for n in range(1, 13)] * 2


def test_enter_after_a_paste_does_not_paste_again(app):
    ui = edit(app, numbered(1))
    QGuiApplication.clipboard().setText(TWELVE)
    app.click(ui.paste)
    key_in(app, ["Return"])
    assert ui.questions.count() == 13


def test_a_long_text_is_seen_whole_as_soon_as_the_dialog_opens(app):
    own = OwnQuestion("choice", ("a long choice " * 8, "b"), (0,))
    form = edit(app, quiz.new_quiz("own", "Mine", [quiz.step("Which one? " * 30, own)])).form
    app.qtbot.wait(20)
    for box in (form.ui.question, form.choices[0]):
        assert box.document().lineCount() > 3 and box.verticalScrollBar().maximum() == 0


def test_a_full_quiz_takes_no_more(app):
    ui = edit(app, numbered(MOST_STEPS - 1))
    QGuiApplication.clipboard().setText(TWELVE)
    app.click(ui.paste)
    assert problem(ui) == "A quiz has at most 200 questions. This would make 211."
    key_in(app, ["Ctrl+N"], "a", ["Ctrl+N"])
    assert (ui.questions.count(), problem(ui)[-4:]) == (MOST_STEPS, "201.")


def test_pictures_come_in_every_way_and_only_the_used_ones_stay(app, tmp_path):
    ui = edit(app, numbered(2))
    (path := tmp_path / "a.jpg").write_bytes(photo(halves(40, 20), orientation=6))
    (webp := tmp_path / "a.webp").write_bytes(b"RIFF\0\0\0\0WEBPVP8 ")

    def size():
        return pictures.size_of(ui.form.ui.slide.exhibit.picture)

    QGuiApplication.clipboard().setImage(halves(8, 6))
    app.press("Ctrl+V")
    assert size() == (8, 6)
    drop(app, ui.form.ui.question, image=halves(6, 4))
    assert size() == (6, 4)
    drop(app, ui.form.ui.question, path=path)
    drop(app, ui.questions, path=webp)
    assert size() == (20, 40) and problem(ui).startswith("WebP pictures cannot be used.")
    app.click(ui.form.ui.no_picture)
    app.press("PgDown")
    app.click(ui.form.ui.picture)
    app.choose_file(path)
    app.click(ui.share)
    app.choose_file(shared := tmp_path / "mine.igrolesson")
    kept = keep(app)
    assert stored_pictures(app) == kept.pictures == {kept.steps[1].own.picture}
    assert lesson_file.contents(shared.read_bytes()).pictures.keys() == kept.pictures

    app.services.library.lessons.remove(kept.key)
    drop(app, edit(app).questions, path=shared)
    assert (app.dialog.ui.total.text(), stored_pictures(app)) == ("2 questions", kept.pictures)
    app.press("Esc")
    app.answer("&Discard")
    assert stored_pictures(app) == set()
    app.window.file_menu.open(shared)
    assert (app.services.library.lessons.all(), stored_pictures(app)) == (
        [Prepared(kept)],
        kept.pictures,
    )


def test_pictures_past_their_limit_together_are_not_kept(app, monkeypatch):
    monkeypatch.setattr(editor_pictures, "MOST_BYTES_IN_A_LESSON", 100)
    app.services.library.pictures.keep_all(shown := [png(2, 2), png(3, 3)])
    ui = edit(app, quiz_with(*shown))
    app.click_button(Button.Ok)
    assert problem(ui).startswith("The pictures take more than")
    app.click(ui.form.ui.no_picture)
    assert keep(app).pictures == stored_pictures(app) == {pictures.id_of(shown[1])}


def add_step(app, ui, name):
    app.click(ui.add)
    buttons = app.dialog.findChildren(QAbstractButton)
    app.click(next(each for each in buttons if name in each.text()))
    app.activate()


def test_own_questions_go_between_a_lessons_steps_and_need_no_board(app):
    averages = catalogue.built_in()["averages"]
    ui = edit(app, averages.changed(steps=averages.steps[:1], activities=()), LessonDialog)
    assert ui.board.isVisible()
    app.press("Alt+2")
    add_step(app, ui, "Your own question")
    key_in(app, "a", ["Return"], "x", ["Return"], "y", ["Ctrl+T", "Ctrl+T"])
    add_step(app, ui, "Your own question")
    app.type("b")
    app.pick(ui.step.ui.own.ui.kind, "A question to talk about")
    app.click_button(Button.Ok)
    assert (problem(ui), ui.steps.currentRow()) == ("Question 2: The question has no answer.", 1)
    app.press("Ctrl+T", "Ctrl+T", "Ctrl+T")
    app.click(ui.step.ui.own.ticks[0])
    app.click_row(ui.steps, 0)
    app.click(ui.remove)
    app.press("Alt+1")
    assert ui.title.isVisible() and not (ui.board.isVisible() or ui.banker.isVisible())
    assert keep(app).steps == (
        quiz.step("a", OwnQuestion("choice", ("x", "y"), (0,))),
        quiz.step("b", OwnQuestion()),
    )


def test_a_slip_in_what_a_step_is_about_loses_no_own_question(app):
    ui = edit(app, own := numbered(1), LessonDialog)
    app.press("Alt+2")
    app.pick(ui.step.ui.kind, "A Ludo position")
    app.until(lambda: ui.step.ui.slide.exhibit)
    app.pick(ui.step.ui.kind, "Your own question")
    assert keep(app) == own


def test_the_minutes_change_rows_and_leave_no_dangling_layout_item(app):
    ui = edit(app, numbered(1), LessonDialog).step.ui
    app.press("Alt+2")
    item = ui.kind_layout.itemAt(ui.kind_layout.indexOf(ui.minutes))
    app.pick(ui.kind, "A Ludo position")
    assert ui.ask_layout.indexOf(ui.minutes) >= 0 and not isValid(item)
    app.pick(ui.kind, "Your own question")
    keep(app)


def test_twelve_questions_reach_the_projector_in_five_clicks(app):
    QGuiApplication.clipboard().setText(TWELVE)
    app.click(app.navigator.home.ui.classroom)
    app.choose("New quiz", settle=False)
    app.click(app.dialog.ui.paste)
    app.click_button(Button.Ok)
    app.choose("Just the questions", settle=False)
    app.click_tool(app.ui.action_present)
    assert app.window.projector.audience.isVisible()
    assert app.scene.exhibit.question == "River 1?"


def test_page_keys_browse_the_questions_over_the_classs_view_too(app):
    app.press("F5")
    app.window.projector.audience.pointer_used.emit()
    ui = edit(app, numbered(3))
    assert app.dialog.property("touch")
    app.press("PgDown", "PgDown", "PgUp")
    assert ui.questions.currentRow() == 1
