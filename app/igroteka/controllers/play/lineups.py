"""Makes matches of a game's line-ups, and ties their seats to the people of the library."""

import uuid
from typing import Any

import msgspec

from igroteka.controllers.common.services import Services
from igroteka.controllers.play.class_choice import ClassLineup
from igroteka.controllers.play.plugin import GamePlugin
from igroteka.models import catalogue
from igroteka.models.lessons.school_class import ClassGame
from igroteka.models.match import Lineup, Match, Seat


class Lineups:
    def __init__(self, kind: str, plugin: GamePlugin[Any], services: Services) -> None:
        self._kind, self._plugin, self._services = kind, plugin, services
        self._library = services.library

    def new_match(self, lineup: Lineup[Any], of_class: ClassLineup | None = None) -> Match[Any]:
        """Make the match, for the class if there is one, and remember the family's line-up."""
        seats = self._library.people.enrol(lineup.seats)
        self._services.preferences.remember_lineup(lineup := Lineup(lineup.setup, seats))
        match = self._first_match(of_class.lineup if of_class else lineup)
        if of_class:
            match.of_class = True
            self._library.classes.keep_game(match.id, ClassGame(of_class.class_id, of_class.teams))
        return match

    def demo_match(self) -> Match[Any]:
        lineup = catalogue.first_lineup(self._kind)
        seats = (Seat(bot=self._plugin.demo_bot),) * len(lineup.seats)
        return self._first_match(Lineup(lineup.setup, seats))

    def rematch(self, old: Match[Any]) -> Match[Any]:
        chance, classes = self._services.new_chance(), self._library.classes
        match = Match(uuid.uuid4().hex, old.setup.rematch(chance), old.seats, chance)
        if (class_id := self._library.class_of(old.id)) is not None:
            match.of_class = True
            classes.keep_game(match.id, classes.game(old.id) or ClassGame(class_id))
        return match

    def recognise(self, match: Match[Any]) -> None:
        """Find the people of a game that was read from a file, and whose game it is.

        A class's game takes no name from the file, which may be of a pupil who has been erased. A
        file of a lesson's game becomes a game of its own, so that it cannot change the result.
        """
        library = self._library
        if match.of_class and library.class_of(match.id) is None:
            library.classes.keep_game(match.id, ClassGame(""))
        if (class_id := library.class_of(match.id)) is None:
            match.seats = library.people.recognise(match.seats, [""])
            return
        match.of_class = True
        seats = library.people.recognise(match.seats, [*filter(None, [class_id]), match.id])
        match.seats = tuple(seat if seat.person else seat.changed(name="") for seat in seats)
        if library.sittings.summaries.find(match.id):
            match.id = uuid.uuid4().hex
            library.classes.keep_game(match.id, ClassGame(class_id))

    def renamed(self, match: Match[Any], seat: Seat, name: str) -> Seat | None:
        """Return the seat under that name, or None if a pupil cannot be given it.

        Whoever sits there is renamed everywhere. But the name of another member of the family gives
        that member the seat, and an empty name gives it to a guest.
        """
        people = self._library.people
        owner = "" if self._library.class_of(match.id) is None else match.id
        if person := people.find(seat.person):
            if name and people.of(person.owner).get(name, person) == person:
                people.keep(msgspec.structs.replace(person, name=name))
                return seat.changed(name=name)
            if person.owner:
                return None
        # Even a computer's name goes into the library in a class's game, so that it is erased too.
        (enrolled,) = people.enrol([Seat(name, None if owner else seat.bot)], owner)
        return enrolled.changed(bot=seat.bot)

    def _first_match(self, lineup: Lineup[Any]) -> Match[Any]:
        chance = self._services.new_chance()
        setup = lineup.setup.anew(chance)
        setup = self._plugin.decide_opening(setup, chance, self._services.settings)
        return Match(uuid.uuid4().hex, setup, lineup.seats, chance)
