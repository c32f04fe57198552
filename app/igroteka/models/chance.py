"""This module makes the random draws of every game from a seed."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")

# The largest range that every JSON reader holds exactly.
SEEDS = 2**53


@dataclass(frozen=True, slots=True)
class Chance:
    """This class makes fair draws that depend only on the seed and on what they are for.

    There is no state to wind on: asking again gives the same answer on every platform, so neither
    undo nor reopening a game can change a roll.
    """

    seed: int

    def below(self, limit: int, *purpose: object) -> int:
        text = "/".join(str(part) for part in (self.seed, *purpose))
        # 256 bits leave no measurable bias in the remainder.
        return int.from_bytes(sha256(text.encode()).digest()) % limit

    def shuffled(self, items: Sequence[T]) -> tuple[T, ...]:
        pool = list(items)
        return tuple(
            pool.pop(self.below(left, "shuffle", left)) for left in range(len(pool), 0, -1)
        )

    def generator(self, *purpose: object) -> random.Random:
        """Return a generator for a computer player, which tells it nothing about the rolls."""
        return random.Random(self.below(SEEDS, "generator", *purpose))
