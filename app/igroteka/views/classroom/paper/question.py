"""Puts one step of a lesson on paper, with room to answer or with the answer and the notes."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.lessons import wording
from igroteka.views.classroom.lessons.facts import minutes
from igroteka.views.classroom.paper import answer_space, givens
from igroteka.views.classroom.paper.parts import (
    BLACK,
    NOTE,
    SMALL,
    WIDTH,
    Figure,
    Group,
    Paragraph,
    Part,
    SideFigure,
    heading,
)
from igroteka.views.classroom.questions import view_of
from igroteka.views.classroom.questions.sheet_needs import WorkSpace
from igroteka.views.drawing import formula
from igroteka.views.drawing import painting as paint
from igroteka.views.wording.text import tr


def question(number: int, solved: Solved, *, with_answer: bool, is_exit: bool) -> Group:
    parts = [
        Paragraph(solved.step.question, bold=with_answer),
        Paragraph(givens.words(solved), NOTE if with_answer else SMALL),
        *(_for_the_teacher(solved) if with_answer else answer_space.to_answer(solved)),
    ]
    badge = SideFigure(52, partial(_draw_number, number))
    picture = givens.picture(solved) or answer_space.grid(solved, is_filled=with_answer)
    if is_exit:
        return Group([heading(tr("Exit question")), Group(parts, badge, picture, is_framed=True)])
    # A later question's grid would show how many outcomes there are.
    ends_page = view_of(solved.step.setting).grid_gives_it_away and not with_answer
    return Group(parts, badge, picture, ends_page=ends_page)


def _draw_number(number: int, painter: QPainter, rect: QRectF) -> None:
    rect = rect.translated(0, -3)
    paint.disc(painter, rect.center(), rect.width() / 2, None, paint.pen(BLACK, 3))
    paint.write(painter, rect, str(number), BLACK, SMALL, bold=True)


def _for_the_teacher(solved: Solved) -> list[Part]:
    step, answer = solved.step, solved.answer
    parts: list[Part] = []
    if not solved.is_example:
        parts += _answer(solved, tr("Answer:"))
    elif solved.is_instructive:
        parts.append(Paragraph(view_of(step.setting).printed_example(solved), NOTE))
        parts += _answer(solved, tr("In this example:"))
    elif answer and solved.is_the_same_in_every_game:
        parts.append(_boxed([tr("In every game:"), *wording.as_a_choice(answer.right)]))
        parts.append(_mistake("", solved.mistake))
    parts.append(Paragraph(f"({minutes(step.minutes)}) {step.note}", NOTE))
    # The empty figure widens the gap to the next question where the page has room.
    return [*parts, Figure(0, lambda painter, rect: None, 20)]


def _answer(solved: Solved, label: str) -> list[Part]:
    answer, ask, view = solved.answer, solved.step.setting.ask, view_of(solved.step.setting)
    parts: list[Part] = []
    if answer:
        parts.append(_boxed([label, *wording.in_full(answer.right)]))
        if working := view.printed_working(solved):
            parts.append(Paragraph(working, NOTE))
        if view.work_space(solved) is WorkSpace.DIE_FACES:
            parts.append(answer_space.faces(answer.favourable))
    elif ask and solved.subject is not None:
        parts.append(Paragraph(tr("In this position the question has no answer."), NOTE))
    usual = formula.spoken(wording.as_a_choice(answer.usual)) if answer and answer.usual else ""
    return [*parts, _mistake(usual, solved.mistake)]


def _mistake(usual: str, reasoning: str) -> Paragraph:
    if usual:
        reasoning = tr("The usual wrong answer: {answer}.").format(answer=usual) + f" {reasoning}"
    elif reasoning.strip():
        reasoning = tr("The usual mistake: {mistake}").format(mistake=reasoning)
    return Paragraph(reasoning, NOTE)


def _boxed(line: formula.Formula) -> Figure | Paragraph:
    """Return the answer in a box, so that the eye finds it, unless it needs several lines."""
    if formula.length(line) * SMALL > WIDTH:
        return Paragraph(formula.spoken(line), SMALL)
    is_stacked = any(isinstance(part, formula.Stacked) for part in line)
    line = line if is_stacked else [formula.spoken(line)]

    def draw(painter: QPainter, rect: QRectF) -> None:
        box = paint.grown(rect, 0, -3)
        box.setWidth(min(rect.width(), formula.length(line) * SMALL + 40))
        paint.box(painter, box, 10, None, paint.pen(BLACK, 3))
        formula.write(painter, paint.grown(box, -16, 0), line, BLACK, SMALL)

    return Figure(92 if is_stacked else 58, draw)
