"""The scene is drawn from these values. None of them holds a closed briefcase's amount."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from typing import NamedTuple

from igroteka.models.deal import Board, Game, Phase, fortunes
from igroteka.models.deal.events import Opened, Revealed
from igroteka.models.deal.fortunes import Ending, Impact
from igroteka.models.deal.remarks import Temper
from igroteka.models.deal.setup import MOST_IN_TURN
from igroteka.views.wording.text import short_money


class Team(NamedTuple):
    name: str
    prize: Decimal | None
    place: int
    answers_now: bool
    has_refused: bool
    dealt_in: int | None
    """The team took the offer in this round."""


class TeamTarget(NamedTuple):
    """An option that chooses a team has this as its target."""

    team: int


@dataclass(frozen=True)
class StudioPicture:
    board: Board
    ladder: tuple[str, ...]
    """These are the amounts as they are written, lowest first."""
    own: int | None
    opened: Mapping[int, int]
    """This gives the rung of each open briefcase, by the briefcase's number."""
    round: int
    left_to_open: int
    offers: tuple[Decimal, ...]
    dealt_rounds: frozenset[int]
    banker_calls: bool
    offer: Decimal | None
    teams: tuple[Team, ...]
    is_over: bool
    offer_stands: bool
    """This becomes true only once `offer` has finished counting up."""
    at_once: bool
    is_counted: bool
    """The players are many and have no names, so only their number matters."""
    last_other: int | None
    """This briefcase is left beside the players' own after the last offer."""
    big_amounts: tuple[tuple[int, int], ...]
    """Once the game is over, this holds the briefcase's number and the rung of each big amount."""
    cleared: frozenset[int] = frozenset()
    """These briefcases have no place on the steps any more."""
    temper: Temper | None = None
    """This is None when a person is the banker."""
    ending: Ending | None = None

    @property
    def is_crowded(self) -> bool:
        return len(self.teams) > MOST_IN_TURN

    @property
    def crowd_fills_the_stage(self) -> bool:
        return self.is_crowded and (self.offer_stands or self.is_over)

    @classmethod
    def of(
        cls, game: Game, names: Sequence[str], *, at_once: bool = False, is_counted: bool = False
    ) -> "StudioPicture":
        standing = game.phase is Phase.OFFER
        teams = tuple(
            Team(
                name,
                game.prize(index),
                game.place(index),
                answers_now=standing and not at_once and index == game.turn,
                has_refused=standing and player.is_in and index not in game.undecided,
                dealt_in=None if player.is_in else player.answered,
            )
            for index, (name, player) in enumerate(zip(names, game.players, strict=True))
        )
        return cls(
            game.board,
            tuple(short_money(amount, game.board.currency) for amount in game.board.amounts),
            game.own,
            {case.number: case.rung for case in game.briefcases if case.is_open},
            game.round,
            game.left_to_open if game.phase is Phase.OPEN else 0,
            tuple(offer.amount for offer in game.offers),
            frozenset(player.answered for player in game.players if not player.is_in),
            banker_calls=standing or game.phase is Phase.AWAIT_OFFER,
            offer=game.offer,
            teams=teams,
            is_over=game.is_over,
            offer_stands=standing,
            at_once=at_once,
            is_counted=is_counted,
            last_other=max(set(game.openable) - {game.own or 0})
            if game.phase is Phase.FINAL
            else None,
            big_amounts=tuple((case.number, case.rung) for case in fortunes.big_amounts(game)),
        )


@dataclass(frozen=True)
class Ringing:
    """This cue rings the phone before `Offered`. It does not know the amount."""

    cleared: frozenset[int]
    temper: Temper | None


@dataclass(frozen=True)
class Speaking:
    """This cue comes between `Ringing` and `Offered`, if the banker has something to say."""

    words: str


@dataclass(frozen=True)
class DrumRoll:
    """This cue comes before the last two briefcases open."""


@dataclass(frozen=True)
class Closing:
    """This cue shows the ending, and counts the prize up."""

    picture: StudioPicture
    words: str = ""
    """The banker says this in parting."""


@dataclass(frozen=True)
class Celebrating:
    """This cue follows `Closing` when the game ends in a triumph."""


@dataclass(frozen=True)
class Holding:
    """This cue keeps the amount large for a moment after `Opened` or `Revealed`."""

    event: Opened | Revealed
    impact: Impact


@dataclass(frozen=True)
class TopTenNote:
    """This gives the finished game's place in the top ten, counted from 1."""

    place: int | None = None


class TeamState(NamedTuple):
    name: str
    status: str
    has_dealt: bool
    answers_now: bool


class Rank(NamedTuple):
    """A rank holds all who have won the same prize."""

    place: int
    prize: str
    names: tuple[str, ...]
    """This is empty when the players have no names."""
    size: int
    size_in_words: str


class Line(NamedTuple):
    """The card at the end of a game is made of these lines."""

    name: str
    value: str
    wins: bool = False
    rivals: tuple[str, ...] = ()
    """These are the other teams' versions of `name`, from which it must differ when abridged."""
