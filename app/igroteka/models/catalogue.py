"""This module lists the games that a save or the settings can hold."""

from collections.abc import Mapping
from typing import Any

from igroteka.models.deal import setup as deal_setup
from igroteka.models.ludo import setup as ludo_setup
from igroteka.models.match import Lineup

_FIRST_LINEUPS: Mapping[str, Lineup[Any]] = {
    lineup.setup.kind: lineup for lineup in (deal_setup.FIRST_LINEUP, ludo_setup.FIRST_LINEUP)
}
GAMES = tuple(_FIRST_LINEUPS)


def first_lineup(kind: str) -> Lineup[Any]:
    """Return the set-up and seats of somebody who has never played that game."""
    return _FIRST_LINEUPS[kind]


def setup_type(kind: str) -> Any:
    return type(first_lineup(kind).setup)
