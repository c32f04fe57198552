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
from igroteka.views.classroom.lessons import editor_wording
from igroteka.views.wording.text import tr


def share(services: Services, lesson: Lesson, parent: QWidget) -> None:
    # The library is read here, as the file is made on another thread.
    pictures = {each: services.library.pictures.find(each) for each in lesson.pictures}
    as_file = file_dialogs.SlowFormat(_kind(), lambda _: lesson_file.encode(lesson, pictures.get))
    saver = file_dialogs.Saver(parent, services.writer)
    saver.ask(tr("Save as a file for a colleague"), lesson.title, {lesson_file.SUFFIX: as_file})


def ask_to_import(services: Services, parent: QWidget, then: Callable[[Prepared], object]) -> None:
    take = partial(import_file, services, parent=parent, then=then)
    file_dialogs.ask_to_open(parent, tr("Open a colleague’s lesson"), _kind(), take)


def import_file(
    services: Services, path: Path, parent: QWidget, then: Callable[[Prepared], object]
) -> None:
    """Add the file's lesson to the teacher's own, unless it is there. It replaces no other."""
    if (lesson := read(services, path, parent)) is None:
        return
    own = services.library.lessons
    if known := own.equal_to(lesson):
        then(known)
        return
    if own.find(lesson.key) or lesson.key in catalogue.shipped():
        lesson = msgspec.structs.replace(lesson, key=uuid.uuid4().hex)
    own.keep(Prepared(lesson))
    then(Prepared(lesson))


def read(services: Services, path: Path, parent: QWidget) -> Lesson | None:
    """Return the file's lesson once its pictures are in the library, or else say why not."""
    try:
        lesson, pictures = lesson_file.contents(files.read(path, lesson_file.MAX_BYTES))
    except (UnreadableFile, OSError) as error:
        dialogs.cannot_open(parent, path, editor_wording.unreadable_lesson(error))
        return None
    services.library.pictures.keep_all(pictures.values())
    return lesson


def _kind() -> str:
    return tr("Igroteka lessons (*{suffix})").format(suffix=lesson_file.SUFFIX)
