"""A fair coin gives heads or tails."""

from igroteka.models.lab.apparatus import Apparatus
from igroteka.models.lab.trial import Device

HEADS, TAILS = "heads", "tails"


class Coin(Apparatus, frozen=True, tag="coin"):
    order = 2

    @property
    def device(self) -> Device:
        return Device({HEADS: 1, TAILS: 1})
