"""These events say what an action brought about, so that nobody has to compare positions.

They are structs because dataclasses take far longer to define, which would delay the start.
"""

from decimal import Decimal

from msgspec import Struct

from igroteka.models.deal.board import Briefcase


class Chosen(Struct, frozen=True):
    number: int


class Opened(Struct, frozen=True):
    briefcase: Briefcase


class Offered(Struct, frozen=True):
    round: int
    amount: Decimal
    stands: bool
    """This is False when everybody has dealt, and the amount is only what would have been offered.
    """


class Accepted(Struct, frozen=True):
    team: int
    amount: Decimal


class Refused(Struct, frozen=True):
    team: int


class Decided(Struct, frozen=True):
    """All the teams that had yet to answer the offer have answered it at once."""

    accepted: tuple[int, ...]
    refused: tuple[int, ...]
    amount: Decimal


class Swapped(Struct, frozen=True):
    given: int
    taken: int


class Revealed(Struct, frozen=True):
    """The players' own briefcase is open, which ends the game."""

    briefcase: Briefcase


Event = Chosen | Opened | Offered | Accepted | Refused | Decided | Swapped | Revealed
