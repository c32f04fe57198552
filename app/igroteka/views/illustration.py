"""A widget that shows a vector drawing."""

from collections.abc import Callable

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from igroteka.views import errors

Drawing = Callable[[QPainter, QRectF], None]


class Illustration(QWidget):
    """Hands the drawing a rectangle of the widget's shape that holds at least `units`."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._drawing: Drawing | None = None
        self._units = QSizeF()

    def show_drawing(self, drawing: Drawing, units: QSizeF) -> None:
        self._drawing, self._units = drawing, units
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._drawing is None:
            return
        size = QSizeF(self.size()).scaled(
            self._units, Qt.AspectRatioMode.KeepAspectRatioByExpanding
        )
        scale = self.width() / size.width()
        with QPainter(self) as painter, errors.reported():
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            self._drawing(painter, QRectF(0, 0, size.width(), size.height()))
