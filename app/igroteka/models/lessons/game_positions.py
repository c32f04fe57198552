"""Finds the position in a lesson's briefcase game that a step is about."""

import dataclasses
from functools import lru_cache

from igroteka.models import deal
from igroteka.models.chance import Chance
from igroteka.models.deal.actions import Choose, Open, Refuse
from igroteka.models.deal.setup import TEACHER, Setup
from igroteka.models.history import History
from igroteka.models.lessons.settings import AtRound, AtTheEnd

EXAMPLE_SEEDS = range(26, 66)


def is_reached(setting: AtRound | AtTheEnd, game: deal.Game) -> bool:
    if isinstance(setting, AtTheEnd) or game.is_over:
        return game.is_over
    return len(game.offers) >= setting.round_on(game.board)


def position(setting: AtRound | AtTheEnd, history: History[deal.Game]) -> deal.Game:
    """The game as it was when the step's offer came, or at the last offer if it ended before that.

    The offer stands in it even if all had dealt by then, so that it can still be weighed.
    """
    last = history.game
    if isinstance(setting, AtTheEnd):
        return last
    number = min(setting.round_on(last.board), len(last.offers))
    games = map(history.at, range(history.position + 1))
    game = next(each for each in games if len(each.offers) == number)
    return dataclasses.replace(game, phase=deal.Phase.OFFER, round=number) if number else game


@lru_cache(maxsize=len(EXAMPLE_SEEDS))
def example(board: deal.Board, banker: str, seed: int) -> History[deal.Game]:
    """Return a whole game in which every offer is refused. Callers share it, and only read it."""
    banker = "standard" if banker == TEACHER else banker
    history = History(Setup.shuffled(Chance(seed), board, banker).start())
    history.play(Choose(1))
    while not (game := history.game).is_over:
        history.play(Refuse() if game.phase is deal.Phase.OFFER else Open(game.openable[0]))
    return history
