"""Draw an outcome's cell, which shows if it belongs to the event or fails the condition."""

from decimal import Decimal

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lab.apparatus import Apparatus, Thing
from igroteka.views.classroom.devices import draw_thing, view_of_device
from igroteka.views.classroom.lab import wording
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import draw_card
from igroteka.views.drawing.inks import Inks

_LEAST_NUMBERED = 44
THING_HEIGHT = 1.4
"""An outcome's picture is this many text heights high, so its label is as large as the text."""


def draw_cell(painter: QPainter, rect: QRectF, inks: Inks, *, is_hit: bool, counts: bool) -> str:
    """Draw the cell, and return the ink to write on it with. It can be read without colour."""
    side = min(rect.width(), rect.height())
    radius = min(10, side / 6)
    if not counts:
        stroke = paint.grown(rect, -radius / 2)
        paint.line(painter, stroke.bottomLeft(), stroke.topRight(), paint.pen(inks.line, 2))
        paint.box(painter, rect, radius, None, paint.pen(paint.faded(inks.line, 0.45), 1))
        return inks.muted
    if is_hit:
        edge = min(4, side / 13)
        paint.slab(painter, paint.grown(rect, 0.5 - edge / 2), radius, inks.lit, inks.text, edge)
        return inks.on_lit
    paint.slab(painter, rect, radius, inks.card, inks.line, 1.2)
    return inks.text


def draw_tag(
    painter: QPainter, rect: QRectF, text: str, inks: Inks, size: int, *, lit: bool = False
) -> None:
    """Draw a card with a bold text on it."""
    draw_card(painter, rect, inks, lit=lit)
    inner = paint.grown(rect, -rect.height() / 8, 0)
    paint.write(painter, inner, text, inks.on_lit if lit else inks.text, size, bold=True)


def near(row: QRectF, x: float, width: float) -> QRectF:
    """Return a part of the row, no wider than that, with its middle as near to `x` as can be."""
    width = min(row.width(), width)
    left = min(max(row.left(), x - width / 2), row.right() - width)
    return QRectF(left, row.top(), width, row.height())


def draw_result(
    painter: QPainter, rect: QRectF, apparatus: Apparatus, thing: Thing, ink: str
) -> None:
    """Draw an outcome's picture, or a plain number if the picture would make that too small."""
    if is_plain(rect, apparatus, thing):
        size = max(lettering.SMALLEST_TEXT, rect.height() / THING_HEIGHT)
        paint.write(painter, rect, wording.thing_name(thing), ink, size, bold=True)
    else:
        draw_thing(painter, rect, apparatus, thing)


def is_plain(rect: QRectF, apparatus: Apparatus, thing: Thing) -> bool:
    if isinstance(thing, str) or view_of_device(apparatus).has_small_outcomes:
        return False
    return isinstance(thing, Decimal) or min(rect.width(), rect.height()) < _LEAST_NUMBERED


def thing_width(thing: Thing) -> float:
    """Return the width of an outcome's picture, in text heights."""
    if isinstance(thing, str):
        return THING_HEIGHT
    margin = 0.45 if isinstance(thing, Decimal) else 0.1
    return max(THING_HEIGHT, lettering.width(wording.thing_name(thing), bold=True) + margin)
