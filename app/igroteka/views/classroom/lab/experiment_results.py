"""An experiment's findings are shown as bars and as a table."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lab import Estimate, Experiment, Snapshot
from igroteka.models.lab.analysis import Ratio
from igroteka.models.lab.devices.die import Die
from igroteka.views.classroom.lab import experiment_wording as words
from igroteka.views.classroom.lab import wording
from igroteka.views.classroom.lab.bars import Bar, Bars, LegendEntry, draw_legend
from igroteka.views.drawing import formula
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.inks import Inks
from igroteka.views.drawing.table import Table
from igroteka.views.wording.text import number, percent, tr


@dataclass(frozen=True)
class ExperimentBars:
    """The bars show counts, or for money the averages. Before a run there are only the labels."""

    experiment: Experiment
    snapshot: Snapshot | None
    shows_exact: bool = False
    shows_intervals: bool = False

    def sentences(self) -> Sequence[str]:
        return [self._line(), *self._bars().sentences()]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        keys = [LegendEntry(tr("Exact"), inks.accent, is_line=True)] * self.shows_exact
        keys += [LegendEntry(tr("95% interval"), inks.text, is_line=True)] * self.shows_intervals
        low = 36 * bool(keys)
        line, chart, legend = paint.rows(rect, 56, rect.height() - 56 - low, low)
        paint.write(painter, line, self._line(), inks.text, 38, bold=True)
        self._bars().draw(painter, chart.adjusted(0, 8, 0, 0), inks)
        draw_legend(painter, legend, keys, inks)

    def _line(self) -> str:
        if self.snapshot is None:
            return tr("What do you guess?")
        trials = wording.trials(self.snapshot.trials)
        if self.snapshot.rows[0].count is None:
            return tr("The average prize in {trials}").format(trials=trials)
        return trials

    def _text(self, row: Estimate) -> str:
        return (
            words.value(self.experiment, row.estimate) if row.count is None else number(row.count)
        )

    def _bars(self) -> Bars:
        rows = (
            self.snapshot.rows
            if self.snapshot
            else [Estimate(key, 0, 0, 0) for key in self.experiment.keys]
        )
        bars = (
            Bar(
                words.key_name(row.key),
                row.estimate,
                self._text(row) if self.snapshot else "",
                exact=row.exact if self.shows_exact else None,
                interval=(row.low, row.high) if self.shows_intervals else None,
                thing=(Die(), row.key) if self.experiment.key == "faces" else None,
            )
            for row in rows
        )
        return Bars(words.question(self.experiment).across, tuple(bars))


def frequency_table(experiment: Experiment, snapshot: Snapshot) -> Table:
    across = words.question(experiment).across
    if snapshot.rows[0].count is None:
        averages = tuple(tuple(words.cells(experiment, row)[:2]) for row in snapshot.rows)
        return Table((across, tr("The average prize")), averages)
    rows = tuple(
        (
            words.key_name(row.key),
            number(row.count or 0),
            formula.spoken([formula.stacked(Ratio(row.count or 0, snapshot.trials))]),
            number(row.estimate, 3),
            percent(row.estimate, 1),
        )
        for row in snapshot.rows
    )
    headings = (across, tr("Count"), tr("Fraction"), tr("Decimal"), tr("Percent"))
    return Table(headings, rows, essential=(0, 1, 4))


def exact_table(experiment: Experiment, snapshot: Snapshot) -> Table:
    """Return a table of each result with its interval and, where known, its exact value."""
    has_exact = any(row.exact is not None for row in snapshot.rows)
    columns = slice(None if has_exact else -1)
    unknown = tr("too many cases")
    rows = tuple(
        tuple(cell or unknown for cell in words.cells(experiment, row)[columns])
        for row in snapshot.rows
    )
    return Table(tuple(words.headings(experiment)[columns]), rows, essential=(0, 1, 2 + has_exact))
