"""This module moves what releases 1.0.0 and 2.0.0 stored into the library.

All of it is one change of the library, which is written or owed like any other. Only after that are
the autosaves rewritten and the old files deleted. Whatever stops it on the way, the next start
finds the old files that are left, and adds what the library lacks.
"""

import contextlib
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import msgspec

from igroteka.desktop.storage import files
from igroteka.desktop.storage.background_writer import BackgroundWriter, FileKind
from igroteka.desktop.storage.library import Library
from igroteka.desktop.storage.old_formats import FIRST_WITH_IDS, OldClass, OldFiles, old_header
from igroteka.desktop.storage.problems import StorageProblems
from igroteka.desktop.storage.saved_games import GAMES_FOLDER
from igroteka.desktop.storage.settings import Preferences, Settings
from igroteka.models import catalogue, documents, saves
from igroteka.models.documents import UnreadableFile
from igroteka.models.lessons.school_class import ClassGame, SchoolClass
from igroteka.models.lessons.sitting import Sitting
from igroteka.models.match import Lineup, Seat
from igroteka.models.person import Person
from igroteka.models.statistics import Record


class Migration:
    """This class reads the old files when it is made. One that is out of reach raises OSError."""

    def __init__(self, folder: Path, library: Library, problems: StorageProblems) -> None:
        self._library, self._problems = library, problems
        self._old = old = OldFiles(folder)
        self._boards, self._trials = old.boards(), old.trials()
        self._lessons, self._classes = old.lessons(), old.classes()
        classes = folder / "classes.json"
        was_set_aside = any(folder.glob("classes.json.damaged-*"))
        self._has_lost_classes = was_set_aside or classes in old.damaged or not classes.exists()
        self._sittings = list(old.sittings())
        self._records = list(old.results())
        self._too_large: list[Path] = []
        """Release 1.0.0 set its own statistics aside as damaged once they passed 4 MB."""
        for path in filter(Path.is_file, sorted(folder.glob("statistics.json.damaged-*"))):
            records = list(old.statistics(path))
            if not old.damaged.pop(path, None):
                self._records += records
                self._too_large.append(path)
        self._records += old.statistics(folder / "statistics.json")
        self._ended = {game_id for game_id, _ in self._records}
        self._autosaves = dict(old.autosaves(folder / GAMES_FOLDER))
        self._new_seats: dict[Path, tuple[Seat, ...] | None] = {}
        """These are each old autosave's new seats. None deletes one whose game a sitting holds."""
        self._people = {
            (each.owner, each.name): each for each in library.people.shelf.all().values()
        }

    def run(self, preferences: Preferences, writer: BackgroundWriter) -> None:
        with self._library.tables.transaction():
            self._add_the_teachers_things()
            for old_class in self._classes:
                self._add_class(old_class)
            self._add_sittings()
            self._add_autosaves()
            self._add_results()
            lineups = self._add_the_family(preferences)
        writer.submit(self._old.folder, FileKind.LIBRARY, self._clear_up)
        for lineup in lineups:
            preferences.remember_lineup(lineup)
        preferences.set(version=Settings().version)
        writer.wait()

    def _person(self, name: str, *owners: str) -> Person:
        """Return the first of the owners' people of that name, or else a new one of the last's."""
        if not name:
            return Person()
        if not (known := next(filter(None, (self._people.get((by, name)) for by in owners)), None)):
            new = Person("", name, owners[-1], is_offered=bool(owners[-1]))
            known = self._people[owners[-1], name] = self._library.people.keep(new)
        return known

    def _seats(self, seats: Iterable[Seat], *owners: str) -> tuple[Seat, ...]:
        """Return the seats with ids in place of names. The family's computers keep their names."""
        return tuple(
            seat
            if seat.person or (seat.bot and owners == ("",))
            else Seat(bot=seat.bot, person=self._person(seat.name, *owners).id)
            for seat in seats
        )

    def _add_the_teachers_things(self) -> None:
        library = self._library
        for board in self._boards:
            library.boards.replace(None, board)
        for trial in self._trials:
            library.trials.replace(None, trial)
        for prepared in self._lessons:
            if library.lessons.find(prepared.lesson.key) is None:
                library.lessons.keep(prepared)

    def _add_class(self, old: OldClass) -> None:
        classes = self._library.classes
        if classes.find(old.id) is None:
            pupils = tuple(self._person(name, old.id) for name in old.pupils)
            absent = tuple(each.id for each in pupils if each.name in old.absent)
            classes.keep(SchoolClass(old.id, old.name, pupils, old.teams, absent, old.absent_on))
        draws = {draw.game: draw.teams for draw in old.draws}
        for game_id in set(old.games) - classes.games.all().keys():
            teams = (
                tuple(self._person(name, old.id, game_id) for name in team)
                for team in draws.get(game_id, ())
            )
            classes.keep_game(game_id, ClassGame(old.id, tuple(teams)))

    def _add_sittings(self) -> None:
        saved: dict[str, list[Path]] = {}
        for path, header in self._autosaves.items():
            saved.setdefault(header.id, []).append(path)
        known = set(self._library.sittings.summaries.all())
        for sitting, names in self._sittings:
            if sitting.id not in known:
                with self._old.noting_damage(self._old.folder / "sittings.sqlite3", "sittings"):
                    self._add_sitting(sitting, names, saved.get(sitting.id, []))

    def _add_sitting(self, sitting: Sitting, names: tuple[str, ...], saved: list[Path]) -> None:
        classes = self._library.classes
        if sitting.class_id and not classes.name_of(sitting.class_id):
            if self._has_lost_classes:
                pupils = tuple(dict.fromkeys(filter(None, names)))
                with contextlib.suppress(ValueError):
                    self._add_class(OldClass(sitting.class_id, sitting.class_name, pupils))
            else:
                # The class was deleted, and a write that failed left its names behind.
                names = ("",) * len(names)
        owner = sitting.class_id if classes.name_of(sitting.class_id) else sitting.id
        sitting = sitting.changed(pupils=tuple(self._person(name, owner) for name in names))
        has_ended = sitting.id in self._ended
        self._library.sittings.save(_with_its_furthest_game(sitting, saved, has_ended=has_ended))
        classes.keep_game(sitting.id, ClassGame(sitting.class_id))

    def _add_autosaves(self) -> None:
        library = self._library
        for path, header in self._autosaves.items():
            if header.id in library.sittings.summaries.all():
                self._new_seats[path] = None
            elif game := library.classes.games.all().get(header.id):
                self._new_seats[path] = self._seats(header.seats, game.class_id, header.id)
            else:
                self._new_seats[path] = self._seats(header.seats, "")

    def _add_results(self) -> None:
        """Add the family's. A pupil's prize is in the class's game or sitting already."""
        library = self._library
        shelf, games = library.results.shelf, library.classes.games.all()
        for game_id, record in self._records:
            is_a_classes = game_id in games or game_id in library.sittings.summaries.all()
            if not is_a_classes and game_id not in shelf.all():
                outcomes = tuple(
                    msgspec.structs.replace(each, name="", person=self._person(each.name, "").id)
                    for each in record.outcomes
                )
                shelf.put(game_id, Record(record.game, record.assisted, outcomes))

    def _add_the_family(self, preferences: Preferences) -> list[Lineup[Any]]:
        """Offer the names that were offered, and return the last line-ups with ids."""
        kinds = preferences.value.lineups.keys() & catalogue.GAMES
        last = map(preferences.value.lineup, sorted(kinds))
        lineups = [Lineup(each.setup, self._seats(each.seats, "")) for each in last]
        self._library.people.enrol(map(Seat, preferences.earlier_names))
        return lineups

    def _clear_up(self, patience: float) -> None:
        """Run on the writer's thread, and touch no old file until the library holds everything."""
        self._library.tables.write_now(patience)
        if not self._library.tables.is_ours:
            return
        for path, seats in self._new_seats.items():
            _rewrite(path, seats, patience)
        damaged, present = self._old.damaged, files.of_earlier_releases(self._old.folder)
        for path in (*damaged.keys() - present, *self._too_large, *present):
            if path in damaged and path.exists():
                self._problems.set_aside(path, damaged[path])
            else:
                path.unlink(missing_ok=True)


