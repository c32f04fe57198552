"""Every chart and number line gets its axes here: where the ticks stand, and how they look."""

import math
from collections.abc import Callable, Mapping, Sequence
from fractions import Fraction
from itertools import count, pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.lettering import SMALLEST_TEXT

Value = float | Fraction

_GAP = 0.4
"""A label stands this many text heights away from its axis."""
_LINE = 1.2
"""A label is given a box this many text heights high."""
_APART = 8


def round_step(length: Value, most_steps: int, least: Value = 0) -> Fraction:
    """Return the smallest step of 1, 2 or 5 times a power of ten that covers the length.

    It does so in `most_steps` or fewer, and is no smaller than `least`.
    """
    needed = max(length / most_steps, least) or 1
    powers = count(math.floor(math.log10(needed)))
    steps = (digit * Fraction(10) ** power for power in powers for digit in (1, 2, 5))
    # Compared as floats, because the float 0.2 is a little more than a fifth.
    return next(step for step in steps if float(step) >= float(needed))


class Axis(NamedTuple):
    """An axis runs from `low` to `high`, and has a label at each of its ticks."""

    low: Value
    high: Value
    ticks: Mapping[Value, str]
    is_logarithmic: bool = False

    @classmethod
    def linear(
        cls, low: Value, high: Value, step: Value, written: Callable[[Fraction], str]
    ) -> "Axis":
        """Make an axis with a tick at each multiple of the step."""
        multiples = range(math.ceil(low / step), math.floor(high / step) + 1)
        values = (Fraction(step) * each for each in multiples)
        return cls(low, high, {value: written(value) for value in values})

    @classmethod
    def logarithmic(cls, reach: Value, written: Callable[[int], str]) -> "Axis":
        """Make an axis with a tick at each power of ten, from 1 until `reach` is covered."""
        values = [10**power for power in range(math.ceil(math.log10(reach)) + 1)]
        return cls(1, values[-1], {value: written(value) for value in values}, is_logarithmic=True)

    def share(self, value: Value) -> float:
        """Return how far along the axis the value lies, from 0 to 1."""
        if self.is_logarithmic:
            return math.log(value / self.low, self.high / self.low)
        return float((value - self.low) / (self.high - self.low))

    def x(self, plot: QRectF, value: Value) -> float:
        return plot.left() + self.share(value) * plot.width()

    def y(self, plot: QRectF, value: Value) -> float:
        return plot.bottom() - self.share(value) * plot.height()

    def margin(self, size: float) -> float:
        """Return the width that `draw_vertical` needs to the left of the plot."""
        return (max(map(lettering.width, self.ticks.values()), default=0) + _GAP) * size + 2

    def draw_vertical(
        self, painter: QPainter, plot: QRectF, pen: QPen, ink: paint.Ink, size: float
    ) -> None:
        """Draw a line across the plot at each tick, and write the labels to the left of it."""
        margin, high = self.margin(size), size * _LINE
        for value, label in self.ticks.items():
            y = self.y(plot, value)
            paint.polyline(painter, pen, (plot.left(), y), (plot.right(), y))
            box = QRectF(plot.left() - margin, y - high / 2, margin - size * _GAP, high)
            paint.write(painter, box, label, ink, size, align=paint.RIGHT)

    def draw_horizontal(
        self,
        painter: QPainter,
        plot: QRectF,
        pen: QPen,
        ink: paint.Ink,
        size: float,
        *,
        bold: bool = False,
    ) -> None:
        """Draw the axis along the bottom of the plot, and write the labels below it."""
        reach = 2 * pen.widthF() + size / 10
        paint.line(painter, plot.bottomLeft(), plot.bottomRight(), pen)
        for value, label in self.ticks.items():
            foot = QPointF(self.x(plot, value), plot.bottom())
            paint.line(painter, foot - QPointF(0, reach), foot + QPointF(0, reach), pen)
            middle = foot + QPointF(0, reach + size * (_LINE + _GAP) / 2)
            box = paint.around(middle, lettering.width(label, bold=bold) * size + 2, size * _LINE)
            paint.write(painter, box, label, ink, size, bold=bold)


class LabelRow(NamedTuple):
    """The labels of equal slots, such as bars, are level if they all fit and otherwise upright."""

    size: float
    height: float
    is_upright: bool = False
    spill: float = 0
    """A long label reaches this far into its neighbours' slots."""

    @classmethod
    def of(cls, texts: Sequence[str], slot: float, size: int, gap: float = _APART) -> "LabelRow":
        longest = max(lettering.width(text, bold=True) for text in texts) or 1
        if (fitting := int(min(size, (slot - gap) / longest))) >= SMALLEST_TEXT:
            return cls(fitting, fitting * 1.15)
        return cls(SMALLEST_TEXT, min(170, longest * SMALLEST_TEXT + 2), is_upright=True)

    @classmethod
    def under_axis(cls, labels: Sequence[str], slot: float, size: int) -> "LabelRow":
        """Fit labels that wrap, or borrow room from short neighbours, before they are turned."""
        if not (row := cls.of(labels, slot, size)).is_upright:
            return row
        widths = [lettering.width(label, bold=True) * SMALLEST_TEXT for label in labels]
        if max(widths) < 1.5 * slot and any(" " in label for label in labels):
            return cls(SMALLEST_TEXT, SMALLEST_TEXT * 2.3)
        spill = (max(widths) - slot) / 2 + _APART
        room = slot - 2 * spill / len(labels) - _APART
        are_apart = all((left + right) / 2 <= room for left, right in pairwise(widths))
        return cls(SMALLEST_TEXT, SMALLEST_TEXT * 1.15, spill=spill) if are_apart else row

    def write(
        self, painter: QPainter, box: QRectF, text: str, ink: str, *, hangs: bool = False
    ) -> None:
        """Write one label. If it is upright, it stands on the box's foot or hangs from its top."""
        if self.is_upright and not (hangs and len(text) <= 2):
            with paint.transformed(painter, box.center(), angle=-90):
                turned = paint.around(QPointF(), box.height(), box.width())
                align = paint.RIGHT if hangs else paint.LEFT
                paint.write(painter, turned, text, ink, self.size, bold=True, align=align)
            return
        box = paint.grown(box, self.spill, 0)
        if self.is_upright:
            # A short label stays level beside a long one.
            box.setHeight(self.size * 1.15)
        paint.write(painter, box, text, ink, self.size, bold=True)
