"""How a player feels about risk."""

from enum import StrEnum


class Attitude(StrEnum):
    CAUTIOUS = "cautious"
    NEUTRAL = "neutral"
    BOLD = "bold"

    @property
    def exponent(self) -> float:
        """Advice values a prize x at x to this power."""
        return {Attitude.CAUTIOUS: 0.5, Attitude.NEUTRAL: 1.0, Attitude.BOLD: 2.0}[self]
