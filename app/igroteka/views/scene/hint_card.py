"""The card on which a hint is laid over a scene."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.views.drawing import painting as paint
from igroteka.views.scene.part import Part
from igroteka.views.theme import Look


class HintCard(Part[str]):
    def draw(self, painter: QPainter, rect: QRectF, state: str) -> None:
        paper, ink = ("#3a2c08", "#fff1b8") if self.look is Look.DARK else ("#fff1b8", "#1f1500")
        paint.box(painter, rect, 14, paper, paint.pen("#6b4a00", 2))
        paint.write(painter, paint.grown(rect, -10, -4), state, ink, 26, wrap=True)
