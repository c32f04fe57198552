"""A class's page shows what it has had, who has understood, and what to teach next."""

import uuid
from functools import partial

from PySide6.QtCore import QSize, QSizeF, Qt, Signal
from PySide6.QtWidgets import QDialogButtonBox, QLabel, QMenu, QWidget

from igroteka.controllers.classroom.classes.marking_dialog import MarkingDialog
from igroteka.controllers.classroom.classes.marks_table import MarksTable
from igroteka.controllers.common import file_dialogs
from igroteka.controllers.common.dialogs import MessageDialog
from igroteka.controllers.common.form import centre_on_parent, main_window_of
from igroteka.controllers.common.item_views import WrappingTable
from igroteka.controllers.common.private_dialog import PrivateDialog
from igroteka.controllers.common.services import Services
from igroteka.desktop import calendar, language
from igroteka.generated.classroom.ui_record_dialog import Ui_RecordDialog
from igroteka.models.lessons import catalogue, understanding
from igroteka.models.lessons.lesson import Lesson, Prepared
from igroteka.models.lessons.marks import Mark, Marks
from igroteka.models.lessons.school_class import SchoolClass
from igroteka.models.lessons.sitting import Sitting
from igroteka.views.classroom.lessons import mark_signs, record_wording
from igroteka.views.drawing.inks import Inks
from igroteka.views.theme import Theme
from igroteka.views.widgets.illustration import Illustration
from igroteka.views.wording.text import in_menu, one_line, tr

_SIGN = QSize(20, 20)


class RecordDialog(PrivateDialog):
    """This dialog shows a class's record. It closes before it asks for a lesson to be started."""

    start_requested = Signal(object)
    """This carries a lesson that is `Prepared` for the class."""
    resume_requested = Signal(object)
    """This carries an unfinished `Sitting`."""

    def __init__(self, services: Services, school_class: SchoolClass, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_RecordDialog())
        self._services, self._class = services, school_class
        self._sittings = services.library.sittings
        self._marks = MarksTable(ui.marks)
        self._history = WrappingTable(ui.history, words=2, for_touch=True)
        self.setWindowTitle(record_wording.title(school_class.name))
        ui.headline.setText(one_line(school_class.name, 24))
        ui.rule.setText(record_wording.rule())
        self._add_the_key()
        ui.sheet.setMenu(menu := QMenu(self))
        for lesson in self._lessons().values():
            menu.addAction(in_menu(lesson.title), partial(self._mark_a_sheet, lesson))
        ui.buttons.button(QDialogButtonBox.StandardButton.Close).setAutoDefault(False)
        ui.teach.clicked.connect(self._teach)
        ui.mark.clicked.connect(self._mark_the_selected)
        ui.history.doubleClicked.connect(self._mark_the_selected)
        ui.print_button.clicked.connect(self._print)
        ui.export_button.clicked.connect(self._export)
        self._read()
        ui.tabs.setFocus()

    def fit(self) -> None:
        """Take most of the window, as a larger table shows more pupils."""
        super().fit()
        centre_on_parent(self, self.size().expandedTo(main_window_of(self).size() * 0.92))

    def _read(self) -> None:
        ui, code = self.ui, language.current()
        own = self._sittings.of_class(self._class.id)
        self.record = record = understanding.record(self._class.pupils, own, code)
        selected = max(0, ui.history.currentRow())
        self._marks.fill(record)
        rows = [record_wording.history_row(each, code) for each in record.history]
        self._history.fill(record_wording.history_headings(), rows)
        ui.history.selectRow(selected)
        ui.shown.setCurrentWidget(ui.marks if record.topics else ui.empty)
        if record.suggestion:
            ui.teach.setText(record_wording.suggested(record.suggestion).replace("&", "&&"))
        for widget in (ui.teach, ui.rule):
            widget.setVisible(record.suggestion is not None)
        for button in (ui.mark, ui.print_button, ui.export_button):
            button.setEnabled(bool(record.history))

    def _add_the_key(self) -> None:
        inks = Inks.of(Theme.of(self))
        for mark in Mark:
            sign = Illustration(self)
            sign.setProperty("designedSize", _SIGN)
            sign.show_drawing(partial(mark_signs.draw, mark, inks), QSizeF(_SIGN))
            words = QLabel(mark_signs.name(mark), self, textFormat=Qt.TextFormat.PlainText)
            self.ui.key.addWidget(sign)
            self.ui.key.addWidget(words, 1)

    def _lessons(self) -> dict[str, Lesson]:
        own = {each.lesson.key: each.lesson for each in self._services.library.lessons.all()}
        return {**own, **catalogue.shipped(language.current())}

    def _teach(self) -> None:
        suggestion = self.record.suggestion
        assert suggestion is not None
        earlier = self._sittings.find(suggestion.sitting.id) if suggestion.sitting else None
        if earlier and not (suggestion.is_again or earlier.is_finished):
            self.accept()
            self.resume_requested.emit(earlier)
        # A lesson that has been deleted is taught again as the class had it.
        elif lesson := self._lessons().get(suggestion.lesson_key, earlier and earlier.lesson):
            self.accept()
            self.start_requested.emit(Prepared(lesson, self._class.id))
        else:
            self._say_that_it_is_damaged()

    def _say_that_it_is_damaged(self) -> None:
        MessageDialog(self, tr("This result cannot be read"), tr("It is damaged.")).open()

    def _mark_the_selected(self) -> None:
        sitting_id = self.record.history[max(0, self.ui.history.currentRow())].id
        # A lesson that is still open behind the classroom would save over the new marks.
        self._services.library.sitting_replaced.emit(sitting_id)
        if sitting := self._sittings.find(sitting_id):
            self._mark(sitting)
        else:
            self._say_that_it_is_damaged()

    def _mark_a_sheet(self, lesson: Lesson) -> None:
        sitting = Sitting(uuid.uuid4().hex, lesson, calendar.today(), seed=0).of_class(self._class)
        self._mark(sitting.changed(step=len(lesson.steps), is_sheet=True))

    def _mark(self, sitting: Sitting) -> None:
        def keep(marks: Marks) -> None:
            self._sittings.save(sitting.changed(marks=marks))

        dialog = MarkingDialog(sitting, keep, self)
        dialog.finished.connect(self._read)
        dialog.open()

    def _print(self) -> None:
        from igroteka.controllers.classroom.printing import PrintDialog
        from igroteka.views.classroom.paper.class_record import record_sheet

        sheet = record_sheet(self._class.name, self.record, calendar.today(), language.current())
        dialog = PrintDialog(self._services.writer, self)
        dialog.offer({sheet.title: sheet})
        dialog.open()

    def _export(self) -> None:
        from igroteka.desktop.storage import spreadsheets

        rows = list(record_wording.workbook(self.record, language.current()))
        encode = partial(spreadsheets.stream_workbook, rows)
        formats = {".xlsx": file_dialogs.Format(tr("Excel workbooks (*.xlsx)"), encode)}
        saver = file_dialogs.Saver(self, self._services.writer)
        saver.ask(tr("Save for Excel"), self.windowTitle(), formats)
