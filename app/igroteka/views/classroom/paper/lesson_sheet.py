"""A lesson's sheet for the pupils, and the same with answers."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lessons.lesson import Lesson
from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.lessons.facts import ages, minutes
from igroteka.views.classroom.paper import pen, records
from igroteka.views.classroom.paper.page import Block, Printout, flow, stack, text
from igroteka.views.classroom.paper.question import question
from igroteka.views.drawing import painting as paint
from igroteka.views.wording.text import one_line, tr


def lesson_sheet(lesson: Lesson, steps: Sequence[Solved], *, with_answers: bool) -> Printout:
    """`steps` are those of `solving.on_paper`."""
    title = one_line(lesson.title, len(lesson.title))
    if with_answers:
        title = tr("{title} (with answers)").format(title=title)
        about = f"{ages(lesson)} · {minutes(lesson.minutes)}. {lesson.aim}"
        below = text(about, size=pen.SMALL)
    else:
        below = Block(80, _draw_blanks)
    blocks = [stack(text(title, size=pen.TITLE, bold=True), below)]
    if lesson.uses_the_board:
        blocks.append(records.amounts(lesson.board))
        blocks.append(records.rounds(lesson, is_for_pupils=not with_answers))
    else:
        blocks.append(records.tally(lesson, is_for_pupils=not with_answers))
    blocks += [
        question(number, solved, with_answer=with_answers, is_exit=number == len(steps))
        for number, solved in enumerate(steps, 1)
    ]
    return flow(title, blocks)


def _draw_blanks(painter: QPainter, rect: QRectF) -> None:
    labels = (tr("Name:", "a pupil's"), tr("Class:"), tr("Date:"))
    for place, label in zip(paint.columns(rect, 5, 2, 2.2, gap=40), labels, strict=True):
        pen.blank(painter, place, label)
