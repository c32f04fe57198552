import pytest
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QDialogButtonBox
from python_calamine import CalamineWorkbook

import paper
from classroom import cells, choose, enter, files_holding, labels, settle, sitting
from driver import scene_texts
from igroteka.controllers.classroom.classes.marking_dialog import MarkingDialog
from igroteka.controllers.classroom.classes.record_dialog import RecordDialog
from igroteka.controllers.classroom.editor import LessonDialog
from igroteka.controllers.classroom.lessons.progress import another_round, new_sitting
from igroteka.controllers.classroom.printing import PrintDialog
from igroteka.desktop import screens
from igroteka.models.lessons.catalogue import built_in, examples
from igroteka.models.lessons.lesson import Prepared
from igroteka.models.lessons.marks import Marks
from igroteka.models.person import Person
from igroteka.models.quiz.plays import Plainly
from sample_people import class_of

CLASS = class_of("c", "VII-б", ("Ана", "=Борис <b>", "Çlirim", "Дора"), 2)
ANA, BORIS, CLIRIM, DORA = (pupil.id for pupil in CLASS.pupils)
LESSON, QUIZ = built_in()["next-roll"], next(iter(examples().values()))
MARK = "Who was wrong?"


def connect(monkeypatch, *connected):
    monkeypatch.setattr(screens, "connected", lambda: list(connected))


def taught(app, lesson=LESSON, **fields):
    """Дора is absent."""
    new = new_sitting(app.services, lesson, CLASS).with_absent([3])
    return new.changed(**{"step": len(lesson.steps)} | fields)


def go_to_the_exit_answer(app):
    enter(app, CLASS)
    app.navigator.resume_lesson(taught(app, step=len(LESSON.steps) - 1))
    settle(app)
    assert MARK not in labels(app)
    while not app.page.teaching.is_answered:
        app.press("PgDown")
        settle(app)


def open_the_page(app, *sittings):
    enter(app, CLASS)
    for each in sittings:
        app.services.library.sittings.save(each)
    app.choose("Classes", settle=False)
    app.click(app.dialog.ui.record)
    return app.dialog


def stored_marks(app):
    marks = app.services.library.sittings.all()[0].marks
    return marks.right, marks.wrong, marks.absent


def read_aloud(page):
    table = page.ui.marks
    places = ((row, at) for at in range(table.columnCount()) for row in range(table.rowCount()))
    return [table.item(*place).data(Qt.ItemDataRole.AccessibleTextRole) for place in places]


def test_each_tap_after_the_exit_question_is_saved_and_none_reaches_the_wall(app, tmp_path):
    go_to_the_exit_answer(app)
    app.press("F5")
    audience = app.window.projector.audience

    def wall():
        app.ui.action_picture.trigger()
        app.choose_file(path := tmp_path / f"{len(list(tmp_path.iterdir()))}.png")
        return QImage(str(path)), scene_texts(audience.ui.view.scene())

    before = wall()
    app.said.clear()
    app.page.player_input.choose(app.option(MARK))
    tiles = app.dialog.tiles
    assert list(tiles) == [ANA, BORIS, CLIRIM] and stored_marks(app) == ((), (), ())
    for pupil in (ANA, BORIS, ANA):
        app.click(tiles[pupil])
    assert stored_marks(app) == ((ANA, CLIRIM), (BORIS,), (DORA,))
    assert wall() == before and not before[0].isNull()
    app.press("PgDown")
    assert app.dialog is None and sitting(app).is_finished
    assert stored_marks(app)[1] == (BORIS,)
    assert not [each for each in app.said if "Борис" in each]


def test_a_quiz_ends_with_the_marking_and_another_round_keeps_its_topic(app):
    enter(app, CLASS)
    first = taught(app, QUIZ, play=Plainly())
    second = another_round(app.services, first, QUIZ.steps[:1]).changed(step=1)
    app.navigator.resume_lesson(second)
    choose(app, MARK)
    app.click(app.dialog.ui.all_right)
    assert app.dialog is None and stored_marks(app) == ((ANA, BORIS, CLIRIM), (), (DORA,))
    assert app.services.library.sittings.all()[0].topic == QUIZ.title != second.lesson.title


