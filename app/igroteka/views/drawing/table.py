"""Draws a table on the blackboard or the stage, large enough to read from the back of the room."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.views.drawing import formula, lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.formula import Stacked
from igroteka.views.drawing.inks import Inks
from igroteka.views.drawing.lettering import SMALLEST_TEXT

_LOWEST_ROW, _HIGHEST_ROW = 27, 62
_HEADING_HEIGHT = 52
_FLAT_ROW, _STACKED_ROW = 1.3, 2.6
"""A row of terms is this many text heights high, without and with stacked fractions."""


@dataclass(frozen=True)
class TableExhibit:
    """Rows that do not fit under each other go side by side, with only the `essential` columns."""

    headings: tuple[str, ...]
    rows: tuple[tuple[str | Stacked, ...], ...]
    lit: frozenset[int] = frozenset()
    essential: tuple[int, ...] = ()
    terms_across: int = 0
    """If this is set, the rows are terms in that many panels, each with its result last."""
    hidden: tuple[int, ...] = ()
    """These columns keep their room, and show only question marks."""

    def sentences(self) -> Sequence[str]:
        pairs = (zip(self.headings, map(_text, row), strict=True) for row in self._shown)
        return [", ".join(f"{name}: {cell}" for name, cell in row if cell) for row in pairs]

    def text_size(self, rect: QRectF) -> int:
        """Return the largest text size at which every cell fits."""
        panels, length = self._panels(rect)
        height = (panels[0].height() - _HEADING_HEIGHT) / length
        highest = height / self._row_height if self.terms_across else height * 0.6
        return int(min(highest, panels[0].width() / sum(self._widths(len(panels)).values())))

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        panels, length = self._panels(rect)
        widths, size = self._widths(len(panels)), max(SMALLEST_TEXT, self.text_size(rect))
        shown = self._shown
        heading_size = size if self.terms_across else SMALLEST_TEXT
        for panel, area in enumerate(panels):
            head, body = paint.rows(area, _HEADING_HEIGHT, None)
            for column, cell in zip(widths, paint.columns(head, *widths.values()), strict=True):
                paint.write(painter, cell, self.headings[column], inks.muted, heading_size)
            paint.line(painter, head.bottomLeft(), head.bottomRight(), paint.pen(inks.line, 2))
            indices = range(panel * length, len(self.rows))
            for index, line in zip(indices, paint.grid(body, 1, length), strict=False):
                fill, ink = (inks.lit, inks.on_lit) if index in self.lit else (inks.card, inks.text)
                if index in self.lit or index % length % 2:
                    paint.box(painter, paint.grown(line, 0, -0.5), 4, fill)
                for column, cell in zip(widths, paint.columns(line, *widths.values()), strict=True):
                    text = shown[index][column]
                    if self.terms_across:
                        ink = inks.accent if column == len(widths) - 1 else inks.text
                        formula.write(painter, cell, [text], ink, size)
                    else:
                        paint.write(painter, cell, _text(text), ink, size, bold=not column)

    @property
    def _shown(self) -> list[list[str | Stacked]]:
        return [
            ["?" if column in self.hidden else cell for column, cell in enumerate(row)]
            for row in self.rows
        ]

    @property
    def _row_height(self) -> float:
        is_stacked = any(isinstance(cell, Stacked) for row in self.rows for cell in row)
        return _STACKED_ROW if is_stacked else _FLAT_ROW

    def _panels(self, rect: QRectF) -> tuple[list[QRectF], int]:
        """Return the areas that stand side by side, and how many rows each has room for."""
        most_rows = (rect.height() - _HEADING_HEIGHT) // _LOWEST_ROW
        count = self.terms_across or math.ceil(len(self.rows) / most_rows)
        length = math.ceil(len(self.rows) / count)
        highest = 40 * self._row_height if self.terms_across else _HIGHEST_ROW
        used = paint.at_most(rect, 1100 * count, _HEADING_HEIGHT + highest * length)
        return paint.grid(used, count, 1, gap=16), length

    def _widths(self, panels: int) -> dict[int, float]:
        """Return each shown column's width in text heights. A heading may take two lines."""
        widths = {}
        for column in (panels > 1 and self.essential) or range(len(self.rows[0])):
            heading = self.headings[column]
            if self.terms_across:
                cells = [formula.length([row[column]]) + 0.4 for row in self.rows]
            else:
                texts = (_text(row[column]) for row in self.rows)
                cells = [lettering.width(text, bold=not column) for text in texts]
            words = [lettering.width(word) for word in heading.split(" ")]
            widths[column] = max(*cells, *words, lettering.width(heading) * 0.65) + 0.4
        return widths


def _text(cell: str | Stacked) -> str:
    return formula.spoken([cell])
