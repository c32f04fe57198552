"""Show a lesson's timer and the name picked beside a scene that has no room for them."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGraphicsScene, QWidget

from igroteka.views import errors
from igroteka.views.drawing import painting as paint
from igroteka.views.scene import corner
from igroteka.views.scene.corner import Corner, CornerNote
from igroteka.views.theme import Theme

_MARGIN = 3


class CornerView(QWidget):
    """This widget draws a `Corner` at its right end, at its own full height."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.note: CornerNote | None = None
        self._part = Corner(QGraphicsScene(self))

    def show_note(self, note: CornerNote | None) -> None:
        if note != self.note:
            self.note = note
            self.update()

    @errors.reported()
    def paintEvent(self, event: QPaintEvent) -> None:
        if self.note:
            self._part.theme, scale = Theme.of(self), self.height() / (corner.HEIGHT + 2 * _MARGIN)
            room = QRectF(0, 0, self.width() / scale, self.height() / scale)
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.scale(scale, scale)
                self._part.draw(painter, paint.grown(room, -2 * _MARGIN, -_MARGIN), self.note)
