"""One step of a lesson on paper: with room to answer, or with the answer and the notes."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.lessons import wording
from igroteka.views.classroom.lessons.facts import minutes
from igroteka.views.classroom.paper import answer_space, givens, pen
from igroteka.views.classroom.paper.page import WIDTH, Block, heading, stack, text
from igroteka.views.classroom.questions import view_of
from igroteka.views.classroom.questions.sheet_needs import WorkSpace
from igroteka.views.drawing import formula
from igroteka.views.drawing import painting as paint
from igroteka.views.wording.text import tr

_INDENT, _BESIDE, _PADDING = 76, 36, 22


def question(number: int, solved: Solved, *, with_answer: bool, is_exit: bool) -> Block:
    picture = givens.picture(solved) or answer_space.grid(solved, is_filled=with_answer)
    side, padding = picture.side if picture else 0, _PADDING if is_exit else 0
    width = WIDTH - 2 * padding - _INDENT - (side and side + _BESIDE)
    body = stack(
        text(solved.step.question, width, bold=with_answer),
        text(givens.words(solved), width, pen.NOTE if with_answer else pen.SMALL),
        *(_for_the_teacher(solved, width) if with_answer else [answer_space.to_answer(solved)]),
        gap=6,
    )

    def draw(painter: QPainter, rect: QRectF) -> None:
        if is_exit:
            pen.frame(painter, rect, 18, pen.THICK)
        rect = paint.grown(rect, -padding)
        badge = paint.around(rect.topLeft() + QPointF(27, 24), 54)
        pen.frame(painter, badge, 27, 3)
        pen.write(painter, badge, str(number), bold=True)
        body.draw(painter, QRectF(rect.left() + _INDENT, rect.top(), width, rect.height()))
        if picture:
            picture.draw(painter, QRectF(rect.right() - side, rect.top(), side, side))

    height = max(body.height, side)
    block = Block(height + 2 * padding, draw, max(0, body.height + body.stretch - height))
    if is_exit:
        return stack(heading(tr("Exit question")), block)
    # A later question's grid would show how many outcomes there are.
    ends_page = view_of(solved.step.setting).grid_gives_it_away and not with_answer
    return block._replace(ends_page=ends_page)


def _for_the_teacher(solved: Solved, width: float) -> list[Block]:
    step, answer, blocks = solved.step, solved.answer, []
    if not solved.is_example:
        blocks += _answer(solved, tr("Answer:"), width)
    elif solved.is_instructive:
        blocks.append(text(view_of(step.setting).printed_example(solved), width, pen.NOTE))
        blocks += _answer(solved, tr("In this example:"), width)
    elif answer and solved.is_the_same_in_every_game:
        blocks.append(
            _worked_out([tr("In every game:"), *wording.as_a_choice(answer.right)], width)
        )
        blocks.append(_mistake("", solved.mistake, width))
    blocks.append(text(f"({minutes(step.minutes)}) {step.note}", width, pen.NOTE))
    return [*blocks, Block(0, lambda painter, rect: None, 20)]


def _answer(solved: Solved, label: str, width: float) -> list[Block]:
    answer, ask, blocks = solved.answer, solved.step.setting.ask, []
    view = view_of(solved.step.setting)
    if answer:
        blocks.append(_worked_out([label, *wording.in_full(answer.right)], width))
        if working := view.printed_working(solved):
            blocks.append(text(working, width, pen.NOTE))
        if view.work_space(solved) is WorkSpace.DIE_FACES:
            blocks.append(answer_space.faces(answer.favourable))
    elif ask and solved.subject is not None:
        blocks.append(text(tr("In this position the question has no answer."), width, pen.NOTE))
    usual = formula.spoken(wording.as_a_choice(answer.usual)) if answer and answer.usual else ""
    return [*blocks, _mistake(usual, solved.mistake, width)]


def _mistake(usual: str, reasoning: str, width: float) -> Block:
    if usual:
        reasoning = tr("The usual wrong answer: {answer}.").format(answer=usual) + f" {reasoning}"
    elif reasoning.strip():
        reasoning = tr("The usual mistake: {mistake}").format(mistake=reasoning)
    return text(reasoning, width, pen.NOTE) if reasoning.strip() else Block(0, lambda *_: None)


def _worked_out(line: formula.Formula, width: float) -> Block:
    """In a box, so that the eye finds it."""
    length = formula.length(line) * pen.SMALL + 40
    if length > width:
        return text(formula.spoken(line), width, pen.SMALL)
    is_stacked = any(isinstance(part, formula.Stacked) for part in line)

    def draw(painter: QPainter, rect: QRectF) -> None:
        box = QRectF(rect.left(), rect.top() + 3, length, rect.height() - 6)
        pen.frame(painter, box, 10, 3)
        if is_stacked:
            formula.write(painter, box, line, pen.BLACK, pen.SMALL)
        else:
            pen.write(painter, box, formula.spoken(line))

    return Block(92 if is_stacked else 58, draw)
