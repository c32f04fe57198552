"""Makes the sheet of a class's page: pupils against topics, and the lessons that it has had."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lessons.marks import Mark
from igroteka.models.lessons.understanding import ClassRecord, Topic
from igroteka.models.spreadsheet import Day
from igroteka.views.classroom.lessons import mark_signs, record_wording, wording
from igroteka.views.classroom.paper.parts import (
    BLACK,
    SMALL,
    TITLE,
    Block,
    Paragraph,
    RuledColumn,
    RuledTable,
    VectorFigure,
    heading,
)
from igroteka.views.classroom.paper.printout import Printout
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.inks import PAPER
from igroteka.views.wording.text import one_line, tr

_ROW = 48
_MOST_NAMED, _MOST_NUMBERED = 5, 18
"""A table has room for this many topics by name, or for this many by number."""
_LONGEST = 44


def record_sheet(class_name: str, record: ClassRecord, today: Day, language: str) -> Printout:
    title, topics = record_wording.title(class_name), record.topics
    about = wording.day(today)
    if record.suggestion:
        about += f" · {record_wording.suggested(record.suggestion)}"
    key = VectorFigure(_ROW, _draw_key)
    parts: list[Block | RuledTable] = [
        Block([Paragraph(title, TITLE, bold=True), Paragraph(about), key])
    ]
    numbered = [(str(at), topic) for at, topic in enumerate(topics, 1)]
    if len(topics) <= _MOST_NAMED:
        parts.append(_marks(record, [(one_line(each.name, _LONGEST), each) for each in topics]))
    else:
        for start in range(0, len(topics), _MOST_NUMBERED):
            table = _marks(record, numbered[start : start + _MOST_NUMBERED])
            parts.append(Block([table]))
    if topics:
        rows = [
            [at, each.name, record_wording.out_of(each.understood, each.marked)]
            for at, each in numbered
        ]
        parts.append(_table(["", tr("Topic"), tr("Understood")], (0.4, 6, 1.6), rows))
    if record.history:
        rows = [
            [one_line(cell, _LONGEST) for cell in record_wording.history_row(each, language)]
            for each in record.history
        ]
        parts.append(Block([heading(tr("Lessons and quizzes"))]))
        parts.append(_table(record_wording.history_headings(), (3, 2.6, 1.5, 1.3, 1), rows))
    return Printout(title, parts)


def _marks(record: ClassRecord, topics: Sequence[tuple[str, Topic]]) -> RuledTable:
    columns = [RuledColumn(tr("Pupil"), max(1, len(topics)) * 0.45, paint.LEFT)]
    columns += [RuledColumn(name) for name, _ in topics]
    signs = {mark: partial(mark_signs.draw, mark, PAPER) for mark in Mark}
    rows = [
        [one_line(pupil.name, _LONGEST), *(signs[topic.marks[at]] for _, topic in topics)]
        for at, pupil in enumerate(record.pupils)
    ]
    return RuledTable(columns, rows, [_ROW] * len(rows))  # type: ignore[arg-type]


def _table(headings: Sequence[str], weights: Sequence[float], rows: list[list[str]]) -> RuledTable:
    columns = [RuledColumn(*each, paint.LEFT) for each in zip(headings, weights, strict=True)]
    return RuledTable(columns, rows, [_ROW] * len(rows))


def _draw_key(painter: QPainter, rect: QRectF) -> None:
    for mark, place in zip(Mark, paint.grid(rect, len(Mark), 1), strict=True):
        sign, words = paint.columns(place, _ROW, None, gap=10)
        mark_signs.draw(mark, PAPER, painter, paint.grown(sign, -3))
        paint.write(painter, words, mark_signs.name(mark), BLACK, SMALL, align=paint.LEFT)
