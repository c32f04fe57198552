"""A formula is a line of arithmetic, with its fractions stacked as a pupil writes them."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from igroteka.models.lab.analysis import Ratio
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.wording.text import (
    Number,
    as_decimal,
    as_percent,
    figure,
    figure_places,
    number,
    places_for,
)

EQUALS, NEARLY, TIMES, MINUS = "=", "\N{ALMOST EQUAL TO}", "\N{MIDDLE DOT}", "\N{MINUS SIGN}"
_GAP = 0.32
_STACKED_HEIGHT = 2.3
"""This and the gap between a formula's parts are measured in text heights."""


class Stacked(NamedTuple):
    above: str
    below: str


Formula = Sequence[str | Stacked]


def stacked(ratio: Ratio) -> Stacked:
    """Return the fraction as it was counted, without reducing it."""
    return Stacked(number(ratio.above), number(ratio.below))


def reduced(value: Fraction) -> str | Stacked:
    if value.denominator == 1:
        return number(value)
    return Stacked(number(value.numerator), number(value.denominator))


def fractions(ratio: Ratio) -> Formula:
    """Return a formula such as 10/30 = 1/3, or the fraction alone if it cannot be reduced."""
    lowest = reduced(ratio.value)
    return [stacked(ratio)] if lowest == stacked(ratio) else [stacked(ratio), EQUALS, lowest]


def sign_for(value: Number, places: int) -> str:
    """Return = if that many decimal places show the value exactly, and ≈ if they do not."""
    return EQUALS if (Fraction(value) * 10**places).denominator == 1 else NEARLY


def comes_to(amount: Number) -> Formula:
    """Return "=" and the amount, or "≈" if it is written rounded."""
    return [sign_for(amount, figure_places(amount)), figure(amount)]


def comes_to_percent(share: Fraction) -> Formula:
    """Return "=" and the percentage, or "≈" if it is written rounded."""
    return [sign_for(share, places_for(share)), as_percent(share)]


def all_forms(ratio: Ratio) -> Formula:
    """Return a formula such as 10/30 = 1/3 ≈ 0.333 = 33.3%."""
    share = ratio.value
    if share.denominator == 1:
        return [*fractions(ratio), EQUALS, as_percent(share)]
    sign = sign_for(share, places_for(share))
    return [*fractions(ratio), sign, as_decimal(share), EQUALS, as_percent(share)]


def spoken(formula: Formula) -> str:
    """Return the formula as one line of text, for a screen reader or a label."""
    return " ".join(
        part if isinstance(part, str) else "/".join(map(_bracketed, part)) for part in formula
    )


def _bracketed(term: str) -> str:
    return f"({term})" if any(f" {sign} " in term for sign in ("+", MINUS)) else term


def size_in(rect: QRectF, formula: Formula, size: float, *, bold: bool = False) -> int:
    """Return the largest text size, up to `size`, at which the formula fits the rectangle."""
    height = _STACKED_HEIGHT if any(isinstance(part, Stacked) for part in formula) else 1
    return max(1, int(min(size, rect.width() / length(formula, bold=bold), rect.height() / height)))


def length(formula: Formula, *, bold: bool = False) -> float:
    """Return the formula's width in text heights."""
    return sum(_length(part, bold) + _GAP for part in _as_written(formula)) - _GAP


def write(
    painter: QPainter,
    rect: QRectF,
    formula: Formula,
    ink: paint.Ink,
    size: float,
    *,
    bold: bool = False,
    align: Qt.AlignmentFlag = paint.CENTRE,
) -> None:
    """Draw the formula on one line, shrunk to fit. A stacked fraction is 2.3 text heights tall."""
    size = size_in(rect, formula, size, bold=bold)
    spare = rect.width() - length(formula, bold=bold) * size
    left = rect.left() + spare * {paint.LEFT: 0, paint.RIGHT: 1}.get(align, 0.5)
    for part in _as_written(formula):
        width = _length(part, bold) * size
        line = QRectF(left, rect.center().y() - size * 0.55, width, size * 1.1)
        if isinstance(part, str):
            paint.write(painter, line, part, ink, size, bold=bold)
        else:
            for text, shift in zip(part, (-0.6, 0.62), strict=True):
                paint.write(painter, line.translated(0, shift * size), text, ink, size, bold=bold)
            paint.box(painter, paint.around(line.center(), width, max(1.5, size * 0.07)), 0, ink)
        left = line.right() + _GAP * size


def _as_written(formula: Formula) -> Iterator[str | Stacked]:
    """Yield the parts, with the minus of a negative fraction as a part before its bar."""
    for part in formula:
        if isinstance(part, Stacked) and part.above.startswith(MINUS) and " " not in part.above:
            yield from (MINUS, part._replace(above=part.above.removeprefix(MINUS)))
        else:
            yield part


def _length(part: str | Stacked, bold: bool) -> float:
    if isinstance(part, str):
        return lettering.width(part, bold=bold) + 0.02
    return max(lettering.width(text, bold=bold) for text in part) + 0.25
