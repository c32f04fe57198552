"""A caption shows words that change often, in a place much wider than they are."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.scene.part import Part


class Caption(Part[str]):
    """The text is centred. New words repaint only what they and the old ones cover."""

    ink: str
    size: int
    bold = False

    def extent(self, rect: QRectF, state: str) -> QRectF:
        size = self._size_in(rect)
        taken = lettering.fit(state, rect.size(), size, bold=self.bold).size
        return paint.grown(paint.around(rect.center(), taken.width(), taken.height()), self.bleed)

    def draw(self, painter: QPainter, rect: QRectF, state: str) -> None:
        size = self._size_in(rect)
        paint.write(painter, rect, state, self.ink, size, bold=self.bold)

    def _size_in(self, rect: QRectF) -> int:
        return max(lettering.SMALLEST_TEXT, min(self.size, round(rect.height() * 0.9)))
