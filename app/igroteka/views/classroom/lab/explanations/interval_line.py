"""Draw a relative frequency and its interval on a number line, beside the exact chance."""

import math
from fractions import Fraction
from functools import partial
from itertools import cycle

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from igroteka.models.lab.run import Run
from igroteka.views.classroom.lab.explanations import writing
from igroteka.views.drawing import formula, lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.axes import Axis
from igroteka.views.drawing.inks import Inks
from igroteka.views.wording.text import percent, tr

_STEPS = 5
_LEAST_SHARE = 0.06
"""The line shows less than 0 to 1 when the marks would fill less of it than this."""
_MARGIN = 70


def draw_interval(
    painter: QPainter, rect: QRectF, run: Run, inks: Inks, *, shows_exact: bool
) -> None:
    """Draw the number line. At least one of the run's trials must meet its condition."""
    row, exact = run.interval, run.analysis.chance.value
    marks = [row.low, row.high, *([float(exact)] if shows_exact else [])]
    axis = _axis_around(min(marks), max(marks))
    rect = paint.around(rect.center(), rect.width(), min(rect.height(), 260))
    first, second, band, _, last = paint.rows(rect, 40, 32, 62, 28, 40)
    line = band.adjusted(_MARGIN, 0, -_MARGIN, -8)
    x_of = partial(axis.x, line)

    def label(box: QRectF, share: float | Fraction, text: str, ink: str, size: int) -> None:
        width = min(box.width(), lettering.width(text, bold=True) * size + 4)
        left = min(max(box.left(), x_of(share) - width / 2), box.right() - width)
        place = QRectF(left, box.top(), width, box.height())
        paint.write(painter, place, text, ink, size, bold=box is not second)

    label(first, row.estimate, frequency_words(run), inks.text, 32)
    label(second, row.estimate, interval_words(run), inks.text, 26)
    level, middle = line.bottom(), band.top() + band.height() * 0.36
    axis.draw_horizontal(painter, line, paint.pen(inks.text, 3), inks.muted, 22)
    bar = QRectF(x_of(row.low), middle - 10, x_of(row.high) - x_of(row.low), 20)
    paint.box(painter, bar, 0, inks.bar)
    for x in (bar.left(), bar.right()):
        paint.box(painter, paint.around(QPointF(x, middle), 4, 32), 0, inks.bar)
    paint.disc(
        painter, QPointF(x_of(row.estimate), middle), 9, inks.text, paint.pen(inks.ground, 2)
    )
    if shows_exact:
        x = x_of(exact)
        paint.box(painter, QRectF(x - 2, band.top() + 2, 4, level - band.top()), 0, inks.accent)
        _draw_pointer(painter, QPointF(x, level - 10), inks)
        label(last, exact, exact_words(run), inks.accent, 32)


def frequency_words(run: Run) -> str:
    share = run.frequency.value
    places = max(formula.places_for(share) - 2, _interval_places(run))
    figures = [writing.inline(run.frequency), formula.sign_for(share, places + 2)]
    text = " ".join([*figures, percent(share, places)])
    return tr("Relative frequency: {figures}").format(figures=text)


def interval_words(run: Run) -> str:
    row, places = run.interval, _interval_places(run)
    words = tr("95% interval: {low} to {high}")
    return words.format(low=percent(row.low, places), high=percent(row.high, places))


def exact_words(run: Run) -> str:
    share = run.analysis.chance.value
    places = max(formula.places_for(share) - 2, _interval_places(run))
    figures = percent(share, places)
    sign, lowest = formula.sign_for(share, places + 2), formula.spoken([formula.reduced(share)])
    if share.denominator < 10**6:
        figures = f"{lowest} {sign} {figures}"
    elif sign != formula.EQUALS:
        figures = f"{sign} {figures}"
    return tr("Exact chance: {figures}").format(figures=figures)


def _draw_pointer(painter: QPainter, tip: QPointF, inks: Inks) -> None:
    paint.use(painter, inks.accent)
    painter.drawPolygon(QPolygonF([tip, tip + QPointF(11, 19), tip + QPointF(-11, 19)]))


def _interval_places(run: Run) -> int:
    """Return the decimal places that show two digits of the interval's width."""
    return _places((run.interval.high - run.interval.low) / 10)


def _places(step: float) -> int:
    """Return the decimal places that a percentage needs to show a step of that size."""
    return max(0, math.ceil(-math.log10(step * 100) - 1e-9))


def _axis_around(low: float, high: float) -> Axis:
    """Return an axis that holds both values.

    It zooms in few steps, so the bar is seen to shrink.
    """
    step, divisors = Fraction(1, _STEPS), cycle((4, 5, 5))
    while high - low < _LEAST_SHARE * _STEPS * step:
        step /= next(divisors)
    first = round((low + high) / 2 / step - _STEPS / 2)
    first = max(0, min(first, int(1 / step) - _STEPS))
    written = partial(percent, places=_places(float(step)))
    return Axis.linear(first * step, (first + _STEPS) * step, step, written)
