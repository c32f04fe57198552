"""This module defines the attitudes that a player can have to risk."""

from enum import StrEnum


class Attitude(StrEnum):
    CAUTIOUS = "cautious"
    NEUTRAL = "neutral"
    BOLD = "bold"

    @property
    def exponent(self) -> float:
        """Return the power to which advice raises a prize, to find its worth to such a player."""
        return {Attitude.CAUTIOUS: 0.5, Attitude.NEUTRAL: 1.0, Attitude.BOLD: 2.0}[self]
