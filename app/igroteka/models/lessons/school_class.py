"""A school class is a list of pupils, which can be split into teams."""

from collections.abc import Sequence
from typing import Any, TypeVar

import msgspec

from igroteka.models.chance import Chance
from igroteka.models.person import Person
from igroteka.models.spreadsheet import Day

T = TypeVar("T")

MOST_PUPILS = 40
LONGEST_CLASS_NAME = 40
TEAMS = range(2, 9)


Teams = tuple[tuple[Person, ...], ...]


class SchoolClass(msgspec.Struct, frozen=True):
    id: str
    name: str
    pupils: tuple[Person, ...]
    teams: int = 4
    """The class is split into this many teams for points."""
    absent: tuple[str, ...] = ()
    """The pupils with these ids are absent on the day `absent_on`, and on no other."""
    absent_on: Day | None = None

    def __post_init__(self) -> None:
        if not 1 <= len(self.pupils) <= MOST_PUPILS:
            raise ValueError(f"a class has 1 to {MOST_PUPILS} pupils, not {len(self.pupils)}")
        if self.teams not in TEAMS:
            raise ValueError(f"a class has {TEAMS[0]} to {TEAMS[-1]} teams, not {self.teams}")

    def changed(self, **fields: Any) -> "SchoolClass":
        return msgspec.structs.replace(self, **fields)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(pupil.name for pupil in self.pupils)

    def present(self, today: Day) -> tuple[Person, ...]:
        absent = self.absent if today == self.absent_on else ()
        return tuple(pupil for pupil in self.pupils if pupil.id not in absent)


class ClassGame(msgspec.Struct, frozen=True):
    """This marks a game as a class's or a lesson's, to keep it out of the family's statistics."""

    class_id: str
    teams: Teams = ()
    """These are the pupils at each seat. It is empty if each pupil plays alone."""


def split(pupils: Sequence[T], teams: int, chance: Chance) -> tuple[tuple[T, ...], ...]:
    """Draw teams that differ by one pupil at most. None is empty, so there may be fewer."""
    places = chance.shuffled(range(len(pupils)))
    teams = min(teams, len(pupils))
    return tuple(tuple(pupils[at] for at in sorted(places[team::teams])) for team in range(teams))
