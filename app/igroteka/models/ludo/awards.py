"""This module gives out the awards at the end of a game."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from igroteka.models.ludo.board import Colour
from igroteka.models.ludo.game import Game
from igroteka.models.ludo.story import Story


class AwardKind(Enum):
    CAPTURES = auto()
    SIXES = auto()
    WAIT = auto()


class Award(NamedTuple):
    feat: AwardKind
    amount: int
    holders: tuple[Colour, ...]
    """These are all the players who reached the amount. There are none if it is zero."""


def awards(story: Story, colours: Sequence[Colour]) -> tuple[Award, ...]:
    def award(feat: AwardKind, amounts: list[int]) -> Award:
        most = max(amounts)
        holders = (colour for colour, own in zip(colours, amounts, strict=True) if own == most > 0)
        return Award(feat, most, tuple(holders))

    stories = [story[colour] for colour in colours]
    return (
        award(AwardKind.CAPTURES, [each.captures for each in stories]),
        award(AwardKind.SIXES, [each.sixes for each in stories]),
        award(AwardKind.WAIT, [each.longest_wait for each in stories]),
    )


def running_score(earlier: Iterable[Game], game: Game) -> dict[Colour, int]:
    """Return how many of the games at this table each colour has won."""
    winners = [each.winner for each in (*earlier, game)]
    return {colour: winners.count(colour) for colour in game.colours}
