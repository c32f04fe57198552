"""Makes a numbered question on paper, and the instructions that a sheet's questions share."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.views.classroom.paper import key
from igroteka.views.classroom.paper.answer_space import AnswerSpace, faces_and_answer
from igroteka.views.classroom.paper.parts import (
    BLACK,
    NOTE,
    SMALL,
    TEXT,
    THIN,
    TINY,
    Block,
    Paragraph,
    SheetPart,
)
from igroteka.views.classroom.questions import view_of
from igroteka.views.classroom.questions.sheet_needs import SideFigure
from igroteka.views.drawing import painting as paint
from igroteka.views.wording.text import tr

_DISC = 52


def instructions(rooms: Sequence[AnswerSpace], *, with_answers: bool) -> list[Block]:
    """Return a box that says once what several questions need, if there is anything to say."""
    topics: dict[str, list[str]] = {}
    for room in rooms:
        if told := view_of(room.solved.step.setting).printed_instructions(room.solved):
            topics.setdefault(told[0], []).extend(told)
    tasks = [] if with_answers else [task for room in rooms for task in room.instructions()]
    texts = [" ".join(dict.fromkeys(each)) for each in (*topics.values(), tasks) if each]
    lines = [Paragraph(text, NOTE) for text in texts]
    return [Block(lines, is_framed=not with_answers)] if lines else []


def question(number: int, room: AnswerSpace, *, with_answer: bool, marks: int = 0) -> Block:
    """Return a question that the app works out, with room for the pupil or with its answer."""
    solved = room.solved
    view = view_of(solved.step.setting)
    asked = Paragraph(solved.step.question, SMALL + 2 if solved.is_fresh else TEXT, with_answer)
    told = Paragraph(view.printed_givens(solved), NOTE if with_answer else SMALL)
    # A lesson's question tells its own story, but a fresh one means nothing before its givens.
    parts: list[SheetPart] = [told, asked] if solved.is_fresh else [asked, told]
    if with_answer:
        return Block([*parts, *key.under(solved)], badge(number, marks), key.margin(solved))
    if variety := solved.step.variety:
        # The sheet is printed before the sitting draws its numbers.
        missing = tr("Copy anything missing from the blackboard.")
        parts = [Paragraph(variety.with_gaps, TEXT), Paragraph(missing, SMALL)]
    parts.append(Paragraph(solved.step.task, SMALL))
    return Block([*parts, *room.figures()], badge(number, marks), room.margin())


def pair(number: int, rooms: Sequence[AnswerSpace]) -> Block:
    """Return two questions about Ludo side by side, as their boards would fill too many pages."""
    halves = []
    for at, room in enumerate(rooms, number):
        board = room.margin()
        beside = Block([faces_and_answer()], right=board and board._replace(side=480))
        halves.append(Block([Paragraph(room.solved.step.question, SMALL), beside], badge(at)))
    return Block(halves, is_side_by_side=True)


def badge(number: int, marks: int = 0) -> SideFigure:
    """Return a question's number, and under it a box for its marks if it has any."""

    def draw(painter: QPainter, rect: QRectF) -> None:
        disc = QRectF(rect.center().x() - _DISC / 2, rect.top() - 3, _DISC, _DISC)
        paint.disc(painter, disc.center(), _DISC / 2, None, paint.pen(BLACK, 3))
        paint.write(painter, disc, str(number), BLACK, SMALL, bold=True)
        if marks:
            box = rect.adjusted(0, _DISC + 14, 0, -2)
            paint.box(painter, box, 8, None, THIN)
            paint.write(painter, paint.grown(box, -8), f"/{marks}", BLACK, TINY, align=paint.RIGHT)

    return SideFigure(96, draw, 130) if marks else SideFigure(_DISC, draw)
