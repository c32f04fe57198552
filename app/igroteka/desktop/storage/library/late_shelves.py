"""This module gathers the shelves that the home page does not need, and are slow to import."""

import msgspec

from igroteka.desktop.storage.library.classes import Classes
from igroteka.desktop.storage.library.database import SqlTable
from igroteka.desktop.storage.library.people import People
from igroteka.desktop.storage.library.results import Results
from igroteka.desktop.storage.library.shelf import Shelf, ValueSet
from igroteka.desktop.storage.library.sittings import Sittings
from igroteka.desktop.storage.library.tables import Tables
from igroteka.models.lab.inquiry import Inquiry
from igroteka.models.lessons.lesson import Lesson, Prepared


class LateShelves:
    def __init__(self, tables: Tables, people: People) -> None:
        self.trials = ValueSet(tables, SqlTable.TRIALS, Inquiry)
        self.lessons = Lessons(tables)
        self.classes = Classes(tables, people)
        self.sittings = Sittings(tables, people, self.classes)
        self.results = Results(tables, people)


class Lessons:
    """This class stores the lessons that a teacher has prepared."""

    def __init__(self, tables: Tables) -> None:
        self.shelf = Shelf(tables, SqlTable.LESSONS, Prepared)

    def all(self) -> list[Prepared]:
        """Return them with the latest first."""
        return list(reversed(self.shelf.all().values()))

    def find(self, key: str) -> Prepared | None:
        return self.shelf.all().get(key)

    def equal_to(self, lesson: Lesson) -> Prepared | None:
        """Return the kept lesson that differs from that one in nothing, or only in its key."""
        for each in self.all():
            if msgspec.structs.replace(lesson, key=each.lesson.key) == each.lesson:
                return each
        return None

    def keep(self, prepared: Prepared) -> None:
        self.shelf.put(prepared.lesson.key, prepared, goes_last=True)

    def remove(self, key: str) -> None:
        self.shelf.remove(key)
