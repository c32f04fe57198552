"""This module moves what releases 1.0.0 and 2.0.0 stored into the library.

All of it is one change of the library, which is written or owed like any other. Only after that are
the autosaves rewritten and the old files deleted. Whatever stops it on the way, the next start
finds the old files that are left, and adds what the library lacks.
"""

import contextlib
import os
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from igroteka.desktop.storage import files, old_formats
from igroteka.desktop.storage.background_writer import BackgroundWriter, Content
from igroteka.desktop.storage.library import Library, sittings
from igroteka.desktop.storage.old_files import OldFiles
from igroteka.desktop.storage.old_formats import OldClass, OnDamage, SaveHeader
from igroteka.desktop.storage.problems import StorageProblems
from igroteka.desktop.storage.saved_games import GAMES_FOLDER
from igroteka.desktop.storage.settings import Preferences, Settings
from igroteka.models import catalogue, documents, saves
from igroteka.models.documents import Cause, UnreadableFile
from igroteka.models.lessons.school_class import ClassGame, SchoolClass
from igroteka.models.lessons.sitting import Sitting
from igroteka.models.match import Lineup, Seat
from igroteka.models.person import Person
from igroteka.models.statistics import Record

T = TypeVar("T")
_FIRST_WITH_IDS = 3
"""This is the version of the save format whose seats can refer to the library."""


class Migration:
    """This class reads the old files when it is made. One that is out of reach raises OSError."""

    def __init__(self, folder: Path, library: Library, problems: StorageProblems) -> None:
        self._folder, self._library, self._problems = folder, library, problems
        self._damaged: dict[Path, UnreadableFile] = {}
        self._old = old = OldFiles(folder)
        self._boards = self._read(old.boards, old_formats.boards)
        self._trials = self._read(old.trials, old_formats.trials)
        self._lessons = self._read(old.lessons, old_formats.lessons)
        self._classes = self._read(old.classes, old_formats.classes)
        was_set_aside = any(folder.glob(f"{old.classes.name}.damaged-*"))
        self._has_lost_classes = (
            was_set_aside or old.classes in self._damaged or not old.classes.exists()
        )
        self._sittings = self._read(old.sittings, old_formats.sittings)
        self._records = self._read(old.results, old_formats.results)
        self._too_large: list[Path] = []
        """Release 1.0.0 set its own statistics aside as damaged once they passed 4 MB."""
        for path in sorted(folder.glob(f"{old.statistics.name}.damaged-*")):
            with contextlib.suppress(UnreadableFile):
                self._records += old_formats.statistics(path, old_formats.refuse)
                self._too_large.append(path)
        self._records += self._read(old.statistics, old_formats.statistics)
        self._ended = {game_id for game_id, _ in self._records}
        paths = sorted((folder / GAMES_FOLDER).glob(f"*{saves.SUFFIX}"))
        self._autosaves = {path: each for path in paths for each in self._read(path, _header)}
        self._new_seats: dict[Path, tuple[Seat, ...] | None] = {}
        """These are the new seats of each old autosave.

        None deletes one whose game a sitting holds.
        """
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
        writer.submit(self._folder, Content.LIBRARY, self._clear_up)
        for lineup in lineups:
            preferences.remember_lineup(lineup)
        preferences.set(version=Settings().version)
        writer.wait()

    def _read(self, path: Path, read: Callable[[Path, OnDamage], list[T]]) -> list[T]:
        note = partial(self._damaged.setdefault, path)
        try:
            return read(path, note) if path.is_file() else []
        except UnreadableFile as error:
            note(error)
            return []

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
        library, saved = self._library, dict[str, list[Path]]()
        for path, header in self._autosaves.items():
            saved.setdefault(header.id, []).append(path)
        known = set(library.sittings.summaries.all())
        for fields in self._sittings:
            try:
                names = msgspec.json.decode(fields.get("pupils", b'[""]'), type=tuple[str, ...])
                sitting = sittings.decode(msgspec.json.encode(fields | {"pupils": ()}))
                if sitting.id not in known:
                    self._add_sitting(sitting, names, saved.get(sitting.id, []))
            except ValueError:
                damage = UnreadableFile(Cause.DAMAGED, "sittings")
                self._damaged.setdefault(self._old.sittings, damage)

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
        for path in (
            *self._damaged.keys() - self._old.present(),
            *self._too_large,
            *self._old.present(),
        ):
            if path in self._damaged and path.exists():
                self._problems.set_aside(path, self._damaged[path])
            else:
                path.unlink(missing_ok=True)


def _header(path: Path, on_damage: OnDamage) -> list[SaveHeader]:
    """Return an autosave's header, unless it needs no migration or is a later release's."""
    try:
        text = documents.unwrap(files.read(path), saves.FORMAT, _FIRST_WITH_IDS - 1)
    except UnreadableFile as error:
        if error.cause is Cause.NEWER:
            return []
        raise
    return [documents.decode(text, SaveHeader)]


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
    if not (path.exists() and _header(path, old_formats.refuse)):
        return
    if seats is None:
        path.unlink()
        return
    before, text = path.stat(), documents.unwrap(files.read(path), saves.FORMAT, saves.VERSION)
    save = documents.decode(text, dict[str, Any]) | {"version": _FIRST_WITH_IDS, "seats": seats}
    files.write(path, documents.encode(save), patience)
    # The Game menu shows the date, and release 1.0.0 kept the order of its games by nothing else.
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
