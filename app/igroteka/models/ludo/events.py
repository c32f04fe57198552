"""This module events say what an action brought about, so that nobody has to compare positions."""

from dataclasses import dataclass

from igroteka.models.ludo.board import Colour
from igroteka.models.ludo.moves import Move, Victim


@dataclass(frozen=True, slots=True)
class Rolled:
    colour: Colour
    face: int


@dataclass(frozen=True, slots=True)
class Moved:
    colour: Colour
    move: Move


@dataclass(frozen=True, slots=True)
class Captured:
    colour: Colour
    victims: tuple[Victim, ...]


@dataclass(frozen=True, slots=True)
class Skipped:
    colour: Colour
    face: int


@dataclass(frozen=True, slots=True)
class Finished:
    """A colour has enough pieces at home. Place 1 is the winner."""

    colour: Colour
    place: int


@dataclass(frozen=True, slots=True)
class TurnPassed:
    colour: Colour
    to: Colour


Event = Rolled | Moved | Captured | Skipped | Finished | TurnPassed
