"""What the studio is told. A closed briefcase's amount is not in it."""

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
    """The round."""


class TeamTarget(NamedTuple):
    """What an option points at, where a briefcase's has its number."""

    team: int


@dataclass(frozen=True)
class StudioPicture:
    board: Board
    ladder: tuple[str, ...]
    """The amounts as they are written, lowest first."""
    own: int | None
    opened: Mapping[int, int]
    """The rung of each open briefcase, by its number."""
    round: int
    left_to_open: int
    offers: tuple[Decimal, ...]
    dealt_rounds: frozenset[int]
    banker_calls: bool
    offer: Decimal | None
    teams: tuple[Team, ...]
    is_over: bool
    offer_stands: bool
    """Unlike `offer`, not yet while the amount counts up."""
    at_once: bool
    is_counted: bool
    """The players are many and have no names, so only their number matters."""
    last_other: int | None
    """The briefcase beside the players' own, once the last offer is past."""
    big_amounts: tuple[tuple[int, int], ...]
    """A briefcase's number and its rung. Only when the game is over."""
    cleared: frozenset[int] = frozenset()
    """The briefcases that have no place on the steps any more."""
    temper: Temper | None = None
    """None when a person is the banker."""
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
    """The cue before Offered. It does not know the amount."""

    cleared: frozenset[int]
    temper: Temper | None


@dataclass(frozen=True)
class Speaking:
    """The cue between Ringing and Offered, if the banker has something to say."""

    words: str


@dataclass(frozen=True)
class DrumRoll:
    """The cue before the last two briefcases open."""


@dataclass(frozen=True)
class Closing:
    """The cue that brings the ending on, and counts the prize up."""

    picture: StudioPicture
    words: str = ""
    """The banker's parting remark."""


@dataclass(frozen=True)
class Celebrating:
    """The cue after Closing, in a triumph."""


@dataclass(frozen=True)
class Holding:
    """The cue after Opened and Revealed: the amount stays large for a moment."""

    event: Opened | Revealed
    impact: Impact


@dataclass(frozen=True)
class TopTenNote:
    """The place, from 1, that the finished game's prize has in the top ten."""

    place: int | None = None


class TeamState(NamedTuple):
    name: str
    status: str
    has_dealt: bool
    answers_now: bool


class Rank(NamedTuple):
    """All who have won the same prize."""

    place: int
    prize: str
    names: tuple[str, ...]
    """Empty where the players are only counted."""
    size: int
    size_in_words: str


class Line(NamedTuple):
    """A line of the ending."""

    name: str
    value: str
    wins: bool = False
    rivals: tuple[str, ...] = ()
    """What `name` would be for each team in this place. Abridged, it must differ from those."""
