"""Tiles and switches are buttons that draw themselves with the scenes' toolkit."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from igroteka.views import errors
from igroteka.views.theme import Colours, Theme
from igroteka.views.widgets import zoom


class DrawnButton(QAbstractButton):
    """The button takes whatever room its layout gives, and is drawn in scene units."""

    usual_height = 44

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def draw(self, painter: QPainter, area: QRectF, colours: Colours) -> None:
        raise NotImplementedError

    def sizeHint(self) -> QSize:
        return QSize(44, self.usual_height) * zoom.of(self)

    @errors.reported()
    def paintEvent(self, event: QPaintEvent) -> None:
        scale = zoom.scene_unit(self)
        area = QRectF(0, 0, self.width() / scale, self.height() / scale)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            self.draw(painter, area, Theme.of(self).colours)
