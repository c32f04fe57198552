"""Makes a lesson's sheet for the pupils, or the same sheet with answers for the teacher."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lessons.lesson import Lesson
from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.lessons.facts import ages, minutes
from igroteka.views.classroom.paper import records
from igroteka.views.classroom.paper.blanks import draw_blank
from igroteka.views.classroom.paper.parts import (
    SMALL,
    TITLE,
    Figure,
    Group,
    Paragraph,
    Part,
    RuledTable,
)
from igroteka.views.classroom.paper.printout import Printout
from igroteka.views.classroom.paper.question import question
from igroteka.views.drawing import painting as paint
from igroteka.views.wording.text import one_line, tr


def lesson_sheet(lesson: Lesson, steps: Sequence[Solved], *, with_answers: bool) -> Printout:
    """Return the sheet with those `steps`, which come from `solving.on_paper`."""
    title = one_line(lesson.title, len(lesson.title))
    if with_answers:
        title = tr("{title} (with answers)").format(title=title)
        about = f"{ages(lesson)} · {minutes(lesson.minutes)}. {lesson.aim}"
        below: Part = Paragraph(about, SMALL)
    else:
        below = Figure(80, _draw_blanks)
    parts: list[Group | RuledTable] = [Group([Paragraph(title, TITLE, bold=True), below])]
    if lesson.uses_the_board:
        parts.append(records.amounts(lesson.board))
        parts.append(records.rounds(lesson, is_for_pupils=not with_answers))
    else:
        parts.append(records.tally(lesson, is_for_pupils=not with_answers))
    parts += [
        question(number, solved, with_answer=with_answers, is_exit=number == len(steps))
        for number, solved in enumerate(steps, 1)
    ]
    return Printout(title, parts)


def _draw_blanks(painter: QPainter, rect: QRectF) -> None:
    labels = (tr("Name:", "a pupil's"), tr("Class:"), tr("Date:"))
    for place, label in zip(paint.columns(rect, 5, 2, 2.2, gap=40), labels, strict=True):
        draw_blank(painter, place, label)
