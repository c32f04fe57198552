"""This form edits one step of a lesson: its setting, its kind of question and its words."""

from collections.abc import Sequence
from functools import cache, partial

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QSpinBox, QWidget

from igroteka.controllers.classroom.editor import galleries
from igroteka.controllers.classroom.editor.editor_pictures import EditorPictures
from igroteka.controllers.classroom.limited_text import LimitedText
from igroteka.controllers.common.form import Form
from igroteka.controllers.common.item_views import chosen, fill
from igroteka.controllers.common.services import Services
from igroteka.desktop.language import LANGUAGES
from igroteka.generated.classroom.ui_step_editor import Ui_StepEditor
from igroteka.models.lab.run import MOST_TRIALS, Run
from igroteka.models.lessons import catalogue, editing
from igroteka.models.lessons.lesson import (
    LONGEST_MODEL_ANSWER,
    LONGEST_NOTE,
    LONGEST_QUESTION,
    MINUTES,
    Lesson,
    Step,
)
from igroteka.models.lessons.quiz_draft import QuestionDraft
from igroteka.models.lessons.settings import (
    BriefcaseRound,
    LabTrial,
    LudoPosition,
    OwnQuestion,
    Setting,
)
from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.lab.runs import Runs
from igroteka.views.classroom.questions import view_of
from igroteka.views.classroom.questions.trial_setting import ApparatusExhibit
from igroteka.views.widgets.layouts import move_to_end
from igroteka.views.wording.text import tr

_DRAWN = ("setting", "question")


