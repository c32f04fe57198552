"""`igroteka print` saves a lesson's sheet as a PDF, without opening a window."""

import os
import sys
from pathlib import Path

from PySide6.QtGui import QFontDatabase, QGuiApplication

from igroteka.commands.terminal import without_control_characters
from igroteka.desktop import display
from igroteka.desktop.storage import files
from igroteka.models import numerics
from igroteka.models.lessons import solving
from igroteka.models.lessons.lesson import Lesson
from igroteka.views.classroom.paper.lesson_sheet import lesson_sheet
from igroteka.views.wording import file_wording, numpy_wording
from igroteka.views.wording.text import tr


def create_application() -> None:
    """Create Qt's application, without which it cannot lay out text."""
    if QGuiApplication.instance() is None:
        with display.fatal_errors_as_one_line():
            QGuiApplication(sys.argv[:1])


def run(lesson: Lesson, out: Path, source: str, *, with_answers: bool) -> int:
    """Write the PDF, and return the exit status. `source` is the lesson's key or file."""
    if files.exists(out) and os.path.realpath(out) == os.path.realpath(source):
        return _fail(out, tr("The PDF would replace the lesson’s own file."))
    if not QFontDatabase.families():
        return _fail("igroteka", tr("This computer has no font to write with."))
    try:
        steps = solving.on_paper(lesson)
    except numerics.NumpyUnavailable as error:
        return _fail("igroteka", f"{numpy_wording.reason()} ({error})")
    pdf = lesson_sheet(lesson, steps, with_answers=with_answers).to_pdf()
    try:
        files.write(out, pdf)
    except OSError as error:
        return _fail(out, file_wording.unwritable(error, out))
    return 0


def _fail(subject: Path | str, why: str) -> int:
    print(without_control_characters(f"{subject}: {why}"), file=sys.stderr)
    return 1
