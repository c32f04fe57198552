"""This module merges a backup's version of something with the version that is here."""

import contextlib
import zlib
from collections.abc import Mapping
from pathlib import Path

import msgspec

from igroteka.desktop.storage import files
from igroteka.desktop.storage.library import Library
from igroteka.desktop.storage.library.database import Row, Table
from igroteka.desktop.storage.saved_games import SavedGames
from igroteka.models import saves
from igroteka.models.documents import UnreadableFile
from igroteka.models.lessons.prepared import Prepared
from igroteka.models.lessons.school_class import MOST_PUPILS, SchoolClass
from igroteka.models.lessons.sitting import Sitting


class Merger:
    """Where neither version holds all of the other, both are kept.

    The second gets an id made from its content, so that restoring it again adds nothing.
    """

    def __init__(self, library: Library, saved_games: SavedGames) -> None:
        self._library, self._saved_games = library, saved_games
        self.doubles = 0

    def merge(self, row: Row) -> bool:
        """Merge a row that differs from the one here. Return whether it brought a new version."""
        theirs = self._library.shelves()[row.table].decode(row.body or b"")
        second_id = f"{_first_id(row.id)[:55]}+{row.checksum:08x}"
        if row.table is Table.SITTINGS:
            return self._merge_sitting(theirs, second_id)
        if row.table is Table.LESSONS:
            return self._merge_lesson(theirs, second_id)
        if row.table is Table.CLASSES:
            self._add_pupils(theirs)
        return False

    def games(self, games: Mapping[str, bytes]) -> dict[str, bytes]:
        """Return the autosaves that are missing here or have moves that are, by their new names."""
        found = {}
        for name, data in games.items():
            path = self._saved_games.folder / name
            second = path.with_stem(f"{path.stem}_{zlib.crc32(data):08x}")
            if not self._is_here(path):
                found[name] = data
            elif not (self._is_here(second) or self._has_played(path, data)):
                found[second.name] = data
                self.doubles += 1
        return found

    def _merge_sitting(self, theirs: Sitting, second_id: str) -> bool:
        sittings = self._library.sittings
        versions = {
            key: sitting
            for key in sittings.summaries.all()
            if _first_id(key) == _first_id(theirs.id) and (sitting := sittings.shelf.find(key))
        }
        if second_id in versions or any(each.continues(theirs) for each in versions.values()):
            return False
        if outdated := next((key for key, each in versions.items() if theirs.continues(each)), ""):
            self._library.sitting_replaced.emit(outdated)
        else:
            self.doubles += 1
        sittings.save(theirs.changed(id=outdated or second_id))
        return True

    def _merge_lesson(self, theirs: Prepared, second_key: str) -> bool:
        lessons = self._library.lessons
        if lessons.find(second_key) or lessons.equal_to(theirs.lesson):
            return False
        lesson = msgspec.structs.replace(theirs.lesson, key=second_key)
        lessons.keep(Prepared(lesson, theirs.class_id))
        self.doubles += 1
        return True

    def _add_pupils(self, theirs: SchoolClass) -> None:
        if ours := self._library.classes.find(theirs.id):
            named = self._library.people.named(theirs.pupils)
            new = (each for each in named if each.name and each.name not in ours.names)
            self._library.classes.keep(ours.changed(pupils=(*ours.pupils, *new)[:MOST_PUPILS]))

    def _is_here(self, path: Path) -> bool:
        return path.exists() or self._saved_games.in_memory(path) is not None

    def _has_played(self, path: Path, data: bytes) -> bool:
        """Return whether the game in that autosave has all the actions of the other."""
        with contextlib.suppress(OSError, UnreadableFile):
            ours = (self._saved_games.in_memory(path) or saves.decode(files.read(path))).history
            theirs = list(saves.decode(data).history.done)
            return [*ours.done, *ours.undone][: len(theirs)] == theirs
        return False


def _first_id(row_id: str) -> str:
    return row_id.partition("+")[0]
