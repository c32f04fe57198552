"""A name tile is a large button with a name on it, which a tap strikes out."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from igroteka.views import errors
from igroteka.views.drawing import lettering
from igroteka.views.theme import Look
from igroteka.views.widgets import zoom

_UNITS = 1.7
"""A pixel at zoom 1 has this many units, so text that wraps at 22 units does so at 13 pixels."""
_LARGEST_TEXT = 28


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
        colours, scale = Look.of(self).colours, zoom.of(self) / _UNITS
        is_struck = self.isChecked()
        area = QRectF(0, 0, self.width() / scale, self.height() / scale).adjusted(2, 2, -2, -2)
        room = area.adjusted(8, 4, -8, -4)
        rim = QPen(
            QColor(
                colours.text if self.hasFocus() else colours.muted if is_struck else colours.line
            )
        )
        rim.setWidth(4 if self.hasFocus() else 2)
        rim.setStyle(Qt.PenStyle.DashLine if is_struck else Qt.PenStyle.SolidLine)
        name = lettering.fit(
            self.accessibleName(), room.size(), _LARGEST_TEXT, wrap=True, among=self._among
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            painter.setPen(rim)
            painter.setBrush(QColor(colours.notice if is_struck else colours.base))
            painter.drawRoundedRect(area, 14, 14)
            ink = QColor(colours.muted if is_struck else colours.text)
            lettering.draw(painter, room, name, ink, Qt.AlignmentFlag.AlignCenter, is_struck)