def _with_its_furthest_game(sitting: Sitting, saved: Iterable[Path], *, has_ended: bool) -> Sitting:
    """Take the game from an autosave that got further than the sitting was told of.

    If the game once ended, an Undo after that blanked its prizes, so it is redone.
    """
    games = []
    for path in saved:
        with contextlib.suppress(UnreadableFile, OSError):
            games.append(saves.decode(files.read(path)))
    if not games or (own := sitting.match()).game.is_over:
        return sitting
    for each in games:
        if has_ended and each.history.at(len(each.history)).is_over:
            each.history.seek(len(each.history))
    alike = (each for each in games if each.setup == own.setup)
    best = max((own, *alike), key=lambda each: (each.game.is_over, each.history.position))
    return sitting.changed(actions=tuple(best.history.done))


def _rewrite(path: Path, seats: tuple[Seat, ...] | None, patience: float) -> None:
    """Put the seats into an autosave, or delete it. One that was played on meanwhile stays."""
    if not (path.exists() and old_header(path)):
        return
    if seats is None:
        path.unlink()
        return
    before, text = path.stat(), documents.unwrap(files.read(path), saves.FORMAT, saves.VERSION)
    save = documents.decode(text, dict[str, Any]) | {"version": FIRST_WITH_IDS, "seats": seats}
    files.write(path, documents.encode(save), patience)
    # The Game menu shows the date, and release 1.0.0 kept the order of its games by nothing else.
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
