"""These functions write a snapshot for other programs. The field names are not translated."""

import csv
import io
import json

from igroteka.models.lab.questions import EXPERIMENTS
from igroteka.models.lab.results import Estimate, Snapshot
from igroteka.models.spreadsheet import as_text

_ROW_FIELDS = ("key", "estimate", "low", "high", "exact")


def to_csv(snapshot: Snapshot) -> str:
    """Return a line for each row, with what repeats the run. Lines end in a bare newline."""
    about = {
        name: as_text(value) if isinstance(value, str) else value
        for name, value in _about(snapshot).items()
    }
    lines = [about | _fields(row) for row in snapshot.rows]
    text = io.StringIO()
    writer = csv.DictWriter(text, list(lines[0]), lineterminator="\n")
    writer.writeheader()
    writer.writerows(lines)
    return text.getvalue()


def to_json(snapshot: Snapshot) -> str:
    rows = [_fields(row) for row in snapshot.rows]
    return json.dumps(_about(snapshot) | {"rows": rows}, indent=2) + "\n"


def _fields(row: Estimate) -> dict[str, object]:
    return {name: getattr(row, name) for name in _ROW_FIELDS}


def _about(snapshot: Snapshot) -> dict[str, object]:
    usual, board = EXPERIMENTS[snapshot.experiment], snapshot.board
    about: dict[str, object] = {
        "experiment": snapshot.experiment,
        "preset": snapshot.preset,
        "seed": snapshot.seed,
        "trials": snapshot.trials,
        "unit": (board or usual).currency or usual.unit.value,
    }
    if board and (board, snapshot.banker) != (usual.board, usual.banker):
        about |= {"board": board.name, "banker": snapshot.banker}
    return about
