"""This form edits one step of a lesson: its setting, its kind of question and its words."""

from collections.abc import Sequence
from functools import cache, partial

import msgspec
from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QSpinBox, QWidget

from igroteka.controllers.classroom.editor import galleries
from igroteka.controllers.classroom.editor.limited_text import LimitedText
from igroteka.controllers.common.form import Form
from igroteka.controllers.common.item_views import chosen, fill
from igroteka.controllers.common.services import Services
from igroteka.desktop.language import LANGUAGES
from igroteka.generated.classroom.ui_step_editor import Ui_StepEditor
from igroteka.models.lab.run import MOST_TRIALS
from igroteka.models.lessons import catalogue, editing
from igroteka.models.lessons.lesson import LONGEST_NOTE, LONGEST_QUESTION, MINUTES, Lesson, Step
from igroteka.models.lessons.settings import BriefcaseRound, LabTrial, LudoPosition, Setting
from igroteka.views.classroom.questions import view_of
from igroteka.views.wording.text import tr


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
        }
        """The keys are the names of the step's fields."""
        self._left: dict[Setting, Setting] = {}
        """Earlier settings are kept by template, so that a slip in the list loses no trial."""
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

    def offer(self, services: Services, first_steps: Sequence[Step]) -> None:
        """Remember the original steps. A step that returns to such a setting gets its words."""
        self._services = services
        self._first = {step.setting: step for step in first_steps}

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
            return msgspec.structs.replace(step, setting=setting)
        return step

    @property
    def has_own_words(self) -> bool:
        return any(map(self._is_own, self.texts))

    def _is_own(self, field: str) -> bool:
        text = getattr(self._step, field)
        return text not in _built_in_texts() and text != view_of(self._step.setting).question()

    def _on_text(self, field: str) -> None:
        self._change(**{field: self.texts[field].text})

    def _change(self, **fields: object) -> None:
        self._step = msgspec.structs.replace(self._step, **fields)
        self.edited.emit(self._step)

    def _on_template(self) -> None:
        old, template = self._step.setting, chosen(self.ui.kind)
        self._left[editing.template_of(old)] = old
        self._set(self._left.get(template) or editing.from_template(template, old.kind))

    def _set(self, setting: Setting) -> None:
        old = self._step.setting
        ready = self._first.get(setting) or Step(setting, view_of(setting).question())
        is_the_same_question = old.uses_the_board and old.ask and old.kind is setting.kind
        words = {
            field: getattr(ready, field)
            for field in self.texts
            if not (is_the_same_question or self._is_own(field))
        }
        self._change(setting=setting, **words)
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
        fill(ui.kind, templates, editing.template_of(setting))
        kinds = editing.offered_kinds(setting)
        names = {kind: view_of(editing.asking(setting, kind)).name() for kind in kinds}
        fill(ui.ask, names, setting.kind)
        ui.which.setText(view_of(setting).gallery_label(self._lesson.board))
        ui.which.setVisible(bool(ui.which.text()))
        ui.run.setVisible(setting.trial is not None)
        with QSignalBlocker(ui.minutes), QSignalBlocker(ui.trials):
            ui.minutes.setValue(step.minutes)
            ui.trials.setRange(int(setting.kind.needs_trials), MOST_TRIALS)
            ui.trials.setValue(getattr(setting, "trials", 0))
        for field, text in self.texts.items():
            text.show(getattr(step, field))
        ui.card.work_out(self._lesson, step)


def typed_number(box: QSpinBox) -> int:
    """Return the number in sight, which the box itself takes only when it is left."""
    return box.valueFromText(box.text()) if box.hasAcceptableInput() else box.value()


@cache
def _built_in_texts() -> set[str]:
    lessons = (lesson for code in LANGUAGES for lesson in catalogue.built_in(code).values())
    steps = (step for lesson in lessons for step in lesson.steps)
    return {text for step in steps for text in (step.question, step.note, step.mistake, "")}
