"""A biased coin gives heads and tails with the weights that the teacher sets."""

from collections.abc import Sequence

from igroteka.models.lab.apparatus import Thing, WeightedApparatus
from igroteka.models.lab.devices.coin import HEADS, TAILS


class BiasedCoin(WeightedApparatus, frozen=True, tag="biased-coin"):
    order = 3
    sizes = range(2, 3)

    weights: tuple[int, ...] = (2, 1)

    @property
    def outcomes(self) -> Sequence[Thing]:
        return HEADS, TAILS
