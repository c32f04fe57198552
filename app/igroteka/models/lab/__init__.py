"""The probability lab has exact trials, and five experiments that load numpy when they run."""

from igroteka.models.lab.experiment import MAX_TRIALS, SHORT_SEEDS, Experiment, Unit
from igroteka.models.lab.export import to_csv, to_json
from igroteka.models.lab.questions import EXPERIMENTS, deal_round
from igroteka.models.lab.results import Estimate, Key, Snapshot
from igroteka.models.lab.trial import Device, TooManyOutcomes, Trial

__all__ = [
    "EXPERIMENTS",
    "MAX_TRIALS",
    "SHORT_SEEDS",
    "Device",
    "Estimate",
    "Experiment",
    "Key",
    "Snapshot",
    "TooManyOutcomes",
    "Trial",
    "Unit",
    "deal_round",
    "to_csv",
    "to_json",
]
