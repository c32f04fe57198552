"""A snapshot as text for other programs. The field names are not translated."""

import csv
import io
import json
from dataclasses import asdict

from igroteka.models.lab.questions import EXPERIMENTS
from igroteka.models.lab.results import Snapshot


def to_csv(snapshot: Snapshot) -> str:
    """A line for each row, which also says how to repeat the run. Lines end in a bare newline."""
    about = _about(snapshot)
    lines = [about | asdict(row) for row in snapshot.rows]
    text = io.StringIO()
    writer = csv.DictWriter(text, list(lines[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(lines)
    return text.getvalue()


def to_json(snapshot: Snapshot) -> str:
    rows = [asdict(row) for row in snapshot.rows]
    return json.dumps(_about(snapshot) | {"rows": rows}, indent=2) + "\n"


def _about(snapshot: Snapshot) -> dict[str, object]:
    experiment = EXPERIMENTS[snapshot.experiment]
    return {
        "experiment": snapshot.experiment,
        "preset": snapshot.preset,
        "seed": snapshot.seed,
        "trials": snapshot.trials,
        "unit": experiment.currency or experiment.unit.value,
    }
