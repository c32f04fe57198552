"""Lay out a sample space as a grid, as several grids, or as a list of tiles."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from igroteka.models.lab.analysis import Analysis, Ratio
from igroteka.models.lab.sample_space import OutcomeCell, SampleSpace
from igroteka.views.classroom.lab import wording
from igroteka.views.classroom.lab.explanations.cells import (
    THING_HEIGHT,
    draw_cell,
    draw_result,
    thing_width,
)
from igroteka.views.classroom.lab.explanations.writing import inline
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.inks import Inks

_HEADING = 28
_PANEL_GAP = 12
_MOST_BANDS = 5
_LARGEST_CELL = 3.4
"""A cell grows to at most this many times what it needs at the smallest text size."""
_HEAD = THING_HEIGHT - 0.05
_SPACING = 0.3
"""This and the length before it are measured in text heights."""


@dataclass(frozen=True)
class CellTexts:
    """This decides what is written in the cells."""

    analysis: Analysis
    space: SampleSpace
    shows_values: bool

    def lines(self, cell: OutcomeCell) -> list[str]:
        lines = [wording.short_name(cell.value)] if self.shows_values else []
        if lines and cell.value in cell.outcome and isinstance(cell.value, str):
            lines = [wording.initial(cell.value)]
        if not self.space.is_even:
            lines.append(inline(Ratio(cell.ways, self.analysis.trial.all_ways)))
        return lines

    @cached_property
    def needs(self) -> QSizeF:
        """Return the size that a cell needs, in text heights."""
        kinds = {(cell.value, cell.ways): cell for cell in self.space.cells.values()}
        texts = [self.lines(cell) for cell in kinds.values()]
        widths = [lettering.width(line) for lines in texts for line in lines]
        return QSizeF(max(widths, default=0), 1.1 * len(texts[0]))


@dataclass(frozen=True)
class Grids:
    """Two stages run along the axes. With three stages, each first outcome gets its own grid."""

    content: CellTexts
    area: QRectF
    down: int
    across: int
    """This and the field before it say which stages lie on the two axes."""
    bands: int
    """A long axis is cut into this many panels."""
    abreast: int

    @classmethod
    def choices(cls, content: CellTexts, area: QRectF) -> Iterator["Grids"]:
        axes = content.space.axes
        if len(axes) == 3:
            for abreast in range(1, len(axes[0]) + 1):
                yield cls(content, area, 1, 2, 1, abreast)
        elif len(axes) == 2:
            down, across = sorted((0, 1), key=lambda stage: len(axes[stage]))
            most = len(axes[across]) // (2 * len(axes[down]))
            for bands in range(1, min(_MOST_BANDS, max(1, most)) + 1):
                yield cls(content, area, down, across, bands, 1)

    @property
    def size(self) -> float:
        """Return the largest text size that fits."""
        return min(self._units)

    def draw(self, painter: QPainter, inks: Inks) -> None:
        most, margin = min(lettering.SMALLEST_TEXT * _LARGEST_CELL, self.size * 1.6), self._margin
        (widths, heights), (wide, high) = self._weights, self._units
        whole = paint.around(
            self.area.center() + QPointF(margin, margin) / 2,
            self.abreast * (sum(widths) * min(wide, most) + _PANEL_GAP) - _PANEL_GAP,
            self._stacked * (sum(heights) * min(high, most) + _PANEL_GAP) - _PANEL_GAP,
        )
        if margin:
            self._name_axes(painter, whole, inks)
        places = paint.grid(whole, self.abreast, self._stacked, _PANEL_GAP)
        for index, place in enumerate(places[: self._panels]):
            self._draw_panel(painter, place, index, inks)

    @property
    def has_three_stages(self) -> bool:
        return len(self.content.space.axes) == 3

    @property
    def _panels(self) -> int:
        return len(self.content.space.axes[0]) if self.has_three_stages else self.bands

    @property
    def _margin(self) -> float:
        return 0 if self.has_three_stages else _HEADING

    @property
    def _stacked(self) -> int:
        return math.ceil(self._panels / self.abreast)

    @property
    def _weights(self) -> tuple[list[float], list[float]]:
        """Return the widths of a panel's columns and the heights of its rows, in text heights."""
        axes = self.content.space.axes
        width = max(self.content.needs.width() + 0.2, *map(thing_width, axes[self.across]))
        height = max(self.content.needs.height() + 0.2, _HEAD)
        columns = [width] * math.ceil(len(axes[self.across]) / self.bands)
        heads = [_HEAD] * (2 if self.has_three_stages else 1)
        first = max(map(thing_width, axes[self.down]))
        return [first, *columns], [*heads, *[height] * len(axes[self.down])]

    @property
    def _units(self) -> tuple[float, float]:
        """Return the text sizes at which a panel would fill its width, and its height."""
        widths, heights = self._weights
        width = (self.area.width() - self._margin + _PANEL_GAP) / self.abreast - _PANEL_GAP
        height = (self.area.height() - self._margin + _PANEL_GAP) / self._stacked - _PANEL_GAP
        return width / sum(widths), height / sum(heights)

    def _name_axes(self, painter: QPainter, whole: QRectF, inks: Inks) -> None:
        top = QRectF(whole.left(), whole.top() - _HEADING, whole.width(), _HEADING - 2)
        paint.write(painter, top, wording.stage_name(self.across), inks.muted, 24)
        middle = QPointF(whole.left() - _HEADING / 2 - 1, whole.center().y())
        with paint.transformed(painter, middle, angle=-90):
            side = paint.around(QPointF(), whole.height(), _HEADING - 2)
            paint.write(painter, side, wording.stage_name(self.down), inks.muted, 24)

    def _draw_panel(self, painter: QPainter, rect: QRectF, index: int, inks: Inks) -> None:
        space, stages = self.content.space, self.content.analysis.inquiry.stages
        widths, heights = self._weights
        rows = paint.rows(rect, *heights)

        def draw_head(box: QRectF, stage: int, place: int) -> None:
            box = paint.at_most(box, height=72)
            inset = max(0, min(box.width(), box.height()) - 36) * 0.12 + 0.5
            thing = space.axes[stage][place]
            draw_result(painter, paint.grown(box, -inset), stages[stage], thing, inks.accent)

        if self.has_three_stages:
            title = rows.pop(0)
            width = thing_width(space.axes[0][index]) / _HEAD * title.height()
            length = lettering.width(wording.stage_name(0)) * 24 + width + 10
            if length <= title.width():
                title = paint.around(title.center(), length, title.height())
                paint.write(
                    painter, title, wording.stage_name(0), inks.accent, 24, align=paint.LEFT
                )
                title.setLeft(title.right() - width)
            draw_head(title, 0, index)
        start = 0 if self.has_three_stages else index * (len(widths) - 1)
        columns = range(start, len(space.axes[self.across]))
        for column, box in zip(columns, paint.columns(rows[0], *widths)[1:], strict=False):
            draw_head(box, self.across, column)
        size = min(40, max(min(self.size, lettering.SMALLEST_TEXT), self.size * 0.8))
        for row, line in enumerate(rows[1:]):
            head, *boxes = paint.columns(line, *widths)
            draw_head(head, self.down, row)
            for column, box in zip(columns, boxes, strict=False):
                at = {0: index, self.down: row, self.across: column}
                if cell := space.cells.get(tuple(at[stage] for stage in sorted(at))):
                    frame = paint.grown(box, -min(2.5, box.height() / 30))
                    ink = draw_cell(painter, frame, inks, is_hit=cell.is_hit, counts=cell.counts)
                    _write_lines(painter, box, self.content.lines(cell), ink, size, cell)


