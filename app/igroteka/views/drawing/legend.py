"""A legend names the lines or the bars of a chart in one row."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint

_BEFORE_NAME, _AFTER_NAME = 8, 18


def write_legend(
    painter: QPainter, rect: QRectF, names: Sequence[str], ink: paint.Ink, sample_width: float
) -> list[QRectF]:
    """Write the names in a centred row, and return the box before each for its sample."""
    if not names:
        return []
    indent = sample_width + _BEFORE_NAME
    widths = [
        indent + lettering.width(name) * lettering.SMALLEST_TEXT + _AFTER_NAME for name in names
    ]
    row = paint.at_most(rect, sum(widths))
    boxes = paint.columns(row, *widths)
    for name, box in zip(names, boxes, strict=True):
        paint.write(painter, box.adjusted(indent, 0, 0, 0), name, ink, align=paint.LEFT)
    return [QRectF(box.left(), box.top(), sample_width, box.height()) for box in boxes]
