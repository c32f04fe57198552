"""The probability lab has exact trials, and five experiments that load numpy when they run."""

from igroteka.models.lab.experiment import (
    EXPERIMENTS,
    MAX_TRIALS,
    SHORT_SEEDS,
    Experiment,
    Snapshot,
    deal_round,
)
from igroteka.models.lab.export import to_csv, to_json
from igroteka.models.lab.results import Estimate, Key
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
    "deal_round",
    "to_csv",
    "to_json",
]
