"""A piece that captures another teases it in this speech bubble."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import LEMON
from igroteka.views.ludo.colours import INK
from igroteka.views.ludo.inks import draw_burst
from igroteka.views.scene.part import Part

_WIDTH, _HEIGHT = 300, 150
_RISE, _SHIFT = 130, 118


class BubbleState(NamedTuple):
    words: str
    speaker: QPointF
    """The tail points here, measured from the bubble's corner."""


class TauntBubble(Part[BubbleState]):
    bleed = 30

    def say(self, words: str, speaker: QPointF, within: QRectF, spared: QRectF) -> None:
        """Show the words above or below the speaker, wherever they hide least of `spared`."""
        places = (
            paint.around(speaker + QPointF(x, y), _WIDTH, _HEIGHT)
            for y in (-_RISE, _RISE)
            for x in (0, -_SHIFT, _SHIFT)
        )

        def harm(place: QRectF) -> float:
            return 2 * round(_size(place) - _size(place & within)) + round(_size(place & spared))

        place = min(places, key=harm)
        self.place(place)
        tip = speaker + QPointF(0, 32 if place.top() > speaker.y() else -32)
        self.state = BubbleState(words, tip - self.pos())

    def draw(self, painter: QPainter, rect: QRectF, state: BubbleState) -> None:
        middle, half = rect.center(), QPointF(26, 0)
        paint.use(painter, LEMON, paint.pen(INK, 4))
        painter.drawPolygon([middle - half, state.speaker, middle + half])
        draw_burst(painter, rect, LEMON, INK)
        words = paint.around(middle, _WIDTH * 0.66, _HEIGHT * 0.56)
        paint.write(painter, words, state.words, INK, 36, bold=True, wrap=True)


def _size(rect: QRectF) -> float:
    return rect.width() * rect.height()
