"""A die has 2 to 100 numbered faces, and may be loaded."""

from enum import Enum, auto
from typing import Self

from igroteka.models.chance import Chance
from igroteka.models.lab.apparatus import MOST_EDITED_WEIGHTS, Refused, WeightedApparatus

CUBE_FACES = 6


class DieLimit(Enum):
    LOADED_FACES = auto()


class Die(WeightedApparatus, frozen=True, tag="die"):
    order = 1
    has_faces = True
    sizes = range(2, 101)

    weights: tuple[int, ...] = (1,) * CUBE_FACES
    secret: bool = False

    @classmethod
    def mystery(cls, chance: Chance) -> Self:
        """Return a die with one secretly heavy face. Ten rolls do not show it; a few hundred do."""
        heavy = chance.below(CUBE_FACES, "mystery die")
        return cls(tuple(2 if face == heavy else 1 for face in range(CUBE_FACES)), secret=True)

    @property
    def is_secret(self) -> bool:
        return self.secret

    def resized(self, size: int) -> Self:
        if size > MOST_EDITED_WEIGHTS and not self.is_fair:
            raise Refused(DieLimit.LOADED_FACES, MOST_EDITED_WEIGHTS)
        return super().resized(size)
