"""Draws a table on the blackboard, large enough to read from the back of the room."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.inks import Inks

_LOWEST_ROW, _HIGHEST_ROW = 27, 62
_HEADING_HEIGHT = 52


@dataclass(frozen=True)
class Table:
    """Rows that do not fit under each other go side by side, with only the `essential` columns."""

    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    lit: frozenset[int] = frozenset()
    essential: tuple[int, ...] = ()

    def sentences(self) -> Sequence[str]:
        pairs = (zip(self.headings, row, strict=True) for row in self.rows)
        return [", ".join(f"{name}: {cell}" for name, cell in row if cell) for row in pairs]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        panels = math.ceil(len(self.rows) / ((rect.height() - _HEADING_HEIGHT) // _LOWEST_ROW))
        length = math.ceil(len(self.rows) / panels)
        height = min(_HIGHEST_ROW, (rect.height() - _HEADING_HEIGHT) / length)
        columns = (panels > 1 and self.essential) or range(len(self.headings))
        widths = [self._width_of(column) for column in columns]
        used = paint.around(
            rect.center(), min(rect.width(), 1100 * panels), _HEADING_HEIGHT + height * length
        )
        for panel, area in enumerate(paint.columns(used, *[1] * panels, gap=16)):
            size = max(lettering.SMALLEST_TEXT, int(min(height * 0.6, area.width() / sum(widths))))
            line = QRectF(area.left(), area.top(), area.width(), _HEADING_HEIGHT)
            for column, cell in zip(columns, paint.columns(line, *widths), strict=True):
                paint.write(painter, cell, self.headings[column], inks.muted)
            painter.setPen(paint.pen(inks.line, 2))
            painter.drawLine(QLineF(line.bottomLeft(), line.bottomRight()))
            for index in range(panel * length, min(len(self.rows), (panel + 1) * length)):
                line = QRectF(area.left(), line.bottom(), area.width(), height)
                is_lit = index in self.lit
                if is_lit or index % length % 2:
                    paint.box(
                        painter, paint.grown(line, 0, -0.5), 4, inks.lit if is_lit else inks.card
                    )
                ink = inks.on_lit if is_lit else inks.text
                for column, cell in zip(columns, paint.columns(line, *widths), strict=True):
                    paint.write(painter, cell, self.rows[index][column], ink, size, bold=not column)

    def _width_of(self, column: int) -> float:
        """Return the column's width in text heights. A heading may take two lines."""
        heading = self.headings[column]
        cells = [lettering.width(row[column], bold=not column) for row in self.rows]
        words = [lettering.width(word) for word in heading.split(" ")]
        return max(*cells, *words, lettering.width(heading) * 0.65) + 0.4
