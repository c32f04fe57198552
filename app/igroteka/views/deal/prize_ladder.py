"""The prize ladder is the two columns of amounts, and each amount is one of its tiers."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.views.deal.colours import LOW_TIER
from igroteka.views.drawing import lettering, palette
from igroteka.views.drawing import painting as paint
from igroteka.views.scene.part import Part

# Top, bottom, rim and text.
LOW = (*LOW_TIER, palette.LIGHT_BLUE, palette.WHITE)
HIGH = (palette.CRIMSON, palette.MAROON, palette.LIGHT_ORANGE, palette.WHITE)
TOP = (palette.LIGHT_YELLOW, palette.AMBER, palette.CREAM, palette.SOOT)
_MILLION_WIDE = 6.0
"""A million is this many text heights wide. Sizing by it gives all tiers the same text size."""
_GONE = palette.DARK_STEEL
"""An opened amount is written in this dim colour, which still has a contrast of 7:1."""
_PADDING = 7
_LINE, _NAME_SIZE = 23, 26
_TOP_PRIZES = 3


class TierState(NamedTuple):
    amount: str
    label: str
    colours: tuple[str, str, str, str]
    gone: bool = False
    all_labels: tuple[str, ...] = ()
    """A label that has to be abridged must not come to read like another of these."""
    size: float | None = None
    """A tier that is only as wide as its amount is given its text size here."""


def colours_of(tier: int, size: int) -> tuple[str, str, str, str]:
    high = TOP if tier >= size - min(_TOP_PRIZES, size // 4) else HIGH
    return LOW if tier < (size + 1) // 2 else high


def width_for(amounts: tuple[str, ...]) -> float:
    """Return how wide the tiers must be for the back row to read all these amounts."""
    widest = max(lettering.width(amount, bold=True) for amount in amounts)
    return widest * lettering.SMALLEST_TEXT + 2 * _PADDING + 1


def write_prize(painter: QPainter, rect: QRectF, prize: str, ink: str, size: float) -> None:
    """Write a prize in bold. A name of several words takes two lines if it is larger so."""
    widest = max((lettering.width(word, bold=True) for word in prize.split(" ")), default=1)
    on_two_lines = min(size, rect.height() / 2.5, rect.width() / max(1, widest))
    wraps = " " in prize and lettering.width(prize, bold=True) * on_two_lines > rect.width()
    size = max(lettering.SMALLEST_TEXT, int(on_two_lines)) if wraps else size
    paint.write(painter, rect, prize, ink, size, bold=True, wrap=wraps)


def draw_tier(painter: QPainter, rect: QRectF, state: TierState) -> None:
    """Draw a prize by its name if it has one, with any amount below that where there is room."""
    top, bottom, rim, ink = state.colours
    text, radius = paint.grown(rect, -_PADDING, -1), min(12, rect.height() / 3)
    size = state.size or max(22, min(34, rect.height() * 0.6, text.width() / _MILLION_WIDE))
    prize, among = state.label or state.amount, state.all_labels if state.label else None
    # Names wrap before they shrink, so that all tiers have one size of text.
    wraps = bool(state.label) and text.height() > 2.5 * _NAME_SIZE and not state.size
    size = min(size, _NAME_SIZE) if wraps else size
    if state.gone:
        outline = paint.pen(paint.faded(palette.WHITE, 0.2), 1.5)
        paint.box(painter, rect, radius, paint.faded(palette.BLACK, 0.45), outline)
        paint.write(
            painter, text, prize, _GONE, max(22, size * 0.9), wrap=wraps, struck=True, among=among
        )
        return
    paint.plate(painter, rect, radius, top, bottom, rim, 1.5)
    if state.label and state.amount and text.height() >= 2 * _LINE:
        is_long = lettering.width(prize, bold=True) * size > text.width()
        size = lettering.SMALLEST_TEXT if is_long else size
        above = min(2 * size + 10 if is_long else size + 4, text.height() - _LINE)
        text, amount = paint.rows(paint.at_most(text, height=above + _LINE), above, _LINE)
        paint.write(painter, amount, state.amount, ink)
    paint.write(painter, text, prize, ink, size, bold=True, wrap=wraps, among=among)


class Tier(Part[TierState]):
    bleed = 3

    def draw(self, painter: QPainter, rect: QRectF, state: TierState) -> None:
        draw_tier(painter, rect, state)


def draw_grip(tier: int, size: int, painter: QPainter, rect: QRectF) -> None:
    """Draw the handle by which the editor's row is dragged, in the colour that its tier gets."""
    top, bottom, rim, ink = colours_of(tier, size)
    plate = paint.inside(paint.grown(rect, -1), 1)
    paint.plate(painter, plate, plate.height() / 5, top, bottom, rim, 1)
    for line in paint.grid(paint.grown(plate, -plate.width() * 0.27), 1, 3):
        paint.box(painter, paint.at_most(line, height=plate.height() / 15), 1, ink)
