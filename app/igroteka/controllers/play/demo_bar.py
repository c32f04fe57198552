"""Lets the user pause a demo, step through it, and set its speed."""

from typing import Any

from PySide6.QtWidgets import QWidget

from igroteka.controllers.common.form import Form, bind_to_action
from igroteka.controllers.play.session import GameSession, Mode
from igroteka.generated.play.ui_demo_bar import Ui_DemoBar

_NOTCHES_TO_DOUBLE = 2


class DemoBar(Form):
    def __init__(self, session: GameSession[Any], parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_DemoBar())
        self._session = session
        bind_to_action(ui.pause, ui.action_pause)
        ui.action_pause.triggered.connect(session.pause_demo)
        ui.action_faster.triggered.connect(lambda: ui.speed.setValue(ui.speed.value() + 1))
        ui.action_slower.triggered.connect(lambda: ui.speed.setValue(ui.speed.value() - 1))
        ui.step.clicked.connect(session.step_demo)
        ui.speed.valueChanged.connect(self._set_speed)

    def refresh(self) -> None:
        ui, is_demo = self.ui, self._session.is_demo
        self.setVisible(is_demo)
        for action in (ui.action_pause, ui.action_faster, ui.action_slower):
            action.setEnabled(is_demo)
        ui.action_pause.setVisible(is_demo)
        ui.action_pause.setChecked(self._session.mode is Mode.PAUSED_DEMO)
        if not is_demo:
            ui.speed.setValue(0)

    def _set_speed(self, notch: int) -> None:
        self._session.pacer.time_scale = 2 ** (-notch / _NOTCHES_TO_DOUBLE)
