"""Save a lesson as a file for a colleague, and import such a file."""

import uuid
from collections.abc import Callable
from functools import partial
from pathlib import Path

import msgspec
from PySide6.QtWidgets import QWidget

from igroteka.controllers.common import dialogs, file_dialogs
from igroteka.controllers.common.services import Services
from igroteka.desktop.storage import files
from igroteka.models.documents import UnreadableFile
from igroteka.models.lessons import catalogue, lesson_file
from igroteka.models.lessons.lesson import Lesson, Prepared
from igroteka.views.wording import file_wording
from igroteka.views.wording.text import tr


def share(services: Services, lesson: Lesson, parent: QWidget) -> None:
    as_file = file_dialogs.SlowFormat(_kind(), lambda _: lesson_file.encode(lesson))
    saver = file_dialogs.Saver(parent, services.writer)
    saver.ask(tr("Save as a file for a colleague"), lesson.title, {lesson_file.SUFFIX: as_file})


def ask_to_import(services: Services, parent: QWidget, then: Callable[[Prepared], object]) -> None:
    take = partial(import_file, services, parent=parent, then=then)
    file_dialogs.ask_to_open(parent, tr("Open a colleague’s lesson"), _kind(), take)


def import_file(
    services: Services, path: Path, parent: QWidget, then: Callable[[Prepared], object]
) -> None:
    """Add the file's lesson to the teacher's own, unless it is there. It replaces no other."""
    try:
        lesson = lesson_file.decode(files.read(path))
    except (UnreadableFile, OSError) as error:
        dialogs.cannot_open(parent, path, file_wording.unreadable_lesson(error))
        return
    own = services.library.lessons
    if known := own.equal_to(lesson):
        then(known)
        return
    if own.find(lesson.key) or lesson.key in catalogue.built_in():
        lesson = msgspec.structs.replace(lesson, key=uuid.uuid4().hex)
    own.keep(Prepared(lesson))
    then(Prepared(lesson))


def _kind() -> str:
    return tr("Igroteka lessons (*{suffix})").format(suffix=lesson_file.SUFFIX)
