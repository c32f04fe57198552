"""This module judges how good an opened amount, or a game's ending, is for the players."""

from collections import Counter
from decimal import Decimal
from enum import Enum, auto
from fractions import Fraction

from igroteka.models.deal.board import Briefcase
from igroteka.models.deal.game import Game
from igroteka.models.deal.money import mean
from igroteka.models.match import Match

_GREAT_RISE, _DREADFUL_FALL = Fraction(1, 10), Fraction(1, 5)
"""These thresholds are shares of the mean."""
_BIG_AMOUNTS = 3


class Impact(Enum):
    """Each impact has a sound of the same name."""

    GREAT = auto()
    GOOD = auto()
    BAD = auto()
    DREADFUL = auto()


class Ending(Enum):
    TRIUMPH = auto()
    RELIEF = auto()
    CONSOLATION = auto()


def impact(before: Game, opened: Briefcase) -> Impact:
    """Judge an opened briefcase by how it changes the expected amount in the players' own.

    Those who have sold it hope that it is worth little, so once all have dealt a fall is good.
    """
    closed = list(before.closed_amounts)
    old = mean(closed)
    closed.remove(opened.amount)
    new = Fraction(opened.amount) if opened.number == before.own else mean(closed)
    gain = new - old if before.anyone_in else old - new
    if before.swappers and opened.number == before.own:
        # With people behind both briefcases, the larger amount is always somebody's.
        gain = abs(gain) if before.is_split else -gain
    if gain >= 0:
        return Impact.GREAT if gain > old * _GREAT_RISE else Impact.GOOD
    return Impact.DREADFUL if -gain >= old * _DREADFUL_FALL else Impact.BAD


def ending(match: Match[Game], game: Game) -> Ending | None:
    """Judge the ending for whoever came first. Return None while the game goes on.

    Whoever let twice their prize slip is consoled, and so are people who lose to a computer. A lone
    player who beats the banker is never consoled, as the headline announces a win. To triumph, that
    player must also win at least half of the board's mean.
    """
    if game.own_amount is None:
        return None
    people = [team for team, seat in enumerate(match.seats) if seat.bot is None]
    team = next((each for each in game.winners if each in people or not people), None)
    if team is None:
        return Ending.CONSOLATION
    prize = game.prize(team) or 0
    beat_the_banker = len(game.players) == 1 and game.has_won(team)
    worst = Ending.RELIEF if beat_the_banker else Ending.CONSOLATION
    if game.board.words_only:
        # The best third of a list of words is a triumph, and its worst third needs consoling.
        third = int(3 * (prize - Decimal("0.5")) / len(game.board.amounts))
        return (worst, Ending.RELIEF, Ending.TRIUMPH)[third]
    offered = (offer.amount for offer in game.offers[: game.players[team].answered])
    if not prize or 2 * prize <= max(game.own_amount, *offered):
        return worst
    if len(game.players) > 1:
        return Ending.TRIUMPH
    if 2 * Fraction(prize) < mean(game.board.amounts):
        return worst
    return Ending.TRIUMPH if beat_the_banker else Ending.RELIEF


def big_amounts(game: Game) -> tuple[Briefcase, ...]:
    """Return the briefcases with the largest amounts that were still closed at the last deal.

    Only the upper half of the board counts. Until the game is over this returns nothing, so as to
    give nothing away.
    """
    if game.anyone_in or not game.is_over:
        return ()
    in_play = Counter(game.offers[max(player.answered for player in game.players) - 1].closed)
    found = []
    # Of equal amounts, those that are known to have been closed then come first.
    for case in sorted(
        game.briefcases, key=lambda case: (-case.amount, case.is_open and case.number != game.own)
    ):
        if in_play[case.amount]:
            in_play[case.amount] -= 1
            found.append(case)
    middle = game.board.amounts[len(game.board.amounts) // 2]
    return tuple(case for case in found[:_BIG_AMOUNTS] if case.amount >= middle)
