"""The actions as a history keeps them. Their tags and fields are part of the save format."""

from decimal import Decimal
from typing import ClassVar

import msgspec

from igroteka.models.deal.game import Game


class _Action(msgspec.Struct, frozen=True, tag_field="do", forbid_unknown_fields=True):
    correctable: ClassVar[bool] = False


class Choose(_Action, frozen=True, tag="choose"):
    correctable: ClassVar[bool] = True
    briefcase: int

    def apply(self, game: Game) -> Game:
        return game.choose(self.briefcase)


class Open(_Action, frozen=True, tag="open"):
    briefcase: int

    def apply(self, game: Game) -> Game:
        return game.open(self.briefcase)


class Propose(_Action, frozen=True, tag="offer"):
    correctable: ClassVar[bool] = True
    amount: Decimal

    def apply(self, game: Game) -> Game:
        return game.propose(self.amount)


class Accept(_Action, frozen=True, tag="accept"):
    team: int = 0

    def apply(self, game: Game) -> Game:
        return game.accept(self.team)


class Refuse(_Action, frozen=True, tag="refuse"):
    team: int = 0

    def apply(self, game: Game) -> Game:
        return game.refuse(self.team)


class Swap(_Action, frozen=True, tag="swap"):
    def apply(self, game: Game) -> Game:
        return game.swap()


Action = Choose | Open | Propose | Accept | Refuse | Swap
