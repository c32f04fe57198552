"""A coin's heads is light and shows a profile. Its tails is darker and shows a figure 1."""

import math
from collections.abc import Mapping
from typing import ClassVar

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from igroteka.models.lab.apparatus import Apparatus, Thing
from igroteka.models.lab.devices.coin import HEADS, TAILS, Coin
from igroteka.views.classroom.device_view import DeviceView, OutcomeWords
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import BROWN, PALE_YELLOW, SAND, TAN, YELLOW
from igroteka.views.wording.text import tr

_FIGURE_ONE = (
    (-4, -54), (16, -54), (16, 36), (36, 36), (36, 54),
    (-32, 54), (-32, 36), (-10, 36), (-10, -26), (-32, -18), (-32, -38),
)  # fmt: skip


class CoinView(DeviceView[Apparatus]):
    model: ClassVar[type[Apparatus]] = Coin

    def kind_name(self) -> str:
        return tr("Coin")

    def name(self) -> str:
        return tr("{count} coin(s)", "", self.apparatus.times).format(count=self.apparatus.times)

    @staticmethod
    def outcome_words() -> Mapping[str, OutcomeWords]:
        heads = OutcomeWords(tr("heads"), tr("H", "the letter for heads"), tr("heads", "several"))
        tails = OutcomeWords(tr("tails"), tr("T", "the letter for tails"), tr("tails", "several"))
        return {HEADS: heads, TAILS: tails}

    def draw_outcome(self, painter: QPainter, rect: QRectF, thing: Thing) -> None:
        centre, radius = rect.center(), rect.width() * 0.48
        metal = (PALE_YELLOW, YELLOW) if thing == HEADS else (SAND, TAN)
        fill, stamp = paint.gradient(rect, *map(self.inks.fill, metal)), self.inks.stroke(BROWN)
        paint.disc(painter, centre, radius, fill, paint.pen(stamp, radius * 0.07))
        ring = paint.pen(paint.faded(stamp, 0.5), radius * 0.03)
        paint.disc(painter, centre, radius * 0.84, None, ring)
        with paint.transformed(painter, centre, radius / 100):
            if thing == HEADS:
                painter.fillPath(_profile(), QColor(stamp))
            else:
                paint.polygon(painter, stamp, *_FIGURE_ONE)

    def draw_device(
        self, painter: QPainter, rect: QRectF, thing: Thing | None, motion: float, index: int
    ) -> None:
        facing = math.cos(motion * math.pi * (5 + index % 3))
        is_heads = index % 2 == 0 if thing is None else (thing == HEADS) == (facing > 0)
        painter.scale(1, max(0.06, abs(facing)))
        self.draw_outcome(painter, rect, HEADS if is_heads else TAILS)


def _profile() -> QPainterPath:
    """Return a head that looks to the right, on a coin of radius 100."""
    path = QPainterPath(QPointF(-42, 62))
    path.cubicTo(-30, 44, -22, 34, -28, 20)
    path.cubicTo(-58, -6, -52, -62, -4, -64)
    path.cubicTo(22, -65, 38, -48, 36, -24)
    for x, y in ((35, -17), (49, 4), (37, 9), (39, 17), (35, 20)):
        path.lineTo(x, y)
    path.cubicTo(40, 38, 28, 39, 14, 36)
    path.cubicTo(10, 48, 18, 56, 26, 66)
    path.quadTo(-8, 80, -42, 62)
    return path
