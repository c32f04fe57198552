"""`igroteka print` saves a lesson's sheet as a PDF, without opening a window."""

import os
import sys
from pathlib import Path

from PySide6.QtGui import QFontDatabase, QGuiApplication

from igroteka.commands import lessons
from igroteka.commands.terminal import Failure, failing_on
from igroteka.desktop import display, language
from igroteka.desktop.storage import files
from igroteka.models import numerics
from igroteka.models.lessons import solving
from igroteka.views.classroom.paper.lesson_sheet import lesson_sheet
from igroteka.views.wording import file_wording, numpy_wording
from igroteka.views.wording.text import tr


def run(lesson: str, out: Path, lang: str | None, *, answers: bool) -> int:
    """Write the sheet of the lesson with that key or file."""
    # Qt cannot lay out text without its application.
    if QGuiApplication.instance() is None:
        with display.fatal_errors_as_one_line():
            QGuiApplication(sys.argv[:1])
    language.switch(lang)
    found = lessons.find(lesson).lesson
    if files.exists(out) and os.path.realpath(out) == os.path.realpath(lesson):
        raise Failure(out, tr("The PDF would replace the lesson’s own file."))
    if not QFontDatabase.families():
        raise Failure("igroteka", tr("This computer has no font to write with."))
    try:
        steps = solving.on_paper(found)
    except numerics.NumpyUnavailable as error:
        raise Failure("igroteka", f"{numpy_wording.reason()} ({error})") from error
    pdf = lesson_sheet(found, steps, with_answers=answers).to_pdf()
    with failing_on(out, lambda error: file_wording.unwritable(error, out)):
        files.write(out, pdf)
    return 0
