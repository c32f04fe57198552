"""This module stores pupils and members of the family. Only their rows hold names."""

import uuid
from collections.abc import Collection, Iterable

import msgspec
from PySide6.QtCore import QObject, Signal

from igroteka.desktop.storage.library.database import SqlTable
from igroteka.desktop.storage.library.shelf import Shelf
from igroteka.desktop.storage.library.tables import Tables
from igroteka.models.match import Seat
from igroteka.models.person import Person

MOST_OFFERED = 12


class People(QObject):
    names_changed = Signal()
    """Somebody was renamed or erased, so whoever shows a name must fetch it again."""

    def __init__(self, tables: Tables) -> None:
        super().__init__(tables)
        self._tables, self.shelf = tables, Shelf(tables, SqlTable.PEOPLE, Person)
        tables.reset.connect(self.names_changed)

    def find(self, person_id: str) -> Person | None:
        return self.shelf.all().get(person_id) if person_id else None

    def name_of(self, person_id: str) -> str:
        """Return the person's name, or nothing for a guest or for somebody who was erased."""
        return person.name if (person := self.find(person_id)) else ""

    def of(self, *owners: str) -> dict[str, Person]:
        """Return by name the people of those classes or games, or with "" the family."""
        return {each.name: each for each in self.shelf.all().values() if each.owner in owners}

    def offered(self) -> list[str]:
        """Return the names of the family's members who have played last, the latest first."""
        names = [name for name, each in reversed(self.of("").items()) if each.is_offered]
        return names[:MOST_OFFERED]

    # Names for what holds only ids.

    def named(self, people: Iterable[Person]) -> tuple[Person, ...]:
        return tuple(self.find(each.id) or each.without_name() for each in people)

    def named_seats(self, seats: Iterable[Seat], *, erased: str | None = None) -> tuple[Seat, ...]:
        """Fill the names in. A person whom the library lacks keeps the seat's, or gets `erased`."""
        named = []
        for seat in seats:
            name = self.name_of(seat.person) or (seat.name if erased is None else erased)
            named.append(seat.changed(name=name) if seat.person else seat)
        return tuple(named)

    def seats_to_store(self, seats: Iterable[Seat]) -> tuple[Seat, ...]:
        """Leave the names out, on any thread. The family's stay while the library is not saved."""
        unsaved = {row.id for row in self._tables.unwritten(SqlTable.PEOPLE) if not row.owner}
        return tuple(
            seat.changed(name="") if seat.person and seat.person not in unsaved else seat
            for seat in seats
        )

    @property
    def are_saved(self) -> bool:
        return not self._tables.unwritten(SqlTable.PEOPLE)

    # Changes.

    def keep(self, person: Person, *, goes_last: bool = False) -> Person:
        """Store the person, with a new id if there is none yet."""
        person = msgspec.structs.replace(person, id=person.id or uuid.uuid4().hex)
        old = self.find(person.id)
        if goes_last or person != old:
            self.shelf.put(person.id, person, person.owner, goes_last=goes_last)
        if old and old.name != person.name:
            self.names_changed.emit()
        return person

    def enrol(self, seats: Iterable[Seat], owner: str = "") -> tuple[Seat, ...]:
        """Give each named person an id: that of the one of that name, or else a new one."""
        with self._tables.transaction():
            enrolled = []
            for seat in reversed(self.recognise(seats, [owner])):
                known = self.find(seat.person)
                if seat.name and seat.bot is None and (known is None or known.owner == owner):
                    known = known or self.of(owner).get(seat.name) or Person("", seat.name, owner)
                    offered = msgspec.structs.replace(known, is_offered=True)
                    seat = seat.changed(person=self.keep(offered, goes_last=True).id)
                enrolled.append(seat)
        return tuple(reversed(enrolled))

    def recognise(self, seats: Iterable[Seat], owners: Collection[str]) -> tuple[Seat, ...]:
        """Give their ids to the seats that have only a name, if those owners know that name."""
        known = self.of(*owners)
        return tuple(
            seat.changed(person=known[seat.name].id)
            if seat.name in known and not self.find(seat.person)
            else seat
            for seat in self.named_seats(seats)
        )

    def stop_offering(self) -> None:
        """Take the members of the family off the set-up forms. Their results stay."""
        with self._tables.transaction():
            for each in self.of("").values():
                self.keep(msgspec.structs.replace(each, is_offered=False))
