"""This module records who has played what, and how it went."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any, NamedTuple

import msgspec

from igroteka.models.faces import Face
from igroteka.models.match import LadderGame, Match, Outcome

TREND_GAMES = 5


class Record(msgspec.Struct, frozen=True, omit_defaults=True):
    game: str
    assisted: bool
    outcomes: tuple[Outcome, ...]
    ladder: LadderGame | None = None

    @classmethod
    def of(cls, match: Match[Any]) -> "Record":
        outcomes = tuple(match.setup.outcomes(match.game, match.seats))
        return cls(match.setup.kind, match.assisted, outcomes, ladder=match.ladder)

    @property
    def is_rated(self) -> bool:
        return any(outcome.accuracy is not None for outcome in self.outcomes)

    def counts_apart(self, outcome: Outcome) -> bool:
        """Return whether the whole game was assisted, or that outcome's seat."""
        return self.assisted or outcome.assisted

    def rated(self, accuracies: Sequence[float | None]) -> "Record":
        """Return the record with these accuracies, one for each outcome."""
        outcomes = tuple(
            msgspec.structs.replace(each, accuracy=None if share is None else round(share, 4))
            for each, share in zip(self.outcomes, accuracies, strict=True)
        )
        return msgspec.structs.replace(self, outcomes=outcomes)

    def without_names(self) -> "Record":
        outcomes = tuple(msgspec.structs.replace(each, name="") for each in self.outcomes)
        return msgspec.structs.replace(self, outcomes=outcomes)

    def without_feats(self) -> "Record":
        outcomes = tuple(msgspec.structs.replace(each, feats=None) for each in self.outcomes)
        return msgspec.structs.replace(self, outcomes=outcomes)


@dataclass(frozen=True, slots=True)
class Contender:
    """A player is known by name. A guest has none, and goes by the game and the seat."""

    name: str
    game: str = ""
    role: str = ""


class Standing(NamedTuple):
    """A standing is a player's place by wins in both games. Equals share a place."""

    place: int
    player: Contender
    won: int
    played: int


class Trend(NamedTuple):
    """A trend is the mean accuracy of the latest games, and of as many games before those."""

    games: int
    latest: float
    earlier: float | None


@dataclass(slots=True)
class PlayerTotals:
    """This counts one person's games of one kind, against any opponent."""

    played: int = 0
    won: int = 0
    streak: int = 0
    """This counts the wins since the last game that was not won."""
    longest_streak: int = 0
    accuracies: list[float] = field(default_factory=list)
    """These are the accuracies of the games that have one, the oldest first."""
    best_prizes: dict[str, Outcome] = field(default_factory=dict)
    """The key is the currency. The one that was played last comes last."""

    @classmethod
    def of(cls, outcomes: Iterable[Outcome]) -> "PlayerTotals":
        totals = cls()
        for outcome in outcomes:
            totals._add(outcome)
        return totals

    @property
    def trend(self) -> Trend | None:
        if not self.accuracies:
            return None
        games = max(1, min(TREND_GAMES, len(self.accuracies) // 2))
        latest, earlier = self.accuracies[-games:], self.accuracies[-2 * games : -games]
        return Trend(games, fmean(latest), fmean(earlier) if earlier else None)

    def _add(self, outcome: Outcome) -> None:
        if outcome.accuracy is not None:
            self.accuracies.append(outcome.accuracy)
        if outcome.prize is not None:
            best = self.best_prizes.pop(outcome.currency, outcome)
            is_better = outcome.prize > (best.prize or 0)
            self.best_prizes[outcome.currency] = outcome if is_better else best
        self.played += 1
        self.won += outcome.won
        self.streak = self.streak + 1 if outcome.won else 0
        self.longest_streak = max(self.longest_streak, self.streak)


class Statistics(msgspec.Struct, frozen=True):
    """These are the family's results. No two members have one name, so names tell them apart."""

    records: dict[str, Record] = {}
    """The key is the game's id, so that no game is counted twice. The oldest comes first."""
    faces: dict[str, Face] = {}
    """The key is the member's name."""
    names: dict[str, str] = {}
    """The key is the person's id, which is all that a stored outcome has."""

    def name_of(self, outcome: Outcome) -> str:
        return self.names.get(outcome.person, outcome.name)

    def player(self, game: str, outcome: Outcome) -> Contender:
        name = self.name_of(outcome)
        return Contender(name) if name else Contender("", game, outcome.role)

    def careers(self, kind: str) -> dict[Contender, PlayerTotals]:
        """Return the totals of all who have played that game, with help or without."""
        outcomes: dict[tuple[str, str], list[Outcome]] = defaultdict(list)
        for record in self.records.values():
            for outcome in record.outcomes if record.game == kind else ():
                name = self.name_of(outcome)
                outcomes[name, "" if name else outcome.role].append(outcome)
        return {self.player(kind, each[0]): PlayerTotals.of(each) for each in outcomes.values()}


def ranking(*careers: Mapping[Contender, PlayerTotals]) -> list[Standing]:
    """Rank everybody in those careers by their wins in all of them."""
    won: Counter[Contender] = Counter()
    played: Counter[Contender] = Counter()
    for player, totals in (each for career in careers for each in career.items()):
        won[player] += totals.won
        played[player] += totals.played
    places: dict[int, int] = {}
    return [
        Standing(places.setdefault(wins, place), player, wins, played[player])
        for place, (player, wins) in enumerate(won.most_common(), 1)
    ]
