"""In this dialog a teacher types a quiz, or changes one."""

import uuid
from collections.abc import Callable, Sequence
from itertools import count
from pathlib import Path

from PySide6.QtCore import QDate, QLocale, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QGuiApplication, QIcon, QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QDialogButtonBox, QWidget

from igroteka.controllers.classroom.editor import question_lists, sharing
from igroteka.controllers.classroom.editor.editor_pictures import EditorPictures
from igroteka.controllers.classroom.editor.question_form import (
    KIND_KEY,
    RIGHT_KEY,
    add_key,
    is_a_picture,
    key_name,
)
from igroteka.controllers.classroom.limited_text import LimitedText
from igroteka.controllers.common import file_dialogs
from igroteka.controllers.common.editing_dialog import ENTER, EditingDialog
from igroteka.controllers.common.services import Services
from igroteka.desktop import keyboard
from igroteka.generated.classroom.ui_quiz_dialog import Ui_QuizDialog
from igroteka.models.lessons import catalogue, lesson_file, quiz
from igroteka.models.lessons.lesson import LONGEST_TITLE, MOST_STEPS, Lesson, Prepared, Step
from igroteka.models.lessons.question_list import pasted
from igroteka.models.lessons.quiz_draft import QuestionDraft, QuizDraft
from igroteka.views import errors
from igroteka.views.classroom.lessons import editor_wording
from igroteka.views.theme import Theme
from igroteka.views.widgets import icons
from igroteka.views.wording.text import one_line, tr

_LONGEST_ROW = 80
_ADD, _UP, _DOWN, _REMOVE, _BRING_BACK = "Ctrl+N", "Alt+Up", "Alt+Down", "Ctrl+D", "Ctrl+Shift+D"