class StepEditor(Form):
    """The app's own words follow the setting. Those that a teacher wrote are never replaced."""

    edited = Signal(object)
    """It carries the changed `Step`."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_StepEditor())
        needed = tr("This step needs a question.")
        self.texts = {
            "question": LimitedText(ui.question, ui.question_room, LONGEST_QUESTION, needed),
            "note": LimitedText(ui.note, ui.note_room, LONGEST_NOTE),
            "mistake": LimitedText(ui.mistake, ui.mistake_room, LONGEST_NOTE),
            "model_answer": LimitedText(
                ui.model_answer, ui.model_answer_room, LONGEST_MODEL_ANSWER
            ),
        }
        """The keys are the names of the step's fields."""
        self._left: dict[Setting, Setting] = {}
        """Earlier settings are kept by template, so that a slip in the list loses no trial."""
        self._typed: dict[tuple[str, Setting], QuestionDraft] = {}
        """An own question's draft has more than its step: what was typed for its other kinds."""
        self._solved: Solved | None = None
        ui.minutes.setRange(MINUTES[0], MINUTES[-1])

        for field, text in self.texts.items():
            text.box.textChanged.connect(partial(self._on_text, field))
        ui.minutes.valueChanged.connect(lambda minutes: self._change(minutes=minutes))
        ui.kind.currentIndexChanged.connect(self._on_template)
        ui.ask.currentIndexChanged.connect(
            lambda: self._set(editing.asking(self._step.setting, chosen(ui.ask)))
        )
        ui.trials.valueChanged.connect(
            lambda count: self._set(self._step.setting.changed(trials=count))
        )
        ui.which.clicked.connect(self._choose)
        ui.card.solved.connect(self._on_solved)
        ui.own.edited.connect(self._on_own_question)
        ui.own.finished.connect(ui.note.setFocus)

    def offer(
        self, services: Services, pictures: EditorPictures, first_steps: Sequence[Step]
    ) -> None:
        """Remember the original steps. A step that returns to such a setting gets its words."""
        self._services = services
        self._first = {step.setting: step for step in first_steps if not step.own}
        self.ui.own.offer(pictures, to_talk_about=True)

    def edit(self, lesson: Lesson, step: Step) -> None:
        self._lesson, self._step = lesson, step
        self._left.clear()
        self._show()

    def drop_the_answer(self) -> None:
        """Make the step a question to talk about, and keep its wording."""
        question = self._step.question
        self._set(self._step.setting.changed(ask=None))
        self._change(question=question)
        self._show()

    def with_typed_trials(self, step: Step) -> Step:
        """Return the step with the number of trials that is still being typed, if one is."""
        box = self.ui.trials
        if step.setting.trial and typed_number(box) != box.value():
            setting = step.setting.changed(trials=typed_number(box))
            return step.changed(setting=setting, variety=None)
        return step

    @property
    def has_own_words(self) -> bool:
        is_typed = self._step.own and not self.ui.own.draft.is_blank
        return is_typed or any(map(self._is_own, self.texts))

    def _is_own(self, field: str) -> bool:
        text = getattr(self._step, field)
        return text not in _built_in_texts() and text != first_wording(self._step.setting)

    def _on_text(self, field: str) -> None:
        self._change(**{field: self.texts[field].text})
        if field == "question":
            self._show_slide()

    def _on_own_question(self, draft: QuestionDraft) -> None:
        self._typed.pop((self._step.question, self._step.setting), None)
        self._typed[draft.text, draft.own] = draft
        self._change(question=draft.text, setting=draft.own)

    def _on_solved(self, solved: Solved | None) -> None:
        self._solved = solved
        self._show_slide()

    def _show_slide(self) -> None:
        """Show the slide of a worked step. A trial's devices stand for a run to come."""
        solved, exhibit, is_beside = self._solved, None, False
        if solved:
            view = view_of(solved.step.setting)
            runs = Runs(solved.subject) if isinstance(solved.subject, Run) else None
            exhibit, is_beside = view.givens(solved, ("",), runs), view.is_beside_the_words
            if trial := solved.step.setting.trial:
                exhibit = exhibit or ApparatusExhibit(trial.apparatus)
        self.ui.slide.show_slide(exhibit, self._step.question, is_beside=is_beside)

    def _change(self, **fields: object) -> None:
        old = self._step
        if any(fields.get(each, getattr(old, each)) != getattr(old, each) for each in _DRAWN):
            # A variant would take the place of what the teacher has just chosen or written.
            fields["variety"] = None
        self._step = old.changed(**fields)
        self.edited.emit(self._step)

    def _on_template(self) -> None:
        old, template = self._step.setting, chosen(self.ui.kind)
        self._left[editing.template_of(old)] = old
        fresh = (
            template
            if template == editing.OWN_TEMPLATE
            else editing.from_template(template, old.kind)
        )
        self._set(self._left.get(template) or fresh)

    def _set(self, setting: Setting) -> None:
        old = self._step.setting
        ready = self._first.get(setting) or Step(setting, first_wording(setting))
        is_the_same_question = old.uses_the_board and old.ask and old.kind is setting.kind
        words = {
            field: getattr(ready, field)
            for field in self.texts
            if not (is_the_same_question or self._is_own(field))
        }
        self._change(setting=setting, finding=ready.finding, task=ready.task, **words)
        self._show()

    def _choose(self) -> None:
        """Open the gallery of the setting's offers, positions or trials."""
        match setting := self._step.setting:
            case BriefcaseRound():
                galleries.choose_offer(setting, self._lesson.board, self.window(), self._set)
            case LudoPosition():
                galleries.choose_position(setting, self.window(), self._set)
            case LabTrial():
                galleries.choose_trial(self._services, setting, self.window(), self._set)

    def _show(self) -> None:
        ui, step, setting = self.ui, self._step, self._step.setting
        templates = {each: view_of(each).setting_name() for each in editing.templates()}
        templates[editing.OWN_TEMPLATE] = tr("Your own question")
        fill(ui.kind, templates, editing.template_of(setting))
        for widget in (ui.ask_label, ui.ask, ui.which, ui.worked):
            widget.setVisible(not step.own)
        ui.own.setVisible(bool(step.own))
        move_to_end(ui.kind_layout if step.own else ui.ask_layout, ui.minutes)
        with QSignalBlocker(ui.minutes):
            ui.minutes.setValue(step.minutes)
        for field, text in self.texts.items():
            text.show(getattr(step, field))
        if step.own:
            ui.own.edit(self._typed.get((step.question, setting)) or QuestionDraft.of(step))
        else:
            self._show_worked_step()

    def _show_worked_step(self) -> None:
        ui, step, setting = self.ui, self._step, self._step.setting
        kinds = editing.offered_kinds(setting)
        names = {kind: view_of(editing.asking(setting, kind)).name() for kind in kinds}
        fill(ui.ask, names, setting.kind)
        ui.which.setText(view_of(setting).gallery_label(self._lesson.board))
        ui.which.setVisible(bool(ui.which.text()))
        ui.run.setVisible(setting.trial is not None)
        with QSignalBlocker(ui.trials):
            ui.trials.setRange(int(setting.kind.needs_trials), MOST_TRIALS)
            ui.trials.setValue(getattr(setting, "trials", 0))
        ui.card.work_out(self._lesson, step)
        self._show_slide()


def first_wording(setting: Setting) -> str:
    """Return the question that a new step starts with."""
    return "" if isinstance(setting, OwnQuestion) else view_of(setting).question()


def typed_number(box: QSpinBox) -> int:
    """Return the number in sight, which the box itself takes only when it is left."""
    return box.valueFromText(box.text()) if box.hasAcceptableInput() else box.value()


@cache
def _built_in_texts() -> set[str]:
    lessons = (lesson for code in LANGUAGES for lesson in catalogue.built_in(code).values())
    steps = (step for lesson in lessons for step in lesson.steps)
    texts = ((each.question, each.note, each.mistake, each.model_answer) for each in steps)
    return {""}.union(*texts)
