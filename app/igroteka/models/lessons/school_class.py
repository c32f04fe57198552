"""A school class is a list of pupils, who stay in their teams from lesson to lesson."""

from collections.abc import Sequence
from typing import Any

import msgspec

from igroteka.models.chance import SEEDS, Chance
from igroteka.models.lessons.teams import TEAMS, Team, drawn, filled, joined, resized
from igroteka.models.person import Person
from igroteka.models.spreadsheet import Day

MOST_PUPILS = 40
LONGEST_CLASS_NAME = 40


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
    arranged: tuple[Team, ...] = ()
    """These are the teams as they were last kept. `lineup` gives them as they are now."""
    points_since: Day | None = None
    """The teams' points are added up from this day on. With None they are not."""

    def __post_init__(self) -> None:
        if not 1 <= len(self.pupils) <= MOST_PUPILS:
            raise ValueError(f"a class has 1 to {MOST_PUPILS} pupils, not {len(self.pupils)}")
        if self.teams not in TEAMS:
            raise ValueError(f"a class has {TEAMS[0]} to {TEAMS[-1]} teams, not {self.teams}")
        if len(self.arranged) > TEAMS[-1]:
            raise ValueError(f"a class has at most {TEAMS[-1]} teams")

    def changed(self, **fields: Any) -> "SchoolClass":
        return msgspec.structs.replace(self, **fields)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(pupil.name for pupil in self.pupils)

    def present(self, today: Day) -> tuple[Person, ...]:
        absent = self.absent if today == self.absent_on else ()
        return tuple(pupil for pupil in self.pupils if pupil.id not in absent)

    @property
    def lineup(self) -> tuple[Team, ...]:
        """Return the teams, with every pupil in one. Until any are kept, the id draws them."""
        pupils = [pupil.id for pupil in self.pupils]
        if self.arranged:
            return resized(filled(self.arranged, pupils), self.teams)
        return drawn([Team()] * self.teams, pupils, Chance(Chance(0).below(SEEDS, self.id)))

    @property
    def team_names(self) -> tuple[str, ...]:
        """Return the name that was typed for each team, or an empty text."""
        return (*(team.name for team in self.arranged), *[""] * self.teams)[: self.teams]

    @property
    def team_count(self) -> int:
        """Return how many teams play. A class of very few pupils leaves its last teams out."""
        taken = (at + 1 for at, team in enumerate(self.lineup) if team.members)
        return max(min(self.teams, len(self.pupils)), *taken)

    def with_teams(self, teams: Sequence[Team]) -> "SchoolClass":
        arranged = filled(teams, [pupil.id for pupil in self.pupils])
        return self.changed(teams=len(teams), arranged=arranged)

    def with_pupils(self, pupils: Sequence[Person]) -> "SchoolClass":
        """Return the class with those pupils. All who stay in it stay in their teams."""
        return self.changed(pupils=tuple(pupils)).with_teams(self.lineup)

    def seated(self, seats: int, today: Day) -> Teams:
        """Return the pupils who are present at each seat of a game, in whole teams."""
        return tuple(
            tuple(each for each in self.present(today) if any(each.id in t.members for t in teams))
            for teams in joined(self.lineup, seats)
        )

    def with_absences(self, absent: set[str], back: set[str], today: Day) -> "SchoolClass":
        """Mark the pupils with those ids as absent or as back, and leave the others as they are."""
        present = {pupil.id for pupil in self.present(today)} - absent | back
        marked = tuple(pupil.id for pupil in self.pupils if pupil.id not in present)
        return self.changed(absent=marked, absent_on=today)


class ClassGame(msgspec.Struct, frozen=True):
    """This marks a game as a class's or a lesson's, to keep it out of the family's statistics."""

    class_id: str
    teams: Teams = ()
    """These are the pupils at each seat. It is empty if each pupil plays alone."""
