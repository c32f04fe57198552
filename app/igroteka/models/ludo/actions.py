"""A history keeps these actions. Their tags and fields are part of the save format."""

from typing import ClassVar

from igroteka.models.action import SavedAction
from igroteka.models.chance import Chance
from igroteka.models.errors import IllegalAction
from igroteka.models.ludo.board import FACES
from igroteka.models.ludo.game import Game


class Roll(SavedAction, frozen=True, tag="roll"):
    correctable: ClassVar[bool] = True
    face: int

    @classmethod
    def fair(cls, game: Game, chance: Chance) -> "Roll":
        """Return the player's next roll.

        Each colour has its own series, so no move changes any luck.
        """
        player = game.current
        return cls(FACES[chance.below(len(FACES), "roll", player.colour, player.rolls)])

    def apply(self, game: Game) -> Game:
        return game.roll(self.face)


class Play(SavedAction, frozen=True, tag="move"):
    piece: int

    def apply(self, game: Game) -> Game:
        move = game.move_of(self.piece)
        if move is None:
            raise IllegalAction(f"piece {self.piece} cannot move")
        return game.play(move)


class Skip(SavedAction, frozen=True, tag="skip"):
    def apply(self, game: Game) -> Game:
        return game.skip()


class FinishEarly(SavedAction, frozen=True, tag="finish"):
    correctable: ClassVar[bool] = True

    def apply(self, game: Game) -> Game:
        return game.finish_early()


Action = Roll | Play | Skip | FinishEarly
