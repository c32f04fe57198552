"""Lists the results of lessons, and shows one in detail."""

from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QModelIndex, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from igroteka.controllers.classroom.classes.erasing import erase
from igroteka.controllers.common import file_dialogs
from igroteka.controllers.common.dialogs import QuestionDialog
from igroteka.controllers.common.editing_dialog import ENTER
from igroteka.controllers.common.form import Dialog
from igroteka.controllers.common.item_views import WrappingTable, chosen, fill
from igroteka.controllers.common.progress import Progress
from igroteka.controllers.common.services import Services
from igroteka.desktop import language
from igroteka.generated.classroom.ui_results_dialog import Ui_ResultsDialog
from igroteka.models.lessons.report import Summary, missed
from igroteka.models.lessons.sitting import Sitting
from igroteka.models.lessons.understanding import retitled, title_of
from igroteka.views.classroom.lessons import results_export, results_wording
from igroteka.views.classroom.lessons.wording import class_name
from igroteka.views.wording.text import alphabetical, one_line, tr

_MOST_LISTED = 200
"""Only this many results are listed, as each takes time. The filters reach the older ones."""


class ResultsDialog(Dialog):
    resume_requested = Signal(object)
    """This carries the `Sitting`, and is emitted once the dialog has closed."""
    round_requested = Signal(object)
    """This carries the `Sitting` of a quiz whose missed questions are to be played again."""
    print_requested = Signal(object)
    """This carries the `Sitting`. The dialog stays open."""

    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_ResultsDialog())
        self._services = services
        self._language = language.current()
        self._all: list[Summary] = []
        self._filtered: list[Summary] = []
        self._sitting: Sitting | None = None
        self._list = WrappingTable(ui.table, words=3, for_touch=True)
        self._pupils = WrappingTable(ui.pupils, words=1)
        self._questions = WrappingTable(ui.questions, words=2)
        # Enter opens a result.
        ui.buttons.button(QDialogButtonBox.StandardButton.Close).setAutoDefault(False)
        ui.school_class.currentIndexChanged.connect(self._filter)
        ui.lesson.currentIndexChanged.connect(self._filter)
        ui.table.clicked.connect(self._open_row)
        # Not the table's own `activated`, which Enter does not send on macOS.
        enter = QShortcut(ui.table)
        enter.setContext(Qt.ShortcutContext.WidgetShortcut)
        enter.setKeys([QKeySequence(key) for key in ENTER])
        enter.activated.connect(lambda: self._open_row(ui.table.currentIndex()))
        ui.export_all.clicked.connect(lambda: self._export(self._filtered))
        ui.back.clicked.connect(self._show_list)
        ui.resume.clicked.connect(self._resume)
        ui.print_one.clicked.connect(self._print)
        ui.export_one.clicked.connect(self._export_one)
        ui.remove.clicked.connect(self._ask_to_delete)
        self._read()

    def show_result(self, sitting_id: str) -> None:
        """Show that result in detail, or say that it cannot be read."""
        ui, sitting = self.ui, self._services.library.sittings.find(sitting_id)
        if sitting is None:
            answers = {tr("Delete the result"): partial(self._delete, sitting_id)}
            headline = tr("This result cannot be read")
            QuestionDialog(self, headline, tr("It is damaged."), answers).open()
            return
        self._sitting = sitting
        ui.title.setText(retitled(sitting, self._language).lesson.title)
        ui.about.setText(results_wording.about(sitting))
        ui.resume.setText(tr("&Correct") if sitting.is_finished else tr("&Continue the lesson"))
        if self._offers_a_round:
            ui.resume.setText(tr("&Play the missed ones"))
        ui.pages.setCurrentWidget(ui.detail_page)
        self._pupils.fill(*results_wording.pupils(sitting))
        self._questions.fill(*results_wording.questions(sitting))
        ui.back.setFocus()

    def _read(self) -> None:
        ui, found = self.ui, self._services.library.sittings.all()
        self._all = [
            replace(each, title=title_of(each, self._language))
            for each in found
            if not each.is_sheet
        ]
        # Oldest first, so that a lesson goes by its latest name.
        classes = {each.class_id: class_name(each) for each in reversed(self._all)}
        lessons = {each.lesson_key: one_line(each.title) for each in reversed(self._all)}
        for box, everything, names in (
            (ui.school_class, tr("All classes"), classes),
            (ui.lesson, tr("All lessons"), lessons),
        ):
            in_order = dict(sorted(names.items(), key=lambda item: alphabetical(item[1])))
            fill(box, {None: everything, **in_order}, chosen(box))
        for control in (ui.school_class, ui.lesson, ui.export_all):
            control.setVisible(bool(self._all))
        self._filter()
        self._show_list()

    def _filter(self) -> None:
        ui = self.ui
        class_id, key = chosen(ui.school_class), chosen(ui.lesson)
        self._filtered = found = [
            each
            for each in self._all
            if class_id in (None, each.class_id) and key in (None, each.lesson_key)
        ]
        self._list.fill(*results_wording.summaries(found[:_MOST_LISTED]))
        ui.shown.setCurrentWidget(ui.table if found else ui.empty)
        ui.export_all.setEnabled(bool(found))
        words = tr("Click a result to see it.") if found else ""
        if len(found) > _MOST_LISTED:
            words = tr("The latest {listed} of {count}. Choose a class or a lesson to see others.")
        ui.count.setText(words.format(listed=_MOST_LISTED, count=len(found)))

    def _show_list(self) -> None:
        self._sitting = None
        self.ui.pages.setCurrentWidget(self.ui.list_page)
        self.ui.table.setFocus()

    def _open_row(self, index: QModelIndex) -> None:
        if index.isValid() and self._sitting is None and not self.findChild(QuestionDialog):
            self.show_result(self._filtered[index.row()].id)

    def _resume(self) -> None:
        self.accept()
        (self.round_requested if self._offers_a_round else self.resume_requested).emit(
            self._sitting
        )

    @property
    def _offers_a_round(self) -> bool:
        sitting = self._sitting
        return bool(sitting and sitting.play and sitting.is_finished and missed(sitting))

    def _print(self) -> None:
        assert self._sitting is not None
        self.print_requested.emit(retitled(self._sitting, self._language))

    def _export_one(self) -> None:
        assert self._sitting is not None
        self._export([Summary.of(self._sitting)])

    def _export(self, summaries: Sequence[Summary]) -> None:
        from igroteka.desktop.storage import spreadsheets

        read = self._services.library.sittings.reader([each.id for each in summaries])
        count = len(summaries)
        work_in = self._services.folder if count > results_export.MOST_IN_MEMORY else None

        def encode(progress: Progress) -> bytes:
            sittings = (retitled(each, self._language) for each in progress.through(read(), count))
            rows = results_export.rows(sittings)
            return spreadsheets.stream_workbook(progress.until_cancelled(rows), work_in)

        formats = {".xlsx": file_dialogs.SlowFormat(tr("Excel workbooks (*.xlsx)"), encode)}
        name = results_export.file_name(summaries)
        file_dialogs.Saver(self, self._services.writer).ask(tr("Save for Excel"), name, formats)

    def _ask_to_delete(self) -> None:
        assert self._sitting is not None
        text = tr(
            "{result}\n\nIts points, prizes and votes will be deleted for good. The class stays."
        )
        text = text.format(result=f"{self.ui.title.text()}\n{self.ui.about.text()}")
        answers = {tr("Delete the result"): partial(self._delete, self._sitting.id)}
        QuestionDialog(self, tr("Delete this result?"), text, answers).open()

    def _delete(self, sitting_id: str) -> None:
        library = self._services.library
        if erase(library, partial(library.delete_sitting, sitting_id), self):
            self._read()
