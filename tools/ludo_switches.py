"""Every switch of Ludo's rules with the values that it takes, for random mixes of them."""

import dataclasses
from collections.abc import Mapping, Sequence
from typing import Any

from igroteka.models.ludo.rules import HOMES_TO_WIN, TRACKS, Rules

SWITCHES: Mapping[str, Sequence[Any]] = {
    field.name: {"track": TRACKS, "home_to_win": HOMES_TO_WIN}.get(field.name, (False, True))
    for field in dataclasses.fields(Rules)
}