class QuizDialog(EditingDialog):
    """This dialog edits the `prepared` quiz, or a new one. An example is kept as a copy."""

    kept = Signal(object)
    """It carries the `Prepared` quiz, once that is among the teacher's own."""

    reads_page_keys = True

    def __init__(self, services: Services, prepared: Prepared | None, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_QuizDialog())
        self._services = services
        self._first = prepared or Prepared(quiz.new_quiz("", "", ()))
        lesson = self._first.lesson
        is_new = not prepared or lesson.key in catalogue.shipped()
        self._key = uuid.uuid4().hex if is_new else lesson.key
        self._questions: list[QuestionDraft] = []
        self._removed: list[tuple[int, QuestionDraft]] = []
        self._pictures = EditorPictures(services.library.pictures, self)
        self._title = LimitedText(ui.title, ui.title_room, LONGEST_TITLE)
        ui.title.setPlaceholderText(self._title_of_the_day())
        ui.buttons.button(QDialogButtonBox.StandardButton.Ok).setText(tr("&Keep"))
        ui.form.offer(self._pictures, to_talk_about=False)
        ui.form.takes_list = self._takes_list
        self.restore(QuizDraft(lesson.title, tuple(map(QuestionDraft.of, lesson.steps))))
        self.untouched = self.state

        ui.title.textChanged.connect(self._show_keys)
        ui.questions.currentRowChanged.connect(self._show_question)
        ui.form.edited.connect(self._on_edited)
        ui.form.finished.connect(self._go_on)
        ui.form.refused.connect(self.tell)
        ui.paste.clicked.connect(self._paste)
        ui.from_file.clicked.connect(
            lambda: question_lists.ask_to_import(services, self, self._take_steps)
        )
        ui.export_button.clicked.connect(lambda: self._pass_on(question_lists.export))
        ui.share.clicked.connect(lambda: self._pass_on(sharing.share))
        for button, key, act in (
            (ui.add, _ADD, self._add),
            (ui.earlier, _UP, lambda: self._move(-1)),
            (ui.later, _DOWN, lambda: self._move(1)),
            (ui.remove, _REMOVE, self._remove),
            (ui.bring_back, _BRING_BACK, self._bring_back),
        ):
            button.clicked.connect(act)
            button.setToolTip(f"{button.toolTip()} ({key_name(key)})")
            add_key(self, key, button.click)
        # A box that has the focus takes this key first.
        add_key(self, "Ctrl+V", self._paste)
        add_key(self, "PgUp", lambda: self._go_to(self._row - 1), repeats=True)
        add_key(self, "PgDown", lambda: self._go_to(self._row + 1), repeats=True)
        file_dialogs.DropTarget(self, ui.form.take_file)
        self.keep_drafts(services, self.draft_key(lesson))
        ui.form.setFocus()

    @staticmethod
    def draft_key(lesson: Lesson) -> object:
        return "quiz", lesson.key

    @property
    def state(self) -> QuizDraft:
        return QuizDraft(self._title.text, tuple(it for it in self._questions if not it.is_blank))

    def restore(self, state: QuizDraft) -> None:
        """Show a saved draft, and go to the last question that it changes."""
        before = set(self._questions)
        changed = [row for row, each in enumerate(state.questions) if before and each not in before]
        self._title.show(state.title)
        self._questions = list(state.questions)
        self._list(max(changed, default=0))

    def say_quietly(self, text: str) -> None:
        """Put the text in the place of the line about the keys, until the next change."""
        self.ui.keys.setText(text)

    def accept(self) -> None:
        if lesson := self._checked():
            prepared = Prepared(lesson, self._first.class_id)
            self._services.library.lessons.keep(prepared)
            super().accept()
            self.kept.emit(prepared)

    @errors.reported()
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter in the title or in a list go to the question, and not close the dialog."""
        is_plain = not event.modifiers() & Qt.KeyboardModifier.ControlModifier
        if (
            event.key() in ENTER
            and is_plain
            and not isinstance(self.focusWidget(), QAbstractButton)
        ):
            self.ui.form.setFocus()
        elif not keyboard.trigger_as_latin(event, self.actions()):
            super().keyPressEvent(event)

    def _pass_on(self, save: Callable[[Services, Lesson, QWidget], object]) -> None:
        if lesson := self._checked():
            save(self._services, lesson, self)

    def _checked(self) -> Lesson | None:
        """Return the quiz if it can be kept. If not, go to its first fault, and name that."""
        ui, state = self.ui, self.state
        if problem := self._title.fault(state.title):
            ui.title.setFocus()
            self.tell(problem)
            return None
        for row, each in enumerate(self._questions):
            if each.fault and not (each.is_blank and state.questions):
                self._go_to(row)
                ui.form.go_to_fault()
                self.tell(editor_wording.in_question(row + 1, each.fault))
                return None
        steps = tuple(each.step for each in state.questions)
        title = state.title or ui.title.placeholderText()
        lesson = self._first.lesson.changed(key=self._key, title=title, steps=steps)
        if problem := self._pictures.excess(lesson.pictures):
            self.tell(problem)
            return None
        return lesson

    def _title_of_the_day(self) -> str:
        day = QLocale().toString(QDate.currentDate(), "d MMMM")
        title = tr("Quiz, {day}").format(day=day)
        taken = {each.lesson.title for each in self._services.library.lessons.all()}
        titles = (title if number == 1 else f"{title} ({number})" for number in count(1))
        return next(each for each in titles if each not in taken)

    # The list.

    @property
    def _row(self) -> int:
        return self.ui.questions.currentRow()

    def _list(self, current: int) -> None:
        self._questions = self._questions or [QuestionDraft()]
        self._pictures.note(each.picture for each in self._questions)
        rows = self.ui.questions
        with QSignalBlocker(rows):
            while rows.count() > len(self._questions):
                rows.takeItem(rows.count() - 1)
            rows.addItems([""] * (len(self._questions) - rows.count()))
            rows.setCurrentRow(min(current, rows.count() - 1))
        rows.scrollToItem(rows.currentItem())
        self._show_question()

    def _show_question(self) -> None:
        ui, row = self.ui, self._row
        for each in range(len(self._questions)):
            self._show_row(each)
        ui.form.edit(self._questions[row])
        ui.earlier.setEnabled(row > 0)
        ui.later.setEnabled(row < len(self._questions) - 1)
        ui.bring_back.setEnabled(bool(self._removed))
        ui.bring_back.setVisible(bool(self._removed))
        self._show_keys()

    def _show_row(self, row: int) -> None:
        """Write a question's row. It is marked if it has been left with a fault."""
        draft, item = self._questions[row], self.ui.questions.item(row)
        item.setText(f"{row + 1}. {one_line(draft.text, _LONGEST_ROW)}")
        fault = None if row == self._row or draft.is_blank else draft.fault
        why = editor_wording.in_question(row + 1, fault) if fault else ""
        if why != item.toolTip():
            mark = icons.icon("danger", icons.SIZE, self.devicePixelRatioF(), Theme.of(self))
            item.setIcon(mark if fault else QIcon())
            item.setToolTip(why)
            item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, why)

    def _show_keys(self) -> None:
        ui, total = self.ui, len(self.state.questions)
        ui.total.setText(tr("{count} question(s)", "", total).format(count=total))
        keys = {
            key_name(RIGHT_KEY): tr("right choice"),
            key_name(KIND_KEY): tr("other kind"),
            key_name(_UP).replace("Up", "↑") + "↓": tr("move", "a question"),
            key_name(_REMOVE): tr("remove"),
            "Shift+Enter": tr("new line"),
        }
        parts = (f"{key}: {does}".replace(" ", "\N{NO-BREAK SPACE}") for key, does in keys.items())
        ui.keys.setText("  ·  ".join(parts))
        ui.footer.setCurrentWidget(ui.keys)

    def _on_edited(self, draft: QuestionDraft) -> None:
        old, self._questions[self._row] = self._questions[self._row], draft
        self._show_row(self._row)
        self._show_keys()
        is_new_picture = draft.picture and draft.picture != old.picture
        if is_new_picture and (
            why := self._pictures.excess({it.picture for it in self._questions})
        ):
            self.tell(why)

    def _go_to(self, row: int) -> None:
        if row in range(len(self._questions)):
            self.ui.questions.setCurrentRow(row)
            self.ui.form.setFocus()

    def _go_on(self) -> None:
        if self._row + 1 < len(self._questions):
            self._go_to(self._row + 1)
        else:
            self._add()

    def _add(self) -> None:
        current = self._questions[self._row]
        if not current.is_blank:
            self._insert(self._row + 1, [current.next_one()])
        self.ui.form.setFocus()

    def _insert(self, row: int, new: Sequence[QuestionDraft]) -> bool:
        """Put the questions in at that row, in the place of any blank ones, if there is room."""
        before, after = (
            [each for each in part if not each.is_blank]
            for part in (self._questions[:row], self._questions[row:])
        )
        if len(before) + len(new) + len(after) > MOST_STEPS:
            words = tr("A quiz has at most {limit} questions. This would make {count}.")
            self.tell(words.format(limit=MOST_STEPS, count=len(before) + len(new) + len(after)))
            return False
        self._questions = [*before, *new, *after]
        self._list(len(before))
        return True

    def _move(self, by: int) -> None:
        row = self._row
        self._questions.insert(row + by, self._questions.pop(row))
        self._list(row + by)
        self.ui.form.setFocus()

    def _remove(self) -> None:
        row = self._row
        if not (removed := self._questions.pop(row)).is_blank:
            self._removed.append((row, removed))
        self._list(row)
        self.ui.form.setFocus()
        if not removed.is_blank:
            words = tr("Question {number} is removed. {key} brings it back.")
            self.say_quietly(words.format(number=row + 1, key=key_name(_BRING_BACK)))

    def _bring_back(self) -> None:
        row, draft = self._removed.pop()
        if not self._insert(row, [draft]):
            self._removed.append((row, draft))
        self.ui.form.setFocus()

    # Many questions at once.

    def _paste(self) -> None:
        data = QGuiApplication.clipboard().mimeData()
        if data and (path := file_dialogs.local_file(data)):
            self.ui.form.take_file(path)
        elif data and is_a_picture(data):
            self.ui.form.take_image(data)
        elif data and data.text().strip():
            question_lists.paste(self, data.text(), self._take_steps)
        else:
            self.tell(tr("First copy the questions, in a document or a table."))

    def _takes_list(self, source: str | Path) -> bool:
        if isinstance(source, str):
            if not pasted.is_a_list(source):
                return False
            question_lists.paste(self, source, self._take_steps)
        elif source.suffix.lower() != lesson_file.SUFFIX:
            question_lists.import_file(self._services, self, source, self._take_steps)
        elif lesson := sharing.read(self._services, source, self):
            self._pictures.note(lesson.pictures)
            if lesson.is_quiz:
                self._take_steps(lesson.steps)
            else:
                self.tell(tr("That is a lesson, not a quiz. Open it in the classroom."))
        return True

    def _take_steps(self, steps: Sequence[Step]) -> None:
        new = [QuestionDraft.of(step) for step in steps]
        self._pictures.note(each.picture for each in new)
        is_at_a_blank = self._questions[self._row].is_blank
        self._insert(self._row if is_at_a_blank else len(self._questions), new)
        # Or Enter would press Paste again, and double the questions.
        self.ui.questions.setFocus()
