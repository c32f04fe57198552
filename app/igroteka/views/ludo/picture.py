"""What the Ludo scene is told."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from igroteka.models.ludo import Colour, Game, Move


class Picture(NamedTuple):
    game: Game
    """Nothing in it is secret: a game holds no future roll."""
    names: Mapping[Colour, str]
    roles: Mapping[Colour, str]
    """Person or computer, in words."""
    computers: Set[Colour]


class Target(Enum):
    """What can be chosen besides a Move and the face of a real die."""

    DIE = auto()
    SPINNING_DIE = auto()


@dataclass(frozen=True)
class Spinning:
    """The cue before Rolled. It does not know the face."""


@dataclass(frozen=True)
class AwaitingNextTurn:
    """The cue before TurnPassed, when the turn is passed by hand."""


class HistogramNote(NamedTuple):
    shown: bool = False


class ChancesNote(NamedTuple):
    chances: Mapping[Colour, float] | None = None


class BetterMoveNote(NamedTuple):
    move: Move | None = None


class FaceOdds(NamedTuple):
    face: int
    words: str
    moves: tuple[Move, ...]


class OddsNote(NamedTuple):
    """Empty while the odds are not shown."""

    faces: tuple[FaceOdds, ...] = ()
    chances: tuple[tuple[str, str], ...] = ()
    """What may happen, and its chance as a fraction."""
    rolled: int | None = None