def test_one_presented_screen_refuses_and_the_marking_is_done_afterwards(app, qapp, monkeypatch):
    connect(monkeypatch, qapp.screens()[0])
    go_to_the_exit_answer(app)
    assert MARK in labels(app)
    app.press("F5")
    assert MARK not in labels(app)
    teaching = app.page.teaching
    app.navigator.go_to_classroom()
    app.page.open_record(CLASS)
    assert "Stop presenting" in app.dialog.ui.text.text() and not app.window.findChild(RecordDialog)
    app.press("Esc")
    app.ui.action_stop.trigger()

    app.page.open_record(CLASS)
    page = app.dialog
    assert read_aloud(page)[0] == "Ана, Favourable outcomes: not marked"
    app.press("Alt+L")
    app.click(page.ui.mark)
    app.click(app.dialog.tiles[ANA])
    app.press("Return")
    words = [each.rpartition(": ")[2] for each in read_aloud(page)]
    assert words == ["not yet", "understood", "understood", "absent"]
    assert app.navigator.lesson.teaching is not teaching


def test_a_mirrored_screen_refuses_while_nothing_is_presented(app, qapp, monkeypatch):
    connect(monkeypatch, *[qapp.screens()[0]] * 2)
    assert "mirroring" in open_the_page(app).ui.text.text()


@pytest.mark.parametrize("change", ["unplug", "mirror", "mirror unpresented", "present", "swap"])
def test_all_that_is_private_closes_when_the_screens_change(app, qapp, monkeypatch, change):
    laptop, beamer = qapp.screens()
    if change == "present":
        connect(monkeypatch, laptop)
    elif change != "mirror unpresented":
        app.press("F5")
    app.services.library.classes.keep(CLASS)
    app.navigator.resume_lesson(done := taught(app))
    app.services.library.sittings.save(done)
    app.page.player_input.choose(app.option(MARK))
    app.navigator.go_to_classroom()
    app.page.open_record(CLASS)
    app.dialog.ui.print_button.click()
    private = [app.window.findChild(kind) for kind in (MarkingDialog, RecordDialog, PrintDialog)]
    assert all(each.isVisible() for each in private)
    if change == "unplug":
        connect(monkeypatch, laptop)
        qapp.screenRemoved.emit(beamer)
    elif change.startswith("mirror"):
        connect(monkeypatch, laptop, laptop)
        beamer.geometryChanged.emit(QRect())
    else:
        (app.ui.action_swap if change == "swap" else app.ui.action_present).trigger()
    assert app.dialog is None


def test_what_is_asked_for_by_a_touch_on_the_wall_opens_on_the_laptop(app, qapp):
    laptop, beamer = (each.geometry() for each in qapp.screens())
    enter(app, CLASS)
    app.services.library.sittings.save(taught(app))
    app.press("F5")
    touch = app.window.projector.audience.pointer_used.emit
    touch()
    app.page.player_input.choose(app.option("Classes"))
    assert beamer.contains(app.dialog.geometry())
    app.click(app.dialog.ui.record)
    page = app.dialog
    assert isinstance(page, RecordDialog) and laptop.contains(page.geometry())
    for button in (page.ui.print_button, page.ui.mark):
        touch()
        button.click()
        assert app.dialog is not page and laptop.contains(app.dialog.geometry())
        app.dialog.reject()


def test_the_marking_names_a_built_in_lesson_in_the_language_of_the_app(app):
    page = open_the_page(app, taught(app, built_in("mk")[LESSON.key]))
    page.ui.mark.click()
    assert app.dialog.ui.about.text().endswith(LESSON.title)


def test_the_page_offers_to_teach_only_while_it_has_something_to_offer(app):
    page = open_the_page(app, taught(app, QUIZ, play=Plainly()))
    assert not page.ui.teach.isVisible() and not page.ui.rule.isVisible()
    app.click(page.ui.print_button)
    printed = paper.words(app.dialog.printout)
    assert QUIZ.title in printed and "Teach next" not in printed
    app.dialog.reject()
    page.ui.mark.click()
    app.click(app.dialog.tiles[ANA])
    app.press("Return")
    assert page.ui.teach.isVisible() and page.ui.teach.text() == f"Teach again: {QUIZ.title}"


