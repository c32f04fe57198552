"""Shows a whole number between a large minus button and a large plus button."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSizeF, Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QBoxLayout, QWidget

from igroteka.controllers.classroom.typed_digits import TypedDigits
from igroteka.controllers.common.dialogs import NumberPad
from igroteka.controllers.common.form import Form
from igroteka.desktop import accessibility
from igroteka.generated.classroom.ui_stepper import Ui_Stepper
from igroteka.views.widgets.illustration import Drawing
from igroteka.views.wording.text import tr

_PICTURE = QSizeF(44, 44)
_STEPS = {"Up": 1, "+": 1, "Down": -1, "-": -1}


class Stepper(Form):
    """Pressing the number opens the number pad. Up, Down, + and − step it."""

    refused = Signal(str)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_Stepper())
        self._name, self._value, self._allowed, self._too_many = "", 0, range(0), ""
        self._take: Callable[[int], str] = lambda value: ""
        ui.picture.hide()
        ui.less.clicked.connect(lambda: self._step(-1))
        ui.more.clicked.connect(lambda: self._step(1))
        ui.number.clicked.connect(self._ask)
        TypedDigits(ui.number, ui.less, ui.more)
        for key, step in _STEPS.items():
            shortcut = QShortcut(QKeySequence(key), self)
            shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
            shortcut.activated.connect(partial(self._step, step))

    def offer(
        self,
        name: str,
        value: int,
        allowed: range,
        take: Callable[[int], str],
        too_many: str = "",
        drawing: Drawing | None = None,
    ) -> None:
        """Show the value, and pass each new one to `take`, which returns a refusal or "".

        `too_many` is the refusal for a number above those that are allowed. A `drawing` takes the
        place of the name, and the buttons then stand in a column under it.
        """
        self._name, self._value, self._allowed = name, value, allowed
        self._take, self._too_many = take, too_many
        ui = self.ui
        ui.caption.setText(name)
        ui.number.setText(str(value))
        ui.number.setAccessibleName(f"{name}: {value}")
        ui.less.setAccessibleName(tr("{name}: one less").format(name=name))
        ui.more.setAccessibleName(tr("{name}: one more").format(name=name))
        ui.less.setEnabled(value > allowed[0])
        if drawing:
            ui.row.setDirection(QBoxLayout.Direction.BottomToTop)
            ui.caption.hide()
            ui.picture.show_drawing(drawing, _PICTURE)
            ui.picture.show()

    def _step(self, by: int) -> None:
        if refusal := self._set(self._value + by):
            self.refused.emit(refusal)
        else:
            accessibility.announce(self.ui.number, self.ui.number.accessibleName())

    def _ask(self) -> None:
        NumberPad(self._name, self._set_typed, self.window(), whole=True).open()

    def _set_typed(self, text: str) -> str:
        text = text.strip()
        is_whole = text.isdecimal() and len(text) < 10
        return self._set(int(text)) if is_whole else self._range()

    def _set(self, value: int) -> str:
        if value in self._allowed:
            return self._take(value)
        return (self._too_many if value > self._allowed[-1] else "") or self._range()

    def _range(self) -> str:
        words = tr("Choose a whole number from {least} to {most}.")
        return words.format(least=self._allowed[0], most=self._allowed[-1])
