"""This module carries out `igroteka lessons`, and finds the lesson that a command names."""

import json
import sys
from collections.abc import Sequence
from pathlib import Path

from igroteka.commands.terminal import without_control_characters
from igroteka.desktop.storage import files, reading
from igroteka.models.documents import UnreadableFile
from igroteka.models.lessons import lesson_file
from igroteka.models.lessons.catalogue import built_in
from igroteka.models.lessons.lesson import LONGEST_TITLE, Lesson
from igroteka.models.lessons.prepared import Prepared
from igroteka.views.wording import file_wording
from igroteka.views.wording.text import one_line, tr


class UnknownLesson(LookupError):
    def __init__(self, known: Sequence[str]) -> None:
        super().__init__(", ".join(known))
        self.known = known


class UnreadableLessons(Exception):
    """A lesson's file, or the library with the user's own lessons, cannot be read."""

    def __init__(self, path: Path, error: UnreadableFile | OSError) -> None:
        super().__init__(path, error)
        self._path, self._error = path, error

    def explain(self) -> str:
        return without_control_characters(
            f"{self._path}: {file_wording.unreadable_lesson(self._error)}"
        )


def find(name: str, language: str) -> Prepared:
    """Find a lesson by a built-in key, by its file, or by the key of one of the user's own.

    Raise `UnknownLesson` or `UnreadableLessons` if that fails.
    """
    known, path = built_in(language), Path(name)
    if name in known:
        return Prepared(known[name])
    if not (name and files.exists(path)):
        own = {each.lesson.key: each for each in _own()}
        if name in own:
            return own[name]
        if not path.suffix and len(path.parts) < 2:
            raise UnknownLesson([*known, *own])
    try:
        return Prepared(lesson_file.decode(files.read(path)))
    except (UnreadableFile, OSError) as error:
        raise UnreadableLessons(path, error) from error


def run(language: str, *, as_json: bool) -> int:
    lessons, status = list(built_in(language).values()), 0
    try:
        lessons += [each.lesson for each in _own()]
    except UnreadableLessons as error:
        print(error.explain(), file=sys.stderr)
        status = 1
    print(_json(lessons) if as_json else _table(lessons))
    return status


def _own() -> list[Prepared]:
    try:
        return reading.lessons(files.data_folder())
    except (UnreadableFile, OSError) as error:
        raise UnreadableLessons(files.data_folder(), error) from error


def _json(lessons: Sequence[Lesson]) -> str:
    fields = ("key", "title", "ages", "minutes")
    facts = [{field: getattr(lesson, field) for field in fields} for lesson in lessons]
    return json.dumps(facts, ensure_ascii=False)


def _table(lessons: Sequence[Lesson]) -> str:
    rows = [(tr("Key", "of a lesson"), tr("Ages"), tr("Minutes"), tr("Title"))]
    for lesson in lessons:
        ages, title = "–".join(map(str, lesson.ages)), one_line(lesson.title, LONGEST_TITLE)
        rows.append((one_line(lesson.key, len(lesson.key)), ages, str(lesson.minutes), title))
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    lines = ("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
    return without_control_characters("\n".join(lines))
