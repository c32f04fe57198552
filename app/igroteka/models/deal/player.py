"""A team. A lone player is simply the only one."""

from dataclasses import dataclass
from decimal import Decimal


@dataclass(frozen=True, slots=True)
class Player:
    answered: int = 0
    """The last round whose offer this team has answered."""
    deal: Decimal | None = None
    """The offer that it accepted, in that round."""

    @property
    def is_in(self) -> bool:
        return self.deal is None
