"""The teacher chooses and changes a trial's devices here. Their fields decide the controls."""

from collections.abc import Callable
from functools import partial
from itertools import pairwise
from typing import Any, TypeVar

from msgspec.structs import astuple
from PySide6.QtCore import QSize, QSizeF
from PySide6.QtWidgets import QBoxLayout, QComboBox, QSizePolicy, QWidget

from igroteka.controllers.classroom.builder.draft_page import DraftPage, SharedDraft
from igroteka.controllers.classroom.stepper import Stepper
from igroteka.controllers.common import item_views
from igroteka.generated.classroom.ui_apparatus_page import Ui_ApparatusPage
from igroteka.models.deal import BOARDS, Board
from igroteka.models.lab.apparatus import (
    MOST_EDITED_WEIGHTS,
    Apparatus,
    Limit,
    Refused,
    WeightedApparatus,
)
from igroteka.models.lab.devices import DEVICES
from igroteka.models.lab.trial import MAX_STAGES
from igroteka.views.classroom.devices import draw_thing, draw_trial, view_of_device
from igroteka.views.classroom.lab import wording
from igroteka.views.widgets.controls import PictureButton, TouchCheckBox
from igroteka.views.wording.text import tr

W = TypeVar("W", bound=QWidget)

_PICTURE = QSizeF(400, 200)
_ADD_BUTTON, _TILE = QSize(96, 44), QSize(54, 68)
_CHECK_BOX, _COMBO_BOX = QSize(44, 44), QSize(300, 44)


