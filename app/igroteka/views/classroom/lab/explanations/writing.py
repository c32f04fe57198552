"""List the ways to write a piece of working, and choose the fullest that can be read."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lab.analysis import Analysis, Ratio
from igroteka.views.drawing import formula
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.formula import EQUALS, TIMES, Formula, Stacked, stacked
from igroteka.views.drawing.lettering import SMALLEST_TEXT
from igroteka.views.wording.text import as_decimal, number, places_for, tr

_MOST_ADDENDS = 12


def fullest(rect: QRectF, forms: Sequence[Formula], *, bold: bool = False) -> Formula:
    """Return the first form that the back row can read there, or else the largest one."""
    return max(forms, key=lambda form: formula.size_in(rect, form, SMALLEST_TEXT, bold=bold))


def write_fullest(
    painter: QPainter, rect: QRectF, forms: Sequence[Formula], ink: str, size: float, *, bold: bool
) -> None:
    formula.write(painter, rect, fullest(rect, forms, bold=bold), ink, size, bold=bold)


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
        own_size = size if EQUALS in line[:1] else size_of(lines)
        formula.write(painter, box, line, ink, own_size, bold=True)


def inline(ratio: Ratio) -> str:
    """Write a ratio as "1/6", for a row that is too low for a stacked fraction."""
    return formula.spoken([stacked(ratio)])


def joined(parts: Formula, sign: str) -> Formula:
    return [each for part in parts for each in (sign, part)][1:]


def decimal(share: Fraction) -> Formula:
    """Return "=" or "≈", and the share as a decimal."""
    return [formula.sign_for(share, places_for(share)), as_decimal(share)]


def chances(ratio: Ratio, name: str = "P") -> list[Formula]:
    """Return the ways to write that a chance of that name equals the ratio."""
    counted, lowest = formula.fractions(ratio), formula.reduced(ratio.value)
    return [[name, EQUALS, *counted], [name, EQUALS, lowest], [name, *decimal(ratio.value)]]


def added_chances(addends: Sequence[int], chance: Ratio) -> list[Formula]:
    """Return the ways to write a chance as the sum of its addends, and then those without them."""
    forms = sums(addends, chance.below)
    return [*(["P", EQUALS, *form, *formula.fractions(chance)] for form in forms), *chances(chance)]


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


def division(analysis: Analysis) -> Formula:
    """Return a conditional chance as a quotient of two chances, and its result."""
    both, condition = map(stacked, analysis.quotient)
    result = formula.reduced(analysis.chance.value)
    return [both, tr("÷", "the sign of division"), condition, EQUALS, result]
