"""Asks who takes a seat."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QAbstractButton, QDialogButtonBox, QWidget

from igroteka.controllers.common.form import Dialog
from igroteka.controllers.play.member_dialog import MemberDialog
from igroteka.desktop.storage.library.people import People
from igroteka.generated.play.ui_seat_picker import Ui_SeatPicker
from igroteka.models.faces import Face
from igroteka.models.match import Seat
from igroteka.models.person import Person
from igroteka.views import errors
from igroteka.views.drawing import painting as paint
from igroteka.views.faces.portraits import draw_face
from igroteka.views.faces.wording import face_name
from igroteka.views.theme import Theme
from igroteka.views.widgets.illustration import Drawing
from igroteka.views.widgets.tiles import ChoiceTile
from igroteka.views.wording.text import alphabetical, one_line_each, tr

_MOST_ACROSS = 7
_TILE = QSize(100, 124)

FaceDrawing = Callable[[Face | None], Drawing]
"""This gives the drawing of a face as the game shows it at the seat."""


def plain_face(face: Face | None) -> Drawing:
    return partial(draw_face, face=face)


class SeatOffer(NamedTuple):
    """A game offers this for a seat besides people: a computer, or with no `seat` nobody."""

    caption: str
    detail: str
    drawing: Drawing
    seat: Seat | None


class SeatPicker(Dialog):
    """Offers the members of the family, a guest and the game's own players. One tap answers it."""

    chosen = Signal(object)
    """It carries the `Seat`, or None for nobody."""
    taken_off = Signal(object)
    """It carries the member who is no longer on the list."""

    def __init__(
        self,
        heading: str,
        people: People,
        sitting: Seat | None,
        guest: Seat,
        others: Sequence[SeatOffer],
        draw: FaceDrawing,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_SeatPicker())
        self._people, self._sitting, self._draw = people, sitting, draw
        ui.heading.setText(heading)
        self.setWindowTitle(heading)
        self.members: list[ChoiceTile] = []
        self.guest = self._offer(SeatOffer(tr("Guest"), "", draw(guest.face or None), guest))
        self.guest.setChecked(guest == sitting)
        self.new = self._new_tile(self._draw_plus, partial(self._edit, None))
        self.new.setText(tr("New player"))
        self.others = [self._offer(each) for each in others]
        for tile, each in zip(self.others, others, strict=True):
            is_level = each.seat and sitting and each.seat.bot == sitting.bot
            tile.setChecked(bool(is_level) or each.seat == sitting)
            ui.others_layout.addWidget(tile)
        ui.change.clicked.connect(lambda: self._edit(self._seated_member))
        ui.buttons.button(QDialogButtonBox.StandardButton.Cancel).setAutoDefault(False)
        self._show_family()

    @errors.reported()
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Let Enter press the button that has the focus, as there is no default one."""
        focused, is_enter = self.focusWidget(), event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and isinstance(focused, QAbstractButton):
            focused.click()
        else:
            super().keyPressEvent(event)

    def _show_family(self) -> None:
        ui = self.ui
        family = sorted(self._people.offered(), key=lambda each: alphabetical(each.name))
        captions = tuple(one_line_each(each.name for each in family))
        for member, caption in zip(family, captions, strict=True):
            tile = self._new_tile(self._draw(member.face), partial(self._choose, member.seat))
            tile.show_typed(caption, captions)
            tile.setAccessibleDescription(face_name(member.face) if member.face else "")
            tile.setCheckable(self._sitting is not None and self._sitting.person == member.id)
            tile.setChecked(True)
            self.members.append(tile)
        people = [*self.members, self.guest, self.new]
        across = len(people) if len(people) <= _MOST_ACROSS else -(-len(people) // 2)
        for index, tile in enumerate(people):
            ui.family_layout.addWidget(tile, *divmod(index, across))
        tiles = [*people, *self.others]
        for before, after in pairwise([*tiles, ui.change, ui.buttons]):
            self.setTabOrder(before, after)
        ui.change.setVisible(self._seated_member is not None)
        next((tile for tile in tiles if tile.isChecked()), tiles[0]).setFocus()

    @property
    def _seated_member(self) -> Person | None:
        member = self._people.find(self._sitting.person) if self._sitting else None
        return member if member and member.is_offered else None

    def _offer(self, offer: SeatOffer) -> ChoiceTile:
        tile = self._new_tile(offer.drawing, partial(self._choose, offer.seat))
        tile.setText(offer.caption)
        tile.show_detail(offer.detail)
        tile.setCheckable(True)
        return tile

    def _new_tile(self, drawing: Drawing, act: Callable[[], object]) -> ChoiceTile:
        tile = ChoiceTile(self)
        tile.setProperty("designedSize", _TILE)
        tile.show_drawing(drawing)
        tile.clicked.connect(lambda: act())
        return tile

    def _choose(self, seat: Seat | None) -> None:
        self.accept()
        self.chosen.emit(seat)

    def _edit(self, member: Person | None) -> None:
        dialog = MemberDialog(self._people, member, self)
        dialog.taken_off.connect(self.taken_off)
        if member is None:
            dialog.kept.connect(lambda new: self._choose(new.seat))
        else:
            dialog.kept.connect(self.accept)
            dialog.taken_off.connect(self.accept)
        dialog.open()

    def _draw_plus(self, painter: QPainter, rect: QRectF) -> None:
        colours = Theme.of(self).colours
        with paint.transformed(painter, rect.center(), paint.inside(rect, 1).width() / 100):
            paint.disc(painter, QPointF(), 40, colours.accent)
            for arm in (QPointF(18, 0), QPointF(0, 18)):
                paint.line(painter, -arm, arm, paint.pen(colours.on_accent, 9))
