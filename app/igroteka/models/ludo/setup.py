"""What is settled before the first roll."""

import random
from collections.abc import Callable, Collection, Sequence
from typing import Any, ClassVar

import msgspec

from igroteka.models.chance import Chance
from igroteka.models.ludo.actions import Action, Play, Roll, Skip
from igroteka.models.ludo.board import Colour
from igroteka.models.ludo.bots import BOTS, bot
from igroteka.models.ludo.game import Game, Phase
from igroteka.models.ludo.moves import Move
from igroteka.models.ludo.rules import PRESETS, Rules
from igroteka.models.match import Lineup, Match, Outcome, Seat
from igroteka.models.numerics import NumpyUnavailable

PEOPLE = "people"
"""The level of a table with no computer at it."""


class Setup(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    kind: ClassVar[str] = "ludo"
    action_type: ClassVar[Any] = Action

    colours: tuple[Colour, ...] = tuple(Colour)
    first: Colour | None = None
    rules: Rules = PRESETS["standard"]
    real_die: bool = False
    """People roll on the table and enter the face."""

    def __post_init__(self) -> None:
        if self.start().colours != self.colours:
            raise ValueError("the colours are not in the order of play")

    @property
    def bots(self) -> Collection[str]:
        return BOTS

    @property
    def seat_count(self) -> int:
        return len(self.colours)

    def start(self) -> Game:
        return Game.start(self.colours, self.rules, self.first)

    def anew(self, chance: Chance) -> "Setup":
        return msgspec.structs.replace(self, first=None)

    def rematch(self, chance: Chance) -> "Setup":
        following = self.colours[(self.start().turn + 1) % len(self.colours)]
        return msgspec.structs.replace(self, first=following)

    def is_decision(self, match: Match[Game], game: Game, play_forced_moves: bool) -> bool:
        """A roll decides nothing, unless it is a real die's and can be entered wrongly."""
        if not match.is_person(game):
            return False
        if game.phase is Phase.ROLL:
            return self.real_die
        return len(game.legal_moves) > (1 if play_forced_moves else 0)

    def automatic(
        self, match: Match[Game], play_forced_moves: bool
    ) -> Action | Callable[[], Action] | None:
        game = match.game
        level = match.seats[game.turn].bot
        if game.phase is Phase.ROLL:
            return Roll.fair(game, match.chance) if level else None
        if not game.legal_moves:
            return Skip()
        if len(game.legal_moves) == 1 and (level or play_forced_moves):
            return Play(game.legal_moves[0].piece)
        if level:
            rng = match.chance.generator(match.history.position)
            return lambda: Play(_choose(level, game, rng).piece)
        return None

    def outcomes(self, game: Game, seats: Sequence[Seat]) -> list[Outcome]:
        present = {seat.bot for seat in seats}
        strongest = next((name for name in reversed(list(BOTS)) if name in present), PEOPLE)
        return [
            Outcome(seat.name, colour.value, strongest, colour == game.winner, person=seat.person)
            for colour, seat in zip(self.colours, seats, strict=True)
            if seat.bot is None
        ]


def _choose(level: str, game: Game, rng: random.Random) -> Move:
    """Where numpy cannot load, the tactician stands in for the expert."""
    try:
        return bot(level).choose(game, rng)
    except NumpyUnavailable:
        return bot("tactician").choose(game, rng)


FIRST_LINEUP = Lineup(Setup(), (Seat(), *[Seat(bot="casual")] * 3))
