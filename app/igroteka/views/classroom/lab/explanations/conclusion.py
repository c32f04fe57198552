"""Sum up what a run shows, in words and on a number line beside the exact chance."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from itertools import cycle

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lab.analysis import Ratio
from igroteka.models.lab.apparatus import Apparatus
from igroteka.models.lab.run import Run
from igroteka.models.lab.verdict import Agreement, Mystery, mystery, verdict
from igroteka.views.classroom.devices import draw_thing
from igroteka.views.classroom.lab import wording
from igroteka.views.classroom.lab.explanations import writing
from igroteka.views.classroom.lab.explanations.cells import near
from igroteka.views.drawing import formula, lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.axes import Axis
from igroteka.views.drawing.exhibit import Notice, draw_card
from igroteka.views.drawing.inks import Inks
from igroteka.views.wording.text import as_percent, figure, is_extreme, percent, places_for, tr

_GAP = 8
_MOST_FACES = 8
"""At most this many faces are drawn with their chances, or named as the most frequent."""
_STEPS = 5
_LEAST_SHARE = 0.06
"""The line shows less than 0 to 1 when the marks would fill less of it than this."""
_MARGIN = 70


@dataclass(frozen=True)
class ConclusionExhibit:
    """While a secret die is unsolved it shows no exact figure, as that would tell the weights."""

    run: Run

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        secret = mystery(self.run)
        headline, text = self._words(secret)
        if not self.run.frequency.below:
            Notice(headline, text).draw(painter, rect, inks)
            return
        is_open = secret is None or secret.is_solved
        die = secret.die if secret and secret.is_solved else None
        notes = " ".join(self._notes(secret))
        heights = [140, 230, *([70] if die else []), *([60] if notes else [])]
        card, line, *feet = paint.rows(rect, *heights, gap=_GAP)
        draw_card(painter, card, inks)
        above, below = paint.rows(paint.grown(card, -16, -6), 4, 5)
        paint.write(painter, above, headline, inks.accent, 42, bold=True)
        paint.write(painter, below, text, inks.text, 26, wrap=True)
        _draw_interval(painter, line, self.run, inks, shows_exact=is_open)
        if die:
            _draw_weights(painter, feet[0], die, inks)
        if notes:
            draw_card(painter, feet[-1], inks)
            paint.write(painter, paint.grown(feet[-1], -12, -2), notes, inks.text, 28)

    def sentences(self) -> Sequence[str]:
        run, secret = self.run, mystery(self.run)
        said = list(self._words(secret))
        if not run.frequency.below:
            return said
        said += [_frequency_words(run), _interval_words(run)]
        if secret is None or secret.is_solved:
            said.append(_exact_words(run))
        if secret and secret.is_solved:
            chances = (f"{face}: {writing.inline(each)}" for face, each in _chances(secret.die))
            said.append(tr("The true chances:") + " " + "; ".join(chances))
        return [*said, *self._notes(secret)]

    def _words(self, secret: Mystery | None) -> tuple[str, str]:
        if secret is None or not self.run.frequency.below:
            return _verdict_words(self.run)
        if secret.is_solved:
            return _leaders_words(secret), " ".join(_verdict_words(self.run))
        return _leaders_words(secret), tr(
            "The differences may just be luck. Run more trials to uncover the secret."
        )

    def _notes(self, secret: Mystery | None) -> list[str]:
        analysis, mean, notes = self.run.analysis, self.run.mean, []
        if analysis.inquiry.payoff and mean is not None and analysis.expected is not None:
            words = tr("Average payoff per trial: {amount}.")
            notes.append(words.format(amount=figure(mean)))
            if secret is None or secret.is_solved:
                words = tr("Expected: {amount}.")
                notes.append(words.format(amount=figure(analysis.expected)))
        if analysis.inquiry.has_secret and secret is None:
            notes.append(tr("This run does not count the faces, so the weights stay secret."))
        return notes


def _verdict_words(run: Run) -> tuple[str, str]:
    match verdict(run):
        case Agreement.NO_TRIALS if run.passed_over:
            text = tr("{trials} so far. Run more, as only those that meet it count.")
            text = text.format(trials=wording.trials(run.trials))
            return tr("No trial has met the condition yet."), text
        case Agreement.NO_TRIALS:
            return tr("No trials yet."), tr("Run some trials, and see what they show.")
        case Agreement.FORCED if run.analysis.chance.above:
            return tr("The event is certain."), tr("It happened in every trial, and always will.")
        case Agreement.FORCED:
            return tr("The event is impossible."), tr("It happened in no trial, and never will.")
        case Agreement.TOO_FEW:
            return tr("Too few trials to tell."), tr(
                "This event needs more. So far, luck alone can put the frequency "
                "far from the chance."
            )
        case Agreement.AGREES:
            return tr("The trials agree with the exact chance."), tr(
                "It lies inside the interval. More trials make the interval narrower."
            )
        case Agreement.OUTSIDE:
            return tr("The exact chance is outside the interval."), tr(
                "That happens by chance in about one run in twenty. Try another run."
            )
        case Agreement.FAR_OUTSIDE:
            return tr("The trials are far from the exact chance."), tr(
                "Chance alone does that in fewer than one run in a thousand. Check any tallies."
            )


def _leaders_words(secret: Mystery) -> str:
    if len(secret.ahead) == 1:
        return tr("Face {face} clearly comes up most often.").format(face=secret.ahead[0])
    if not secret.is_solved:
        return tr("No face is clearly the most frequent yet.")
    if len(secret.ahead) == len(secret.die.device.weights):
        return tr("All faces come up about equally often.")
    if len(secret.ahead) > _MOST_FACES:
        return tr("Several faces share the lead.")
    return tr("Faces {faces} come up most often.").format(faces=", ".join(map(str, secret.ahead)))


def _chances(die: Apparatus) -> list[tuple[int, Ratio]]:
    device = die.device
    return [(face, Ratio(weight, device.total)) for face, weight in device.weights.items()]


def _draw_weights(painter: QPainter, rect: QRectF, die: Apparatus, inks: Inks) -> None:
    """Draw the die's true chances. If it has many faces, draw only the likeliest."""
    draw_card(painter, rect, inks)
    chances, heading = _chances(die), tr("The true chances:")
    if len(chances) > _MOST_FACES:
        chances = sorted(chances, key=lambda each: -each[1].above)[: _MOST_FACES - 2]
        heading = tr("The highest true chances:")
    words, *boxes = paint.columns(paint.grown(rect, -10, -4), 2.1, *[1] * len(chances), gap=6)
    paint.write(painter, words, heading, inks.text, 24, wrap=True)
    for (face, chance), box in zip(chances, boxes, strict=True):
        picture, figure = paint.columns(box, 4, 5)
        draw_thing(painter, picture, die, face)
        formula.write(painter, figure, [formula.stacked(chance)], inks.accent, 28, bold=True)


