"""The highlights count what has happened to each player, and decide the awards at the end."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import reduce
from typing import NamedTuple
from weakref import WeakKeyDictionary

from igroteka.models.history import History
from igroteka.models.ludo.board import ARM_OF, SIX, Colour
from igroteka.models.ludo.events import Captured, Moved, Rolled, TurnPassed
from igroteka.models.ludo.game import Game
from igroteka.models.ludo.moves import by_colour
from igroteka.models.ludo.rules import Rules

LONG_WAIT = 8
"""A wait for a six is long from this many turns on. About one wait in four is."""


@dataclass(frozen=True, slots=True)
class PlayerHighlights:
    """This counts one player's rolls, captures, losses and turns without a six."""

    last_roll: int | None = None
    captures: int = 0
    sixes: int = 0
    wait: int = 0
    """This is how many whole turns in a row have gone by without a six."""
    longest_wait: int = 0
    had_a_six: bool = False
    """This says whether the player has rolled a six in the turn that is under way."""
    losses: tuple[Captured, ...] = ()
    """These are the captures that the player has suffered since their last turn ended."""
    has_scored: bool = False
    """This says whether the last roll brought a capture or a piece home, and no loss followed.

    Partners share their joy, so the roll may be either's.
    """

    @property
    def lost_pieces(self) -> list[int]:
        return [victim.piece for loss in self.losses for victim in loss.victims]

    @property
    def waits_long(self) -> bool:
        return self.wait >= LONG_WAIT


@dataclass(frozen=True, slots=True)
class Highlights:
    rules: Rules = field(default_factory=Rules)
    _players: tuple[PlayerHighlights, ...] = (PlayerHighlights(),) * len(Colour)

    def __getitem__(self, colour: Colour) -> PlayerHighlights:
        return self._players[ARM_OF[colour]]

    def after(self, event: object) -> "Highlights":
        match event:
            case Rolled(colour, face):
                own = replace(self[colour], last_roll=face)
                if face == SIX:
                    own = replace(own, sixes=own.sixes + 1, wait=0, had_a_six=True)
                return self._with(colour, own)._scoring(colour, has_scored=False)
            case Moved(colour, move) if move.reaches_home:
                return self._scoring(colour, has_scored=True)
            case Captured(colour, victims):
                own = self[colour]
                own = replace(own, captures=own.captures + len(victims))
                highlights = self._with(colour, own)._scoring(colour, has_scored=True)
                for loser, lost in by_colour(victims).items():
                    losses = (*self[loser].losses, Captured(colour, lost))
                    highlights = highlights._with(loser, replace(highlights[loser], losses=losses))
                    highlights = highlights._scoring(loser, has_scored=False)
                return highlights
            case TurnPassed(colour):
                own = self[colour]
                wait = 0 if own.had_a_six else own.wait + 1
                longest = max(wait, own.longest_wait)
                own = replace(own, wait=wait, longest_wait=longest, had_a_six=False, losses=())
                return self._with(colour, own)
        return self

    def _with(self, colour: Colour, own: PlayerHighlights) -> "Highlights":
        at = ARM_OF[colour]
        return Highlights(self.rules, (*self._players[:at], own, *self._players[at + 1 :]))

    def _scoring(self, colour: Colour, *, has_scored: bool) -> "Highlights":
        highlights = self
        for each in self.rules.side(colour):
            if highlights[each].has_scored != has_scored:
                highlights = highlights._with(
                    each, replace(highlights[each], has_scored=has_scored)
                )
        return highlights


# Highlights are asked for after every action, so they go on from the last ones of that history.
_told: WeakKeyDictionary[History[Game], list[tuple[Game, Highlights]]] = WeakKeyDictionary()


def highlights_of(history: History[Game], game: Game) -> Highlights:
    """Return the highlights up to `game`, which must be one of the history's positions."""
    # Each roll is followed by a move or a skip, so the game cannot come before this position.
    earliest = max(0, 2 * (game.rolls - history.at(0).rolls) - (game.face is not None))
    position = next(at for at in range(earliest, len(history) + 1) if history.at(at) is game)
    told = _told.setdefault(history, [(history.at(0), Highlights(game.rules))])
    del told[position + 1 :]
    while told[-1][0] is not history.at(len(told) - 1):
        told.pop()
    for reached in map(history.at, range(len(told), position + 1)):
        told.append((reached, reduce(Highlights.after, reached.events, told[-1][1])))
    return told[position][1]


class AwardKind(Enum):
    CAPTURES = auto()
    SIXES = auto()
    WAIT = auto()


class Award(NamedTuple):
    feat: AwardKind
    amount: int
    holders: tuple[Colour, ...]
    """These are all the players who reached the amount. There are none if it is zero."""


def awards(highlights: Highlights, colours: Sequence[Colour]) -> tuple[Award, ...]:
    def award(feat: AwardKind, amounts: list[int]) -> Award:
        most = max(amounts)
        holders = (colour for colour, own in zip(colours, amounts, strict=True) if own == most > 0)
        return Award(feat, most, tuple(holders))

    players = [highlights[colour] for colour in colours]
    return (
        award(AwardKind.CAPTURES, [each.captures for each in players]),
        award(AwardKind.SIXES, [each.sixes for each in players]),
        award(AwardKind.WAIT, [each.longest_wait for each in players]),
    )


class Lead(Enum):
    """A game that finishes early is decided by one of these."""

    PIECES_AT_HOME = auto()
    STEPS = auto()
    NONE = auto()


def lead(game: Game) -> Lead | None:
    """Return what put the winners ahead, or None unless the game ended before they finished."""
    if not game.is_over or all(winner in game.finished for winner in game.winners):
        return None
    first, second, *_ = ranked_sides(game)
    if second[0] in game.winners:
        return Lead.NONE
    return Lead.PIECES_AT_HOME if at_home(game, first) > at_home(game, second) else Lead.STEPS


def ranked_sides(game: Game) -> list[tuple[Colour, ...]]:
    """Return the pairs, or each colour alone, from the first place to the last."""
    places = game.places
    return sorted(game.sides, key=lambda side: places[side[0]])


def at_home(game: Game, side: Iterable[Colour]) -> int:
    return sum(game.player(colour).at_home(game.rules.board) for colour in side)


def running_score(earlier: Iterable[Game], game: Game) -> dict[Colour, int]:
    """Return how many of the games at this table each colour has won."""
    winners = [winner for each in (*earlier, game) for winner in each.winners]
    return {colour: winners.count(colour) for colour in game.colours}
