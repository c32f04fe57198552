"""This push button shows a vector drawing."""

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QPushButton, QStyle, QStyleOptionButton, QStylePainter, QWidget

from igroteka.views import errors
from igroteka.views.theme import Look
from igroteka.views.widgets import zoom
from igroteka.views.widgets.illustration import Drawing

_MARGIN = 5
_HEIGHT = 60
"""The drawing is given a rectangle of this height."""


class PictureButton(QPushButton):
    """Its text stands under the drawing. Without a drawing it is an ordinary button."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._drawing: Drawing | None = None
        self.setAutoDefault(False)

    def show_drawing(self, drawing: Drawing | None) -> None:
        self._drawing = drawing
        self.update()

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint() if self.text() else QSize()

    @errors.reported()
    def paintEvent(self, event: QPaintEvent) -> None:
        if self._drawing is None:
            super().paintEvent(event)
            return
        option = QStyleOptionButton()
        self.initStyleOption(option)
        margin, colours = _MARGIN * zoom.of(self), Look.of(self).colours
        room = QRectF(self.rect()).adjusted(margin, margin, -margin, -margin)
        with QStylePainter(self) as painter:
            self.style().drawControl(
                QStyle.ControlElement.CE_PushButtonBevel, option, painter, self
            )
            if self.text():
                is_lit = self.isChecked() or self.isDefault()
                painter.setPen(QColor(colours.on_accent if is_lit else colours.text))
                below = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom
                painter.drawText(room.adjusted(-margin, 0, margin, 1), below, self.text())
                room.setHeight(room.height() - self.fontMetrics().height())
            scale = room.height() / _HEIGHT
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(room.topLeft())
            painter.scale(scale, scale)
            self._drawing(painter, QRectF(0, 0, room.width() / scale, _HEIGHT))
