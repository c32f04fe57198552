"""Lets the teacher choose a class in a set-up form."""

from typing import Any, NamedTuple

from PySide6.QtWidgets import QComboBox

from igroteka.controllers.common.item_views import chosen, fill
from igroteka.controllers.common.services import Services
from igroteka.desktop import calendar
from igroteka.models.chance import Chance
from igroteka.models.lessons.school_class import Teams, split
from igroteka.models.match import Lineup
from igroteka.models.person import Person
from igroteka.views.wording.text import one_line_each, tr


class ClassLineup(NamedTuple):
    """This line-up holds pupils, and so it is never kept in the settings."""

    class_id: str
    lineup: Lineup[Any]
    teams: Teams = ()
    """It lists each seat's pupils, and is empty if each pupil plays alone."""


class ClassChoice:
    """Fills a combo box with the classes. Where there are none it hides the box."""

    def __init__(self, box: QComboBox, services: Services) -> None:
        self._box, self._services = box, services
        today, classes = calendar.today(), services.library.classes.all()
        self._present = {each.id: each.present(today) for each in classes}
        choices: dict[str | None, str] = {None: tr("No class")}
        names = one_line_each((each.name for each in classes), 16)
        for each, name in zip(classes, names, strict=True):
            choices[each.id] = tr("{name}: {present} of {all} present").format(
                name=name, present=len(self._present[each.id]), all=len(each.pupils)
            )
        fill(box, choices, None)
        box.setVisible(bool(classes))

    @property
    def class_id(self) -> str | None:
        class_id: str | None = chosen(self._box)
        return class_id

    @property
    def present(self) -> tuple[Person, ...]:
        return () if self.class_id is None else self._present[self.class_id]

    def problem(self, seats: int) -> str:
        """Return why the chosen class cannot fill that many seats, or "" if it can."""
        is_short = self.class_id is not None and len(self.present) < seats
        return tr("Too few pupils are present.") if is_short else ""

    def team_sizes(self, count: int) -> list[int]:
        """Return the sizes of that many teams, which are the same for every random draw."""
        return [len(team) for team in split(self.present, count, Chance(0))]

    def draw_teams(self, count: int) -> Teams:
        return split(self.present, count, self._services.new_chance())
