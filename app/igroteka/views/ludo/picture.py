"""The Ludo scene is drawn from these values and cues. The command line loads them too."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from msgspec import Struct

from igroteka.models.faces import Portrait
from igroteka.models.looks import BoardLook, DieLook
from igroteka.models.ludo import Colour, Game, Move, Player
from igroteka.models.ludo.board import Piece
from igroteka.models.ludo.events import (
    Captured,
    FinishedFirstOfPair,
    Moved,
    Rolled,
    TurnPassed,
    TurnsEarned,
)
from igroteka.models.ludo.highlights import Highlights
from igroteka.models.ludo.roll_off import RollOffRound, highest
from igroteka.views.wording.text import tr


class BoardPicture(NamedTuple):
    game: Game
    """The game can be shown whole, because it holds no future roll."""
    names: Mapping[Colour, str]
    levels: Mapping[Colour, str | None]
    portraits: Mapping[Colour, Portrait]
    """This is what `draw_portrait` takes for each seat."""
    highlights: Highlights
    score: Mapping[Colour, int]
    """This counts each player's wins at this table."""

    @property
    def all_names(self) -> tuple[str, ...]:
        return tuple(self.names.values())

    @property
    def to_play(self) -> Colour | None:
        """Return whose turn is shown: at the end the winner's, and between a quiz's rounds none."""
        game = self.game
        return game.winner if game.is_over else None if game.awaits_answers else game.current.colour

    def after(self, cue: object) -> "BoardPicture":
        """Return what is shown once the cue is acted out, before the rest of its action is."""
        game = self.game
        match cue:
            case Rolled(colour, face):
                game = _with(game, game.player(colour).rolled(face))
            case Moved(colour, move):
                game = _with(game, game.player(colour).moved(move.piece, move.target))
                game = replace(game, face=None, last_move=cue)
            case FinishedFirstOfPair(colour):
                game = replace(game, finished=(*game.finished, colour))
            case TurnPassed(to=colour):
                turn = game.colours.index(colour) if colour else game.turn
                owed = replace(game.round, earned=game.round.earned and game.round.earned[1:])
                game = replace(game, face=None, turn=turn, round=owed)
            case TurnsEarned(colours):
                game = game.reward(map(game.colours.index, colours))
        return self._replace(game=game, highlights=self.highlights.after(cue))


def _with(game: Game, changed: Player) -> Game:
    players = (changed if each.colour is changed.colour else each for each in game.players)
    return replace(game, players=tuple(players))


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


class RollOffCue(NamedTuple):
    """This cue shows the last of these rounds, while its dice tumble or once they lie."""

    picture: BoardPicture
    rounds: Sequence[RollOffRound]
    has_landed: bool

    @property
    def leaders(self) -> list[Colour]:
        return highest(self.rounds[-1]) if self.has_landed else []

    @property
    def headline(self) -> str:
        if len(self.leaders) == 1:
            return tr("{name} to start!").format(name=self.picture.names[self.leaders[0]])
        return tr("A tie! Roll again") if self.has_landed else tr("The highest roll starts")


class ReviewNote(NamedTuple):
    is_open: bool = False
    who: Colour | None = None
    """The review speaks of this player."""
    is_praise: bool = False
    confetti_ms: int = 0
    """Praise is celebrated for this long."""
    move: Move | None = None
    played: Move | None = None
    """This move was made instead, and is drawn beside the better one."""


class TableNote(NamedTuple):
    clock: str = ""
    """The clock shows these words. Without any it takes no room."""
    is_last_round: bool = False
    helped: frozenset[Colour] = frozenset()
    """These seats are shown their best move."""


class LooksNote(NamedTuple):
    dice: Mapping[Colour, DieLook] = {}
    board: BoardLook = BoardLook.WOOD

    def die_of(self, colour: Colour) -> DieLook:
        return self.dice.get(colour, DieLook.PLAIN)


class NextRollOdds(NamedTuple):
    game: Game
    """This position awaits the roll."""
    rolled: int | None
    """The odds stay once the roll is made, for the class to compare."""


class Risks(NamedTuple):
    game: Game
    by_piece: Mapping[Piece, Fraction]
    in_figures: bool
    """A class and a teacher get figures, and a family words."""


class ChanceNote(NamedTuple):
    """This holds what the chance panel shows at the board. What is turned off is left empty."""

    histogram: bool = False
    odds: NextRollOdds | None = None
    chances: Mapping[Colour, float] | None = None
    risks: Risks | None = None
    for_a_class: bool = False
    """A class is shown the chance of each move during a hint."""
