"""Draw a bar chart that the back row can read, with each figure written above its bar."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from igroteka.models.lab.apparatus import Apparatus, Thing
from igroteka.views.classroom.devices import draw_thing
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.inks import Inks
from igroteka.views.drawing.legend import write_legend
from igroteka.views.drawing.lettering import SMALLEST_TEXT

MOST_BARS = 31
_WIDEST_SLOT = 190
_LINE = 32
_APART = 8


class Bar(NamedTuple):
    label: str
    height: float
    text: str
    is_lit: bool = False
    earlier: tuple[float, ...] = ()
    exact: float | None = None
    interval: tuple[float, float] | None = None
    thing: tuple[Apparatus, Thing] | None = None
    """This outcome is drawn in place of the label."""


@dataclass(frozen=True)
class Bars:
    across: str
    """This says what the labels stand for."""
    bars: tuple[Bar, ...]

    def sentences(self) -> Sequence[str]:
        return [self.across, *(f"{bar.label}: {bar.text}" for bar in self.bars if bar.text)]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        bars = self.bars
        slot = min(_WIDEST_SLOT, rect.width() / len(bars))
        labels = _Row.of([bar.label for bar in bars], slot, 30, bold=True, can_wrap=True)
        spill = 0.0
        if bars[0].thing:
            labels = _Row(0, min(56, slot - 4), is_upright=False)
        elif labels.is_upright and (spill := _spill([bar.label for bar in bars], slot)):
            labels = _Row(SMALLEST_TEXT, SMALLEST_TEXT * 1.15, is_upright=False)
            slot = min(slot, (rect.width() - 2 * spill) / len(bars))
        texts = _Row.of([bar.text for bar in bars], slot, 34, bold=True)
        # A figure above a taller earlier bar would be read as that bar's.
        own_width = slot * 0.8 * 2 / (len(bars[0].earlier) + 2)
        narrow = _Row.of([bar.text for bar in bars], own_width + _APART, 34, bold=True)
        if is_on_own := bool(bars[0].earlier) and not narrow.is_upright:
            texts = narrow
        title = rect.adjusted(0, rect.height() - _LINE, 0, 0)
        paint.write(painter, title, self.across, inks.muted, 24)
        floor = title.top() - labels.height - 6
        reaches = [
            max(bar.height, *bar.earlier, bar.exact or 0, *(bar.interval or ())) for bar in bars
        ]
        unit = (floor - rect.top() - texts.height - 6) / (max(reaches) or 1)
        left = rect.center().x() - slot * len(bars) / 2
        for index, (bar, reach) in enumerate(zip(bars, reaches, strict=True)):
            place = QRectF(left + index * slot, floor, slot, 0)
            _draw_bar(painter, paint.grown(place, -slot * 0.1, 0), bar, unit, inks)
            top = (max(bar.height, bar.exact or 0) if is_on_own else reach) * unit + 5
            above = place.adjusted(0, -top - texts.height, 0, -top)
            if is_on_own:
                above.translate((slot * 0.8 - own_width) / 2, 0)
            texts.write(painter, above, bar.text, inks.text, paint.LEFT)
            below = place.adjusted(0, 6, 0, 6 + labels.height)
            if bar.thing:
                draw_thing(painter, below, *bar.thing)
            else:
                below = paint.grown(below, spill, 0)
                labels.write(painter, below, bar.label, inks.text, paint.RIGHT)
        painter.setPen(paint.pen(inks.text, 2))
        painter.drawLine(QLineF(left, floor, left + slot * len(bars), floor))


def _spill(labels: Sequence[str], slot: float) -> float:
    """Return how far a long label reaches into its neighbours' slots, or 0 if labels would meet."""
    widths = [lettering.width(label, bold=True) * SMALLEST_TEXT for label in labels]
    spill = (max(widths) - slot) / 2 + _APART
    room = slot - 2 * spill / len(labels) - _APART
    return spill if all((left + right) / 2 <= room for left, right in pairwise(widths)) else 0


class _Row(NamedTuple):
    """A row of texts is written horizontally if they all fit, and otherwise turned upright."""

    size: float
    height: float
    is_upright: bool

    @classmethod
    def of(
        cls, texts: Sequence[str], slot: float, size: int, *, bold: bool, can_wrap: bool = False
    ) -> "_Row":
        longest = max(lettering.width(text, bold=bold) for text in texts) or 1
        if (fitting := int(min(size, (slot - _APART) / longest))) >= SMALLEST_TEXT:
            return cls(fitting, fitting * 1.15, is_upright=False)
        if can_wrap and longest * SMALLEST_TEXT < 1.5 * slot and any(" " in each for each in texts):
            return cls(SMALLEST_TEXT, SMALLEST_TEXT * 2.3, is_upright=False)
        return cls(SMALLEST_TEXT, min(170, longest * SMALLEST_TEXT + 2), is_upright=True)

    def write(
        self, painter: QPainter, rect: QRectF, text: str, ink: str, align: Qt.AlignmentFlag
    ) -> None:
        if self.is_upright and align == paint.RIGHT and len(text) <= 2:
            # A short label stays level beside a long one.
            line = rect.adjusted(0, 0, 0, self.size * 1.15 - rect.height())
            paint.write(painter, line, text, ink, self.size, bold=True)
            return
        if not self.is_upright:
            paint.write(painter, rect, text, ink, self.size, bold=True)
            return
        with paint.transformed(painter, rect.center(), angle=-90):
            turned = paint.around(QPointF(), rect.height(), rect.width())
            paint.write(painter, turned, text, ink, self.size, bold=True, align=align)


def _draw_bar(painter: QPainter, foot: QRectF, bar: Bar, unit: float, inks: Inks) -> None:
    *beside, own = paint.columns(foot, *[1] * len(bar.earlier), 2, gap=1)
    for place, height, ink in zip(beside, bar.earlier, inks.earlier, strict=False):
        paint.box(painter, place.adjusted(0, -height * unit, 0, 0), 0, ink)
    body = own.adjusted(0, -bar.height * unit, 0, 0)
    outline = paint.pen(inks.text, 2) if bar.is_lit and bar.height else None
    paint.box(painter, body, 0, inks.lit if bar.is_lit else inks.bar, outline)
    if bar.interval:
        low, high = (foot.top() - end * unit for end in bar.interval)
        middle, arm = own.center().x(), min(14, own.width() / 3)
        painter.setPen(paint.pen(inks.text, 3))
        painter.drawLine(QLineF(middle, low, middle, high))
        for end in (low, high):
            painter.drawLine(QLineF(middle - arm, end, middle + arm, end))
    if bar.exact is not None:
        level = foot.top() - bar.exact * unit
        draw_exact_mark(painter, QLineF(foot.left() - 2, level, foot.right() + 2, level), inks)


def draw_exact_mark(painter: QPainter, line: QLineF, inks: Inks) -> None:
    for ink, width in ((inks.ground, 8), (inks.accent, 4)):
        painter.setPen(paint.pen(ink, width))
        painter.drawLine(line)


class LegendEntry(NamedTuple):
    text: str
    ink: str
    is_line: bool = False


def draw_legend(painter: QPainter, rect: QRectF, keys: Sequence[LegendEntry], inks: Inks) -> None:
    samples = write_legend(painter, rect, [key.text for key in keys], inks.muted, 26)
    for key, box in zip(keys, samples, strict=True):
        paint.box(painter, paint.around(box.center(), 24, 5 if key.is_line else 20), 2, key.ink)
