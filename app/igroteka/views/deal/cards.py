"""These parts make up the cards that cover the stage during a call and at the end."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from igroteka.views.deal.picture import Line
from igroteka.views.deal.studio import draw_panel
from igroteka.views.drawing import lettering, palette
from igroteka.views.drawing import painting as paint
from igroteka.views.scene.caption import Caption
from igroteka.views.scene.part import Part

PHONE_ASPECT = 1.25


def draw_phone(painter: QPainter, rect: QRectF, ringing: float = 0) -> None:
    """Draw the phone. `ringing` runs from 0 to 1 during one call, and shakes the receiver."""
    _draw_base(painter, rect)
    _draw_receiver(painter, rect, ringing)


@contextmanager
def _on_phone(painter: QPainter, rect: QRectF) -> Iterator[None]:
    """Within the block, paint in red, with the phone centred and 125 units wide."""
    with paint.transformed(painter, rect.center(), paint.inside(rect, PHONE_ASPECT).width() / 125):
        red = paint.gradient(QRectF(0, -45, 1, 90), palette.CORAL, palette.CRIMSON)
        paint.use(painter, red, paint.pen(palette.MAROON, 2))
        yield


def _draw_base(painter: QPainter, rect: QRectF) -> None:
    with _on_phone(painter, rect):
        body = QPainterPath(QPointF(-20, -14))
        body.lineTo(20, -14)
        body.cubicTo(26, 6, 44, 16, 44, 42)
        body.lineTo(-44, 42)
        body.cubicTo(-44, 16, -26, 6, -20, -14)
        painter.drawPath(body)
        paint.disc(painter, QPointF(0, 16), 18, palette.IVORY, paint.pen(palette.MAROON, 2))
        for hole in range(8):
            angle = hole * math.tau / 9
            paint.disc(
                painter,
                QPointF(12 * math.sin(angle), 16 - 12 * math.cos(angle)),
                2.8,
                palette.NIGHT,
            )


def _draw_receiver(painter: QPainter, rect: QRectF, ringing: float) -> None:
    with _on_phone(painter, rect):
        shake = math.sin(ringing * math.tau * 9) * math.sin(ringing * math.pi)
        painter.translate(0, -8 * math.sin(ringing * math.pi))
        painter.rotate(9 * shake)
        receiver = QPainterPath(QPointF(-52, -10))
        receiver.cubicTo(-58, -48, 58, -48, 52, -10)
        receiver.lineTo(28, -12)
        receiver.cubicTo(30, -28, -30, -28, -28, -12)
        receiver.closeSubpath()
        painter.drawPath(receiver)


class Card(Part[bool]):
    """This is the empty panel. It is a part of its own so that it is painted only once."""

    def draw(self, painter: QPainter, rect: QRectF, state: bool) -> None:
        draw_panel(painter, rect)


class Phone(Part[bool]):
    def draw(self, painter: QPainter, rect: QRectF, state: bool) -> None:
        _draw_base(painter, rect)


class Receiver(Part[float]):
    """The receiver shares the phone's rectangle, and shakes in its upper half."""

    cached = False  # It changes with every frame in which it is painted.

    def extent(self, rect: QRectF, state: float) -> QRectF:
        return paint.grown(paint.rows(rect, 1, 1)[0], self.bleed)

    def draw(self, painter: QPainter, rect: QRectF, state: float) -> None:
        _draw_receiver(painter, rect, state)


class Amount(Caption):
    ink, size, bold = palette.GOLD, 76, True
    cached = False  # It changes with every frame while it counts up.


class Order(Part[tuple[Line, ...]]):
    """This lists the teams, from the largest prize down."""

    def draw(self, painter: QPainter, rect: QRectF, state: tuple[Line, ...]) -> None:
        inner = paint.around(rect.center(), rect.width(), min(rect.height(), 104 * len(state)))
        rows = paint.grid(inner, 1, len(state), gap=5 if len(state) < 7 else 3)
        size = max(22, min(48, rows[0].height() * 0.6))
        name_size = max(22, size * 0.65)
        room = rect.width() - 34
        values = max(lettering.width(line.value, bold=True) for line in state)
        # Long amounts take room from the names, which can be abridged.
        for_names = max(room * 0.35, room - values * max(22, min(size, room * 0.55 / values)) - 1)
        for line, row in zip(state, rows, strict=True):
            paint.box(painter, row, 12, palette.GOLD if line.wins else palette.NAVY)
            name, value = paint.columns(
                paint.grown(row, -12, 0), for_names, room - for_names, gap=10
            )
            pale, bright = (
                (palette.NIGHT, palette.NIGHT) if line.wins else (palette.PALE_BLUE, palette.WHITE)
            )
            paint.write(
                painter, name, line.name, pale, name_size, align=paint.LEFT, among=line.rivals
            )
            fitting = max(22, min(size, int(value.width() / values)))
            paint.write(painter, value, line.value, bright, fitting, bold=True, align=paint.RIGHT)
