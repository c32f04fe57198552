"""All drawings share these shapes and layouts. A scene is at least 720 units high."""

import math
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QColor, QLinearGradient, QPainter, QPainterPath, QPen, QPolygonF

from igroteka.views.drawing import lettering
from igroteka.views.drawing.palette import BLACK, CYAN

CENTRE = Qt.AlignmentFlag.AlignCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter

# Made once, as PySide takes longer to choose among their constructors than to copy one.
_NO_PEN, _NO_BRUSH = QPen(Qt.PenStyle.NoPen), QBrush()
_ROUND_PEN = QPen(QBrush(BLACK), 1, c=Qt.PenCapStyle.RoundCap, j=Qt.PenJoinStyle.RoundJoin)

Ink = QColor | str
Fill = Ink | QBrush | QLinearGradient
Corner = tuple[float, float]


def faded(ink: Ink, opacity: float) -> QColor:
    colour = QColor(ink)
    colour.setAlphaF(opacity)
    return colour


def gradient(rect: QRectF, *inks: Ink, across: bool = False) -> QLinearGradient:
    result = QLinearGradient(rect.topLeft(), rect.topRight() if across else rect.bottomLeft())
    for index, ink in enumerate(inks):
        result.setColorAt(index / (len(inks) - 1), QColor(ink))
    return result


