"""These exhibits show a run's last trial, its counts and its relative frequencies."""

from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lab.analysis import Column, HitOrMiss, Ratio
from igroteka.models.lab.apparatus import Thing
from igroteka.models.lab.inquiry import Aspect
from igroteka.models.lab.problems.counting import Counting
from igroteka.models.lab.problems.repetitions import Repetitions
from igroteka.models.lab.run import Run
from igroteka.models.lab.trial import Outcome
from igroteka.models.spreadsheet import Cell
from igroteka.views.classroom.devices import draw_trial, view_of_device
from igroteka.views.classroom.lab import wording
from igroteka.views.classroom.lab.bars import MOST_BARS, Bar, Bars
from igroteka.views.classroom.lab.explanations.cells import draw_tag
from igroteka.views.classroom.lab.explanations.writing import inline
from igroteka.views.classroom.lab.notes import givens
from igroteka.views.classroom.lab.runs import Runs
from igroteka.views.classroom.problem_view import view_of_problem
from igroteka.views.drawing import formula
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.inks import Inks
from igroteka.views.drawing.table import TableExhibit
from igroteka.views.wording.text import as_decimal, as_percent, number, signed, tr

_MOST_ROWS = 26
_MOST_GIVENS, _GIVEN_HIGH = 3, 44


def _count(run: Run, with_hits: bool) -> str:
    """Say how many trials count, and perhaps how often the event happened in them."""
    hits, counted = run.frequency
    if not with_hits:
        return wording.trials(counted)
    words = tr("The event: {hits} of {trials}")
    parts = [words.format(hits=number(hits), trials=wording.trials(counted))]
    if run.passed_over:
        parts.append(tr("Not counted: {count}").format(count=number(run.passed_over)))
    if run.analysis.inquiry.payoff and run.total is not None:
        parts.append(tr("Won in all: {amount}").format(amount=signed(run.total)))
    return " · ".join(parts)


@dataclass(frozen=True)
class TrialExhibit:
    """This shows the last trial. Until `progress` reaches 1, the counts are those of `before`."""

    run: Run
    before: Run | None = None
    progress: float = 1
    shows_event: bool = True
    seed: int = 0
    """It decides the details with which a word problem acts the trial out."""

    def sentences(self) -> Sequence[str]:
        last, analysis = self.run.last, self.run.analysis
        if last is None:
            return [wording.all_apparatus(analysis.inquiry.apparatus), *givens(analysis)]
        things: Sequence[str]
        if problem := analysis.inquiry.problem:
            things = view_of_problem(problem).trial_sentences(last, self.seed)
        else:
            things = [", ".join(map(wording.thing_name, last))]
        return [*things, self._verdict(last)[0], _count(self.run, self.shows_event)]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        run, apparatus = self.run, self.run.analysis.inquiry.apparatus
        stage, verdict, count = paint.rows(rect, None, 70, 56, gap=6)
        problem = run.analysis.inquiry.problem
        given = [] if problem else givens(run.analysis)[:_MOST_GIVENS]
        stage, *lines = paint.rows(stage, None, *[_GIVEN_HIGH] * len(given))
        for words, line in zip(given, lines, strict=True):
            paint.write(painter, line, words, inks.text, 28)
        if problem:
            view_of_problem(problem, inks).act_out(
                painter, stage, run.last, self.progress, self.seed
            )
        else:
            draw_trial(painter, stage, apparatus, run.last, self.progress)
        if run.last is None and not problem:
            words = wording.sentence(wording.all_apparatus(apparatus))
            paint.write(painter, verdict, words, inks.text, 36)
        elif run.last is not None and self.progress == 1:
            words, is_hit = self._verdict(run.last)
            draw_tag(painter, paint.at_most(verdict, 900), words, inks, 44, lit=is_hit)
        if (counted := self.before or run).trials:
            paint.write(painter, count, _count(counted, self.shows_event), inks.text, 32)

    def _verdict(self, last: Outcome) -> tuple[str, bool]:
        analysis, inquiry = self.run.analysis, self.run.analysis.inquiry
        if not inquiry.counts()(last):
            return tr("The condition fails: this one does not count"), False
        value = inquiry.event.measure.reader()(last)
        is_hit = self.shows_event and value in analysis.hits
        parts = [f"{wording.heading(inquiry)}: {wording.counted_name(inquiry, value)}"]
        # A counting problem's outcome is already named as favourable or not.
        if self.shows_event and not isinstance(inquiry.problem, Counting):
            parts.append(tr("Yes!") if is_hit else tr("No"))
        if inquiry.payoff:
            parts.append(signed(analysis.amounts[value]))
        return " · ".join(parts), is_hit


