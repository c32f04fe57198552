"""Makes a practice sheet or the versions of a test from fresh questions, and their keys."""

from collections.abc import Iterator, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lessons.lesson import Lesson
from igroteka.models.lessons.worksheets import Worksheet, marks
from igroteka.views.classroom.lab.choice_row import letter
from igroteka.views.classroom.paper import answer_space
from igroteka.views.classroom.paper.parts import (
    BLACK,
    NOTE,
    TEXT,
    THIN,
    TITLE,
    Block,
    Paragraph,
    SheetPart,
    VectorFigure,
)
from igroteka.views.classroom.paper.printout import Booklet, Pages, Printout
from igroteka.views.classroom.paper.question import instructions, pair, question
from igroteka.views.classroom.paper.quiz_sheets import draw_heading
from igroteka.views.classroom.questions import worded
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.wording.text import one_line, tr


def practice_pages(lesson: Lesson, sheet: Worksheet, *, with_answers: bool) -> Printout:
    title = tr("Practice: {title}").format(title=one_line(lesson.title, len(lesson.title)))
    title = _titled(title, with_answers)
    top: list[SheetPart] = [Paragraph(title, TITLE, bold=True)]
    if not with_answers:
        top.append(VectorFigure(80, answer_space.draw_name_and_date))
    names = tr("Level 1: warm-up"), tr("Level 2: a step further"), tr("Level 3: a challenge")
    rooms, number = _rooms(sheet, has_hints=True), 1
    parts = [Block(top), *instructions(rooms, with_answers=with_answers)]
    for level, name in enumerate(names, 1):
        left = [room for room in rooms if room.solved.level == level]
        above: list[SheetPart] = [VectorFigure(62, partial(_draw_level, level, name))]
        while left:
            if not with_answers and sum(room.is_narrow for room in left[:2]) == 2:
                taken, block = 2, pair(number, left[:2])
            else:
                taken, block = 1, question(number, left[0], with_answer=with_answers)
            parts.append(Block([*above, block]) if above else block)
            left, above, number = left[taken:], [], number + taken
    return Printout(title, parts, _seed(sheet))


def exam_pages(
    lessons: Sequence[Lesson], versions: Sequence[Worksheet], *, with_answers: bool
) -> Iterator[Pages | None]:
    """Yield None after laying out each version, and at last all of them as one printout."""
    titles = [one_line(each.title, len(each.title)) for each in lessons]
    title = tr("Test: {title}").format(title=titles[0]) if len(titles) == 1 else tr("Test")
    title, made = _titled(title, with_answers), []
    covered = Paragraph(" · ".join(titles) if len(titles) > 1 else "", NOTE)
    for place, sheet in enumerate(versions):
        name = tr("Version {letter}").format(letter=letter(place)) if len(versions) > 1 else ""
        code = tr("Code {code}").format(code=sheet.code)
        top: list[SheetPart] = [VectorFigure(90, partial(draw_heading, title, name)), covered]
        if with_answers:
            rule = tr(
                "Marks in all: {total}. Where there is working, it earns all but one of a "
                "question’s marks."
            )
            top.append(Paragraph(f"{code}. {rule.format(total=sheet.total)}", NOTE, bold=True))
        else:
            top.append(VectorFigure(80, partial(_draw_blanks, sheet.total)))
            top.append(VectorFigure(10, lambda painter, rect: None))
            top.append(Paragraph(tr("Show your working: it earns marks too."), NOTE))
        rooms = _rooms(sheet, has_hints=False)
        parts = [Block(top), *instructions(rooms, with_answers=with_answers)]
        parts += [
            question(number, room, with_answer=with_answers, marks=marks(room.solved))
            for number, room in enumerate(rooms, 1)
        ]
        made.append(Printout(title, parts, " · ".join(filter(None, (name, code, _seed(sheet))))))
        yield None
    yield Booklet(made)


def _rooms(sheet: Worksheet, *, has_hints: bool) -> list[answer_space.AnswerSpace]:
    return answer_space.rooms([*map(worded, sheet.questions)], has_hints=has_hints)


def _titled(title: str, with_answers: bool) -> str:
    return tr("{title} (answer key)").format(title=title) if with_answers else title


def _seed(sheet: Worksheet) -> str:
    return tr("Sheet no. {seed}").format(seed=sheet.seed)


def _draw_level(level: int, name: str, painter: QPainter, rect: QRectF) -> None:
    line = rect.adjusted(0, 0, 0, -14)
    stars, words, rule = paint.columns(
        line, 48 * level, lettering.width(name, bold=True) * TEXT + 10, None, gap=16
    )
    paint.use(painter, BLACK)
    for place in paint.columns(stars, *[1] * level):
        painter.drawPolygon(paint.star(place.center(), 5, 22, 10))
    paint.write(painter, words, name, BLACK, TEXT, bold=True, align=paint.LEFT)
    paint.polyline(painter, THIN, *((x, rule.center().y()) for x in (rule.left(), rule.right())))


def _draw_blanks(total: int, painter: QPainter, rect: QRectF) -> None:
    pupil, earned, out_of = paint.columns(rect, None, 280, 90, gap=20)
    answer_space.draw_name_and_date(painter, pupil)
    answer_space.draw_blank(painter, earned, tr("Marks:", "earned in a test"))
    out_of.setTop(out_of.bottom() - 44)
    paint.write(painter, out_of, f"/ {total}", BLACK, TEXT, bold=True, align=paint.LEFT)
