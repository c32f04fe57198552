"""This module lists what was opened, offered and answered in each round."""

from collections import Counter
from dataclasses import dataclass
from decimal import Decimal
from enum import Enum, auto
from fractions import Fraction

from igroteka.models.deal.game import Game, Player
from igroteka.models.deal.money import mean


class Decision(Enum):
    DEAL = auto()
    NO_DEAL = auto()


@dataclass(frozen=True, slots=True)
class Round:
    number: int
    opened: tuple[Decimal, ...]
    """These are the amounts opened in the round, lowest first."""
    mean: Fraction
    """This is the mean of the amounts that stayed closed."""
    offer: Decimal
    decisions: tuple[Decision | None, ...]
    """Each team has an entry, which is None if it had dealt before or has yet to answer."""


def round_table(game: Game) -> tuple[Round, ...]:
    """Return a row for each round that has come to its offer."""
    befores = (game.board.amounts, *(offer.closed for offer in game.offers))
    return tuple(
        Round(
            offer.round,
            tuple((Counter(before) - Counter(offer.closed)).elements()),
            mean(offer.closed),
            offer.amount,
            tuple(_decision(player, offer.round) for player in game.players),
        )
        for before, offer in zip(befores, game.offers, strict=False)
    )


def last_opened(game: Game) -> Decimal | None:
    """Return what the other of the last two briefcases held, once the game is over."""
    if game.own_amount is None or len(game.offers) < len(game.board.rounds):
        return None
    lower, higher = game.offers[-1].closed
    return higher if lower == game.own_amount else lower


def _decision(player: Player, number: int) -> Decision | None:
    if number > player.answered:
        return None
    return Decision.DEAL if number == player.dealt_in else Decision.NO_DEAL
