"""Shows the teacher's buttons on the class's screen, for a touch board or a mouse."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QToolButton, QWidget

from igroteka.controllers.common.form import Form
from igroteka.generated.projector.ui_control_bar import Ui_ControlBar
from igroteka.views.widgets import icons

# A double tap that brings the bar must not press what appears under the finger.
_SETTLING_MS = 400


class BarActions(NamedTuple):
    """Each of these actions of the main window has a button of the same name in the bar."""

    leave: QAction
    home: QAction
    lab: QAction
    blank: QAction
    undo: QAction
    next: QAction


class ControlBar(Form):
    """Each button mirrors an action. A page's actions get fixed places, so no button moves."""

    def __init__(self, actions: BarActions, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_ControlBar()
        self.set_up(ui)
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        self._actions: dict[QToolButton, QAction] = {
            getattr(ui, name): action for name, action in actions._asdict().items()
        }
        self._slots = (ui.slot_1, ui.slot_2, ui.slot_3, ui.slot_4)
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        for button in (*self._actions, *self._slots):
            button.clicked.connect(lambda _=False, button=button: self._trigger(button))
        for slot in self._slots:
            keep_room(slot)
        for action in actions:
            action.changed.connect(self._mirror)
        self.show_page_actions([])
        self.hide()

    def show_page_actions(self, actions: Sequence[QAction]) -> None:
        """Give a button to each of a page's actions that has an icon."""
        for slot in self._slots:
            if old := self._actions.pop(slot, None):
                old.changed.disconnect(self._mirror)
        with_icons = [action for action in actions if action.property("iconName")]
        for slot, action in zip(self._slots, with_icons, strict=False):
            self._actions[slot] = action
            slot.setProperty("iconName", action.property("iconName"))
            action.changed.connect(self._mirror)
        icons.apply(self)
        self._mirror()

    def appear(self, *, under_a_press: bool) -> None:
        if self.isHidden():
            self.show()
            if under_a_press:
                self._settling.start()

    def _trigger(self, button: QToolButton) -> None:
        if not self._settling.isActive():
            self._actions[button].trigger()
        self._mirror()

    def _mirror(self) -> None:
        for slot in self._slots:
            action = self._actions.get(slot)
            slot.setVisible(action is not None and action.isVisible())
            slot.setText(action.iconText() if action else "")
        for button, action in self._actions.items():
            button.setEnabled(action.isEnabled())
            button.setCheckable(action.isCheckable())
            button.setChecked(action.isChecked())


def keep_room(widget: QWidget) -> None:
    """Have the layout keep the widget's place while it is hidden."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(True)
    widget.setSizePolicy(policy)
