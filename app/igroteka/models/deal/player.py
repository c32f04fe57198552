"""This module defines a team. A lone player is the only team of a game."""

from dataclasses import dataclass
from decimal import Decimal


@dataclass(frozen=True, slots=True)
class Player:
    answered: int = 0
    """This is the last round whose offer this team has answered."""
    deal: Decimal | None = None
    """This is the offer that the team accepted, or None if it has not dealt."""

    @property
    def is_in(self) -> bool:
        return self.deal is None
