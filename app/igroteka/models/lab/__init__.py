"""The probability lab: five questions behind one interface. numpy loads only when one is run."""

from igroteka.models.lab.experiment import MAX_TRIALS, SHORT_SEEDS, Experiment, Unit
from igroteka.models.lab.export import to_csv, to_json
from igroteka.models.lab.questions import EXPERIMENTS
from igroteka.models.lab.results import Key, Row, Snapshot

__all__ = [
    "EXPERIMENTS",
    "MAX_TRIALS",
    "SHORT_SEEDS",
    "Experiment",
    "Key",
    "Row",
    "Snapshot",
    "Unit",
    "to_csv",
    "to_json",
]
