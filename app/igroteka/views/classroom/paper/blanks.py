"""Draws the lines and the boxes that pupils fill in."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.views.classroom.paper.parts import BLACK, SMALL, THIN
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint


def draw_blank(painter: QPainter, rect: QRectF, label: str) -> None:
    """Draw a label, and after it a line to write on."""
    words = QRectF(rect.left(), rect.bottom() - 44, lettering.width(label) * SMALL + 16, 44)
    paint.write(painter, words, label, BLACK, SMALL, align=paint.LEFT)
    paint.line(painter, words.bottomRight(), rect.bottomRight(), THIN)


def draw_tick_boxes(
    painter: QPainter, rect: QRectF, choices: Sequence[str], size: int = SMALL
) -> None:
    """Draw the choices side by side, each with an empty box before it."""
    widths = [(lettering.width(choice) + 2.4) * size for choice in choices]
    row = QRectF(rect)
    row.setWidth(min(rect.width(), sum(widths) * 1.2))
    for place, choice in zip(paint.columns(row, *widths), choices, strict=True):
        box = paint.around(QPointF(place.left() + size / 2, place.center().y()), size)
        paint.box(painter, box, 0, None, THIN)
        label = place.adjusted(size * 1.4, 0, -6, 0)
        paint.write(painter, label, choice, BLACK, size, align=paint.LEFT)
