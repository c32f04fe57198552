"""This module stores the classes, and which games a class has played outside lessons."""

import msgspec

from igroteka.desktop.storage.library.database import SqlRow, SqlTable
from igroteka.desktop.storage.library.people import People
from igroteka.desktop.storage.library.shelf import Shelf
from igroteka.desktop.storage.library.tables import Tables
from igroteka.models.lessons.school_class import MOST_PUPILS, ClassGame, SchoolClass
from igroteka.models.person import Person


class Classes:
    def __init__(self, tables: Tables, people: People) -> None:
        self._tables, self._people = tables, people
        self.shelf = Shelf(tables, SqlTable.CLASSES, SchoolClass)
        self.games = Shelf(tables, SqlTable.CLASS_GAMES, ClassGame)

    def all(self) -> list[SchoolClass]:
        return [self._named(each) for each in self.shelf.all().values()]

    def find(self, class_id: str) -> SchoolClass | None:
        return self._named(found) if (found := self.shelf.all().get(class_id)) else None

    def name_of(self, class_id: str) -> str:
        """Return the class's name, or nothing if it has been deleted."""
        return found.name if (found := self.shelf.all().get(class_id)) else ""

    def keep(self, school_class: SchoolClass) -> None:
        """Store the class and its pupils. To take a pupil out, use `Library.remove_pupils`."""
        old = self.shelf.all().get(school_class.id, school_class)
        is_renamed = (old.name, old.team_names) != (school_class.name, school_class.team_names)
        with self._tables.transaction():
            self.shelf.put(school_class.id, _without_names(school_class), school_class.id)
            for pupil in _own_pupils(school_class):
                self._people.keep(pupil)
        if is_renamed:
            self._people.names_changed.emit()

    def recreate(self, class_id: str) -> None:
        """Store a class named "?" for the pupils whose own class has been lost."""
        pupils = tuple(self._people.of(class_id).values())
        self.keep(SchoolClass(class_id, "?", pupils[:MOST_PUPILS]))

    def rows(self, school_class: SchoolClass) -> list[SqlRow]:
        """Return what `keep` would store."""
        own = school_class.id
        pupils = (self._people.shelf.row(each.id, each, own) for each in _own_pupils(school_class))
        return [self.shelf.row(own, _without_names(school_class), own), *pupils]

    def game(self, match_id: str) -> ClassGame | None:
        if found := self.games.find(match_id):
            return ClassGame(found.class_id, tuple(map(self._people.named, found.teams)))
        return None

    def keep_game(self, match_id: str, game: ClassGame) -> None:
        teams = tuple(tuple(map(Person.without_name, team)) for team in game.teams)
        self.games.put(match_id, ClassGame(game.class_id, teams))

    def _named(self, stored: SchoolClass) -> SchoolClass:
        return stored.changed(pupils=self._people.named(stored.pupils))


def _without_names(school_class: SchoolClass) -> SchoolClass:
    return school_class.changed(pupils=tuple(map(Person.without_name, school_class.pupils)))


def _own_pupils(school_class: SchoolClass) -> list[Person]:
    """Return the pupils as the class's own. One whose name was lost to damage is left out."""
    pupils = (each for each in school_class.pupils if each.name)
    return [msgspec.structs.replace(each, owner=school_class.id) for each in pupils]
