"""The teacher edits one event here: what is looked at, and what it must be."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from PySide6.QtWidgets import QWidget

from igroteka.controllers.classroom.builder.choice_dialog import ChoiceButton, ChoiceDialog
from igroteka.controllers.classroom.builder.draft_page import DraftPage
from igroteka.controllers.classroom.typed_digits import TypedDigits
from igroteka.controllers.common import item_views
from igroteka.generated.classroom.ui_event_editor import Ui_EventEditor
from igroteka.models.lab.apparatus import Thing
from igroteka.models.lab.draft import Draft
from igroteka.models.lab.inquiry import Aspect, Event, Measure, Value, from_token, is_number, token
from igroteka.views.classroom.devices import draw_thing, view_of_device
from igroteka.views.classroom.lab import wording
from igroteka.views.widgets.controls import PictureButton
from igroteka.views.widgets.illustration import Drawing
from igroteka.views.wording.text import tr

_MOST_BUTTONS = 30
"""If there are more numbers than this to choose from, the teacher types one instead."""


class EventEditor(DraftPage):
    """Edits the draft's second event if its property `second` is set, and otherwise its first."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_EventEditor())
        self.stages = ui.stages.findChildren(PictureButton)
        ui.aspect.activated.connect(self._take_aspect)
        ui.relation.activated.connect(self._take_relation)
        ui.which.clicked.connect(self._ask_which)
        ui.value.clicked.connect(self._ask_value)
        TypedDigits(ui.value, ui.aspect, ui.relation)
        TypedDigits(ui.which)
        for stage, button in enumerate(self.stages):
            TypedDigits(button)
            button.clicked.connect(lambda _=False, stage=stage: self._ask_stage(stage))

    def refresh(self) -> None:
        ui, possible, event = self.ui, self.draft.possible, self._event
        measure, value = event.measure, from_token(event.value)
        aspects = {each.aspect: wording.aspect_name(each.aspect) for each in possible.measures}
        item_views.fill(ui.aspect, aspects, measure.aspect)
        relations = dict.fromkeys((*possible.relations(measure), event.relation))
        names = {each: wording.relation_name(each) for each in relations}
        item_views.fill(ui.relation, names, event.relation)
        ui.relation.setVisible(measure.aspect is not Aspect.ALL_SAME or len(relations) > 1)

        ui.which.setVisible(measure.aspect in (Aspect.STAGE, Aspect.COUNT))
        if measure.aspect is Aspect.COUNT:
            ui.which.setText(wording.value_name(from_token(measure.counted)))
        else:
            ui.which.setText(wording.stage_name(measure.stage))
        ui.which.setAccessibleName(wording.measure_name(measure))
        outcome = value if isinstance(value, tuple) else ()
        ui.value.setVisible(event.relation.needs_value and not outcome)
        if event.relation.needs_value and not outcome:
            ui.value.setText(wording.value_name(value))
            ui.value.setAccessibleName(tr("Value: {value}").format(value=ui.value.text()))
        ui.stages.setVisible(bool(outcome))
        for stage, button in enumerate(self.stages):
            button.setVisible(stage < len(outcome))
        for stage, (button, thing) in enumerate(zip(self.stages, outcome, strict=False)):
            button.show_drawing(self._drawing(thing, stage))
            button.setAccessibleName(f"{wording.stage_name(stage)}: {wording.thing_name(thing)}")

    @property
    def _event(self) -> Event:
        draft = self.draft
        return (draft.second if self.property("second") else None) or draft.event

    def _with(self, draft: Draft, event: Event) -> Draft:
        if self.property("second"):
            return draft.with_second(event, is_conditional=draft.is_conditional)
        return draft.with_event(event)

    def _take(self, event: Event) -> None:
        self.shared.change(lambda draft: self._with(draft, event))

    def _take_aspect(self) -> None:
        aspect, possible = item_views.chosen(self.ui.aspect), self.draft.possible
        if aspect is not self._event.measure.aspect:
            self._take(possible.event_of(next(m for m in possible.measures if m.aspect is aspect)))

    def _take_relation(self) -> None:
        self._take(replace(self._event, relation=item_views.chosen(self.ui.relation)))

    def _take_measure(self, measure: Measure) -> None:
        possible, event = self.draft.possible, replace(self._event, measure=measure)
        self._take(possible.fitted(event) or possible.event_of(measure))

    def _ask_which(self) -> None:
        now, choices = self._event.measure, []
        for each in self.draft.possible.measures:
            if each.aspect is now.aspect:
                take = partial(self._take_measure, each)
                if each.aspect is Aspect.COUNT:
                    choices.append(self._choice(from_token(each.counted), None, each == now, take))
                else:
                    choices.append(ChoiceButton(str(each.stage + 1), None, each == now, take))
        question = tr("What is counted?") if now.aspect is Aspect.COUNT else tr("Which result?")
        ChoiceDialog(question, choices, self.window()).open()

    def _ask_value(self) -> None:
        event, possible = self._event, self.draft.possible
        found, measure = possible.values(event.measure), event.measure
        question = wording.measure_name(measure)
        if len(found) > _MOST_BUTTONS and is_number(found[0]):
            self.ask_amount(
                question, lambda draft, typed: self._with(draft, possible.with_value(event, typed))
            )
            return
        choices = []
        for value in found:
            take = partial(self._take, possible.with_value(event, value))
            is_current = token(value) == event.value
            if measure.aspect in (Aspect.OUTCOME, Aspect.STAGE):
                choices.append(self._choice(value, measure.stage, is_current, take))
            else:
                choices.append(ChoiceButton(wording.value_name(value), None, is_current, take))
        ChoiceDialog(question, choices, self.window()).open()

    def _ask_stage(self, stage: int) -> None:
        event, possible = self._event, self.draft.possible
        now = event.value.split()[stage]

        def take(thing: Thing) -> None:
            self._take(possible.with_stage(event, stage, thing))

        choices = [
            self._choice(thing, stage, token(thing) == now, partial(take, thing))
            for thing in possible.things[stage]
        ]
        ChoiceDialog(wording.stage_name(stage), choices, self.window()).open()

    def _choice(
        self, thing: Value, stage: int | None, is_current: bool, take: Callable[[], object]
    ) -> ChoiceButton:
        """Offer one result, drawn by that stage's device or else by the first that gives it."""
        assert not isinstance(thing, tuple)
        possible = self.draft.possible
        if stage is None:
            stage = next(index for index, each in enumerate(possible.things) if thing in each)
        is_wide = view_of_device(possible.stages[stage]).has_wide_outcomes
        name = wording.thing_name(thing)
        return ChoiceButton(name, self._drawing(thing, stage), is_current, take, is_wide)

    def _drawing(self, thing: Thing, stage: int) -> Drawing:
        return partial(draw_thing, apparatus=self.draft.possible.stages[stage], thing=thing)
