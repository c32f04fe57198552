"""The scene is drawn from these values. None of them holds a closed briefcase's amount."""

from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from msgspec import Struct

from igroteka.models.deal import Board
from igroteka.models.deal.fortunes import Ending
from igroteka.models.deal.remarks import Temper
from igroteka.models.deal.setup import MOST_IN_TURN
from igroteka.models.faces import Face


class TeamPicture(NamedTuple):
    name: str
    prize: Decimal | None
    place: int
    answers_now: bool
    has_refused: bool
    dealt_in: int | None
    """The team took the offer in this round."""
    is_away: bool = False
    """The player has left the room without a deal."""
    face: Face | None = None
    """A class's teams, a crowd and a computer have none."""
    swaps: bool | None = None
    """This says whether the team took the other briefcase. It is None unless it has said."""
    tier: int | None = None
    """This is the tier of a prize that came out of a briefcase, which gives it its name."""


GUESS = "guess"
"""The buttons that take the teams' predictions have this target, and come before the others."""


class TeamTarget(NamedTuple):
    """An option that chooses a team has this as its target."""

    team: int


@dataclass(frozen=True)
class StudioPicture:
    board: Board
    ladder: tuple[str, ...]
    """These are the prizes as they are written, by name or by amount, lowest first."""
    own: int | None
    opened: Mapping[int, int]
    """This gives the tier of each open briefcase, by the briefcase's number."""
    round: int
    left_to_open: int
    offers: tuple[Decimal, ...]
    banker_calls: bool
    offer: Decimal | None
    teams: tuple[TeamPicture, ...]
    is_over: bool
    offer_stands: bool
    """This becomes true only once `offer` has finished counting up."""
    at_once: bool
    is_counted: bool
    """The players are many and have no names, so only their number matters."""
    last_other: int | None
    """This briefcase is left beside the players' own after the last offer."""
    big_amounts: tuple[tuple[int, int], ...]
    """Once the game is over, this holds the briefcase's number and the tier of each big amount."""
    cleared: frozenset[int]
    """These briefcases have no place on the steps any more."""
    temper: Temper | None
    """This is None when a person is the banker."""
    ending: Ending | None
    owner: str = ""
    """This is the name of a lone player who has one."""
    on_turn: int | None = None
    """This one of several players opens a briefcase now, or answers alone."""
    asks_swap: bool = False
    """Some of several players have yet to say whether they keep or swap."""

    @property
    def has_faces(self) -> bool:
        return len(self.teams) > 1 and any(team.face for team in self.teams)

    @property
    def has_sides(self) -> bool:
        """Return whether the players stand behind the last two briefcases that they chose."""
        has_picks = any(team.swaps is not None for team in self.teams)
        return bool(self.last_other) and has_picks and not self.asks_swap

    @property
    def is_crowded(self) -> bool:
        return len(self.teams) > MOST_IN_TURN

    @property
    def crowd_fills_the_stage(self) -> bool:
        return self.is_crowded and (self.offer_stands or self.asks_swap or self.is_over)


class TopTenNote(Struct, frozen=True):
    """This gives the finished game's place in the top ten, counted from 1."""

    place: int | None = None


class TierKey(Struct, frozen=True):
    """A screen reader's item for an amount on the ladder has this as its key."""

    tier: int
