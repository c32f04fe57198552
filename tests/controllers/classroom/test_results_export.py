"""A long export of results, which is held back at its third sitting."""

import errno
import io
import threading

import pytest
import xlsxwriter
from PySide6.QtWidgets import QTabWidget
from python_calamine import CalamineWorkbook

from driver import Button
from igroteka.controllers.classroom.classes.results_dialog import ResultsDialog
from igroteka.controllers.common import progress
from igroteka.controllers.common.form import open_dialogs_over
from igroteka.controllers.common.notice_bar import Notices, notices_of
from igroteka.controllers.common.progress import ProgressDialog
from igroteka.desktop.storage import spreadsheets
from igroteka.models.lessons.sitting import Vote
from igroteka.views.classroom.lessons import results_export
from sat_lessons import CLASS, PUPILS, finished

OLD = b"the old file"


class Export:
    def __init__(self, app, monkeypatch):
        self.app, self.read = app, []
        self.is_held, self.gate, self.ended = (threading.Event() for _ in range(3))
        self.data, self.path = app.services.folder, app.folder / "out" / "all.xlsx"
        self.path.parent.mkdir()
        self.path.write_bytes(OLD)
        app.services.library.classes.keep(CLASS)
        for name in "abcd":
            app.services.library.sittings.save(finished(name))
        reader, stream = app.services.library.sittings.reader, spreadsheets.stream_workbook

        def held(read):
            for sitting in read():
                if len(self.read) == 2:
                    self.is_held.set()
                    self.gate.wait()
                self.read.append(sitting.id)
                yield sitting

        def held_reader(ids):
            read = reader(ids)
            return lambda: held(read)

        def watched(*arguments, **options):
            try:
                return stream(*arguments, **options)
            finally:
                self.ended.set()

        monkeypatch.setattr(app.services.library.sittings, "reader", held_reader)
        monkeypatch.setattr(spreadsheets, "stream_workbook", watched)
        monkeypatch.setattr(results_export, "MOST_IN_MEMORY", 3)
        monkeypatch.setattr(progress, "_LEAST_SHOWN_MS", 0)
        self.delay = lambda ms: monkeypatch.setattr(progress, "_DELAY_MS", ms)
        self.results = ResultsDialog(app.services, app.window)
        self.results.open()

    def begin(self, *, with_dialog=True):
        app = self.app
        self.delay(0 if with_dialog else 600_000)
        app.click(self.results.ui.export_all)
        app.name_file(self.path.with_suffix(""))
        app.answer("Replace")
        app.until(self.is_held.is_set, seconds=20)
        if with_dialog:
            app.until(lambda: isinstance(app.dialog, ProgressDialog), seconds=20)
        assert list(self.data.glob("*.tmp/*"))

    def let_end(self):
        self.gate.set()
        assert self.ended.wait(20)
        if self.app.is_running:
            self.app.await_tasks()
        assert not [each for each in self.data.glob("*.tmp") if each.is_dir()]
        assert list(self.path.parent.iterdir()) == [self.path]


@pytest.fixture
def export(app, monkeypatch):
    export = Export(app, monkeypatch)
    yield export
    export.gate.set()


def test_it_shows_how_far_it_is_and_then_says_in_the_dialog_that_it_is_done(app, export):
    export.begin()
    ui = app.dialog.ui
    app.until(lambda: ui.bar.value() * 4 == ui.bar.maximum() > 0, seconds=20)
    assert ui.text.text() == "Saving “all.xlsx”…"
    export.let_end()
    book = CalamineWorkbook.from_filelike(io.BytesIO(export.path.read_bytes()))
    assert book.sheet_names == ["Pupils", "Questions", "Lessons"]
    rows = book.get_sheet_by_name("Pupils", load_merged_cells=False).to_python()
    assert [row[3] for row in rows] == ["Pupil", *PUPILS * 4]
    line = notices_of(export.results).ui.text
    assert line.text() == app.said[-1] == "“all.xlsx” is saved in “out”."
    assert app.dialog is export.results is line.window() and line.isVisible()
    assert not app.window.notices.isVisible()


@pytest.mark.parametrize("way", ["button", "Escape", "close"])
def test_cancel_stops_the_work_and_leaves_the_old_file(app, export, way):
    export.begin()
    if way == "button":
        app.click(app.dialog.ui.cancel)
    elif way == "close":
        app.dialog.close()
    else:
        app.press(way)
    assert app.dialog is export.results
    export.let_end()
    assert (export.path.read_bytes(), len(export.read)) == (OLD, 3)
    assert not notices_of(export.results).isVisible()


@pytest.mark.parametrize("with_dialog", [True, False])
def test_a_quit_stops_the_work_and_leaves_the_old_file(app, export, with_dialog):
    export.begin(with_dialog=with_dialog)
    app.quit()
    export.let_end()
    assert (export.path.read_bytes(), len(export.read)) == (OLD, 3)


def test_it_goes_on_if_the_results_are_closed_and_the_window_says_that_it_is_done(app, export):
    export.begin(with_dialog=False)
    app.click_button(Button.Close)
    export.let_end()
    assert export.path.read_bytes().startswith(b"PK")
    assert app.window.notices.ui.text.text() == "“all.xlsx” is saved in “out”."


def test_a_full_temporary_disk_is_named_and_leaves_the_old_file(app, export, monkeypatch):
    def fail(*arguments, **options):
        raise OSError(errno.ENOSPC, "full")

    export.begin()
    monkeypatch.setattr(xlsxwriter.packager.tempfile, "mkstemp", fail)
    export.let_end()
    said = app.dialog.ui.headline.text(), app.dialog.ui.text.text()
    assert said == ("“all.xlsx” cannot be saved", "This computer’s disk is full.")
    assert export.path.read_bytes() == OLD


def test_over_the_classs_view_only_the_teachers_window_says_that_it_is_done(app, export):
    open_dialogs_over(app.window, app.window)
    export.results.fit()
    export.begin()
    export.let_end()
    assert export.results.findChildren(Notices) == []
    assert app.window.notices.ui.text.text() == "“all.xlsx” is saved in “out”."


def test_the_question_has_the_wide_column_beside_a_vote_in_words(app):
    words = ("The player loses in the long run", "The game is fair", "The player gains")
    app.services.library.sittings.save(
        finished("id", class_id="").changed(votes={5: Vote(words, (11, 2, 14), 0)})
    )
    dialog = ResultsDialog(app.services, app.window)
    dialog.open()
    dialog.show_result("id")
    dialog.findChild(QTabWidget).setCurrentIndex(1)
    app.activate()
    table = dialog.ui.questions
    assert table.isVisible() and table.columnWidth(0) > table.viewport().width() / 2
