"""This module carries out `igroteka lessons`, and finds the lesson that a command names."""

import json
from collections.abc import Sequence
from pathlib import Path

from igroteka.commands.terminal import UsageError, failing_on, without_control_characters
from igroteka.desktop import language
from igroteka.desktop.storage import files, reading
from igroteka.models.lessons import lesson_file
from igroteka.models.lessons.catalogue import shipped
from igroteka.models.lessons.lesson import LONGEST_TITLE, Lesson, Prepared
from igroteka.views.classroom.lessons import editor_wording
from igroteka.views.wording import file_wording
from igroteka.views.wording.text import one_line, tr


def find(name: str, code: str) -> Prepared:
    """Find a lesson by a built-in key, by its file, or by the key of one of the user's own."""
    return with_pictures(name, code)[0]


def with_pictures(name: str, code: str) -> tuple[Prepared, dict[str, bytes]]:
    """Find a lesson as `find` does. One from a file comes with its pictures, by id."""
    known, path = shipped(code), Path(name)
    if name in known:
        return Prepared(known[name]), {}
    if not (name and files.exists(path)):
        own = {each.lesson.key: each for each in _own()}
        if name in own:
            return own[name], {}
        if not path.suffix and len(path.parts) < 2:
            words = {"value": repr(name), "all": ", ".join(map(repr, [*known, *own]))}
            raise UsageError(tr("there is no lesson {value}: choose from {all}").format(**words))
    with failing_on(path, editor_wording.unreadable_lesson):
        lesson, pictures = lesson_file.contents(files.read(path, lesson_file.MAX_BYTES))
    return Prepared(lesson), pictures


def run(*, as_json: bool) -> int:
    lessons = list(shipped(language.current()).values())
    try:
        lessons += [each.lesson for each in _own()]
    finally:
        # The built-in ones are listed even if the user's own cannot be read.
        print(_json(lessons) if as_json else _table(lessons))
    return 0


def _own() -> list[Prepared]:
    with failing_on(files.data_folder(), file_wording.unreadable_lesson):
        return reading.lessons(files.data_folder())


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
