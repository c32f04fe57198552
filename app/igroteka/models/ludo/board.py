"""The track and the colours' places on it.

A *step* counts from a colour's own start: -1 is the garage, then come the track and four steps at
home. A *square* numbers the track from red's start, and is the same for every colour.
"""

from dataclasses import dataclass
from enum import StrEnum

GARAGE = -1
PIECES = 4
FACES = range(1, 7)
SIX = 6


class Colour(StrEnum):
    """In the order of play."""

    RED = "red"
    YELLOW = "yellow"
    GREEN = "green"
    BLUE = "blue"


QUARTERS = {colour: quarter for quarter, colour in enumerate(Colour)}


@dataclass(frozen=True, slots=True)
class Board:
    track: int

    @property
    def last_step(self) -> int:
        return self.track + PIECES - 1

    def start(self, colour: Colour) -> int:
        return QUARTERS[colour] * self.track // len(QUARTERS)

    def is_on_track(self, step: int) -> bool:
        return 0 <= step < self.track

    def is_home(self, step: int) -> bool:
        return step >= self.track

    def square(self, colour: Colour, step: int) -> int | None:
        """The track square at that step; None in the garage and at home."""
        return (self.start(colour) + step) % self.track if self.is_on_track(step) else None

    def step(self, colour: Colour, square: int) -> int:
        return (square - self.start(colour)) % self.track
