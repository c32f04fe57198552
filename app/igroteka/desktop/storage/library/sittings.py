"""This module stores the progress and the results of lessons."""

import datetime
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice

import msgspec

from igroteka.desktop.storage.library.classes import Classes
from igroteka.desktop.storage.library.database import SqlTable
from igroteka.desktop.storage.library.people import People
from igroteka.desktop.storage.library.shelf import Shelf
from igroteka.desktop.storage.library.tables import Tables
from igroteka.models.lessons.lesson import Lesson
from igroteka.models.lessons.report import Summary, check
from igroteka.models.lessons.school_class import SchoolClass
from igroteka.models.lessons.sitting import Sitting
from igroteka.models.person import Person

_RECENT = 8
"""An unfinished lesson is no longer offered once this many lessons have followed it."""


class Sittings:
    """This class keeps a summary beside each sitting, so that thousands can be listed quickly."""

    def __init__(self, tables: Tables, people: People, classes: Classes) -> None:
        self._tables, self._people, self._classes = tables, people, classes
        self.shelf = Shelf(tables, SqlTable.SITTINGS, Sitting)
        self.shelf.decode = decode
        self.summaries = Shelf(tables, SqlTable.SUMMARIES, Summary)

    def save(self, sitting: Sitting) -> None:
        """Add it, or replace the one with its id. Either way it becomes the newest."""
        pupils = tuple(map(Person.without_name, sitting.pupils))
        stored = sitting.changed(pupils=pupils, class_name="", team_names=())
        with self._tables.transaction():
            self.shelf.put(stored.id, stored)
            self.summaries.put(stored.id, Summary.of(stored), goes_last=True)

    def find(self, sitting_id: str) -> Sitting | None:
        """Return None too for one whose figures do not agree with each other."""
        found = _if_sound(self.shelf.find(sitting_id))
        return found and self.named(found)

    def named(self, sitting: Sitting) -> Sitting:
        """Return the sitting with today's names of its class, its teams and its pupils."""
        return _named(sitting, self._people.shelf.all(), self._classes.shelf.all())

    def reader(self, sitting_ids: Sequence[str]) -> Callable[[], Iterator[Sitting]]:
        """Return a function that any thread may call, and that yields those sittings."""
        people = dict(self._people.shelf.all())
        classes = dict(self._classes.shelf.all())

        def read() -> Iterator[Sitting]:
            for sitting_id in sitting_ids:
                for row in self._tables.read(SqlTable.SITTINGS, sitting_id).values():
                    if found := _if_sound(decode(row.body)):
                        yield _named(found, people, classes)

        return read

    def all(self) -> list[Summary]:
        """Return a summary of each, the most recently saved first."""
        return [
            msgspec.structs.replace(each, class_id=name and each.class_id, class_name=name)
            for each in reversed(self.summaries.all().values())
            for name in [self._classes.name_of(each.class_id)]
        ]

    def of_class(self, class_id: str) -> list[Summary]:
        """Return that class's summaries without its name, the most recently saved first."""
        found = reversed(self.summaries.all().values())
        return [each for each in found if each.class_id == class_id]

    def latest_unfinished(self) -> Sitting | None:
        """Return the most recently saved, if it is among the last few."""
        recent = list(islice(reversed(self.summaries.all().values()), _RECENT))
        return next(self._unfinished(recent), None)

    def unfinished(self, lesson_key: str, most: int) -> list[Sitting]:
        """Return the most recently saved first."""
        own = [each for each in self.summaries.all().values() if each.lesson_key == lesson_key]
        return list(islice(self._unfinished(reversed(own)), most))

    def match_summaries(self) -> None:
        """Give each sitting a summary and drop any other, after damage has parted the two."""
        rows = self._tables.try_to_read(SqlTable.SITTINGS)
        if rows is None:
            return
        with self._tables.transaction():
            for lost in self.summaries.all().keys() - rows.keys():
                self.summaries.remove(lost)
            for row in rows.values():
                if row.id not in self.summaries.all():
                    self.summaries.put(row.id, Summary.of(decode(row.body)))

    def _unfinished(self, summaries: Iterable[Summary]) -> Iterator[Sitting]:
        return filter(None, (self.find(each.id) for each in summaries if not each.is_finished))


class _Outline(Sitting, frozen=True):
    lesson: msgspec.Raw  # type: ignore[assignment]


def decode(body: bytes) -> Sitting:
    """Read a sitting. Checking a lesson is slow, so that is done once for all who sat it."""
    fields = msgspec.structs.asdict(msgspec.json.decode(body, type=_Outline))
    # It raises for a day that no calendar has.
    datetime.date.fromisoformat("{:04}-{:02}-{:02}".format(*fields["day"]))
    fields["lesson"] = _lesson(bytes(fields["lesson"]))
    return Sitting(**fields)


@lru_cache(maxsize=64)
def _lesson(body: bytes) -> Lesson:
    return msgspec.json.decode(body, type=Lesson)


def _if_sound(sitting: Sitting | None) -> Sitting | None:
    try:
        if sitting:
            check(sitting)
    except ValueError:
        return None
    return sitting


def _named(sitting: Sitting, people: dict[str, Person], classes: dict[str, SchoolClass]) -> Sitting:
    pupils = tuple(people.get(each.id) or each.without_name() for each in sitting.pupils)
    known = classes.get(sitting.class_id)
    team_names = known.team_names if known and sitting.class_teams else ()
    return sitting.changed(
        pupils=pupils, class_name=known.name if known else "", team_names=team_names
    )
