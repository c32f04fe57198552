"""Show a prompt's buttons as a row of widgets."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QPushButton, QWidget

from igroteka.views.scene.prompt import Option, Tone
from igroteka.views.scene.tap_guard import TapGuard
from igroteka.views.theme import set_state
from igroteka.views.wording.text import in_menu

_MOST_ROOMY = 6
"""A row of more buttons than this has narrow ones, so that it fits the smallest window."""


class ButtonRow(QWidget):
    """The buttons that lead on stand at the right, and all the others at the left."""

    chosen = Signal(object)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.buttons: dict[Option, QPushButton] = {}
        self._pool: list[QPushButton] = []
        self._shown: object = None
        self._tap_guard = TapGuard()
        self._row = QHBoxLayout(self)
        self._row.setContentsMargins(0, 0, 0, 0)
        self._row.setSpacing(6)

    def show_options(
        self, options: Sequence[Option], default: Option | None, selected: Option | None
    ) -> None:
        leading = [each for each in options if each == default or each.tone in (Tone.YES, Tone.NO)]
        ordered = [*(each for each in options if each not in leading), *leading]
        for _ in ordered[len(self._pool) :]:
            self._pool.append(button := QPushButton(self))
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            button.clicked.connect(partial(self._take, button))
        # Always, because equal options of two prompts may act differently.
        self.buttons = dict(zip(ordered, self._pool, strict=False))
        if (shown := (ordered, leading, selected)) == self._shown:
            return
        self._shown = shown
        while self._row.count():
            self._row.takeAt(0)
        for option, button in self.buttons.items():
            button.setText(in_menu(option.label))
            button.setEnabled(option.enabled)
            set_state(button, "role", _role(option, leads=option in leading))
            set_state(button, "narrow", len(ordered) > _MOST_ROOMY)
            set_state(button, "selected", option == selected)
            self._row.addWidget(button)
        self._row.insertStretch(len(ordered) - len(leading), 1)
        for button in self._pool:
            button.setVisible(button in self.buttons.values())

    def _take(self, button: QPushButton) -> None:
        option = next(option for option, each in self.buttons.items() if each is button)
        if self._tap_guard.allows(option, QPointF(button.geometry().center())):
            self.chosen.emit(option)


def _role(option: Option, *, leads: bool) -> str:
    return "primary" if leads else "marked" if option.marked else ""
