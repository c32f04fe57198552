"""A spinner is drawn as a wheel with an arrow, and one sector as a tile with its letter."""

import math
from collections.abc import Mapping
from enum import Enum
from itertools import accumulate, pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from igroteka.models.lab.apparatus import Thing
from igroteka.models.lab.devices.spinner import Spinner, SpinnerLimit
from igroteka.views.classroom.device_view import OUTLINE, RIM, DeviceView, WeightLabels, write_label
from igroteka.views.classroom.devices.colours import PAINTS, colour_words
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import LIGHT_YELLOW, MINT, PALE_RED, PERIWINKLE, WHITE
from igroteka.views.wording.text import tr

_NUMBERED_FILLS = (LIGHT_YELLOW, PERIWINKLE, PALE_RED, MINT)
_NARROWEST_LETTERED = 26
_MOST_TICKS = 20


class SpinnerView(DeviceView[Spinner]):
    model = Spinner
    is_drawn_on_sheet = True
    outcome_words = staticmethod(colour_words)

    def kind_name(self) -> str:
        return tr("Spinner")

    def name(self) -> str:
        return tr("{count} spin(s)", "", self.apparatus.times).format(count=self.apparatus.times)

    def sheet_text(self, *, is_drawn: bool) -> str:
        parts = self.contents(with_letters=is_drawn)
        return tr("Sizes of the sectors: {parts}.").format(parts=parts)

    def labels(self) -> Mapping[str, str]:
        return {"numbered": tr("Numbers")}

    def weight_labels(self) -> WeightLabels:
        heading, size = tr("Sizes of the sectors"), tr("Sectors")
        return WeightLabels(heading, tr("Size of the sector “{name}”"), size)

    @staticmethod
    def refusals() -> Mapping[Enum, str]:
        words = tr("There are {first} colours. For more sectors, use numbers.")
        return {SpinnerLimit.COLOURS: words}

    def draw_outcome(self, painter: QPainter, rect: QRectF, thing: Thing) -> None:
        fill, letter = self._paint(thing)
        paint.slab(painter, paint.grown(rect, -1), rect.width() * 0.2, fill, RIM, 1.5)
        write_label(painter, rect, self.outcome_letter(thing), letter, 0.66)

    def draw_device(
        self, painter: QPainter, rect: QRectF, thing: Thing | None, motion: float, index: int
    ) -> None:
        device, radius, line = self.apparatus.device, rect.width() * 0.48, self.inks.stroke(OUTLINE)
        ends = [360 * each / device.total for each in accumulate(self.apparatus.weights, initial=0)]
        wheel, aim = paint.around(QPointF(), 2 * radius), 0.0
        for sector, (start, end) in zip(device.weights, pairwise(ends), strict=True):
            fill, letter = self._paint(sector)
            paint.use(painter, fill, paint.pen(line, radius * 0.025))
            painter.drawPie(wheel, round((90 - start) * 16), round((start - end) * 16))
            arc = math.radians(end - start) * radius
            if arc * 0.74 >= _NARROWEST_LETTERED and radius >= 60:
                size = max(22, min(radius * 0.26, arc * 0.5))
                centre = _towards((start + end) / 2) * radius * 0.76
                place = paint.around(centre, size * 1.5, size * 1.1)
                paint.write(painter, place, self.outcome_letter(sector), letter, size, bold=True)
            if sector == thing:
                aim = (start + end) / 2
        # Pupils count these ticks to find the sizes of the sectors.
        if self.inks.is_paper and device.total <= _MOST_TICKS:
            painter.setPen(paint.pen(line, 2))
            for part in range(device.total):
                edge = _towards(360 * part / device.total) * radius
                painter.drawLine(edge * 0.9, edge)
        rim = paint.pen(self.inks.stroke(RIM), radius * 0.05)
        paint.disc(painter, QPointF(), radius, None, rim)
        painter.rotate(aim - motion * 1080)
        corners = ((0, -0.6), (0.15, -0.3), (0.05, -0.32), (0.05, 0.26))
        arrow = [*corners, *((-x, y) for x, y in reversed(corners))]
        paint.use(painter, line, paint.pen(WHITE, radius * 0.03))
        painter.drawPolygon(QPolygonF([QPointF(x, y) * radius for x, y in arrow]))
        paint.disc(painter, QPointF(), radius * 0.08, WHITE, paint.pen(line, radius * 0.03))

    def _paint(self, sector: Thing) -> tuple[str, str]:
        if isinstance(sector, str):
            fill, letter = PAINTS[sector]
        else:
            fill, letter = _NUMBERED_FILLS[(int(sector) - 1) % len(_NUMBERED_FILLS)], OUTLINE
        return self.inks.fill(fill), self.inks.stroke(letter)


def _towards(degrees: float) -> QPointF:
    """Return the unit vector at that angle, clockwise from the top."""
    return QPointF(math.sin(math.radians(degrees)), -math.cos(math.radians(degrees)))
