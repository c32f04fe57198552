"""`igroteka print` saves a lesson's sheet as a PDF, without opening a window."""

import os
from pathlib import Path

from PySide6.QtGui import QFontDatabase

from igroteka.commands import lessons, play
from igroteka.commands.terminal import Failure, failing_on
from igroteka.desktop import language
from igroteka.desktop.storage import files
from igroteka.models.lessons import solving
from igroteka.views.classroom.paper.lesson_sheet import lesson_sheet
from igroteka.views.wording import file_wording
from igroteka.views.wording.text import tr


def run(lesson: str, out: Path, lang: str | None, *, answers: bool) -> int:
    """Write the sheet of the lesson with that key or file."""
    # Qt cannot lay out text without its application.
    play.create_application()
    language.switch(lang)
    found = lessons.find(lesson, language.current()).lesson
    if files.exists(out) and os.path.realpath(out) == os.path.realpath(lesson):
        raise Failure(out, tr("The PDF would replace the lesson’s own file."))
    if not QFontDatabase.families():
        raise Failure("igroteka", tr("This computer has no font to write with."))
    pdf = lesson_sheet(found, solving.on_paper(found), with_answers=answers).to_pdf()
    with failing_on(out, lambda error: file_wording.unwritable(error, out)):
        files.write(out, pdf)
    return 0
