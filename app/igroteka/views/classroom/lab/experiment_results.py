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
from igroteka.views.classroom.lab.bars import Bar, Bars, LegendEntry
from igroteka.views.classroom.lab.results import frequency_table
from igroteka.views.drawing.inks import Inks
from igroteka.views.drawing.table import Table
from igroteka.views.wording.text import number, tr


@dataclass(frozen=True)
class ExperimentBars:
    """The bars show counts, or for money the averages. Before a run there are only the labels."""

    experiment: Experiment
    snapshot: Snapshot | None
    shows_intervals: bool = False
    """The exact values, where they are known, are shown together with the intervals."""

    def sentences(self) -> Sequence[str]:
        return [self._line(), *self._bars().sentences()]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        keys = []
        if self.snapshot and self.shows_intervals:
            keys = [LegendEntry(tr("Exact"), inks.accent, is_line=True)] * _has_exact(self.snapshot)
            keys.append(LegendEntry(tr("95% interval"), inks.text, is_line=True))
        self._bars().draw_headed(painter, rect, self._line(), keys, inks)

    def _line(self) -> str:
        if self.snapshot is None:
            return tr("What do you guess?")
        trials = wording.trials(self.snapshot.trials)
        if self.experiment.board:
            return tr("The average prize in {trials}").format(trials=trials)
        return trials

    def _bars(self) -> Bars:
        empty = (Estimate(key, 0, 0, 0) for key in self.experiment.keys)
        bars = map(self._bar, self.snapshot.rows if self.snapshot else empty)
        return Bars(words.question(self.experiment).across, tuple(bars))

    def _bar(self, row: Estimate) -> Bar:
        text = (
            words.value(self.experiment, row.estimate) if row.count is None else number(row.count)
        )
        return Bar(
            words.key_name(row.key),
            row.estimate,
            text if self.snapshot else "",
            exact=row.exact if self.shows_intervals else None,
            interval=(row.low, row.high) if self.shows_intervals else None,
            thing=(Die(), row.key) if self.experiment.key == "faces" else None,
        )


def results_table(snapshot: Snapshot) -> Table:
    experiment, rows = snapshot.experiment, snapshot.rows
    across = words.question(experiment).across
    if experiment.board:
        averages = tuple(tuple(words.cells(experiment, row)[:2]) for row in rows)
        return Table((across, tr("The average prize")), averages)
    counts = [(words.key_name(row.key), Ratio(row.count or 0, snapshot.trials)) for row in rows]
    return frequency_table(across, counts)


def exact_table(snapshot: Snapshot) -> Table:
    """Return a table of each result with its interval and, where known, its exact value."""
    experiment, has_exact = snapshot.experiment, _has_exact(snapshot)
    columns, unknown = slice(None if has_exact else -1), tr("too many cases")
    rows = tuple(
        tuple(cell or unknown for cell in words.cells(experiment, row)[columns])
        for row in snapshot.rows
    )
    return Table(tuple(words.headings(experiment)[columns]), rows, essential=(0, 1, 2 + has_exact))


def _has_exact(snapshot: Snapshot) -> bool:
    return any(row.exact is not None for row in snapshot.rows)
