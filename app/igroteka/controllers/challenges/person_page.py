"""Shows the family's faces, and behind each face what that person has and can aim at."""

from collections.abc import Callable, Hashable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from igroteka.controllers.challenges.tile_page import ShownTiles, TilePage
from igroteka.controllers.common.clicker_keys import add_clicker_keys
from igroteka.controllers.common.services import Services
from igroteka.controllers.play.member_dialog import MemberDialog
from igroteka.desktop import calendar
from igroteka.models.challenges import puzzles
from igroteka.models.challenges.aims import Achievements, PuzzleGoal, TrophyGoal
from igroteka.models.challenges.ladder import Climb, Rung
from igroteka.models.challenges.trophies import Trophy
from igroteka.models.looks import BoardLook, DieLook
from igroteka.models.match import Lineup
from igroteka.models.person import Person
from igroteka.models.statistics import Contender, PlayerTotals, ranking
from igroteka.views.challenges.page import cards, family, figures, hall, overview, shelves
from igroteka.views.challenges.page.cards import Door
from igroteka.views.wording.text import alphabetical, one_line, tr


class PersonPage(TilePage):
    """The screens that were entered lie on a stack, and Back takes the top one off."""

    daily_puzzle_requested = Signal(str)
    """This and the next two signals carry the person's id."""
    puzzles_requested = Signal(str)
    ladder_requested = Signal(str)
    setup_requested = Signal(str)
    """This carries the kind of game."""
    home_requested = Signal()

    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(services, parent)
        self.person_id = ""
        self._library = services.library
        self._screens: list[Callable[[], ShownTiles]] = [self._family]
        self._explained: Hashable = None
        """This is the trophy or the look that was chosen last."""
        self._ranking_page = self._currency = 0
        services.accuracies.recorded.connect(self._read_again)
        self._library.people.names_changed.connect(self._read_again)

    def show_person(self, person_id: str) -> None:
        """Turn to that person's page, or with "" to the family's faces."""
        self.person_id, self._screens = person_id, [self._family]
        if self.person_id:
            self._screens.append(self._overview)
        self._read_again()

    def enter(self) -> None:
        self._read()
        super().enter()
        self.services.accuracies.catch_up(self._statistics)

    def handle_key(self, event: QKeyEvent) -> bool:
        if event.key() not in (Qt.Key.Key_Escape, Qt.Key.Key_Backspace):
            return super().handle_key(event)
        if not event.isAutoRepeat():
            self.choose(Door.BACK)
        return True

    def tiles_to_show(self) -> ShownTiles:
        shown = self._screens[-1]()
        is_titled = self._screens[-1] != self._overview
        heading = [cards.heading(shown.title)] if is_titled else []
        return shown._replace(tiles=[*heading, *shown.tiles, cards.back()])

    def choose(self, target: Hashable) -> None:
        match target:
            case Person():
                self.show_person(target.id)
            case Contender():
                self._go_to(partial(self._figures, target))
            case Trophy() | DieLook() | BoardLook():
                self._explain(target)
            case Door():
                self._doors()[target]()

    def _doors(self) -> dict[Door, Callable[[], object]]:
        return {
            Door.BACK: self._go_back,
            Door.NAME_AND_FACE: lambda: self._edit(self._person),
            Door.NEW_MEMBER: partial(self._edit, None),
            Door.HALL: partial(self._go_to, self._hall),
            Door.MORE_PLAYERS: partial(self._turn, pages=1),
            Door.OTHER_CURRENCY: partial(self._turn, currencies=1),
            Door.AIM: self._follow_the_aim,
            Door.DAILY_PUZZLE: partial(self.daily_puzzle_requested.emit, self.person_id),
            Door.PUZZLES: partial(self.puzzles_requested.emit, self.person_id),
            Door.LADDER: partial(self.ladder_requested.emit, self.person_id),
            Door.TROPHIES: partial(self._go_to, self._trophies),
            Door.LOOKS: partial(self._go_to, self._looks),
            Door.FIGURES: partial(self._go_to, lambda: self._figures(Contender(self._person.name))),
        }

    # What is stored.

    @property
    def _person(self) -> Person:
        return self._library.people.find(self.person_id) or Person()

    def _read(self) -> None:
        if self.person_id and not self._person.name:
            self.person_id, self._screens = "", [self._family]
        self._statistics = self._library.results.read()
        self._careers = self._statistics.careers("deal"), self._statistics.careers("ludo")
        if person := self.person_id:
            records = self._statistics.records.values()
            solved = self._library.puzzles.progress(person)
            earned = self._library.trophies.of(person)
            self._has = Achievements(earned, Climb.of(records, person), solved)
            self._day = calendar.day_number()

    def _read_again(self) -> None:
        if self.is_in_front:
            self._read()
            self.refresh()

    def _totals(self, player: Contender) -> list[PlayerTotals]:
        return [careers.get(player, PlayerTotals()) for careers in self._careers]

    # The screens.

    def _family(self) -> ShownTiles:
        members = sorted(self._library.people.offered(), key=lambda each: alphabetical(each.name))
        tiles = family.tiles(members, has_results=any(self._careers))
        return ShownTiles(family.title(members), tiles, None if members else Door.NEW_MEMBER)

    def _overview(self) -> ShownTiles:
        person, has = self._person, self._has
        wins = sum(each.won for each in self._totals(Contender(person.name)))
        is_solved = has.puzzles.is_solved(puzzles.of_the_day(self._day), self._day)
        aim, date = has.aim(self._day), calendar.today().day
        tiles = overview.tiles(person, has, aim, wins, date, is_daily_solved=is_solved)
        return ShownTiles(one_line(person.name), tiles, Door.AIM)

    def _trophies(self) -> ShownTiles:
        earned, explained = self._has.trophies, self._explained
        if not isinstance(explained, Trophy):
            explained = next((each for each in Trophy if each not in earned), Trophy.SUMMIT)
        return ShownTiles(shelves.title(earned), shelves.trophy_tiles(earned, explained))

    def _looks(self) -> ShownTiles:
        person, chosen = self._person, self._explained
        explained = chosen if isinstance(chosen, DieLook | BoardLook) else person.die
        tiles = shelves.look_tiles(person, self._has.trophies, explained)
        return ShownTiles(tr("My die and my table"), tiles)

    def _figures(self, player: Contender) -> ShownTiles:
        return ShownTiles(hall.name_of(player), figures.tiles(*self._totals(player)), Door.BACK)

    def _hall(self) -> ShownTiles:
        standings = ranking(*self._careers)
        tiles = hall.tiles(self._statistics, standings, self._ranking_page, self._currency)
        return ShownTiles(tr("Who is the best?"), tiles)

    # What the tiles do.

    def _go_to(self, screen: Callable[[], ShownTiles]) -> None:
        self._screens.append(screen)
        self._explained = None
        self.refresh()

    def _go_back(self) -> None:
        if len(self._screens) == 1:
            self.home_requested.emit()
        else:
            self._screens.pop()
            self.refresh()

    def _turn(self, pages: int = 0, currencies: int = 0) -> None:
        self._ranking_page += pages
        self._currency += currencies
        self.refresh()

    def _explain(self, thing: Trophy | DieLook | BoardLook) -> None:
        """Say how the thing is earned. A look that is earned becomes the person's own."""
        if not isinstance(thing, Trophy):
            self._library.trophies.choose(self.person_id, thing)
        self._explained = thing
        self.refresh()
        self.say(thing)

    def _follow_the_aim(self) -> None:
        match self._has.aim(self._day):
            case Rung():
                self.choose(Door.LADDER)
            case PuzzleGoal():
                self.choose(Door.PUZZLES)
            case TrophyGoal(game=game):
                self._take_a_seat(game)
                self.setup_requested.emit(game)
            case None:
                self.choose(Door.DAILY_PUZZLE)

    def _take_a_seat(self, kind: str) -> None:
        """Put the person into the game's line-up, in a guest's place if there is one."""
        lineup = self.services.preferences.lineup(kind)
        seats = list(lineup.seats)
        if all(seat.person != self.person_id for seat in seats):
            first = min(seats, key=lambda seat: (seat.bot is not None, bool(seat.person)))
            seats[seats.index(first)] = self._person.seat
            self.services.preferences.remember_lineup(Lineup(lineup.setup, tuple(seats)))

    def _edit(self, member: Person | None) -> None:
        dialog = MemberDialog(self._library.people, member, self.window())
        dialog.taken_off.connect(lambda: self.show_person(""))
        dialog.kept.connect(lambda person: self.show_person(person.id))
        if self.viewers.include_a_class:
            add_clicker_keys(dialog)
        dialog.open()
