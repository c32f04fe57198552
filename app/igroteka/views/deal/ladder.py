"""The two columns of amounts."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QPainter

from igroteka.views import painting as paint
from igroteka.views.deal.studio import WHITE
from igroteka.views.part import Part
from igroteka.views.theme import Look

# Top, bottom, rim and text.
LOW = ("#1a4fb0", "#0d2d73", "#6fa5ff", WHITE)
HIGH = ("#a3151f", "#650911", "#f0a04a", WHITE)
TOP = ("#ffe58a", "#e5ad2b", "#fff4c7", "#1d1300")


class RungState(NamedTuple):
    amount: str
    label: str
    colours: tuple[str, str, str, str]
    gone: float = 0
    """From 0 while the amount is in play to 1 when it has left."""


def draw_rung(painter: QPainter, rect: QRectF, state: RungState, *, trace: bool = True) -> None:
    top, bottom, rim, ink = state.colours
    text, radius = paint.grown(rect, -12, -1), min(12, rect.height() / 3)
    if state.gone > 0:
        paint.box(
            painter,
            rect,
            radius,
            paint.faded("black", 0.3),
            paint.pen(paint.faded(WHITE, 0.16), 1.5),
        )
        if trace:
            paint.write(painter, text, state.amount, "#69729b")
            paint.use(painter, None, paint.pen("#69729b", 1.5))
            painter.drawLine(
                QLineF(text.left(), text.center().y(), text.right(), text.center().y())
            )
    if state.gone < 1:
        painter.save()
        painter.setOpacity(1 - state.gone)
        paint.box(painter, rect, radius, paint.gradient(rect, top, bottom), paint.pen(rim, 1.5))
        if state.label:
            text, label = paint.rows(text, 1, 1)
            paint.write(painter, label, state.label, ink)
        paint.write(
            painter, text, state.amount, ink, max(22, min(34, rect.height() * 0.6)), bold=True
        )
        painter.restore()


class Rung(Part[RungState]):
    bleed = 3

    def draw(self, painter: QPainter, rect: QRectF, state: RungState) -> None:
        # Faint text has no place in the high-contrast look.
        draw_rung(painter, rect, state, trace=self.look is not Look.CONTRAST)
