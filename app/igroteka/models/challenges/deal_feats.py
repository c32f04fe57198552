"""This module finds what a person has achieved in a finished briefcase game."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from igroteka.models.challenges.trophies import Trophy
from igroteka.models.deal.board import is_built_in
from igroteka.models.deal.events import Opened
from igroteka.models.deal.game import Game, Phase

BARGAIN_TIMES = 1000
LOW_IN_A_ROW = 5
PARTY_SIZE = 3


def feats(games: Sequence[Game], seat: int) -> set[Trophy]:
    """Return the feats of that seat, given every position of the game from first to last.

    A person who is the banker could give any of them away, so there are none without the app's.
    A board of one's own can be rigged for luck, but not for one player against the others.
    """
    end = games[-1]
    if end.banker is None:
        return set()
    found = set(_of_luck(games, seat)) if is_built_in(end.board) else set()
    if len(end.players) >= PARTY_SIZE and end.winners == (seat,):
        found.add(Trophy.PARTY)
    return found


def _of_luck(games: Sequence[Game], seat: int) -> Iterator[Trophy]:
    end = games[-1]
    prize, held, best_offer = end.prize(seat), end.own_amount, end.best_offer
    assert prize is not None and held is not None and best_offer is not None
    if any(is_low and len([*run]) >= LOW_IN_A_ROW for is_low, run in groupby(_lows(games, seat))):
        yield Trophy.LIGHT_TOUCH
    if end.players[seat].is_in:
        if prize > best_offer:
            yield Trophy.NERVES
        if prize == end.board.amounts[-1]:
            yield Trophy.TOP_PRIZE
        if (end.swapped or seat in end.swappers) and prize > min(end.offers[-1].closed):
            yield Trophy.LUCKY_SWAP
    else:
        if prize >= BARGAIN_TIMES * held and not end.board.words_only:
            yield Trophy.BARGAIN
        if len(end.offers) == len(end.board.rounds) and held < prize == best_offer:
            yield Trophy.TIMING


def _lows(games: Sequence[Game], seat: int) -> Iterator[bool]:
    """Yield for each briefcase that the seat has opened whether it was of the lower half."""
    for before, after in pairwise(games):
        if before.phase is Phase.OPEN and before.opener == seat:
            for event in after.events:
                if isinstance(event, Opened) and not event.is_own:
                    yield event.briefcase.tier < len(before.briefcases) // 2