@dataclass(frozen=True)
class OutcomeList:
    """Each outcome gets one tile, with the pictures of its stages in a row."""

    content: CellTexts
    things: Sequence[float]
    """These are the widths of the stages' pictures, in text heights."""
    area: QRectF
    abreast: int
    is_tall: bool
    """If this is true, the text stands under the pictures and not beside them."""

    @classmethod
    def choices(cls, content: CellTexts, area: QRectF) -> Iterator["OutcomeList"]:
        count = len(content.space.cells)
        things = [max(map(thing_width, axis)) for axis in content.space.axes]
        for abreast in sorted({math.ceil(count / rows) for rows in range(1, count + 1)}):
            for is_tall in (True, False):
                yield cls(content, things, area, abreast, is_tall)

    @property
    def size(self) -> float:
        """Return the largest text size that fits."""
        area, (width, height) = self.area, self._units
        return min(area.width() / self.abreast / width, area.height() / self._rows / height)

    def draw(self, painter: QPainter, inks: Inks) -> None:
        size, (width, height) = min(self.size, 64), self._units
        width, height = width * size, height * size
        whole = paint.at_most(self.area, self.abreast * width * 1.25, self._rows * height * 1.25)
        stages = self.content.analysis.inquiry.stages
        boxes = paint.grid(whole, self.abreast, self._rows)
        for cell, box in zip(self.content.space.cells.values(), boxes, strict=False):
            frame = paint.grown(box, -size * 0.08)
            ink = draw_cell(painter, frame, inks, is_hit=cell.is_hit, counts=cell.counts)
            inner = paint.grown(paint.around(box.center(), width, height), -_SPACING * size)
            if self.is_tall:
                pictures, words = paint.rows(inner, THING_HEIGHT, self.content.needs.height())
            else:
                pictures, words = paint.columns(inner, sum(self.things), self._text_width)
            pictures = paint.around(pictures.center(), sum(self.things) * size, THING_HEIGHT * size)
            places = paint.columns(pictures, *self.things)
            for place, stage, thing in zip(places, stages, cell.outcome, strict=True):
                draw_result(painter, place, stage, thing, ink)
            if not cell.counts:
                stroke = paint.pen(inks.muted, max(2, size / 12))
                paint.line(painter, pictures.bottomLeft(), pictures.topRight(), stroke)
            _write_lines(painter, words, self.content.lines(cell), ink, min(size, 44), cell)

    @property
    def _rows(self) -> int:
        return math.ceil(len(self.content.space.cells) / self.abreast)

    @property
    def _text_width(self) -> float:
        return self.content.needs.width() + _SPACING if self.content.needs.width() else 0

    @property
    def _units(self) -> tuple[float, float]:
        """Return a tile's width and height, in text heights."""
        things, text = sum(self.things), self._text_width
        if self.is_tall:
            width, height = max(things, text), THING_HEIGHT + self.content.needs.height()
        else:
            width, height = things + text, max(THING_HEIGHT, self.content.needs.height())
        return width + 2 * _SPACING, height + 2 * _SPACING


def _write_lines(
    painter: QPainter, rect: QRectF, lines: Sequence[str], ink: str, size: float, cell: OutcomeCell
) -> None:
    if lines:
        size = int(size)
        block = paint.around(rect.center(), rect.width(), size * 1.1 * len(lines))
        has_room = all(lettering.width(line, bold=True) * size < rect.width() - 8 for line in lines)
        is_bold = cell.is_hit and cell.counts and has_room
        for line, box in zip(lines, paint.grid(block, 1, len(lines)), strict=True):
            paint.write(painter, box, line, ink, size, bold=is_bold)