def _draw_interval(
    painter: QPainter, rect: QRectF, run: Run, inks: Inks, *, shows_exact: bool
) -> None:
    """Draw the number line. At least one of the run's trials must meet its condition."""
    row, exact = run.interval, run.analysis.chance.value
    marks = [row.low, row.high, *([float(exact)] if shows_exact else [])]
    axis = _axis_around(min(marks), max(marks))
    first, second, band, _, last = paint.rows(paint.at_most(rect, height=260), 40, 32, 62, 28, 40)
    line = band.adjusted(_MARGIN, 0, -_MARGIN, -8)
    x_of = partial(axis.x, line)

    def label(box: QRectF, share: float | Fraction, text: str, ink: str, size: int) -> None:
        place = near(box, x_of(share), lettering.width(text, bold=True) * size + 4)
        paint.write(painter, place, text, ink, size, bold=box is not second)

    label(first, row.estimate, _frequency_words(run), inks.text, 32)
    label(second, row.estimate, _interval_words(run), inks.text, 26)
    level, middle = line.bottom(), band.top() + band.height() * 0.36
    axis.draw_horizontal(painter, line, paint.pen(inks.text, 3), inks.muted, 22)
    bar = QRectF(x_of(row.low), middle - 10, x_of(row.high) - x_of(row.low), 20)
    paint.box(painter, bar, 0, inks.bar)
    for x in (bar.left(), bar.right()):
        paint.box(painter, paint.around(QPointF(x, middle), 4, 32), 0, inks.bar)
    dot = QPointF(x_of(row.estimate), middle)
    paint.disc(painter, dot, 9, inks.text, paint.pen(inks.ground, 2))
    if shows_exact:
        x = x_of(exact)
        paint.box(painter, QRectF(x - 2, band.top() + 2, 4, level - band.top()), 0, inks.accent)
        foot = level + 9
        paint.polygon(painter, inks.accent, (x, level - 10), (x + 11, foot), (x - 11, foot))
        label(last, exact, _exact_words(run), inks.accent, 32)


def _as_percent(share: Fraction, run: Run) -> tuple[str, str]:
    """Return "=" or "≈", and the share as a percentage no coarser than the run's interval."""
    places = max(places_for(share) - 2, _interval_places(run))
    written = as_percent(share) if is_extreme(share) else percent(share, places)
    return formula.sign_for(share, places + 2), written


def _frequency_words(run: Run) -> str:
    text = " ".join([writing.inline(run.frequency), *_as_percent(run.frequency.value, run)])
    return tr("Relative frequency: {figures}").format(figures=text)


def _interval_words(run: Run) -> str:
    # In whole percents, an interval that holds 33.3% could seem to end before it.
    row, places = run.interval, max(1, _interval_places(run))
    words = tr("95% interval: {low} to {high}")
    return words.format(low=percent(row.low, places), high=percent(row.high, places))


def _exact_words(run: Run) -> str:
    share = run.analysis.chance.value
    sign, figures = _as_percent(share, run)
    if share.denominator < 10**6:
        figures = f"{formula.spoken([formula.reduced(share)])} {sign} {figures}"
    elif sign != formula.EQUALS:
        figures = f"{sign} {figures}"
    return tr("Exact chance: {figures}").format(figures=figures)


def _interval_places(run: Run) -> int:
    """Return the decimal places that show two digits of the interval's width."""
    return _places((run.interval.high - run.interval.low) / 10)


def _places(step: float) -> int:
    """Return the decimal places that a percentage needs to show a step of that size."""
    return max(0, math.ceil(-math.log10(step * 100) - 1e-9))


def _axis_around(low: float, high: float) -> Axis:
    """Return an axis around both values. It zooms in few steps, so the bar is seen to shrink."""
    step, divisors = Fraction(1, _STEPS), cycle((4, 5, 5))
    while high - low < _LEAST_SHARE * _STEPS * step:
        step /= next(divisors)
    first = round((low + high) / 2 / step - _STEPS / 2)
    first = max(0, min(first, int(1 / step) - _STEPS))
    written = partial(percent, places=_places(float(step)))
    return Axis.linear(first * step, (first + _STEPS) * step, step, written)
