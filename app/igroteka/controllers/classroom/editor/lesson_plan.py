"""On this tab of the lesson editor, steps and activities are added, ordered and edited."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QObject, QSignalBlocker, Signal

from igroteka.controllers.classroom.editor import galleries
from igroteka.controllers.classroom.editor.step_editor import first_wording
from igroteka.controllers.common.dialogs import QuestionDialog
from igroteka.controllers.common.editing_dialog import EditingDialog
from igroteka.generated.classroom.ui_lesson_dialog import Ui_LessonDialog
from igroteka.models.lessons import activities, flow, quiz
from igroteka.models.lessons.activities import ACTIVITY_MINUTES, Activity, ActivityKind
from igroteka.models.lessons.lesson import (
    MOST_STEPS,
    MOST_WORKED_STEPS,
    Lesson,
    Step,
)
from igroteka.models.lessons.settings import OwnQuestion, Setting
from igroteka.views.classroom.lessons import flow_wording
from igroteka.views.wording.text import one_line, tr

_LONGEST_ROW = 64


class LessonPlan(QObject):
    """The plan holds a lesson's `parts`, which are its steps and activities, one in each row."""

    changed = Signal()

    def __init__(
        self, dialog: EditingDialog, ui: Ui_LessonDialog, lesson: Callable[[], Lesson]
    ) -> None:
        super().__init__(dialog)
        self._dialog, self.ui, self._lesson = dialog, ui, lesson
        self.parts: list[flow.Part] = []
        ui.activity_minutes.setRange(ACTIVITY_MINUTES[0], ACTIVITY_MINUTES[-1])
        ui.steps.currentRowChanged.connect(self.show_step)
        ui.step.edited.connect(self._on_edited)
        ui.activity_minutes.valueChanged.connect(self._on_minutes)
        # A button takes no focus from its shortcut, nor on macOS from a click.
        for button in (ui.add, ui.earlier, ui.later, ui.remove, ui.step.ui.which):
            button.pressed.connect(ui.step.ui.trials.interpretText)
        ui.add.clicked.connect(self._ask_what_to_add)
        ui.earlier.clicked.connect(lambda: self._move(-1))
        ui.later.clicked.connect(lambda: self._move(1))
        ui.remove.clicked.connect(self._ask_to_remove)

    @property
    def row(self) -> int:
        return self.ui.steps.currentRow()

    @property
    def steps(self) -> tuple[Step, ...]:
        return flow.parted(self.parts)[0]

    @property
    def rows(self) -> list[int]:
        """Return the row of each question. The other rows hold activities."""
        return [row for row, part in enumerate(self.parts) if isinstance(part, Step)]

    def list_steps(self, current: int) -> None:
        steps = self.ui.steps
        with QSignalBlocker(steps):
            steps.clear()
            steps.addItems([self._row_text(row) for row in range(len(self.parts))])
            steps.setCurrentRow(current)
        steps.scrollToItem(steps.currentItem())
        self.show_step()

    def _row_text(self, row: int) -> str:
        step = self.parts[row]
        if isinstance(step, Activity):
            words = tr("{activity} ({minutes} min)")
            return words.format(activity=flow_wording.title(step.kind), minutes=step.minutes)
        return tr("{number}. {question} ({minutes} min)").format(
            number=self.rows.index(row) + 1,
            question=one_line(step.question, _LONGEST_ROW),
            minutes=step.minutes,
        )

    def show_step(self) -> None:
        ui, row = self.ui, self.row
        part = self.parts[row]
        ui.step.setVisible(isinstance(part, Step))
        ui.activity.setVisible(isinstance(part, Activity))
        if isinstance(part, Step):
            ui.step.edit(self._lesson(), part)
        else:
            ui.activity_meaning.setText(flow_wording.meaning(part.kind))
            with QSignalBlocker(ui.activity_minutes):
                ui.activity_minutes.setValue(part.minutes)
        ui.earlier.setEnabled(row > 0)
        ui.later.setEnabled(row < len(self.parts) - 1)
        self.changed.emit()

    def _on_minutes(self, minutes: int) -> None:
        self._change(replace(self.parts[self.row], minutes=minutes))

    def _on_edited(self, step: Step) -> None:
        # The hidden editor still reports a number that it was left with.
        if isinstance(self.parts[self.row], Step):
            self._change(step)

    def _change(self, part: flow.Part) -> None:
        self.parts[self.row] = part
        self.ui.steps.currentItem().setText(self._row_text(self.row))
        self.changed.emit()

    def _move(self, by: int) -> None:
        row = self.row
        self.parts.insert(row + by, self.parts.pop(row))
        self.list_steps(row + by)

    def _ask_what_to_add(self) -> None:
        if len(self.steps) < MOST_STEPS:
            nearest = self.steps[max(0, sum(row <= self.row for row in self.rows) - 1)]
            present = {each.kind for each in flow.parted(self.parts)[1]}
            others = {
                flow_wording.title(kind): partial(self._add_activity, kind)
                for kind in ActivityKind
                if kind not in present
            }
            galleries.choose_kind(nearest.setting, self._dialog, self._add, others)
        else:
            self._dialog.tell(tr("A lesson has at most {count} steps.").format(count=MOST_STEPS))

    def _add_activity(self, kind: ActivityKind) -> None:
        self.parts.insert(self.row + 1, Activity(kind, activities.USUAL_MINUTES[kind]))
        self.list_steps(self.row + 1)

    def _add(self, setting: Setting) -> None:
        is_own, form = isinstance(setting, OwnQuestion), self.ui.step.ui
        if problem := self.too_many(0 if is_own else 1):
            self._dialog.tell(problem)
            return
        minutes = {"minutes": quiz.MINUTES_EACH} if is_own else {}
        self.parts.insert(self.row + 1, Step(setting, first_wording(setting)).changed(**minutes))
        self.list_steps(self.row + 1)
        (form.own if is_own else form.question).setFocus()

    def _ask_to_remove(self) -> None:
        if self.row not in self.rows:
            self._remove()
        elif len(self.steps) == 1:
            self._dialog.tell(tr("A lesson needs at least one step."))
        elif self.ui.step.has_own_words:
            headline = tr("Remove step {number}?").format(number=self.rows.index(self.row) + 1)
            text = tr("What you wrote in it will be lost.")
            QuestionDialog(self._dialog, headline, text, {tr("&Remove"): self._remove}).open()
        else:
            self._remove()

    def _remove(self) -> None:
        del self.parts[self.row]
        self.list_steps(min(self.row, len(self.parts) - 1))

    def too_many(self, more: int) -> str:
        """Return why the lesson cannot have that many more worked steps, or an empty string."""
        if sum(not step.own for step in self.steps) + more <= MOST_WORKED_STEPS:
            return ""
        words = tr("A lesson has at most {count} steps besides your own questions.")
        return words.format(count=MOST_WORKED_STEPS)