def _lines(runs: Sequence[Run], most: int) -> tuple[str, dict[Column, str]]:
    """Return a heading and each line's name. Values have a line if few, and counted singly."""
    analysis = runs[0].analysis
    heading, name = wording.heading(analysis.inquiry), wording.counted_name
    if len(analysis.ways) <= most and all(run.counts or not run.course for run in runs):
        return heading, {value: name(analysis.inquiry, value) for value in analysis.ways}
    return heading, {HitOrMiss.HIT: tr("The event"), HitOrMiss.MISS: tr("All others")}


def _share(frequency: Ratio) -> float:
    return float(frequency.value) if frequency.below else 0


def counts_chart(runs: Runs) -> Bars:
    """Return a bar for each count. Heights are shares, so that runs of any length compare."""
    run, inquiry = runs.current, runs.current.analysis.inquiry
    binomial = inquiry.problem.binomial if isinstance(inquiry.problem, Repetitions) else None
    across, lines = _lines([run, *runs.earlier], len(binomial.ways) if binomial else MOST_BARS)
    if binomial and HitOrMiss.HIT not in lines:
        came = [n for each in (run, *runs.earlier) for n in each.counts if isinstance(n, int)]
        lines = {count: lines[count] for count in binomial.charted(came)}
    if runs.earlier:
        words = tr("{values} · Heights are relative frequencies. Counts are of the last run.")
        across = words.format(values=across)
    source = inquiry.stages[inquiry.event.measure.stage]
    is_single = inquiry.event.measure.aspect in (Aspect.OUTCOME, Aspect.STAGE)
    is_drawn = is_single and not view_of_device(source).has_wide_outcomes
    bars = (
        Bar(
            name,
            _share(run.frequency_of(line)),
            number(run.frequency_of(line).above),
            run.analysis.is_hit(line) and runs.shows_event,
            tuple(_share(each.frequency_of(line)) for each in runs.earlier),
            _share(run.analysis.chance_of(line)) if runs.shows_exact else None,
            thing=(source, line) if is_drawn and isinstance(line, Thing) else None,
        )
        for line, name in lines.items()
    )
    heading = _count(run, runs.shows_event and runs.counts_hits)
    return Bars(across, tuple(bars), heading, runs.legend())


@dataclass(frozen=True)
class FrequencyExhibit:
    """At least one of the run's trials must have counted."""

    run: Run

    def sentences(self) -> Sequence[str]:
        return [formula.spoken(self._working()), *self._table().sentences()]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        above, below = paint.rows(rect, 104, None, gap=6)
        formula.write(painter, above, self._working(), inks.text, 44, bold=True)
        self._table().draw(painter, below, inks)

    def _working(self) -> formula.Formula:
        return [tr("The event") + ":", *formula.all_forms(self.run.frequency)]

    def _table(self) -> TableExhibit:
        run = self.run
        heading, lines = _lines([run], _MOST_ROWS)
        lit = frozenset(index for index, line in enumerate(lines) if run.analysis.is_hit(line))
        counts = [(name, run.frequency_of(line)) for line, name in lines.items()]
        return frequency_table(heading, counts, lit)


def frequency_table(
    heading: str, counts: Sequence[tuple[str, Ratio]], lit: frozenset[int] = frozenset()
) -> TableExhibit:
    rows = []
    for name, frequency in counts:
        decimal, share = as_decimal(frequency.value), as_percent(frequency.value)
        rows.append((name, number(frequency.above), inline(frequency), decimal, share))
    headings = (heading, tr("Count"), tr("Fraction"), tr("Decimal"), tr("Percent"))
    return TableExhibit(headings, tuple(rows), lit, essential=(0, 1, 4))


def sheet(run: Run) -> list[list[Cell]]:
    """Return the rows to export, one for each value."""
    heading, lines = _lines([run], most=len(run.analysis.ways))
    headings = [heading, tr("In the event"), tr("Count"), tr("Trials"), tr("Relative frequency")]
    rows: list[list[Cell]] = [[*headings, tr("Exact")]]
    for line, name in lines.items():
        frequency, chance = run.frequency_of(line), run.analysis.chance_of(line)
        first = line if isinstance(line, int | Decimal) else name
        is_in = tr("yes") if run.analysis.is_hit(line) else tr("no")
        rows.append([first, is_in, *frequency, _share(frequency), _share(chance)])
    return rows
