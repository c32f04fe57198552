"""Count a show of hands choice by choice. The last choice gets the pupils who are left."""

import re
from typing import NamedTuple

from igroteka.models.lessons.school_class import MOST_PUPILS

Hands = tuple[int | None, ...]
"""Each choice has its number of hands, or None if they have not been counted."""


class HandCount(NamedTuple):
    hands: Hands
    present: int | None
    """This many pupils are in the room. It is None if they have not been counted."""

    @property
    def is_complete(self) -> bool:
        return sum(filter(None, self.hands)) == self.present

    def cleared(self) -> "HandCount":
        return self._replace(hands=(None,) * len(self.hands))

    def most(self, place: int) -> int:
        """Return how many hands that choice can have beside the others."""
        others = [count or 0 for at, count in enumerate(self.hands) if at != place]
        if self._gives_the_rest(place):
            others.pop()
        return max(0, (self.present or MOST_PUPILS) - sum(others))

    def with_count(self, place: int, count: int) -> "HandCount":
        """Give a choice that many hands. Raise ValueError if there are not so many pupils."""
        if not 0 <= count <= self.most(place):
            raise ValueError("there are not so many pupils")
        hands = [*self.hands[:place], count, *self.hands[place + 1 :]]
        if self.present and self._gives_the_rest(place):
            hands[-1] = self.present - sum(filter(None, hands[:-1]))
        if sum(filter(None, hands)) == self.present:
            hands = [each or 0 for each in hands]
        return self._replace(hands=tuple(hands))

    def next_after(self, place: int) -> int | None:
        """Return the choice to count after that one, or None if the later ones are known."""
        later = self.hands[place + 1 :]
        return place + 1 if later and not (any(later) or self.is_complete) else None

    def _gives_the_rest(self, place: int) -> bool:
        """Return whether a count for that choice settles the last choice's too."""
        last = len(self.hands) - 1
        if place == last:
            return False
        return self.is_complete or (place == last - 1 and not self.hands[last])


def read_counts(text: str) -> list[int]:
    """Return the counts of a text such as "3 12 9 4", or none if it holds anything else."""
    words = re.split(r"[\s,;]+", text.strip(" ,;"))
    return [*map(int, words)] if all(re.fullmatch("[0-9]{1,3}", each) for each in words) else []
