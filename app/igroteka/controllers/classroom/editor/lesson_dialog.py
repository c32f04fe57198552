"""In this dialog a teacher edits a lesson, or a copy of a built-in one."""

import uuid
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import astuple
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from igroteka.controllers.classroom.editor import sharing
from igroteka.controllers.classroom.editor.editor_pictures import EditorPictures
from igroteka.controllers.classroom.editor.lesson_details import LessonDetails
from igroteka.controllers.classroom.editor.lesson_plan import LessonPlan
from igroteka.controllers.classroom.editor.number_guard import NumberGuard
from igroteka.controllers.classroom.editor.step_editor import first_wording, typed_number
from igroteka.controllers.common import file_dialogs
from igroteka.controllers.common.dialogs import QuestionDialog
from igroteka.controllers.common.editing_dialog import EditingDialog
from igroteka.controllers.common.item_views import chosen
from igroteka.controllers.common.services import Services
from igroteka.generated.classroom.ui_lesson_dialog import Ui_LessonDialog
from igroteka.models.lessons import activities, catalogue, flow, quiz
from igroteka.models.lessons.lesson import (
    Lesson,
    Prepared,
    Step,
)
from igroteka.models.lessons.lesson_draft import LessonDraft, StepDraft
from igroteka.views.classroom.lessons import editor_wording, facts, preview_wording
from igroteka.views.wording.text import tr


