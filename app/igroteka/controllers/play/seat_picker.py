"""Asks who takes a seat."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QDialogButtonBox, QWidget

from igroteka.controllers.common.form import Dialog
from igroteka.desktop.storage.library.people import People
from igroteka.generated.play.ui_seat_picker import Ui_SeatPicker
from igroteka.views import errors
from igroteka.views.widgets.illustration import Drawing
from igroteka.views.widgets.tiles import ChoiceTile
from igroteka.views.wording.text import one_line_each

_NAMES_ACROSS = 4


class SeatOffer(NamedTuple):
    caption: str
    detail: str
    drawing: Drawing
    is_current: bool
    choose: Callable[[], object]


class SeatPicker(Dialog):
    """Offers faces, and the members of the family. One tap answers it."""

    name_chosen = Signal(str)

    def __init__(
        self, heading: str, faces: Sequence[SeatOffer], people: People, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_SeatPicker())
        self._people = people
        self.setWindowTitle(heading)
        ui.heading.setText(heading)
        self._last: QWidget = ui.buttons
        self.faces = [self._add_face(face) for face in faces]
        names = people.offered()
        captions = tuple(one_line_each(names))
        self.names = [self._add_name(index, name, captions) for index, name in enumerate(names)]
        ui.earlier.setVisible(bool(names))
        ui.forget.setVisible(bool(names))
        ui.forget.clicked.connect(self._forget)
        ui.buttons.button(QDialogButtonBox.StandardButton.Cancel).setAutoDefault(False)
        tiles = [*self.faces, *self.names]
        next((tile for tile in tiles if tile.isChecked()), next(iter(tiles), ui.buttons)).setFocus()

    @errors.reported()
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter press the button that has the focus, as there is no default one."""
        focused, is_enter = self.focusWidget(), event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and isinstance(focused, QAbstractButton):
            focused.click()
        else:
            super().keyPressEvent(event)

    def _add_face(self, face: SeatOffer) -> ChoiceTile:
        tile = self._new_tile(QSize(104, 140), face.choose)
        tile.setText(face.caption)
        tile.show_detail(face.detail)
        tile.show_drawing(face.drawing)
        tile.setCheckable(True)
        tile.setChecked(face.is_current)
        self.ui.faces_layout.addWidget(tile)
        return tile

    def _add_name(self, index: int, name: str, captions: tuple[str, ...]) -> ChoiceTile:
        tile = self._new_tile(QSize(120, 44), lambda: self.name_chosen.emit(name))
        tile.show_typed(captions[index], captions)
        self.ui.names_layout.addWidget(tile, *divmod(index, _NAMES_ACROSS))
        for column in range(_NAMES_ACROSS):
            self.ui.names_layout.setColumnStretch(column, 1)
        return tile

    def _new_tile(self, size: QSize, choose: Callable[[], object]) -> ChoiceTile:
        tile = ChoiceTile(self)
        tile.setProperty("designedSize", size)
        tile.clicked.connect(self.accept)
        tile.clicked.connect(lambda: choose())
        self.setTabOrder(self._last, tile)
        self._last = tile
        return tile

    def _forget(self) -> None:
        self._people.stop_offering()
        self.reject()
