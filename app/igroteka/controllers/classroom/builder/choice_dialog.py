"""This dialog offers a few dozen choices, each on a button of its own."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from igroteka.controllers.common.form import Dialog, centre_on_parent
from igroteka.generated.classroom.ui_choice_dialog import Ui_ChoiceDialog
from igroteka.views.widgets import zoom
from igroteka.views.widgets.controls import PictureButton
from igroteka.views.widgets.illustration import Drawing

_SQUARE, _WIDE = QSize(56, 56), QSize(124, 52)
_SHORT_NAME = 3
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
            if choice.is_current:
                button.setFocus()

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
