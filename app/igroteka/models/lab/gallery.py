"""The ready trials of the lab."""

from decimal import Decimal

from igroteka.models.chance import Chance
from igroteka.models.deal.board import BOARDS
from igroteka.models.lab.apparatus import HEADS, Bag, Briefcases, Coin, Die, Spinner
from igroteka.models.lab.inquiry import Aspect, Bet, Event, Inquiry, Measure, Prizes, Relation

_HEAVY_WEIGHT = 2
"""Of the mystery die's heavy face: ten rolls do not show it, and a few hundred do."""


def ready(chance: Chance) -> dict[str, Inquiry]:
    """By key, in the order in which a class would meet them. `chance` loads the mystery die."""
    outcome, total = Measure(Aspect.OUTCOME), Measure(Aspect.SUM)
    first = Measure(Aspect.STAGE)
    heavy = chance.below(6, "mystery die")
    weights = tuple(_HEAVY_WEIGHT if face == heavy else 1 for face in range(6))
    return {
        "two-dice": Inquiry(
            (Die(times=2),), Event(total, Relation.IS, "7"), Event(first, Relation.IS, "6")
        ),
        "six-in-three": Inquiry(
            (Die(times=3),), Event(Measure(Aspect.COUNT, counted="6"), Relation.AT_LEAST, "1")
        ),
        "two-from-a-bag": Inquiry(
            (Bag((3, 2), times=2),),
            Event(Measure(Aspect.COUNT, counted="red"), Relation.IS, "2"),
            Event(first, Relation.IS, "red"),
        ),
        "heads-in-ten": Inquiry(
            (Coin(times=10),), Event(Measure(Aspect.COUNT, counted=HEADS), Relation.IS, "5")
        ),
        "fair-game": Inquiry(
            (Die(times=2),),
            Event(Measure(Aspect.DIFFERENCE), Relation.AT_LEAST, "3"),
            payoff=Bet(Decimal(15), Decimal(-10)),
        ),
        "mystery-die": Inquiry((Die(weights, secret=True),), Event(outcome, Relation.IS, "6")),
        "spinner": Inquiry((Spinner((3, 2, 1)),), Event(outcome, Relation.IS, "blue")),
        "one-briefcase": Inquiry(
            (Briefcases(BOARDS["short"]),),
            Event(outcome, Relation.AT_LEAST, "5000"),
            payoff=Prizes(),
        ),
    }