class ApparatusPage(DraftPage):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_ApparatusPage())
        self._selected = 0
        self.boards = list(BOARDS.values())
        """These are on offer, with any that the trial has had: the teacher may have deleted one."""
        self.add_buttons = {kind: self._make_add_button(kind.preset()) for kind in DEVICES}
        self.tiles = [self._make_tile(index) for index in range(MAX_STAGES)]
        self.weights = [_put(Stepper(self), ui.weight_row) for _ in range(MOST_EDITED_WEIGHTS)]
        self.controls = {
            (kind, field): self._make_control(field, getattr(kind.preset(), field))
            for kind in DEVICES
            for field in view_of_device(kind.preset()).labels()
        }
        self._set_tab_order()
        ui.remove.clicked.connect(self._remove)
        ui.reveal.clicked.connect(self.refresh)
        ui.equal.clicked.connect(self._make_equal)

    def edit(self, shared: SharedDraft) -> None:
        super().edit(shared)
        for stepper in self.findChildren(Stepper):
            stepper.refused.connect(shared.refused)

    def refresh(self) -> None:
        ui, apparatus = self.ui, self.draft.apparatus
        self._selected = min(self._selected, len(apparatus) - 1)
        for index, tile in enumerate(self.tiles):
            tile.setVisible(index < len(apparatus))
            tile.setChecked(index == self._selected)
        for tile, each in zip(self.tiles, apparatus, strict=False):
            tile.setText(f"× {each.times}")
            tile.setAccessibleName(view_of_device(each).name())
            tile.show_drawing(view_of_device(each).draw)
        device = self._device
        too_many, take = wording.refusal(Refused(Limit.STAGES)), partial(self._step, "times")
        ui.times.offer(tr("How many times"), device.times, range(1, MAX_STAGES + 1), take, too_many)
        ui.remove.setEnabled(len(apparatus) > 1)
        ui.picture.show_drawing(partial(draw_trial, apparatus=[device]), _PICTURE)
        self._show_fields(device)
        if isinstance(device, WeightedApparatus):
            self._show_weights(device)
        else:
            for widget in (ui.count, ui.heading, ui.equal, ui.reveal, ui.weights, ui.note):
                widget.hide()
            ui.picture.show()

    @property
    def _device(self) -> Apparatus:
        return self.draft.apparatus[self._selected]

    def _make_add_button(self, preset: Apparatus) -> PictureButton:
        button = _put(PictureButton(self), self.ui.add_layout, _ADD_BUTTON)
        button.setProperty("role", "tile")
        button.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        button.setText(view_of_device(preset).kind_name())
        button.setAccessibleName(tr("Add: {thing}").format(thing=button.text()))
        button.show_drawing(view_of_device(preset).draw)
        button.clicked.connect(lambda: self._add(preset))
        return button

    def _make_tile(self, index: int) -> PictureButton:
        tile = _put(PictureButton(self), self.ui.tile_row, _TILE)
        tile.setProperty("role", "tile")
        tile.setCheckable(True)
        tile.clicked.connect(lambda: self._select(index))
        return tile

    def _make_control(self, field: str, value: object) -> QWidget:
        """Make the control that suits the type of the field's value."""
        if isinstance(value, bool):
            box = _put(TouchCheckBox(self), self.ui.check_boxes, _CHECK_BOX)
            box.clicked.connect(lambda is_on: self._set(field, is_on))
            return box
        if isinstance(value, int):
            return _put(Stepper(self), self.ui.steppers)
        combo = _put(QComboBox(self), self.ui.combo_boxes, _COMBO_BOX)
        combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        combo.activated.connect(lambda: self._set(field, item_views.chosen(combo)))
        return combo

    def _set_tab_order(self) -> None:
        def of_type(kind: type) -> list[QWidget]:
            return [each for each in self.controls.values() if isinstance(each, kind)]

        ui = self.ui
        order = (
            *(*self.add_buttons.values(), *self.tiles),
            *(ui.times, ui.count, *of_type(Stepper), ui.remove),
            *(*of_type(QComboBox), ui.equal, ui.reveal, *of_type(TouchCheckBox), *self.weights),
        )
        stops = (each.ui.number if isinstance(each, Stepper) else each for each in order)
        for first, second in pairwise(stops):
            self.setTabOrder(first, second)

    def _show_fields(self, device: Apparatus) -> None:
        view = view_of_device(device)
        values = (value for each in self.draft.apparatus for value in astuple(each))
        own = (value for value in values if isinstance(value, Board))
        self.boards = list(dict.fromkeys((*self.boards, *own)))
        for (kind, _), control in self.controls.items():
            control.setVisible(kind is type(device))
        for field, label in view.labels().items():
            control, value = self.controls[type(device), field], getattr(device, field)
            if isinstance(control, TouchCheckBox):
                control.setText(label)
                control.setChecked(value)
            elif isinstance(control, Stepper):
                control.offer(label, value, device.ranges[field], partial(self._step, field))
            elif isinstance(control, QComboBox):
                control.setAccessibleName(label)
                item_views.fill(control, view.choices(field, self.boards), value)

    def _show_weights(self, device: WeightedApparatus) -> None:
        ui, view = self.ui, view_of_device(device)
        labels = view.weight_labels()
        is_hidden = device.is_secret and not ui.reveal.isChecked()
        are_shown = not is_hidden and len(device.outcomes) <= MOST_EDITED_WEIGHTS
        ui.count.setVisible(bool(labels.size))
        resize = partial(self._attempt, device.resized)
        ui.count.offer(labels.size, len(device.weights), device.sizes, resize)
        ui.heading.setText(labels.heading)
        ui.heading.show()
        ui.equal.setVisible(not (is_hidden or device.is_container))
        ui.equal.setEnabled(not (is_hidden or device.is_fair))
        ui.reveal.setVisible(device.is_secret)
        ui.weights.setVisible(are_shown)
        ui.picture.setVisible(not are_shown)
        ui.note.setVisible(not are_shown)
        ui.note.setText(
            tr("The weights are hidden from the class.")
            if is_hidden
            else tr("Weights can be set for up to {faces} faces.").format(faces=MOST_EDITED_WEIGHTS)
        )
        outcomes, weights = device.outcomes if are_shown else (), device.device.weights
        allowed = device.allowed_weights
        for index, stepper in enumerate(self.weights):
            stepper.setVisible(index < len(outcomes))
        for stepper, outcome in zip(self.weights, outcomes, strict=False):
            name = labels.weight.format(name=view.outcome_name(outcome))
            weigh = partial(self._attempt, partial(device.with_weight, outcome))
            draw = partial(draw_thing, apparatus=device, thing=outcome)
            stepper.offer(name, weights.get(outcome, 0), allowed, weigh, drawing=draw)

    def _select(self, index: int) -> None:
        self._selected = index
        self.ui.reveal.setChecked(False)
        self.refresh()

    def _add(self, device: Apparatus) -> None:
        if self.shared.change(lambda draft: draft.adding(device)):
            self._select(len(self.draft.apparatus) - 1)

    def _remove(self) -> None:
        self.ui.reveal.setChecked(False)
        self.shared.change(lambda draft: draft.removing(self._selected))
        self.tiles[self._selected].setFocus()

    def _make_equal(self) -> None:
        self._set("weights", (1,) * len(self._device.device.weights))

    def _set(self, field: str, value: Any) -> None:
        if not self._device.is_secret:
            self.ui.reveal.setChecked(False)
        change = partial(self._device.changed, **{field: value})
        self.shared.change(lambda draft: draft.replacing(self._selected, change()))

    def _step(self, field: str, number: int) -> str:
        return self._attempt(lambda value: self._device.changed(**{field: value}), number)

    def _attempt(self, change: Callable[[int], Apparatus], number: int) -> str:
        """Replace the device by what `change` makes of the number, or return why it is refused."""
        return self.shared.attempt(lambda draft: draft.replacing(self._selected, change(number)))


def _put(widget: W, layout: QBoxLayout, size: QSize | None = None) -> W:
    """Add the widget to the layout. The dialog scales `size` by its zoom when it opens."""
    widget.setProperty("designedSize", size)
    layout.addWidget(widget)
    return widget
