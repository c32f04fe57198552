"""A line of working, with its fractions stacked as a pupil writes them."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from igroteka.models.lab.analysis import Ratio
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.wording.text import Number, number, percent

EQUALS, NEARLY, TIMES, MINUS = "=", "\N{ALMOST EQUAL TO}", "\N{MIDDLE DOT}", "\N{MINUS SIGN}"
_GAP = 0.32
_STACKED_HEIGHT = 2.3
"""Both in text heights."""
_MOST_PLACES = 40
"""More than the least chance of any trial needs."""


class Stacked(NamedTuple):
    above: str
    below: str


Formula = Sequence[str | Stacked]


def stacked(ratio: Ratio) -> Stacked:
    """The fraction as it was counted."""
    return Stacked(number(ratio.above), number(ratio.below))


def reduced(value: Fraction) -> str | Stacked:
    if value.denominator == 1:
        return number(value)
    return Stacked(number(value.numerator), number(value.denominator))


def fractions(ratio: Ratio) -> Formula:
    """10/30 = 1/3, or only the first if it cannot be reduced."""
    lowest = reduced(ratio.value)
    return [stacked(ratio)] if lowest == stacked(ratio) else [stacked(ratio), EQUALS, lowest]


def places_for(share: Fraction) -> int:
    """Three, fewer if they are exact, and more where three would round a chance to 0 or 1."""
    for places in range(_MOST_PLACES):
        scaled = share * 10**places
        if scaled.denominator == 1 or (places >= 3 and 1 <= scaled <= 10**places - 1):
            return places
    return _MOST_PLACES


def as_decimal(share: Fraction) -> str:
    return number(share, places_for(share))


def as_percent(share: Fraction) -> str:
    return percent(share, max(0, places_for(share) - 2))


def sign_for(value: Number, places: int) -> str:
    """Whether the value equals what that many decimal places show of it."""
    return EQUALS if (Fraction(value) * 10**places).denominator == 1 else NEARLY


def all_forms(ratio: Ratio) -> Formula:
    """10/30 = 1/3 ≈ 0.333 = 33.3%"""
    share = ratio.value
    if share.denominator == 1:
        return [*fractions(ratio), EQUALS, as_percent(share)]
    sign = sign_for(share, places_for(share))
    return [*fractions(ratio), sign, as_decimal(share), EQUALS, as_percent(share)]


def spoken(formula: Formula) -> str:
    """On one line, for a screen reader or a label."""
    return " ".join(
        part if isinstance(part, str) else "/".join(map(_bracketed, part)) for part in formula
    )


def _bracketed(term: str) -> str:
    return f"({term})" if any(f" {sign} " in term for sign in ("+", MINUS)) else term


def size_in(rect: QRectF, formula: Formula, size: float, *, bold: bool = False) -> int:
    """The largest text size up to that one at which the formula fits."""
    height = _STACKED_HEIGHT if any(isinstance(part, Stacked) for part in formula) else 1
    return max(1, int(min(size, rect.width() / length(formula, bold=bold), rect.height() / height)))


def length(formula: Formula, *, bold: bool = False) -> float:
    """In text heights."""
    return sum(_length(part, bold) for part in formula) + _GAP * (len(formula) - 1)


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
    """On one line, smaller if it must be. Stacked fractions need 2.3 times the size in height."""
    size = size_in(rect, formula, size, bold=bold)
    spare = rect.width() - length(formula, bold=bold) * size
    left = rect.left() + spare * {paint.LEFT: 0, paint.RIGHT: 1}.get(align, 0.5)
    middle = rect.center().y()
    for whole in formula:
        sign, part = _unsigned(whole)
        lead, width = _sign_length(sign, bold) * size, _length(part, bold) * size
        paint.write(
            painter,
            QRectF(left, middle - size * 0.55, lead, size * 1.1),
            sign,
            ink,
            size,
            bold=bold,
        )
        left += lead
        line = QRectF(left, middle - size * 0.55, width, size * 1.1)
        if isinstance(part, str):
            paint.write(painter, line, part, ink, size, bold=bold)
        else:
            for text, shift in zip(part, (-0.6, 0.62), strict=True):
                paint.write(painter, line.translated(0, shift * size), text, ink, size, bold=bold)
            paint.box(painter, paint.around(line.center(), width, max(1.5, size * 0.07)), 0, ink)
        left += width + _GAP * size


def _unsigned(part: str | Stacked) -> tuple[str, str | Stacked]:
    """Take the minus off a negative fraction, as it is written before the bar."""
    if isinstance(part, Stacked) and part.above.startswith(MINUS) and " " not in part.above:
        return MINUS, part._replace(above=part.above.removeprefix(MINUS))
    return "", part


def _sign_length(sign: str, bold: bool) -> float:
    return lettering.width(sign, bold=bold) + _GAP if sign else 0


def _length(whole: str | Stacked, bold: bool) -> float:
    sign, part = _unsigned(whole)
    if isinstance(part, str):
        return lettering.width(part, bold=bold) + 0.02
    return _sign_length(sign, bold) + max(lettering.width(text, bold=bold) for text in part) + 0.25