class LessonDialog(EditingDialog):
    """Edits a lesson. A built-in one stays as it is, and a copy is kept under a new key."""

    kept = Signal(object)
    """It carries the `Prepared` lesson, once that is among the teacher's own."""

    def __init__(self, services: Services, prepared: Prepared, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_LessonDialog())
        self._services, lesson = services, prepared.lesson
        self._key = uuid.uuid4().hex if lesson.key in catalogue.shipped() else lesson.key
        self._has_usual_activities = lesson.activities is None
        self._confirmed = {(step.question, step.setting) for step in lesson.steps}
        ui.buttons.button(QDialogButtonBox.StandardButton.Ok).setText(tr("&Keep"))
        self._pictures = EditorPictures(services.library.pictures, self)
        self._pictures.note(lesson.pictures)
        ui.step.offer(services, self._pictures, lesson.steps)
        self._details = LessonDetails(self, ui, services, prepared)
        ui.step.edit(lesson, lesson.steps[0])
        self._plan = LessonPlan(self, ui, lambda: self.prepared.lesson)
        self._plan.changed.connect(self._show_total)
        self._plan.parts = flow.parts(lesson)
        self._plan.list_steps(self._plan.rows[0])
        self.untouched = self.state
        ui.title.setFocus()

        for box in (ui.title, ui.topic, ui.aim):
            box.textChanged.connect(self._show_total)
        self._details.game_changed.connect(self._plan.show_step)
        self._numbers = NumberGuard(self)
        ui.share.clicked.connect(self._share)
        ui.step.ui.own.refused.connect(self.tell)
        file_dialogs.DropTarget(self, self._take_picture)
        self.keep_drafts(services, self.draft_key(lesson))

    @staticmethod
    def draft_key(lesson: Lesson) -> object:
        return "lesson", lesson.key

    @property
    def prepared(self) -> Prepared:
        """Return the lesson as it stands, so its texts may be blank or too long."""
        return self.state.prepared(self._key)

    @property
    def state(self) -> LessonDraft:
        ui, parts = self.ui, self._plan.parts.copy()
        if isinstance(part := parts[self._plan.row], Step):
            parts[self._plan.row] = ui.step.with_typed_trials(part)
        steps, placed = flow.parted(parts)
        is_usual = self._has_usual_activities and placed == activities.usual(
            [each.setting for each in steps]
        )
        return LessonDraft(
            self._details.title.text,
            self._details.aim.text,
            (typed_number(ui.youngest), typed_number(ui.oldest)),
            chosen(ui.board),
            chosen(ui.banker),
            tuple(StepDraft(*astuple(step)) for step in steps),
            chosen(ui.school_class),
            topic=self._details.topic.text,
            activities=None if is_usual else placed,
        )

    def restore(self, state: LessonDraft) -> None:
        """Show a saved draft, and go to the first step that it changes."""
        prepared, before = state.prepared(self._key), self._plan.parts
        self._details.show(prepared)
        self._plan.parts = flow.parts(prepared.lesson)
        self._pictures.note(prepared.lesson.pictures)
        changed = [row for row in self._plan.rows if self._plan.parts[row] not in before]
        self._plan.list_steps(min(changed, default=self._plan.rows[0]))
        if self._plan.parts != before:
            self.ui.tabs.setCurrentWidget(self.ui.plan)

    def say_quietly(self, text: str) -> None:
        """Put the text in the place of the lesson's length, until the next change."""
        self.ui.total.setText(text)

    def accept(self) -> None:
        self._once_checked(self._keep)

    def _keep(self, prepared: Prepared) -> None:
        self._services.library.lessons.keep(prepared)
        super().accept()
        self.kept.emit(prepared)

    def _share(self) -> None:
        self._once_checked(lambda prepared: sharing.share(self._services, prepared.lesson, self))

    def _once_checked(self, then: Callable[[Prepared], object]) -> None:
        """Go on with the lesson when its texts fit, and each new wording has been confirmed."""
        if not (self._numbers.check() and self._texts_fit() and self._own_questions_fit()):
            return
        row = next(
            (at for at, step in enumerate(self._plan.steps) if self._is_in_doubt(step)), None
        )
        if row is None:
            then(self.prepared)
            return
        step = self._plan.steps[row]
        self.ui.steps.setCurrentRow(self._plan.rows[row])
        self.ui.tabs.setCurrentWidget(self.ui.plan)

        def confirm() -> None:
            self._confirmed.add((step.question, step.setting))
            self._once_checked(then)

        def drop_the_answer() -> None:
            self.ui.step.drop_the_answer()
            self._once_checked(then)

        headline = tr("Is step {number} still the same question?").format(number=row + 1)
        answers = {tr("&Yes, the same"): confirm, tr("&No, show no answer"): drop_the_answer}
        QuestionDialog(self, headline, preview_wording.beside_the_wording(step), answers).open()

    def _is_in_doubt(self, step: Step) -> bool:
        """Return whether the step's wording may ask something other than the app works out."""
        is_reworded = not step.own and step.question != first_wording(step.setting)
        is_new = (step.question, step.setting) not in self._confirmed
        return step.setting.ask is not None and is_reworded and is_new

    def _texts_fit(self) -> bool:
        """Say whether all texts can be kept. If not, go to the first that cannot, and say why."""
        ui = self.ui
        for box in (ui.youngest, ui.oldest, ui.step.ui.trials):
            box.interpretText()
        general = self._details.title, self._details.topic, self._details.aim
        faults = [(ui.general, self._plan.row, it, it.fault(it.text)) for it in general]
        for row, step in zip(self._plan.rows, self._plan.steps, strict=True):
            for field, text in ui.step.texts.items():
                if not (step.own and field == "question"):
                    faults.append((ui.plan, row, text, text.fault(getattr(step, field))))
        for tab, row, text, fault in faults:
            if fault:
                ui.steps.setCurrentRow(row)
                ui.tabs.setCurrentWidget(tab)
                text.box.setFocus()
                self.tell(fault)
                return False
        return True

    def _own_questions_fit(self) -> bool:
        """Say whether the own questions, and the number of other steps, can be kept."""
        ui = self.ui
        for row, step in enumerate(self._plan.steps):
            if step.own and (fault := quiz.fault(step.question, step.own)):
                ui.steps.setCurrentRow(self._plan.rows[row])
                ui.tabs.setCurrentWidget(ui.plan)
                ui.step.ui.own.go_to_fault()
                self.tell(editor_wording.in_question(row + 1, fault))
                return False
        if problem := self._plan.too_many(0) or self._pictures.excess(
            self.prepared.lesson.pictures
        ):
            self.tell(problem)
        return not problem

    def _take_picture(self, path: Path) -> None:
        if self.ui.step.ui.own.isVisible():
            self.ui.step.ui.own.take_file(path)
        else:
            self.tell(tr("Only your own question can have a picture."))

    def _show_total(self) -> None:
        count, minutes = len(self._plan.steps), sum(part.minutes for part in self._plan.parts)
        steps = tr("{count} step(s)", "", count).format(count=count)
        self.ui.total.setText(f"{steps} · {facts.minutes(minutes)}")
        self.ui.footer.setCurrentWidget(self.ui.total)
        self._details.ask_for_the_game(
            any(step.setting.uses_the_board for step in self._plan.steps)
        )
