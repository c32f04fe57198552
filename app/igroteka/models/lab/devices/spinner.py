"""A spinner has coloured or numbered sectors, whose sizes are its weights."""

from collections.abc import Sequence
from enum import Enum, auto

from igroteka.models.lab.apparatus import COLOURS, Refused, Thing, WeightedApparatus


class SpinnerLimit(Enum):
    COLOURS = auto()


class Spinner(WeightedApparatus, frozen=True, tag="spinner"):
    order = 4
    sizes = range(2, 13)

    weights: tuple[int, ...] = (3, 2, 1)
    numbered: bool = False

    def check(self) -> None:
        super().check()
        if len(self.weights) > len(COLOURS) and not self.numbered:
            raise Refused(SpinnerLimit.COLOURS, len(COLOURS))

    @property
    def outcomes(self) -> Sequence[Thing]:
        return super().outcomes if self.numbered else COLOURS[: len(self.weights)]
