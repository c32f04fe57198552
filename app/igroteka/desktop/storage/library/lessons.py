"""This module stores the lessons that a teacher has prepared."""

from igroteka.desktop.storage.library.database import SqlTable
from igroteka.desktop.storage.library.pictures import Pictures
from igroteka.desktop.storage.library.shelf import Shelf
from igroteka.desktop.storage.library.tables import Tables
from igroteka.models.lessons.lesson import Lesson, Prepared


class Lessons:
    def __init__(self, tables: Tables, pictures: Pictures) -> None:
        self._pictures = pictures
        self.shelf = Shelf(tables, SqlTable.LESSONS, Prepared)

    def all(self) -> list[Prepared]:
        """Return them with the latest first."""
        return list(reversed(self.shelf.all().values()))

    def find(self, key: str) -> Prepared | None:
        return self.shelf.all().get(key)

    def equal_to(self, lesson: Lesson) -> Prepared | None:
        """Return the kept lesson that differs from that one in nothing, or only in its key."""
        for each in self.all():
            if lesson.changed(key=each.lesson.key) == each.lesson:
                return each
        return None

    def keep(self, prepared: Prepared) -> None:
        self.shelf.put(prepared.lesson.key, prepared, goes_last=True)

    def remove(self, key: str) -> None:
        old = self.find(key)
        self.shelf.remove(key)
        self._pictures.drop_unused(old.lesson.pictures if old else ())
