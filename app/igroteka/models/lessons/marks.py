"""Marks say which pupils were right and which were wrong, at an exit question or on a sheet."""

from collections.abc import Mapping
from enum import Enum, auto

import msgspec


class Mark(Enum):
    UNDERSTOOD = auto()
    NOT_YET = auto()
    ABSENT = auto()
    NOT_MARKED = auto()


class Marks(msgspec.Struct, frozen=True, omit_defaults=True):
    """These are the ids of the pupils who were right, wrong or absent. Others have no mark."""

    right: tuple[str, ...] = ()
    wrong: tuple[str, ...] = ()
    absent: tuple[str, ...] = ()
    entered: int = 0
    """This is the time of the last change, in milliseconds since 1970."""

    def __bool__(self) -> bool:
        return bool(self.right or self.wrong)

    @property
    def by_pupil(self) -> dict[str, Mark]:
        return (
            dict.fromkeys(self.right, Mark.UNDERSTOOD)
            | dict.fromkeys(self.wrong, Mark.NOT_YET)
            | dict.fromkeys(self.absent, Mark.ABSENT)
        )

    def replaced(self, by_pupil: Mapping[str, Mark], now: int) -> "Marks":
        """Return those marks, which count as later than these even if the clock was put back."""
        right, wrong, absent = (
            tuple(pupil for pupil, mark in by_pupil.items() if mark is wanted)
            for wanted in (Mark.UNDERSTOOD, Mark.NOT_YET, Mark.ABSENT)
        )
        return Marks(right, wrong, absent, max(now, self.entered + 1))

    def continues(self, earlier: "Marks") -> bool:
        """Return whether these are the same marks as the others, or have replaced them."""
        return self == earlier or self.entered > earlier.entered
