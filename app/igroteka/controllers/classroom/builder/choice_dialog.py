"""This dialog offers a few dozen choices, each on a button of its own."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLocale, QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from igroteka.controllers.common.editing_dialog import ENTER
from igroteka.controllers.common.form import Dialog, centre_on_parent
from igroteka.desktop import accessibility
from igroteka.generated.classroom.ui_choice_dialog import Ui_ChoiceDialog
from igroteka.views import errors
from igroteka.views.widgets import zoom
from igroteka.views.widgets.controls import PictureButton
from igroteka.views.widgets.illustration import Drawing
from igroteka.views.wording.text import tr

_SQUARE, _WIDE = QSize(56, 56), QSize(124, 52)
_SHORT_NAME = 3
_LONGEST_NUMBER = 20
_WIDEST = 660
_MOST_ROWS = 6
_HIGHEST_TILES = 360


class ChoiceButton(NamedTuple):
    name: str
    drawing: Drawing | None
    is_current: bool
    take: Callable[[], object]
    is_wide: bool = False
    """It is true if the drawing needs more than a square."""


class ChoiceDialog(Dialog):
    """Typing a number goes to its button, and Enter then takes it."""

    def __init__(
        self,
        question: str,
        choices: Sequence[ChoiceButton],
        parent: QWidget,
        tile: QSize | None = None,
    ) -> None:
        """Make the buttons. A `tile` gives their size, and makes each show its name too."""
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_ChoiceDialog())
        self.setWindowTitle(question)
        ui.question.setText(question)
        self._typed = ""
        self._numbered: dict[str, PictureButton] = {}
        is_wide = any(
            each.is_wide if each.drawing else len(each.name) > _SHORT_NAME for each in choices
        )
        size = tile or (_WIDE if is_wide else _SQUARE)
        self._most_rows = _HIGHEST_TILES // tile.height() if tile else _MOST_ROWS
        across = _WIDEST // (size.width() + ui.grid.spacing())
        self._rows = math.ceil(len(choices) / across)
        for index, choice in enumerate(choices):
            button = PictureButton(ui.choices)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            button.setProperty("role", "tile" if tile else "key")
            button.setProperty("designedSize", size)
            button.setText("" if choice.drawing and not tile else choice.name)
            button.setAccessibleName(choice.name)
            button.show_drawing(choice.drawing)
            button.setAutoDefault(True)
            button.clicked.connect(self.accept)
            button.clicked.connect(lambda _=False, take=choice.take: take())
            ui.grid.addWidget(button, *divmod(index, across))
            if choice.name[:1].isdecimal():
                plain = choice.name.replace(QLocale().groupSeparator(), "")
                self._numbered |= dict.fromkeys((choice.name, plain), button)
            if choice.is_current:
                button.setFocus()

    @errors.reported()
    def keyPressEvent(self, event: QKeyEvent) -> None:
        text = event.text()
        if self._numbered and text and (text.isdecimal() or text in ".,-"):
            # Once the focus has been moved to another button, a digit begins anew.
            is_going_on = self.focusWidget() is self._numbered.get(self._typed, self.ui.question)
            self._type((self._typed if is_going_on else "") + text)
        elif self._typed and event.key() == Qt.Key.Key_Backspace:
            self._type(self._typed[:-1])
        elif event.key() in ENTER and self.focusWidget() is self.ui.question:
            self._typed = ""
            self.ui.question.setText(tr("Choose one of these."))
            accessibility.announce(self.ui.question, self.ui.question.text())
        else:
            super().keyPressEvent(event)

    def _type(self, typed: str) -> None:
        """Go to that number's button. If it has none, no button keeps the focus for Enter."""
        self._typed = typed[:_LONGEST_NUMBER]
        self.ui.question.setText(self._typed or self.windowTitle())
        if button := self._numbered.get(self._typed):
            button.setFocus(Qt.FocusReason.TabFocusReason)
            self.ui.scroll.ensureWidgetVisible(button)
        else:
            self.ui.question.setFocus()

    def fit(self) -> None:
        """Size the dialog to its buttons. It scrolls only if there are very many."""
        super().fit()
        ui = self.ui
        needed = ui.choices.minimumSizeHint()
        if self._rows > self._most_rows:
            bar = ui.scroll.verticalScrollBar().sizeHint().width()
            needed = QSize(needed.width() + bar, needed.height() * self._most_rows // self._rows)
        ui.scroll.setFixedSize(needed.expandedTo(QSize(round(260 * zoom.of(self)), 0)))
        centre_on_parent(self, self.sizeHint())
