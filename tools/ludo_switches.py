"""Every switch of Ludo's rules with the values that it takes, for random mixes of them."""

from collections.abc import Mapping, Sequence
from typing import Any

from igroteka.models.ludo import rules

SWITCHES: Mapping[str, Sequence[Any]] = {"track": rules.TRACKS} | {
    switch.name: switch.values for switch in rules.SWITCHES
}
