"""This module defines a numbered briefcase."""

from dataclasses import dataclass, field
from decimal import Decimal


@dataclass(frozen=True, slots=True)
class Briefcase:
    number: int
    # Kept out of repr(), so that no log or error message gives the game away.
    amount: Decimal = field(repr=False)
    rung: int = field(repr=False)
    is_open: bool = False
