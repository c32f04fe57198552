"""These functions write a snapshot for other programs. The field names are not translated."""

import csv
import io
import json

from igroteka.models.lab.experiment import EXPERIMENTS, Snapshot
from igroteka.models.spreadsheet import as_text

_ROW_FIELDS = ("key", "estimate", "low", "high", "exact")


def to_csv(snapshot: Snapshot) -> str:
    """Return a line for each row, with what repeats the run. Lines end in a bare newline."""
    fields = _about(snapshot).items()
    about = {name: as_text(value) if isinstance(value, str) else value for name, value in fields}
    lines = [about | row for row in _rows(snapshot)]
    text = io.StringIO()
    writer = csv.DictWriter(text, list(lines[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(lines)
    return text.getvalue()


def to_json(snapshot: Snapshot) -> str:
    return json.dumps(_about(snapshot) | {"rows": _rows(snapshot)}, indent=2) + "\n"


def _rows(snapshot: Snapshot) -> list[dict[str, object]]:
    return [{name: getattr(row, name) for name in _ROW_FIELDS} for row in snapshot.rows]


def _about(snapshot: Snapshot) -> dict[str, object]:
    experiment, board = snapshot.experiment, snapshot.experiment.board
    about: dict[str, object] = {
        "experiment": experiment.key,
        "preset": snapshot.preset,
        "seed": snapshot.seed,
        "trials": snapshot.trials,
        "unit": (board.currency or "money") if board else "share",
    }
    if board and experiment != EXPERIMENTS[experiment.key]:
        about |= {"board": board.name, "banker": experiment.banker}
    return about