def test_a_sheet_that_was_only_printed_is_marked_and_its_topic_starts_again_at_a_tap(app):
    page = open_the_page(app)
    assert page.ui.teach.text() == "Teach next: The scale from 0 to 1"
    (action,) = (each for each in page.ui.sheet.menu().actions() if each.text() == LESSON.title)
    action.trigger()
    for pupil in (ANA, DORA, DORA):
        app.click(app.dialog.tiles[pupil])
    app.press("Return")
    assert stored_marks(app) == ((BORIS, CLIRIM), (ANA,), (DORA,))
    (row,) = cells(page.ui.history)
    assert row[:3] + row[4:] == [LESSON.title, LESSON.topic, "Marked sheet", "2 of 3"]
    assert page.ui.teach.text() == "Teach again: Favourable outcomes"
    app.click(page.ui.teach)
    assert app.dialog is None and (sitting(app).lesson.key, sitting(app).class_id) == (
        LESSON.key,
        "c",
    )

    app.navigator.go_to_classroom()
    app.choose(LESSON.title, settle=False)
    assert app.option("VII-б").target.caption == "Done already"
    app.choose("Back", settle=False)
    app.choose("Results", settle=False)
    assert cells(app.dialog.ui.table) == []


def test_cleared_marks_say_nothing_about_anybody(app):
    page = open_the_page(app, taught(app, marks=Marks((ANA,), (BORIS,), (DORA,))))
    page.ui.mark.click()
    app.click(app.dialog.ui.take_back)
    app.press("Esc")
    assert all(each.endswith("not marked") for each in read_aloud(page))


def test_the_page_prints_and_exports_with_a_new_name_and_without_an_erased_one(app, tmp_path):
    enter(app, CLASS)
    library = app.services.library
    library.sittings.save(taught(app, marks=Marks((BORIS,), (ANA, CLIRIM), (DORA,))))
    _, boris, clirim, dora = CLASS.pupils
    library.remove_pupils(CLASS.changed(pupils=(Person(ANA, "Анита"), boris, dora)), [clirim])
    app.page.open_record(library.classes.find("c"))
    page = app.dialog
    app.click(page.ui.export_button)
    app.choose_file(tmp_path / "class.xlsx")
    with CalamineWorkbook.from_path(tmp_path / "class.xlsx") as book:
        sheets = (
            book.get_sheet_by_name(name, load_merged_cells=False) for name in book.sheet_names
        )
        pupils, lessons = (sheet.to_python() for sheet in sheets)
    assert list(map(tuple, pupils)) == [
        ("Pupil", LESSON.topic),
        ("Анита", "not yet"),
        ("=Борис <b>", "understood"),
        ("Дора", "absent"),
    ]
    assert lessons[1][:3] + lessons[1][4:] == [LESSON.title, LESSON.topic, "Finished", 1, 3]
    app.click(page.ui.print_button)
    printed = str(paper.words(app.dialog.printout))
    assert "Анита" in printed and "<b>" in printed and not paper.faults(app.dialog.printout)
    app.dialog.reject()
    page.ui.mark.click()
    assert list(app.dialog.tiles) == [ANA, BORIS] and files_holding(app, "Çlirim") == set()


def test_a_copy_keeps_its_topic_until_the_teacher_changes_it(app):
    editor = LessonDialog(app.services, Prepared(LESSON), app.window)
    editor.open()
    assert editor.prepared.lesson.topic == LESSON.topic
    app.press("Alt+O", "Ctrl+A")
    app.type("Dice")
    app.click_button(QDialogButtonBox.StandardButton.Ok)
    assert [each.lesson.topic for each in app.services.library.lessons.all()] == ["Dice"]


def test_an_absent_pupil_moves_no_other_name_in_the_marking_grid(app):
    def places(absent):
        dialog = MarkingDialog(
            new_sitting(app.services, LESSON, CLASS).with_absent(absent),
            lambda marks: None,
            app.window,
        )
        grid = dialog.ui.tiles
        return {key: grid.getItemPosition(grid.indexOf(tile)) for key, tile in dialog.tiles.items()}

    without_ana = places([0])
    assert ANA not in without_ana and without_ana.items() < places([]).items()
