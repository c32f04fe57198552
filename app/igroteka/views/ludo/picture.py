"""What the Ludo scene is told."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from igroteka.models.ludo import Colour, Game, Move
from igroteka.models.ludo.events import Captured
from igroteka.models.ludo.story import Story


class BoardPicture(NamedTuple):
    game: Game
    """Nothing in it is secret: a game holds no future roll."""
    names: Mapping[Colour, str]
    roles: Mapping[Colour, str]
    """That a person plays, or the computer's level, in words."""
    levels: Mapping[Colour, str | None]
    story: Story
    score: Mapping[Colour, int]
    """The wins at this table."""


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


@dataclass(frozen=True)
class Teasing:
    """The cue after Captured: the captor calls out, and the victim sulks."""

    capture: Captured


@dataclass(frozen=True)
class Cheering:
    """The cue for pieces that are home."""

    colour: Colour
    pieces: tuple[int, ...]
    jumps: int = 1


@dataclass(frozen=True)
class Celebration:
    """The last cue of a game, once the final board has been seen."""

    ending: BoardPicture
    with_confetti: bool


class HistogramNote(NamedTuple):
    shown: bool = False


class ChancesNote(NamedTuple):
    chances: Mapping[Colour, float] | None = None


class BetterMoveNote(NamedTuple):
    move: Move | None = None
    played: Move | None = None
    """The move that was made instead, to be drawn beside the better one."""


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
