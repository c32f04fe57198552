"""One of three briefcases holds the prize. Should a player swap once the banker opens another?"""

import random
from collections import Counter
from collections.abc import Callable
from typing import NamedTuple

from igroteka.models.lab.problem import Problem
from igroteka.models.lab.trial import Device, Outcome, Trial

PLACES = range(3)
STAYING, SWAPPING, SPOILT = "staying-wins", "swapping-wins", "prize-opened"


class Placing(NamedTuple):
    """A round has the places of the prize, of the player's choice and of what the banker opens."""

    prize: int
    chosen: int
    opened: int

    @property
    def result(self) -> str:
        return {self.chosen: STAYING, self.opened: SPOILT}.get(self.prize, SWAPPING)


class ThreeBriefcases(Problem, frozen=True, tag="three-briefcases"):
    order = 91

    knows: bool = True
    """A banker who does not know may open the prize, and such a round does not count."""

    def rounds(self, prize: int, chosen: int) -> list[Placing]:
        """Return a round for each briefcase that the banker may open. They are equally likely."""
        barred = (chosen, prize) if self.knows else (chosen,)
        return [Placing(prize, chosen, opened) for opened in PLACES if opened not in barred]

    def trial(self) -> Trial:
        ways = Counter(dict.fromkeys((STAYING, SWAPPING, SPOILT), 0))
        for prize in PLACES:
            for each in (rounds := self.rounds(prize, 0)):
                ways[each.result] += 2 // len(rounds)
        return Trial([Device({result: count // 2 for result, count in ways.items()})])

    def happens(self, outcome: Outcome) -> bool:
        return outcome == (SWAPPING,)

    @property
    def second(self) -> Callable[[Outcome], bool] | None:
        return None if self.knows else lambda outcome: outcome != (SPOILT,)

    def round(self, outcome: Outcome, generator: random.Random) -> Placing:
        """Draw one of the rounds that have that outcome."""
        rounds = (self.rounds(prize, chosen) for prize in PLACES for chosen in PLACES)
        return generator.choice([r for each in rounds for r in each if (r.result,) == outcome])
