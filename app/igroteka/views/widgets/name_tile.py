"""A name tile is a large button with a name on it, which a tap strikes out."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from igroteka.views import errors
from igroteka.views.drawing import painting as paint
from igroteka.views.theme import Look
from igroteka.views.widgets import zoom


class NameTile(QAbstractButton):
    """The name is struck out while checked.

    If it is abridged, it still differs from those `among`.
    """

    def __init__(self, name: str, among: tuple[str, ...], parent: QWidget) -> None:
        super().__init__(parent)
        self._among = among
        self.setAccessibleName(name)
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(44, 36) * zoom.of(self)

    @errors.reported()
    def paintEvent(self, event: QPaintEvent) -> None:
        colours, scale = Look.of(self).colours, zoom.scene_unit(self)
        is_struck = self.isChecked()
        area = QRectF(0, 0, self.width() / scale, self.height() / scale).adjusted(2, 2, -2, -2)
        room = area.adjusted(8, 4, -8, -4)
        edge = colours.text if self.hasFocus() else colours.muted if is_struck else colours.line
        dashes = Qt.PenStyle.DashLine if is_struck else Qt.PenStyle.SolidLine
        fill, ink = (colours.notice, colours.muted) if is_struck else (colours.base, colours.text)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            paint.box(painter, area, 14, fill, paint.pen(edge, 4 if self.hasFocus() else 2, dashes))
            name = self.accessibleName()
            paint.write(
                painter, room, name, ink, 28, wrap=True, struck=is_struck, among=self._among
            )
