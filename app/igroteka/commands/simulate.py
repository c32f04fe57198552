"""`igroteka simulate` runs an experiment of the lab without a window."""

import secrets
import sys

from igroteka.commands.terminal import without_control_characters
from igroteka.desktop.storage import files, reading
from igroteka.models import lab, numerics
from igroteka.models.deal import BOARDS, Board
from igroteka.models.lab import Experiment, Snapshot
from igroteka.views.classroom.lab import experiment_wording
from igroteka.views.wording import numpy_wording
from igroteka.views.wording.text import number, percent, tr

FORMATS = ("table", "csv", "json")


def boards() -> dict[str, Board]:
    """Return the built-in boards and then the user's own, by name.

    If two of the user's boards have one name, the later one counts. This changes no file, and it
    may raise `UnreadableFile` or OSError.
    """
    own = reading.boards(files.data_folder())
    return dict(BOARDS) | {board.name: board for board in own if board.name not in BOARDS}


def run(
    experiment: Experiment, trials: int | None, seed: int | None, preset: str, form: str
) -> int:
    try:
        numerics.require()
    except numerics.NumpyUnavailable as error:
        print(f"igroteka: {numpy_wording.reason()} ({error})", file=sys.stderr)
        return 1
    trials = trials or experiment.default_trials
    seed = secrets.randbelow(lab.SHORT_SEEDS) if seed is None else seed
    # A terminal gets one line that counts up, a log a line for each tenth.
    live, tenths = sys.stderr.isatty(), 0
    for snapshot in experiment.run(trials, seed, preset):
        if live or snapshot.trials * 10 // trials > tenths:
            tenths = snapshot.trials * 10 // trials
            end = "\r" if live and snapshot.trials < trials else "\n"
            print(percent(snapshot.trials / trials), end=end, file=sys.stderr, flush=True)
    writers = {"csv": lab.to_csv, "json": lab.to_json}
    sys.stdout.write(_table(experiment, snapshot) if form == "table" else writers[form](snapshot))
    return 0


def _table(experiment: Experiment, snapshot: Snapshot) -> str:
    rows = [experiment_wording.headings(experiment)]
    rows += [experiment_wording.cells(experiment, row) for row in snapshot.rows]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ["  ".join(map(str.rjust, row, widths)).rstrip() for row in rows]
    trials = tr("{count} trial(s)", "", snapshot.trials).format(count=number(snapshot.trials))
    about = tr("{trials}, seed {seed}").format(trials=trials, seed=snapshot.seed)
    if setting := experiment_wording.setting(snapshot):
        about += f". {without_control_characters(setting)}"
    return "\n".join([experiment_wording.question(experiment).title, about, *lines, ""])
