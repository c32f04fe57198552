"""A callout points at a square, from the side on which it hides least."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import LEMON, WHITE
from igroteka.views.ludo.colours import INK
from igroteka.views.ludo.geometry import Geometry
from igroteka.views.ludo.shapes import draw_burst
from igroteka.views.scene.part import Part

_WIDTH, _HEIGHT = 300, 150
_RISE, _SHIFT = 130, 118
_LABEL_HEIGHT, _LABEL_MARGIN = 34, 14


class CalloutState(NamedTuple):
    words: str
    tip: QPointF
    """The tail or the line points here, measured from the callout's corner."""


class TauntBubble(Part[CalloutState]):
    """A piece that captures another teases it in this speech bubble."""

    bleed = 30

    def say(self, words: str, speaker: QPointF, within: QRectF, spared: QRectF) -> None:
        """Show the words above or below the speaker, wherever they hide least of `spared`."""
        places = (
            paint.around(speaker + QPointF(x, y), _WIDTH, _HEIGHT)
            for y in (-_RISE, _RISE)
            for x in (0, -_SHIFT, _SHIFT)
        )

        def harm(place: QRectF) -> float:
            return round(overlap(place, spared)) - 2 * round(overlap(place, within))

        place = min(places, key=harm)
        tip = speaker + QPointF(0, 32 if place.top() > speaker.y() else -32)
        self.show_in(place, CalloutState(words, tip - place.topLeft()))

    def draw(self, painter: QPainter, rect: QRectF, state: CalloutState) -> None:
        middle, half = rect.center(), QPointF(26, 0)
        paint.use(painter, LEMON, paint.pen(INK, 4))
        painter.drawPolygon([middle - half, state.tip, middle + half])
        draw_burst(painter, rect, LEMON)
        words = paint.around(middle, _WIDTH * 0.66, _HEIGHT * 0.56)
        paint.write(painter, words, state.words, INK, 36, bold=True, wrap=True)


class Label(Part[CalloutState]):
    """This shows a word beside a square."""

    bleed = 40
    cached = False
    is_light = False

    def attach(self, geometry: Geometry, square: QPointF, words: str, spared: list[QRectF]) -> None:
        """Put the label on the side of the square where it hides least of `spared`."""
        cell = geometry.cell
        width = lettering.width(words, bold=True) * lettering.SMALLEST_TEXT + 2 * _LABEL_MARGIN
        across, down = cell * 0.75 + width / 2, cell * 0.95 + _LABEL_HEIGHT / 2
        offsets = [(x * across, y * down) for y in (0, -1, 1) for x in (0, 1, -1) if x or y]
        places = (paint.around(square + QPointF(*each), width, _LABEL_HEIGHT) for each in offsets)

        def harm(place: QRectF) -> tuple[bool, int]:
            return not geometry.area.contains(place), round(overlap(place, *spared))

        place = min(places, key=harm)
        edge = QLineF(square, nearest_in(place, square))
        edge.setLength(cell * 0.56)
        self.show_in(place, CalloutState(words, edge.p2() - place.topLeft()))

    def draw(self, painter: QPainter, rect: QRectF, state: CalloutState) -> None:
        fill, ink = (WHITE, INK) if self.is_light else (INK, WHITE)
        root = nearest_in(paint.grown(rect, -12), state.tip)
        paint.line(painter, root, state.tip, paint.pen(WHITE, 7))
        paint.line(painter, root, state.tip, paint.pen(INK, 4))
        paint.box(painter, rect, 16 if self.is_light else 4, fill, paint.pen(ink, 2.5))
        paint.write(painter, paint.grown(rect, -6, -1), state.words, ink, bold=True)


def overlap(area: QRectF, *others: QRectF) -> float:
    """Return the sum of the areas that the rectangle shares with each of the others."""
    return sum(part.width() * part.height() for part in map(area.intersected, others))


def nearest_in(rect: QRectF, point: QPointF) -> QPointF:
    x = min(max(point.x(), rect.left()), rect.right())
    return QPointF(x, min(max(point.y(), rect.top()), rect.bottom()))