def pen(ink: Ink, width: float, style: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    result = QPen(_ROUND_PEN)
    result.setColor(ink)
    result.setWidthF(width)
    result.setStyle(style)
    return result


def use(painter: QPainter, fill: Fill | None, outline: QPen | None = None) -> None:
    painter.setPen(outline or _NO_PEN)
    painter.setBrush(_NO_BRUSH if fill is None else QColor(fill) if isinstance(fill, str) else fill)


def line(painter: QPainter, start: QPointF, end: QPointF, stroke: QPen) -> None:
    painter.setPen(stroke)
    painter.drawLine(start, end)


def box(
    painter: QPainter, rect: QRectF, radius: float, fill: Fill | None, outline: QPen | None = None
) -> None:
    use(painter, fill, outline)
    painter.drawRoundedRect(rect, radius, radius)


def slab(
    painter: QPainter, rect: QRectF, radius: float, fill: Fill, edge: Ink, width: float
) -> None:
    """Draw an opaque box with an edge as one shape on another, which is twice as fast as a pen."""
    box(painter, grown(rect, width / 2), radius + width / 2, edge)
    box(painter, grown(rect, -width / 2), radius - width / 2, fill)


def plate(
    painter: QPainter, rect: QRectF, radius: float, top: Ink, bottom: Ink, rim: Ink, width: float
) -> None:
    """Draw a box that is shaded from top to bottom, with a rim of that width."""
    box(painter, rect, radius, gradient(rect, top, bottom), pen(rim, width))


def polygon(painter: QPainter, fill: Fill, *corners: Corner) -> None:
    use(painter, fill)
    painter.drawPolygon([QPointF(*corner) for corner in corners])


def polyline(painter: QPainter, stroke: QPen, *corners: Corner) -> None:
    painter.setPen(stroke)
    painter.drawPolyline([QPointF(*corner) for corner in corners])


def disc(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    fill: Fill | None,
    outline: QPen | None = None,
) -> None:
    use(painter, fill, outline)
    painter.drawEllipse(centre, radius, radius)


def star(centre: QPointF, tips: int, outer: float, inner: float) -> QPolygonF:
    """Return a star that points up, with its tips at one radius and its notches at the other."""
    corners = [(math.pi * each / tips, inner if each % 2 else outer) for each in range(2 * tips)]
    return QPolygonF([centre + QPointF(math.sin(at), -math.cos(at)) * far for at, far in corners])


@contextmanager
def transformed(
    painter: QPainter, origin: QPointF, scale: float = 1, angle: float = 0
) -> Iterator[None]:
    """Move the origin, scale and turn clockwise, and put the painter back as it was afterwards."""
    painter.save()
    painter.translate(origin)
    painter.scale(scale, scale)
    painter.rotate(angle)
    try:
        yield
    finally:
        painter.restore()


def shadow(painter: QPainter, rect: QRectF, radius: float, depth: float = 6) -> None:
    """Paint a shadow in layers. A graphics effect costs ten times as much a frame."""
    for spread in (0.8, 0.5, 0.2):
        # Only the rim, as the rest is hidden under the thing that casts it.
        rim = grown(rect, depth * (spread - 1) / 2).translated(0, depth * 0.5)
        box(painter, rim, radius, None, pen(faded(BLACK, 0.12), depth * (spread + 1)))


def focus_ring(painter: QPainter, rect: QRectF, radius: float) -> None:
    """Paint a light ring on a dark one, which shows on any ground and in greyscale."""
    box(painter, rect, radius, None, pen(BLACK, 10))
    box(painter, rect, radius, None, pen(CYAN, 6))


def grown(rect: QRectF, by: float, down: float | None = None) -> QRectF:
    down = by if down is None else down
    return rect.adjusted(-by, -down, by, down)


def around(centre: QPointF, width: float, height: float | None = None) -> QRectF:
    height = width if height is None else height
    return QRectF(centre.x() - width / 2, centre.y() - height / 2, width, height)


def inside(rect: QRectF, aspect: float) -> QRectF:
    """Return the largest centred rectangle with that ratio of width to height."""
    width = min(rect.width(), rect.height() * aspect)
    return around(rect.center(), width, width / aspect)


def at_most(rect: QRectF, width: float = math.inf, height: float = math.inf) -> QRectF:
    """Return the middle of the rectangle, no larger than that."""
    return around(rect.center(), min(rect.width(), width), min(rect.height(), height))


def rows(rect: QRectF, *weights: float | None, gap: float = 0) -> list[QRectF]:
    """Split the rectangle by weights. If one is None, it gets the rest and the others are units."""
    spans = _spans(rect.top(), rect.height(), weights, gap)
    return [QRectF(rect.left(), top, rect.width(), height) for top, height in spans]


def columns(rect: QRectF, *weights: float | None, gap: float = 0) -> list[QRectF]:
    spans = _spans(rect.left(), rect.width(), weights, gap)
    return [QRectF(left, rect.top(), width, rect.height()) for left, width in spans]


def _spans(
    start: float, length: float, weights: Sequence[float | None], gap: float
) -> Iterator[tuple[float, float]]:
    room = length - gap * (len(weights) - 1)
    known = [room - sum(filter(None, weights)) if each is None else each for each in weights]
    unit = room / sum(known)
    for index, weight in enumerate(known):
        yield start + sum(known[:index]) * unit + index * gap, weight * unit


def grid(rect: QRectF, across: int, down: int, gap: float = 0) -> list[QRectF]:
    return [
        cell
        for row in rows(rect, *[1] * down, gap=gap)
        for cell in columns(row, *[1] * across, gap=gap)
    ]


def clip_to_frame(painter: QPainter, rect: QRectF) -> None:
    """Clip to the rounded corners of a picture."""
    frame = QPainterPath()
    frame.addRoundedRect(rect, 14, 14)
    painter.setClipPath(frame)


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    ink: Ink,
    size: float = lettering.SMALLEST_TEXT,
    *,
    bold: bool = False,
    align: Qt.AlignmentFlag = CENTRE,
    wrap: bool = False,
    struck: bool = False,
    among: tuple[str, ...] | None = None,
) -> None:
    """Write plain text that never leaves its box, and is never squeezed.

    It shrinks as far as the back row can read, then wraps, and then shrinks on. With `wrap` it
    wraps first. Nothing is cut, unless `among` marks it as a name or a label that a user typed:
    that may be abridged, though never to read like one of those others.
    """
    if text:
        fitted = lettering.fit(text, rect.size(), round(size), bold=bold, wrap=wrap, among=among)
        lettering.draw(painter, rect, fitted, QColor(ink), align, struck)
