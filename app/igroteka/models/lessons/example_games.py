"""Play the briefcase games that stand in for a class's own, on paper and in the editor."""

from functools import lru_cache

from igroteka.models import deal
from igroteka.models.chance import Chance
from igroteka.models.deal.actions import Choose, Open, Refuse
from igroteka.models.deal.setup import TEACHER, Setup
from igroteka.models.history import History

SEEDS = range(26, 66)


@lru_cache(maxsize=len(SEEDS))
def play(board: deal.Board, banker: str, seed: int) -> History[deal.Game]:
    """Return a whole game in which every offer is refused. Callers share it, and only read it."""
    banker = "standard" if banker == TEACHER else banker
    history = History(Setup.shuffled(Chance(seed), board, banker).start())
    history.play(Choose(1))
    while not (game := history.game).is_over:
        history.play(Refuse() if game.phase is deal.Phase.OFFER else Open(game.openable[0]))
    return history
