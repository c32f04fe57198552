"""The Ludo scene is drawn from these values, and acts out these cues."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from igroteka.models.ludo import Colour, Game, Move
from igroteka.models.ludo.events import Captured
from igroteka.models.ludo.story import Story


class BoardPicture(NamedTuple):
    game: Game
    """The game can be shown whole, because it holds no future roll."""
    names: Mapping[Colour, str]
    roles: Mapping[Colour, str]
    """This says in words that a person plays, or at which level the computer does."""
    levels: Mapping[Colour, str | None]
    story: Story
    score: Mapping[Colour, int]
    """This counts each player's wins at this table."""


class Target(Enum):
    """An option can have one of these as its target, besides a `Move` or a real die's face."""

    DIE = auto()
    SPINNING_DIE = auto()


@dataclass(frozen=True)
class Spinning:
    """This cue tumbles the die before `Rolled`. It does not know the face."""


@dataclass(frozen=True)
class AwaitingNextTurn:
    """This cue comes before `TurnPassed`, when the turn is passed by hand."""


@dataclass(frozen=True)
class Teasing:
    """This cue follows `Captured`: the captor calls out, and the victim sulks."""

    capture: Captured


@dataclass(frozen=True)
class Cheering:
    """This cue makes the pieces that are home jump for joy."""

    colour: Colour
    pieces: tuple[int, ...]
    jumps: int = 1


@dataclass(frozen=True)
class Celebration:
    """This is the last cue of a game, and comes once the final board has been seen."""

    ending: BoardPicture
    with_confetti: bool


class HistogramNote(NamedTuple):
    shown: bool = False


class ChancesNote(NamedTuple):
    chances: Mapping[Colour, float] | None = None


class BetterMoveNote(NamedTuple):
    move: Move | None = None
    played: Move | None = None
    """This move was made instead, and is drawn beside the better one."""


class FaceOdds(NamedTuple):
    face: int
    words: str
    moves: tuple[Move, ...]


class OddsNote(NamedTuple):
    """This holds the odds of the next roll. It is empty while they are not shown."""

    faces: tuple[FaceOdds, ...] = ()
    chances: tuple[tuple[str, str], ...] = ()
    """Each pair says what may happen, and gives its chance as a fraction."""
    rolled: int | None = None
