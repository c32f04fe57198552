"""A window or a command runs any experiment through this one interface."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum

from igroteka.models import numerics
from igroteka.models.deal.board import Board
from igroteka.models.lab.results import Estimate, Key, Snapshot
from igroteka.models.ludo import PRESETS, Rules

MAX_TRIALS = 100_000
SHORT_SEEDS = 1_000_000
"""A seed that is drawn for a run is short enough to type, and for a spreadsheet to keep whole."""

Progress = Iterator[tuple[int, tuple[Estimate, ...]]]
"""An experiment repeatedly yields how many trials are done, and the rows for all of them."""


class Unit(StrEnum):
    SHARE = "share"
    """A share goes from 0 to 1."""
    MONEY = "money"


@dataclass(frozen=True, slots=True)
class Experiment:
    key: str
    keys: tuple[Key, ...]
    """These are the keys of the rows, in their order."""
    default_trials: int
    method: Callable[[int, int, Rules], Progress]
    """It takes the number of trials, the seed and the rules."""
    takes_preset: bool = False
    unit: Unit = Unit.SHARE
    currency: str = ""
    board: Board | None = None
    banker: str | None = None
    """It is a key of `deal.BANKERS`. It and `board` are None if no briefcases are opened."""

    def run(self, trials: int, seed: int, preset: str = "standard") -> Iterator[Snapshot]:
        """Yield snapshots as the work goes on, until all trials are done. To cancel, stop reading.

        Bad arguments raise ValueError at once. The same arguments give the same snapshots.
        """
        if not 1 <= trials <= MAX_TRIALS:
            raise ValueError(f"an experiment runs 1 to {MAX_TRIALS} trials, not {trials}")
        if preset not in PRESETS:
            raise ValueError(f"no preset is called {preset!r}; there are {', '.join(PRESETS)}")
        numerics.require()
        # numpy takes no negative seed, so the negative ones go between the others.
        natural = 2 * seed if seed >= 0 else -2 * seed - 1
        played = preset if self.takes_preset else None
        return (
            Snapshot(self.key, seed, played, done, rows, self.board, self.banker)
            for done, rows in self.method(trials, natural, PRESETS[preset])
        )
