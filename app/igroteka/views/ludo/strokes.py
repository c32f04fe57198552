"""The faces are put together from these outlined shapes."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter, QPainterPath

from igroteka.views.drawing import painting as paint
from igroteka.views.ludo.colours import INK

MIRRORED = (-1, 1)
_OUTLINE = 2.4

Segment = tuple[float, ...]
"""A segment is the point that a line leads to, or the three points of a Bézier curve."""


def oval(
    painter: QPainter,
    fill: paint.Ink,
    x: float,
    y: float,
    across: float,
    down: float,
    *,
    outlined: bool = True,
) -> None:
    paint.use(painter, fill, paint.pen(INK, _OUTLINE) if outlined else None)
    painter.drawEllipse(QPointF(x, y), across, down)


def shape(painter: QPainter, fill: str | None, *segments: Segment, outlined: bool = True) -> None:
    path = _path(*segments)
    path.closeSubpath()
    paint.use(painter, fill, paint.pen(INK, _OUTLINE) if outlined else None)
    painter.drawPath(path)


def curve(painter: QPainter, ink: str, width: float, *segments: Segment) -> None:
    paint.use(painter, None, paint.pen(ink, width))
    painter.drawPath(_path(*segments))


def _path(*segments: Segment) -> QPainterPath:
    path = QPainterPath(QPointF(*segments[0]))
    for segment in segments[1:]:
        if len(segment) == 2:
            path.lineTo(*segment)
        else:
            path.cubicTo(*segment)
    return path
