"""A ruled table with a row of headings."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from igroteka.views.classroom.paper import pen
from igroteka.views.classroom.paper.page import Block
from igroteka.views.drawing import painting as paint
from igroteka.views.widgets.illustration import Drawing

Cell = str | Drawing
_HEAD = 76


class Column(NamedTuple):
    heading: str
    weight: float = 1
    align: Qt.AlignmentFlag = paint.CENTRE


def table(
    columns: Sequence[Column],
    rows: Sequence[Sequence[Cell]],
    heights: Sequence[float],
    stretch: float = 0,
) -> Block:
    """With a height for each row."""

    def draw(painter: QPainter, rect: QRectF) -> None:
        head, body = paint.rows(rect, _HEAD, rect.height() - _HEAD)
        weights = [column.weight for column in columns]
        for place, column in zip(paint.columns(head, *weights), columns, strict=True):
            pen.write(painter, paint.grown(place, -7, -4), column.heading, pen.TINY, wrap=True)
        for line, row in zip(paint.rows(body, *heights), rows, strict=True):
            pen.rule(painter, line.topLeft(), line.topRight())
            places = paint.columns(line, *weights)
            for place, column, cell in zip(places, columns, row, strict=True):
                inner = paint.grown(place, -12, -2)
                if isinstance(cell, str):
                    pen.write(painter, inner, cell, align=column.align)
                else:
                    cell(painter, inner)
        for place in paint.columns(rect, *weights)[1:]:
            pen.rule(painter, place.topLeft(), place.bottomLeft())
        pen.rule(painter, head.bottomLeft(), head.bottomRight(), 3.5)
        pen.frame(painter, rect, 0, 3.5)

    return Block(_HEAD + sum(heights), draw, stretch)
