"""This module events say what an action brought about, so that nobody has to compare positions."""

from dataclasses import dataclass
from decimal import Decimal

from igroteka.models.deal.briefcase import Briefcase


@dataclass(frozen=True, slots=True)
class Chosen:
    number: int


@dataclass(frozen=True, slots=True)
class Opened:
    briefcase: Briefcase


@dataclass(frozen=True, slots=True)
class Offered:
    round: int
    amount: Decimal
    stands: bool
    """This is False when everybody has dealt, and the amount is only what would have been offered.
    """


@dataclass(frozen=True, slots=True)
class Accepted:
    team: int
    amount: Decimal


@dataclass(frozen=True, slots=True)
class Refused:
    team: int


@dataclass(frozen=True, slots=True)
class Decided:
    """All the teams that had yet to answer the offer have answered it at once."""

    accepted: tuple[int, ...]
    refused: tuple[int, ...]
    amount: Decimal


@dataclass(frozen=True, slots=True)
class Swapped:
    given: int
    taken: int


@dataclass(frozen=True, slots=True)
class Revealed:
    """The players' own briefcase is open, which ends the game."""

    briefcase: Briefcase


Event = Chosen | Opened | Offered | Accepted | Refused | Decided | Swapped | Revealed
