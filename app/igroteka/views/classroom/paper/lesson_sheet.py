"""Makes a lesson's sheet for the pupils, or the same sheet with answers for the teacher."""

from collections.abc import Sequence

from igroteka.models.lessons.lesson import Lesson
from igroteka.models.lessons.pictures import FindPicture
from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.lessons.facts import ages, minutes
from igroteka.views.classroom.paper import answer_space, key, records
from igroteka.views.classroom.paper.own_figure import OwnFigures
from igroteka.views.classroom.paper.parts import (
    SMALL,
    TITLE,
    Block,
    Paragraph,
    RuledTable,
    SheetPart,
    VectorFigure,
    heading,
)
from igroteka.views.classroom.paper.printout import Printout
from igroteka.views.classroom.paper.question import badge, instructions, question
from igroteka.views.classroom.questions import view_of
from igroteka.views.wording.text import one_line, tr


def lesson_sheet(
    lesson: Lesson,
    steps: Sequence[Solved],
    *,
    with_answers: bool,
    find: FindPicture = lambda _: None,
) -> Printout:
    """Return the sheet with those `steps`, which come from `solving.on_paper`."""
    title = one_line(lesson.title, len(lesson.title))
    if with_answers:
        title = tr("{title} (with answers)").format(title=title)
        about = f"{ages(lesson)} · {minutes(lesson.minutes)}. {lesson.aim}"
        below: SheetPart = Paragraph(about, SMALL)
    else:
        below = VectorFigure(80, answer_space.draw_name_and_date)
    parts: list[Block | RuledTable] = [Block([Paragraph(title, TITLE, bold=True), below])]
    if lesson.uses_the_board:
        parts.append(records.amounts(lesson.board))
        if not with_answers:
            parts.append(records.rounds(lesson))
    elif records.has_something_to_tally(lesson):
        parts.append(records.tally(lesson, is_for_pupils=not with_answers))
    rooms, last = answer_space.rooms(steps), ""
    parts += instructions(rooms, with_answers=with_answers)
    for number, room in enumerate(rooms, 1):
        view = view_of(room.solved.step.setting)
        block = _question(number, room, find, with_answer=with_answers)
        moment = view.printed_heading(room.solved)
        above = [moment] if moment and moment != last else []
        if number == len(steps):
            above, block = [tr("Exit question") + ".", *above], block._replace(is_framed=True)
        if above:
            block = Block([heading(" ".join(above).removesuffix(".")), block])
        # A later question's grid would show how many outcomes there are.
        parts.append(block._replace(ends_page=view.grid_gives_it_away and not with_answers))
        last = moment
    return Printout(title, parts)


def _question(
    number: int, room: answer_space.AnswerSpace, find: FindPicture, *, with_answer: bool
) -> Block:
    step = room.solved.step
    if not (own := step.own):
        return question(number, room, with_answer=with_answer)
    figure = OwnFigures().figure(step.question, own, find(own.picture), with_answer=with_answer)
    return Block([figure, *(key.under(room.solved) if with_answer else [])], badge(number))
