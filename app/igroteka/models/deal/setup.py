"""This module defines the choices that are made before a briefcase game starts."""

import dataclasses
from collections.abc import Collection, Sequence
from decimal import Decimal
from typing import Any, ClassVar

import msgspec

from igroteka.models.chance import Chance
from igroteka.models.deal.actions import Action
from igroteka.models.deal.banker import BANKERS
from igroteka.models.deal.board import BOARDS, Board
from igroteka.models.deal.bots import answer, next_action, open_another, pick
from igroteka.models.deal.game import Game, Phase
from igroteka.models.deal.money import is_money
from igroteka.models.match import Lineup, Match, Outcome, Seat

TEACHER = "teacher"
"""This stands in place of a banker's name when a person types the offers."""
MOST_IN_TURN = 8
"""More teams than this always decide at once."""


class Setup(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    kind: ClassVar[str] = "deal"
    action_type: ClassVar[Any] = Action
    bots: ClassVar[Collection[str]] = ("casual",)

    board: Board
    banker: str
    briefcases: tuple[Decimal, ...]
    """These are the board's amounts in the order of the briefcases."""
    teams: int = 1
    at_once: bool = False
    """This says whether answering together was asked for. `decides_at_once` has the last word."""
    away: tuple[int, ...] | msgspec.UnsetType = msgspec.UNSET
    """In a lesson's game, the pupils at these seats are absent. They win only a deal already made.
    """

    def __post_init__(self) -> None:
        if self.banker != TEACHER and self.banker not in BANKERS:
            raise ValueError(f"no banker is called {self.banker!r}")
        if not all(is_money(amount) for amount in self.briefcases):
            raise ValueError("a briefcase holds something that is not money")
        if self.away and not {*self.away} < {*range(self.teams)}:
            raise ValueError("nobody is left, or no such seat is there, in the field `away`")
        self.start()

    @classmethod
    def shuffled(
        cls,
        chance: Chance,
        board: Board = BOARDS["denar"],
        banker: str = "standard",
        teams: int = 1,
    ) -> "Setup":
        return cls(board, banker, chance.shuffled(board.amounts), teams)

    @property
    def seat_count(self) -> int:
        return self.teams

    @property
    def decides_at_once(self) -> bool:
        """Return whether the people answer an offer together, and not one team after another."""
        return self.teams > (1 if self.at_once else MOST_IN_TURN)

    def start(self) -> Game:
        game = Game.start(self.board, BANKERS.get(self.banker), self.briefcases, self.teams)
        return dataclasses.replace(game, away=frozenset(self.away or ()))

    def anew(self, chance: Chance) -> "Setup":
        briefcases = chance.shuffled(self.board.amounts)
        return msgspec.structs.replace(self, briefcases=briefcases, away=msgspec.UNSET)

    def rematch(self, chance: Chance) -> "Setup":
        return self.anew(chance)

    def is_decision(self, match: Match[Game], game: Game, play_forced_moves: bool) -> bool:
        """Return whether a person acts. Each seat answers and opens for itself."""
        if game.phase is Phase.OFFER or game.picking:
            return self._computer_to_answer(match, game) is None
        if game.phase is Phase.OPEN:
            return match.seats[game.opener].bot is None
        return not game.is_over and any(seat.bot is None for seat in match.seats)

    def automatic(self, match: Match[Game], play_forced_moves: bool) -> Action | None:
        if self.is_decision(match, match.game, play_forced_moves):
            return None
        game, rng = match.game, match.chance.generator(match.history.position)
        if (team := self._computer_to_answer(match, game)) is not None:
            return pick(team, rng) if game.picking else answer(game, team)
        if game.phase is Phase.OPEN and any(seat.bot is None for seat in match.seats):
            # When to end the game by opening their own briefcase is for the people to say.
            return open_another(game, rng)
        return next_action(game, rng)

    def _computer_to_answer(self, match: Match[Game], game: Game) -> int | None:
        """Return the computer's team that must answer now, or None.

        Where all decide at once the computers go first, because the people's answer ends the round.
        """
        waiting = game.undecided or game.picking
        asked = waiting if self.decides_at_once else waiting[:1]
        return next((team for team in asked if match.seats[team].bot), None)

    def outcomes(self, game: Game, seats: Sequence[Seat]) -> list[Outcome]:
        return [
            Outcome(
                seat.name,
                role=str(team + 1) if self.teams > 1 else "",
                against=self.banker,
                won=game.has_won(team),
                prize=None if self.board.words_only else game.prize(team),
                prize_name=self._prize_name(game.prize_tier(team)),
                currency=self.board.currency,
                person=seat.person,
            )
            for team, seat in enumerate(seats)
            if seat.bot is None
        ]

    def _prize_name(self, tier: int | None) -> str:
        return "" if tier is None or self.board.words_only else self.board.label(tier)


FIRST_LINEUP = Lineup(Setup(BOARDS["denar"], "standard", BOARDS["denar"].amounts), (Seat(),))
