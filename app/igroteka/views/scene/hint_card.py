"""A hint is shown on this card, over the scene."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import BRONZE, DARK_BROWN, PALE_YELLOW, SOOT
from igroteka.views.scene.part import Part
from igroteka.views.theme import Theme


class HintCard(Part[str]):
    def draw(self, painter: QPainter, rect: QRectF, state: str) -> None:
        paper, ink = (DARK_BROWN, PALE_YELLOW) if self.theme is Theme.DARK else (PALE_YELLOW, SOOT)
        paint.box(painter, rect, 14, paper, paint.pen(BRONZE, 2))
        words = lettering.with_numbers_attached(state)
        paint.write(painter, paint.grown(rect, -10, -4), words, ink, 26, wrap=True)
