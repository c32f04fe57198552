"""A bag holds coloured balls, which are drawn with or without putting them back."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto

import msgspec

from igroteka.models.lab.apparatus import COLOURS, MAX_WEIGHT, Refused, Thing, WeightedApparatus

_MOST_LISTED_BALLS = 12


class BagLimit(Enum):
    EMPTY = auto()
    TOO_FEW_BALLS = auto()


class Bag(WeightedApparatus, frozen=True, tag="bag"):
    order = 5
    is_container = True
    sizes = range(1, len(COLOURS) + 1)
    allowed_weights = range(MAX_WEIGHT + 1)

    weights: tuple[int, ...] = msgspec.field(default=(3, 2), name="balls")
    replace: bool = False

    def check(self) -> None:
        super().check()
        if not (balls := sum(self.weights)):
            raise Refused(BagLimit.EMPTY)
        if self.times > balls and not self.replace:
            raise Refused(BagLimit.TOO_FEW_BALLS, self.times, balls)

    @property
    def outcomes(self) -> Sequence[Thing]:
        return COLOURS

    @property
    def puts_back(self) -> bool:
        return self.replace

    @property
    def sample_axis(self) -> tuple[Thing, ...] | None:
        balls = Counter(self.device.weights)
        return tuple(balls.elements()) if balls.total() <= _MOST_LISTED_BALLS else None
