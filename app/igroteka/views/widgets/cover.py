"""A cover is a large illustration that is drawn once for each size and theme."""

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from igroteka.views import errors
from igroteka.views.theme import Look
from igroteka.views.widgets.illustration import Drawing, Illustration


class Cover(Illustration):
    """It caches its picture, because Qt repaints a whole window when that gains or loses focus."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._picture = QPixmap()
        self._look = Look.LIGHT

    def show_drawing(self, drawing: Drawing, units: QSizeF) -> None:
        self._picture = QPixmap()
        super().show_drawing(drawing, units)

    @errors.reported()
    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if (look := Look.of(self)) is not self._look:
            self._look, self._picture = look, QPixmap()
        if (self._picture.size(), self._picture.devicePixelRatio()) != (self.size() * ratio, ratio):
            self._picture = QPixmap(self.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(Qt.GlobalColor.transparent)
            with QPainter(self._picture) as painter:
                self.draw(painter)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
