"""List the ways to write a piece of working, and choose the fullest that can be read."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter

from igroteka.models.lab.analysis import Ratio
from igroteka.views.drawing import formula
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.formula import EQUALS, TIMES, Formula, Stacked, stacked
from igroteka.views.drawing.lettering import SMALLEST_TEXT
from igroteka.views.wording.text import number, tr

_MOST_ADDENDS = 12
_MOST_PLACES = 12


def fullest(rect: QRectF, forms: Sequence[Formula], *, bold: bool = False) -> Formula:
    """Return the first form that the back row can read there, or else the largest one."""
    return max(forms, key=lambda form: formula.size_in(rect, form, SMALLEST_TEXT, bold=bold))


def write_fullest(
    painter: QPainter,
    rect: QRectF,
    forms: Sequence[Formula],
    ink: str,
    size: float,
    *,
    bold: bool = False,
    align: Qt.AlignmentFlag = paint.CENTRE,
) -> None:
    form = fullest(rect, forms, bold=bold)
    formula.write(painter, rect, form, ink, size, bold=bold, align=align)


def write_in_two_lines(
    painter: QPainter, rect: QRectF, forms: Sequence[Formula], ink: str, size: float
) -> None:
    """Write the fullest form in bold, broken before its second "=" if it has one."""
    boxes = paint.rows(rect, 1, 1)

    def broken(form: Formula) -> list[tuple[QRectF, Formula]]:
        signs = [index for index, part in enumerate(form) if part == EQUALS]
        if len(signs) < 2:
            return [(rect, form)]
        return [(boxes[0], form[: signs[1]]), (boxes[1], form[signs[1] :])]

    def size_of(lines: list[tuple[QRectF, Formula]]) -> int:
        return min(formula.size_in(box, line, size, bold=True) for box, line in lines)

    lines = max(map(broken, forms), key=lambda lines: min(size_of(lines), SMALLEST_TEXT))
    for box, line in lines:
        formula.write(
            painter, box, line, ink, size if EQUALS in line[:1] else size_of(lines), bold=True
        )


def inline(ratio: Ratio) -> str:
    """Write a ratio as "1/6", for a row that is too low for a stacked fraction."""
    return formula.spoken([stacked(ratio)])


def joined(parts: Formula, sign: str) -> Formula:
    return [each for part in parts for each in (sign, part)][1:]


def decimal(share: Fraction) -> Formula:
    """Return "=" or "≈", and the share as a decimal."""
    return [formula.sign_for(share, formula.places_for(share)), formula.as_decimal(share)]


def average(value: Fraction) -> Formula:
    """Return "=" or "≈", and the value to two places, or to as many as tell it from 0."""
    places = next((each for each in (0, 1) if (value * 10**each).denominator == 1), 2)
    while value and abs(value) * 10**places < 1 and places < _MOST_PLACES:
        places += 1
    return [formula.sign_for(value, places), number(value, places)]


def chances(ratio: Ratio) -> list[Formula]:
    """Return the ways to write a chance, each starting with "=" or "≈"."""
    lowest = formula.reduced(ratio.value)
    return [[EQUALS, *formula.fractions(ratio)], [EQUALS, lowest], decimal(ratio.value)]


def sums(addends: Sequence[int], below: int) -> list[Formula]:
    """Return the ways to write a sum of like fractions. Each ends in "=", but the last is empty."""
    if len(addends) < 2:
        return [[]]
    alike = " + ".join(
        number(ways) if count == 1 else f"{count} {TIMES} {number(ways)}"
        for ways, count in Counter(addends).items()
    )
    forms: list[Formula] = [[Stacked(alike, number(below))]]
    if len(addends) <= _MOST_ADDENDS:
        apart = joined([stacked(Ratio(ways, below)) for ways in addends], "+")
        forms = [apart, [Stacked(" + ".join(map(number, addends)), number(below))], *forms]
    return [*([*form, EQUALS] for form in forms), []]


def division(both: Ratio, condition: Ratio) -> Formula:
    return [stacked(both), tr("÷", "the sign of division"), stacked(condition)]
