"""Bring questions in from a file or from pasted text, and export a quiz as a workbook."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QWidget

from igroteka.controllers.common import dialogs, file_dialogs
from igroteka.controllers.common.import_dialog import ImportDialog, ListKind
from igroteka.controllers.common.services import Services
from igroteka.desktop import picture_import
from igroteka.desktop.storage import files
from igroteka.models.lessons import quiz
from igroteka.models.lessons.lesson import Lesson, Step
from igroteka.models.lessons.pictures import BadPicture
from igroteka.models.lessons.question_list.guess import guess, is_sure
from igroteka.models.lessons.question_list.questions import questions_in
from igroteka.models.limits import MAX_BYTES, MAX_PICTURE_BYTES
from igroteka.models.tables.reading import read_text
from igroteka.models.tables.refusal import Unreadable
from igroteka.models.tables.table import Layout
from igroteka.views.classroom.lessons import editor_wording, quiz_export
from igroteka.views.classroom.lessons import question_list_wording as wording
from igroteka.views.wording import file_wording
from igroteka.views.wording.table_wording import quoted
from igroteka.views.wording.text import tr

Then = Callable[[list[Step]], object]


def paste(parent: QWidget, text: str, then: Then) -> None:
    """Read pasted questions. The grid opens only if there is something to check."""
    try:
        layout = guess(read_text(text, as_written=True)).likely[0]
        if not is_sure(layout):
            _open_grid(parent, text, lambda chosen: then(questions_in(chosen).steps))
            return
    except Unreadable as error:
        headline = tr("The questions cannot be pasted")
        dialogs.MessageDialog(parent, headline, wording.refusal(error)).open()
        return
    then(questions_in(layout).steps)


def ask_to_import(services: Services, parent: QWidget, then: Then) -> None:
    kinds = tr("Lists of questions (*.xlsx *.xls *.ods *.csv *.tsv *.txt)")
    file_dialogs.ask_to_open(
        parent,
        tr("Import questions"),
        kinds,
        lambda path: import_file(services, parent, path, then),
    )


def import_file(services: Services, parent: QWidget, path: Path, then: Then) -> None:
    """Open the file in the grid. Its pictures are in the library before `then` is called."""
    try:
        data = files.read(path, MAX_BYTES + MAX_PICTURE_BYTES)
        _open_grid(parent, data, lambda layout: _take(services, parent, layout, then))
    except OSError as error:
        dialogs.cannot_open(parent, path, file_wording.unreadable(error))
    except Unreadable as error:
        dialogs.cannot_open(parent, path, wording.refusal(error))


def export(services: Services, lesson: Lesson, parent: QWidget) -> None:
    """Ask where to save the quiz as a workbook."""
    # It loads XlsxWriter, which is slow to import.
    from igroteka.desktop.storage.spreadsheets import to_xlsx_of_texts

    rows = quiz_export.rows(lesson, services.library.pictures.find)
    workbook = file_dialogs.SlowFormat(
        tr("Excel workbooks (*.xlsx)"), lambda _: to_xlsx_of_texts(rows)
    )
    file_dialogs.Saver(parent, services.writer).ask(
        tr("Save for Excel"), lesson.title, {".xlsx": workbook}
    )


def _open_grid(parent: QWidget, source: bytes | str, take: Callable[[Layout], object]) -> None:
    kind = ListKind(
        tr("Import questions"),
        tr("&Use these questions"),
        wording.role_names(),
        guess,
        wording.summary,
        wording.refusal,
        as_written=True,
        faults=wording.faults,
    )
    dialog = ImportDialog(kind, source, parent)
    dialog.imported.connect(take)
    dialog.open()


def _take(services: Services, parent: QWidget, layout: Layout, then: Then) -> None:
    """Pass the questions on with their pictures, and name those whose picture cannot be used."""
    found, kept, faults = questions_in(layout), {"": ""}, {}
    for old, picture in found.pictures.items():
        try:
            kept[old] = services.library.pictures.keep(picture_import.from_workbook(picture))
        except BadPicture as error:
            faults[old] = editor_wording.picture_fault(error.fault)
    asked = [(step.question, step.own) for step in found.steps if step.own]
    then([quiz.step(text, own.changed(picture=kept.get(own.picture, ""))) for text, own in asked])
    lines = []
    if faults:
        texts = quoted(text for text, own in asked if own.picture in faults)
        which = tr("These questions came without their pictures: {texts}").format(texts=texts)
        lines += [which, *dict.fromkeys(faults.values())]
    if layout.table.has_unread_pictures:
        lines.append(tr("Save the workbook as .xlsx and import that, or add the pictures here."))
    if lines:
        dialogs.MessageDialog(parent, tr("Some pictures are left out"), "\n".join(lines)).open()
