"""The Ludo scene is drawn from these values and cues. The command line loads them too."""

from collections.abc import Mapping
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from msgspec import Struct

from igroteka.models.ludo import Colour, Game, Move
from igroteka.models.ludo.board import Piece
from igroteka.models.ludo.events import Captured
from igroteka.models.ludo.story import Story
from igroteka.views.wording.text import tr


class BoardPicture(NamedTuple):
    game: Game
    """The game can be shown whole, because it holds no future roll."""
    names: Mapping[Colour, str]
    levels: Mapping[Colour, str | None]
    story: Story
    score: Mapping[Colour, int]
    """This counts each player's wins at this table."""


class Target(Enum):
    """An option can have one of these as its target, besides a `Move` or a real die's face."""

    DIE = auto()
    SPINNING_DIE = auto()


class Spinning(Struct, frozen=True):
    """This cue tumbles the die before `Rolled`. It does not know the face."""


class AwaitingNextTurn(Struct, frozen=True):
    """This cue comes before `TurnPassed`, when the turn is passed by hand."""


class Teasing(Struct, frozen=True):
    """This cue follows `Captured`: the captor calls out, and the victim sulks."""

    capture: Captured


class Cheering(Struct, frozen=True):
    """This cue makes the pieces that are home jump for joy."""

    colour: Colour
    pieces: tuple[int, ...]
    jumps: int = 1


class Celebration(Struct, frozen=True):
    """This is the last cue of a game, and comes once the final board has been seen."""

    ending: BoardPicture
    with_confetti: bool


class Roller(NamedTuple):
    colour: Colour
    name: str
    level: str | None
    face: int
    """This is the latest roll. For a player who is out, it is from an earlier round."""
    rolls: bool
    is_highest: bool


class RollOffCue(NamedTuple):
    """This cue shows one round of the roll-off, while its dice tumble or once they lie."""

    rollers: tuple[Roller, ...]
    has_landed: bool

    @property
    def winner(self) -> Roller | None:
        highest = [each for each in self.rollers if each.is_highest]
        return highest[0] if self.has_landed and len(highest) == 1 else None

    @property
    def headline(self) -> str:
        if self.winner:
            return tr("{name} begins!").format(name=self.winner.name)
        return tr("A tie! Roll again") if self.has_landed else tr("The highest roll begins")


class MoveChances(NamedTuple):
    """A hint shows these winning chances on the board, the best move's first."""

    colour: Colour
    chances: Mapping[Move, float]


class BetterMoveNote(NamedTuple):
    move: Move | None = None
    played: Move | None = None
    """This move was made instead, and is drawn beside the better one."""


class FaceOdds(NamedTuple):
    face: int
    words: str
    moves: tuple[Move, ...]


class NextRollOdds(NamedTuple):
    faces: tuple[FaceOdds, ...]
    chances: tuple[tuple[str, str], ...]
    """Each pair says what may happen, and gives its chance as a fraction."""
    rolled: int | None


class Risks(NamedTuple):
    game: Game
    by_piece: Mapping[Piece, Fraction]


class ChanceNote(NamedTuple):
    """This holds what the chance panel shows at the board. What is turned off is left empty."""

    histogram: bool = False
    odds: NextRollOdds | None = None
    chances: Mapping[Colour, float] | None = None
    risks: Risks | None = None
