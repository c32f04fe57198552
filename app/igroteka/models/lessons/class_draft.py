"""A draft holds a class or its teams as they stand in their editor, valid or not."""

import re
from collections.abc import Sequence

import msgspec

from igroteka.models.lessons.teams import TEAMS, Team
from igroteka.models.person import Person
from igroteka.models.spreadsheet import Day


class ClassDraft(msgspec.Struct, frozen=True):
    """A class's draft refers to pupils by id, so it cannot bring back an erased name."""

    id: str
    """The class has this id, or will have it once it is kept."""
    name: str
    teams: int
    pieces: tuple[str | Person, ...]
    """These make up the list's text, with a nameless `Person` wherever a pupil's name stands."""
    pupils: tuple[str, ...]
    """These are the ids of all who were in the class, even if they have left the list."""

    @classmethod
    def of(
        cls, class_id: str, name: str, teams: int, text: str, pupils: Sequence[Person]
    ) -> "ClassDraft":
        known = {pupil.name: pupil.without_name() for pupil in pupils if pupil.name}
        names = "|".join(map(re.escape, sorted(known, key=len, reverse=True)))
        parts = re.split(rf"(?<!\w)({names})(?!\w)", text) if known else [text]
        pieces = tuple(known.get(part, part) for part in parts)
        return cls(class_id, name, teams, pieces, tuple(pupil.id for pupil in pupils))

    def text(self, pupils: Sequence[Person]) -> str:
        """Return the list with the names that the pupils have now, and with those who are new."""
        names = {pupil.id: pupil.name for pupil in pupils}
        parts = (each if isinstance(each, str) else names.get(each.id, "") for each in self.pieces)
        joined = (pupil.name for pupil in pupils if pupil.id not in self.pupils)
        return "\n".join(("".join(parts), *joined))


class TeamsDraft(msgspec.Struct, frozen=True):
    teams: tuple[Team, ...]
    points_since: Day | None

    def __post_init__(self) -> None:
        if len(self.teams) not in TEAMS:
            raise ValueError(f"a class has {TEAMS[0]} to {TEAMS[-1]} teams")
