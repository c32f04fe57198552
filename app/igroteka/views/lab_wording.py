"""The lab's questions and results in words."""

from typing import NamedTuple

from igroteka.models.lab import Experiment, Key, Row, Snapshot, Unit
from igroteka.models.lab.questions import NEVER
from igroteka.views.chart import Chart, Series, Style
from igroteka.views.ludo.wording import level
from igroteka.views.text import number, percent, tr


class Question(NamedTuple):
    title: str
    trial: str
    """What one trial is."""
    across: str


def question(experiment: Experiment) -> Question:
    return {
        "faces": Question(
            tr("Do the faces even out?"), tr("Each trial is one roll of a fair die."), tr("Face")
        ),
        "wait-for-six": Question(
            tr("How long is the wait for a six?"),
            tr("Each trial rolls until a six comes."),
            tr("Rolls"),
        ),
        "first-move": Question(
            tr("Does going first help?"),
            tr("Each trial is a game of Ludo between four equal computers."),
            tr("Place in the order of play"),
        ),
        "strategies": Question(
            tr("Which way of playing Ludo wins?"),
            tr("Each trial is a game between the four computer players."),
            tr("Computer player"),
        ),
        "deal-round": Question(
            tr("What does dealing in each round earn?"),
            tr("Each trial is a game for denars against the standard banker."),
            tr("Round"),
        ),
    }[experiment.key]


def key_name(key: Key) -> str:
    return tr("Never") if key == NEVER else level(str(key))


def value(experiment: Experiment, amount: float) -> str:
    return percent(amount, 1) if experiment.unit is Unit.SHARE else number(amount)


def headings(experiment: Experiment) -> list[str]:
    return [question(experiment).across, tr("Result"), tr("95% interval"), tr("Exact")]


def cells(experiment: Experiment, row: Row) -> list[str]:
    return [
        key_name(row.key),
        value(experiment, row.estimate),
        f"{value(experiment, row.low)} – {value(experiment, row.high)}",
        "" if row.exact is None else value(experiment, row.exact),
    ]


def trials(count: int) -> str:
    return tr("{count} trial(s)", "", count).format(count=number(count))


def chart(experiment: Experiment, snapshot: Snapshot | None, note: str) -> Chart:
    rows = snapshot.rows if snapshot else ()
    exact = tuple(row.exact for row in rows if row.exact is not None)
    estimates = tuple(row.estimate for row in rows)
    intervals = tuple((row.low, row.high) for row in rows)
    series = (
        Series(tr("Result, with 95% interval"), estimates, Style.BARS, intervals=intervals),
        Series(tr("Exact"), exact, Style.MARKS),
    )
    return Chart(
        question(experiment).title,
        note,
        question(experiment).across,
        tuple(key_name(key) for key in experiment.keys),
        tuple(each for each in series if each.values),
        written=percent if experiment.unit is Unit.SHARE else number,
    )
