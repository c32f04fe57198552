"""An experiment's findings are shown as bars and as a table."""

from igroteka.models.lab import Estimate, Experiment, Snapshot
from igroteka.models.lab.analysis import Ratio
from igroteka.models.lab.devices.die import Die
from igroteka.models.lab.typed import Guess
from igroteka.views.classroom.lab import experiment_wording as words
from igroteka.views.classroom.lab import wording
from igroteka.views.classroom.lab.bars import Bar, Bars, Legend
from igroteka.views.classroom.lab.results import frequency_table
from igroteka.views.drawing.table import TableExhibit
from igroteka.views.wording.text import number, tr


def chart(
    experiment: Experiment,
    snapshot: Snapshot | None,
    guess: Guess | None = None,
    *,
    intervals: bool = False,
) -> Bars:
    """Return bars of the counts, or for money of the averages. Before a run they are only labels.

    With `intervals` the bars also show those, and the exact values that are known.
    """

    def bar(row: Estimate) -> Bar:
        text = words.value(experiment, row.estimate) if row.count is None else number(row.count)
        return Bar(
            words.key_name(row.key),
            row.estimate,
            text if snapshot else "",
            exact=row.exact if intervals else None,
            interval=(row.low, row.high) if intervals else None,
            thing=(Die(), row.key) if experiment.key == "faces" else None,
        )

    across = words.question(experiment).across
    if snapshot is None:
        empty = tuple(bar(Estimate(key, 0, 0, 0)) for key in experiment.keys)
        return Bars(across, empty, wording.our_guess(guess) if guess else tr("What do you guess?"))
    heading = wording.trials(snapshot.trials)
    if experiment.board:
        heading = tr("The average prize in {trials}").format(trials=heading)
    legend = Legend(
        has_exact=intervals and _has_exact(snapshot), has_interval=intervals, guess=guess
    )
    return Bars(across, tuple(map(bar, snapshot.rows)), heading, legend)


def results_table(snapshot: Snapshot) -> TableExhibit:
    experiment, rows = snapshot.experiment, snapshot.rows
    across = words.question(experiment).across
    if experiment.board:
        averages = tuple(tuple(words.cells(experiment, row)[:2]) for row in rows)
        return TableExhibit((across, tr("The average prize")), averages)
    counts = [(words.key_name(row.key), Ratio(row.count or 0, snapshot.trials)) for row in rows]
    return frequency_table(across, counts)


def exact_table(snapshot: Snapshot) -> TableExhibit:
    """Return a table of each result with its interval and, where known, its exact value."""
    experiment, has_exact = snapshot.experiment, _has_exact(snapshot)
    columns, unknown = slice(None if has_exact else -1), tr("not known")
    rows = tuple(
        tuple(cell or unknown for cell in words.cells(experiment, row)[columns])
        for row in snapshot.rows
    )
    return TableExhibit(
        tuple(words.headings(experiment)[columns]), rows, essential=(0, 1, 2 + has_exact)
    )


def _has_exact(snapshot: Snapshot) -> bool:
    return any(row.exact is not None for row in snapshot.rows)
