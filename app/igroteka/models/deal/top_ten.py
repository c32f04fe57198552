"""This module lists the ten highest prizes that people have won in each currency."""

import heapq
from collections.abc import Mapping
from decimal import Decimal
from typing import NamedTuple

from igroteka.models.deal.setup import MOST_IN_TURN, TEACHER, Setup
from igroteka.models.match import Outcome
from igroteka.models.statistics import Record

PLACES = 10


class TopTenEntry(NamedTuple):
    """An entry is a game's highest prize. A game has only one, or its teams could fill the list."""

    game_id: str
    prize: Decimal
    currency: str
    winners: tuple[Outcome, ...]


def entry_of(game_id: str, record: Record) -> TopTenEntry | None:
    """Return the game's entry, or None for a game that cannot be compared with others.

    That is an assisted game, one whose banker was a person and could offer anything, and that of a
    whole class, in which somebody is bound to take the best offer.
    """
    outcomes = record.outcomes
    if record.game != Setup.kind or record.assisted or not 0 < len(outcomes) <= MOST_IN_TURN:
        return None
    prize = max(each.prize or Decimal(0) for each in outcomes)
    if not prize or outcomes[0].against == TEACHER:
        return None
    winners = tuple(each for each in outcomes if each.prize == prize)
    return TopTenEntry(game_id, prize, outcomes[0].currency, winners)


def top_tens(records: Mapping[str, Record]) -> dict[str, list[TopTenEntry]]:
    """Return each currency's list, highest first. Of two equal prizes, the earlier record leads."""
    entries: dict[str, list[TopTenEntry]] = {}
    for game_id, record in records.items():
        if entry := entry_of(game_id, record):
            entries.setdefault(entry.currency, []).append(entry)
    return {
        currency: heapq.nlargest(PLACES, found, key=lambda entry: entry.prize)
        for currency, found in entries.items()
    }
