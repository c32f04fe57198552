"""The gallery's trials, and some that are hard to draw."""

from decimal import Decimal
from functools import cache

from igroteka.models.chance import Chance
from igroteka.models.deal.board import BOARDS
from igroteka.models.lab import gallery
from igroteka.models.lab.analysis import analyse
from igroteka.models.lab.devices.bag import Bag
from igroteka.models.lab.devices.briefcases import Briefcases
from igroteka.models.lab.devices.coin import Coin
from igroteka.models.lab.devices.die import Die
from igroteka.models.lab.devices.spinner import Spinner
from igroteka.models.lab.inquiry import Aspect, Bet, Event, Inquiry, Measure, Prizes, Relation
from igroteka.models.lab.tally import Tally, pool


def event(aspect, relation, value="", **measure):
    return Event(Measure(Aspect(aspect), **measure), Relation(relation), value)


READY = gallery.ready(Chance(1))
AWKWARD = {
    "d20-coin": Inquiry(
        (Die((1,) * 20), Coin()), event("stage", "even"), event("stage", "is", "heads", stage=1)
    ),
    "spinner-twice": Inquiry(
        (Spinner((1, 2, 3, 4), numbered=True, times=2),), event("sum", "at-least", "7")
    ),
    "conditional-bag": Inquiry(
        (Bag((3, 2, 1), times=2),),
        event("stage", "is", "red", stage=1),
        event("count", "at-least", "1", counted="blue"),
        is_conditional=True,
    ),
    "26-briefcases": Inquiry(
        (Briefcases(BOARDS["us"]),), event("outcome", "at-least", "1000"), payoff=Prizes()
    ),
    "two-briefcases": Inquiry(
        (Briefcases(BOARDS["short"], times=2),), event("largest", "at-least", "5000")
    ),
    "loaded": Inquiry(
        (Die((1, 1, 1, 1, 2, 5), times=2),),
        event("sum", "at-least", "10"),
        event("stage", "even"),
        is_conditional=True,
    ),
    "impossible": Inquiry((Die(times=2),), event("sum", "is", "13"), event("sum", "is", "1")),
    "certain": Inquiry((Die(),), event("outcome", "at-most", "6")),
    "three-coins": Inquiry(
        (Coin(times=3),),
        event("count", "at-least", "2", counted="heads"),
        payoff=Bet(Decimal(1), Decimal(-1)),
    ),
    "three-dice": Inquiry((Die(times=3),), event("sum", "is", "10")),
    "five-coins": Inquiry((Coin(times=5),), event("count", "is", "2", counted="heads")),
    "coin-die": Inquiry((Coin(), Die()), event("outcome", "is", "heads 6")),
    "twelve-leaves": Inquiry((Bag((1, 1, 1, 1), times=2),), event("all-same", "is", "no")),
    "d100": Inquiry((Die((1,) * 100),), event("outcome", "odd")),
    "huge": Inquiry(
        (Bag((99, 98, 97), times=10),),
        event("count", "is", "10", counted="red"),
        event("stage", "is", "red"),
    ),
    "tiny": Inquiry((Die((1, 99), times=10),), event("sum", "is", "10")),
    "big-bag": Inquiry((Bag((99, 98, 97), times=3),), event("all-same", "is", "yes")),
    "limit": Inquiry((Die((1,) * 10, times=5),), event("sum", "at-most", "20")),
}


@cache
def analysis_of(key):
    return analyse((READY | AWKWARD)[key])


def tallied(analysis, counts):
    return pool(analysis, [Tally.of(counts.items())])
