"""Lets a finger type a number."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QWidget

from igroteka.controllers.common.form import Dialog
from igroteka.desktop import accessibility
from igroteka.generated.common.ui_number_pad import Ui_NumberPad

_MINUS = "\N{MINUS SIGN}"


class NumberPad(Dialog):
    """Passes the typed text to `take`, which returns why it is refused, or "" to accept it.

    `whole` leaves out the keys for a decimal mark and for a percentage, and `percent=False` only
    the second. `signed` adds a key that changes the number's sign.
    """

    def __init__(
        self,
        question: str,
        take: Callable[[str], str],
        parent: QWidget,
        *,
        whole: bool = False,
        percent: bool = True,
        signed: bool = False,
    ) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_NumberPad()
        self.set_up(ui)
        self._take = take
        self.setWindowTitle(question)
        ui.question.setText(question)
        ui.mark.setText(QLocale().decimalPoint())
        ui.mark.setVisible(not whole)
        ui.percent.setVisible(percent and not whole)
        ui.sign.setVisible(signed)
        ui.sign.clicked.connect(self._change_sign)
        digits = (getattr(ui, f"key_{digit}") for digit in range(10))
        for key in (*digits, ui.thousand, ui.mark, ui.percent):
            key.clicked.connect(partial(ui.number.insert, key.text()))
        ui.erase.clicked.connect(ui.number.backspace)
        ui.number.textChanged.connect(ui.problem.clear)

    def accept(self) -> None:
        if refusal := self._take(self.ui.number.text()):
            self.ui.problem.setText(refusal)
            accessibility.announce(self.ui.problem, refusal)
        else:
            super().accept()

    def _change_sign(self) -> None:
        text = self.ui.number.text().strip()
        is_negative = text.startswith(("-", _MINUS))
        self.ui.number.setText(text[1:] if is_negative else _MINUS + text.removeprefix("+"))
