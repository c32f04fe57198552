"""Draws the space under a printed question in which a pupil works and answers."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.models import deal
from igroteka.models.lab.devices.die import Die
from igroteka.models.lab.run import Run
from igroteka.models.lab.sample_space import SampleSpace
from igroteka.models.lab.tree import Branch
from igroteka.models.lessons.answer import Probability, Word
from igroteka.models.lessons.settings import LabTrial
from igroteka.models.lessons.solving import Solved
from igroteka.models.ludo.board import FACES
from igroteka.views.classroom.devices import view_of_device
from igroteka.views.classroom.lab.wording import short_name
from igroteka.views.classroom.lessons.wording import choice_text
from igroteka.views.classroom.paper.parts import (
    BLACK,
    SMALL,
    THIN,
    TINY,
    WIDTH,
    VectorFigure,
)
from igroteka.views.classroom.questions import view_of
from igroteka.views.classroom.questions.sheet_needs import SideFigure, WorkSpace
from igroteka.views.classroom.questions.trial_setting import printed_grid
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.axes import Axis
from igroteka.views.drawing.inks import PAPER
from igroteka.views.widgets.illustration import Drawing
from igroteka.views.wording.text import number, tr

_LINE = 78
_AMOUNTS_IN_A_LINE = 8
_GRID_CELL = 54
_MOST_PARTS, _MOST_LABELLED_PARTS = 36, 12
_MOST_LEAVES, _LEAF, _DRAWN_LEAF = 8, 48, 42


@dataclass(frozen=True)
class AnswerSpace:
    """This is what a pupil's sheet gives one question: a place to work in, and one to answer in."""

    solved: Solved
    has_hints: bool
    """A scale or the branches of a tree are printed, although they tell a part of the answer."""
    has_grid: bool
    asks_for_amounts: bool
    """Pupils copy the amounts that are left in the class's game."""

    def instructions(self) -> list[str]:
        """Return what pupils do with this room. A sheet says each of these once."""
        told = []
        if self._space is WorkSpace.DIE_FACES:
            told.append(tr("Where the faces of a die are shown, ring the favourable ones."))
        if self._space is WorkSpace.TREE and self._paths():
            told.append(tr("In a tree, write results in the boxes and chances on the branches."))
        if self._scale_parts():
            told.append(tr("Where there is a scale, mark your answer on it too."))
        return told

    @property
    def is_narrow(self) -> bool:
        """Return whether half of a page's width is enough."""
        return self._space is WorkSpace.DIE_FACES

    def margin(self) -> SideFigure | None:
        step = self.solved.step
        picture = None if step.variety else view_of(step.setting).printed_picture()
        if beside := self._diagram_beside():
            return beside
        return picture or (grid(self.solved, is_filled=False) if self.has_grid else None)

    def figures(self) -> list[VectorFigure]:
        game, first = self.solved.subject, []
        if self.asks_for_amounts and isinstance(game, deal.Game) and game.offer is not None:
            lines = math.ceil(len(game.closed_amounts) / _AMOUNTS_IN_A_LINE)
            first = [VectorFigure(lines * _LINE + 10, partial(_draw_live_amounts, lines))]
        return [*first, *self._to_work()]

    @property
    def _space(self) -> WorkSpace | None:
        """Return the kind of space to work in, or None for a talk or a question with a diagram."""
        solved, view = self.solved, view_of(self.solved.step.setting)
        if not solved.step.setting.ask or view.printed_diagram(solved, is_filled=False):
            return None
        return view.work_space(solved)

    def _to_work(self) -> list[VectorFigure]:
        solved, view = self.solved, view_of(self.solved.step.setting)
        if solved.step.setting.ask is None:
            return [VectorFigure(2 * _LINE, draw_lines, 2 * _LINE)]
        sentence = [VectorFigure(_LINE, draw_lines, _LINE / 2)] if solved.step.task else []
        if self._space is WorkSpace.DIE_FACES:
            return [faces(), *sentence, self._last_line()]
        if self._space is WorkSpace.NONE or self._diagram_beside():
            return [*sentence, self._last_line()]
        inside: Drawing | None = None
        height, stretch = 84, 110
        if empty := view.printed_diagram(solved, is_filled=False):
            inside, height, stretch = partial(_draw_at_the_left, empty, view.diagram_width), 320, 30
        elif self._space is WorkSpace.DOTS:
            inside, height, stretch = _draw_squares, 220, 150
        elif self._space is WorkSpace.TREE and (paths := self._paths()):
            inside, height, stretch = partial(_draw_tree, paths), len(paths) * _LEAF + 24, 50
        elif self._space is WorkSpace.TREE:
            inside, height, stretch = _draw_root, self._own_tree_height(), 130
        if self._scale_parts() or self._words():
            return [VectorFigure(height, partial(_draw_box, inside), stretch), self._last_line()]
        return [VectorFigure(height + 20, partial(_draw_box_with_answer, inside), stretch)]

    def _own_tree_height(self) -> int:
        """Return the height in which a pupil can draw every path of the question's tree."""
        run, on_the_key = self.solved.subject, view_of(self.solved.step.setting).printed_tree
        tree = run.analysis.tree if isinstance(run, Run) and on_the_key(self.solved) else None
        return max(170, min(len(tree or ()), _MOST_LEAVES) * _DRAWN_LEAF)

    def _diagram_beside(self) -> SideFigure | None:
        """Return a fresh question's diagram, if the margin is free and wide enough for it."""
        view = view_of(self.solved.step.setting)
        if not self.solved.is_fresh or view.printed_picture() or view.diagram_width > WIDTH / 2:
            return None
        empty = view.printed_diagram(self.solved, is_filled=False)
        return SideFigure(480, empty, 264) if empty else None

    def _last_line(self) -> VectorFigure:
        if words := self._words():
            return VectorFigure(64, lambda painter, rect: draw_tick_boxes(painter, rect, words))
        if parts := self._scale_parts():
            return VectorFigure(88, partial(_draw_scale, parts))
        return VectorFigure(80, draw_answer_line)

    def _words(self) -> list[str]:
        """Return the choices to tick, if the answer is one of a few words."""
        choices = self.solved.answer.choices if self.solved.answer else ()
        return [*map(choice_text, choices)] if all(isinstance(c, Word) for c in choices) else []

    def _scale_parts(self) -> int:
        """Return into how many equal parts the question cuts the scale, or 0 if it has no scale."""
        solved, setting = self.solved, self.solved.step.setting
        if not self.has_hints or self._space in (None, WorkSpace.TREE):
            return 0
        if solved.is_fresh and self.is_narrow:
            return 0
        if solved.answer is None:
            if not (isinstance(setting, LabTrial) and view_of(setting).has_chance_scale):
                return 0
            return setting.trials if setting.trials <= _MOST_PARTS else 10
        right, game = solved.answer.right, solved.subject
        parts = right.ratio.below if isinstance(right, Probability) else 0
        if solved.is_example and isinstance(game, deal.Game) and parts != len(game.closed_amounts):
            # The class's own game may have another denominator.
            return 0
        return parts if 1 < parts <= (_MOST_LABELLED_PARTS if solved.level else _MOST_PARTS) else 0

    def _paths(self) -> list[tuple[Branch, ...]]:
        """Return the paths of a tree to fill in, or none if pupils draw their own."""
        solved = self.solved
        analysis = solved.answer.analysis if solved.answer else None
        if isinstance(solved.subject, Run):
            analysis = solved.subject.analysis
        if not (self.has_hints and analysis and analysis.tree) or analysis.inquiry.problem:
            return []
        paths = [leaf.path for leaf in analysis.tree]
        return paths if len(paths) <= _MOST_LEAVES and len(paths[0]) > 1 else []


def rooms(questions: Sequence[Solved], *, has_hints: bool = True) -> list[AnswerSpace]:
    """Return the room for each question of a sheet. Hints end after the first level."""
    settings = [each.step.setting for each in questions]
    counted = [
        trial.apparatus
        for setting in settings
        if (trial := setting.trial) and view_of(setting).grid_gives_it_away
    ]
    found, moments = [], set[str]()
    for solved, setting in zip(questions, settings, strict=True):
        # A lesson's sheet turns the page instead.
        tells = solved.is_fresh and setting.trial and setting.trial.apparatus in counted
        heading = view_of(setting).printed_heading(solved)
        is_new_moment = solved.is_example and heading not in moments
        moments.add(heading)
        has_grid = solved.level <= 1 and not tells
        variants = solved.step.variety.variants if solved.step.variety else ()
        # With other devices a class would need another scale or tree.
        devices = {each.setting.trial.apparatus for each in variants if each.setting.trial}
        is_hinted = has_hints and solved.level <= 1 and len(devices) <= 1
        found.append(AnswerSpace(solved, is_hinted, has_grid, is_new_moment))
    return found


def _draw_box(inside: Drawing | None, painter: QPainter, rect: QRectF) -> None:
    box = rect.adjusted(1, 6, -1, -2)
    paint.box(painter, box, 12, None, paint.pen(PAPER.muted, 2))
    if inside:
        inside(painter, paint.grown(box, -16, -8))


def _draw_box_with_answer(inside: Drawing | None, painter: QPainter, rect: QRectF) -> None:
    _draw_box(inside, painter, rect)
    corner = QRectF(rect.right() - 500, rect.bottom() - 70, 476, 50)
    paint.box(painter, paint.grown(corner, 10), 0, PAPER.ground)
    draw_blank(painter, corner, tr("Answer:"))


def _draw_at_the_left(drawing: Drawing, width: int, painter: QPainter, rect: QRectF) -> None:
    drawing(painter, paint.columns(rect, width, None)[0])


def _draw_tree(paths: Sequence[tuple[Branch, ...]], painter: QPainter, rect: QRectF) -> None:
    """Draw the branches, each with an empty box at its end."""
    rows = paint.rows(rect, *[1] * len(paths))
    reach = min(330, (rect.width() - 520) / len(paths[0]))

    def end_of(start: tuple[Branch, ...]) -> QPointF:
        ys = [
            row.center().y()
            for row, path in zip(rows, paths, strict=True)
            if path[: len(start)] == start
        ]
        return QPointF(rect.left() + 10 + reach * len(start), sum(ys) / len(ys))

    paint.disc(painter, end_of(()), 7, BLACK)
    for start in dict.fromkeys(path[: at + 1] for path in paths for at in range(len(path))):
        box = paint.around(end_of(start) - QPointF(45, 0), 90, _LEAF - 8)
        paint.line(painter, end_of(start[:-1]), QPointF(box.left(), box.center().y()), THIN)
        paint.box(painter, box, 8, None, THIN)


def diagram(drawing: Drawing, width: int) -> VectorFigure:
    return VectorFigure(300, partial(_draw_at_the_left, drawing, width))


def faces() -> VectorFigure:
    """Draw the faces of a die, for pupils to ring."""
    die = view_of_device(Die(), PAPER)

    def draw(painter: QPainter, rect: QRectF) -> None:
        row = rect.adjusted(0, 0, min(0, 720 - rect.width()), 0)
        for place, face in zip(paint.columns(row, *[1] * len(FACES)), FACES, strict=True):
            die.draw_outcome(painter, paint.around(place.center(), 56), face)

    return VectorFigure(110, draw)


def faces_and_answer() -> VectorFigure:
    """Draw the faces of a die in two rows, and a line for the answer, in a narrow column."""
    die = view_of_device(Die(), PAPER)

    def draw(painter: QPainter, rect: QRectF) -> None:
        _, above, label, line = paint.rows(rect, 20, 200, 80, None)
        for place, face in zip(paint.grid(above, 3, 2, 0), FACES, strict=True):
            die.draw_outcome(painter, paint.around(place.center(), 56), face)
        paint.write(painter, label, tr("Answer:"), BLACK, SMALL, align=paint.LEFT)
        paint.line(painter, line.bottomLeft(), line.bottomRight(), THIN)

    return VectorFigure(390, draw)


def grid(solved: Solved, *, is_filled: bool) -> SideFigure | None:
    """Return the grid of two dice's outcomes, unless it would give a pupil the answer."""
    space, view = printed_grid(solved), view_of(solved.step.setting)
    if space is None or (view.grid_gives_it_away and not is_filled):
        return None
    side = (max(map(len, space.axes)) + 1) * _GRID_CELL
    has_values = is_filled and not view.grid_gives_it_away
    return SideFigure(side, partial(_draw_grid, space, has_values, view.rings_the_event))


def _draw_grid(
    space: SampleSpace, is_filled: bool, has_event: bool, painter: QPainter, rect: QRectF
) -> None:
    def cell(row: int, column: int) -> QRectF:
        corner = rect.topLeft() + QPointF(column + 1, row + 1) * _GRID_CELL
        return QRectF(corner.x(), corner.y(), _GRID_CELL, _GRID_CELL)

    for index, thing in enumerate(space.axes[0]):
        paint.write(painter, cell(index, -1), short_name(thing), BLACK, SMALL, bold=True)
    for index, thing in enumerate(space.axes[1]):
        paint.write(painter, cell(-1, index), short_name(thing), BLACK, SMALL, bold=True)
    for place, each in space.cells.items():
        box = cell(*place)
        paint.box(painter, box, 0, None, THIN)
        if is_filled:
            paint.write(painter, paint.grown(box, -4), short_name(each.value), BLACK, TINY)
            if has_event and each.is_hit and each.counts:
                paint.disc(painter, box.center(), 23, None, paint.pen(BLACK, 4))


def _draw_live_amounts(lines: int, painter: QPainter, rect: QRectF) -> None:
    *above, last = paint.rows(rect.adjusted(0, 0, 0, -10), *[1] * lines)
    amounts, offer = paint.columns(last, last.width() - 400, 370, gap=30)
    first, *others = *above, amounts
    draw_blank(painter, first, tr("Left:", "the amounts"))
    for line in others:
        paint.line(painter, line.bottomLeft(), line.bottomRight(), THIN)
    draw_blank(painter, offer, tr("Offer:"))


def draw_lines(painter: QPainter, rect: QRectF) -> None:
    for line in paint.rows(rect, *[1] * max(1, round(rect.height() / _LINE))):
        paint.line(painter, line.bottomLeft(), line.bottomRight(), paint.pen(PAPER.muted, 1.5))


def _draw_squares(painter: QPainter, rect: QRectF) -> None:
    for row in range(int(rect.height() / 50 + 0.6)):
        for column in range(int(rect.width() // 50) + 1):
            paint.disc(painter, rect.topLeft() + QPointF(column, row + 0.4) * 50, 2.4, BLACK)


def _draw_root(painter: QPainter, rect: QRectF) -> None:
    label = QRectF(rect.left(), rect.center().y() - 60, 150, 120)
    paint.write(painter, label, tr("Draw the tree:"), BLACK, TINY, align=paint.LEFT, wrap=True)
    paint.disc(painter, QPointF(label.right() + 24, label.center().y()), 7, BLACK)


def draw_answer_line(painter: QPainter, rect: QRectF) -> None:
    draw_blank(painter, rect.adjusted(0, 0, min(0, 800 - rect.width()), -6), tr("Answer:"))


def _draw_scale(parts: int, painter: QPainter, rect: QRectF) -> None:
    """Draw a place for the chance, and a line from 0 to 1 in that many parts to mark it on."""
    answer, _, scale = paint.columns(rect, 380, 40, min(1000, rect.width() - 420))
    draw_blank(painter, answer.adjusted(0, 0, 0, -6), tr("Answer:"))
    room = (lettering.width(f"{parts}/{parts}") + 0.8) * TINY
    every = next(
        step
        for step in range(1, parts + 1)
        if step == parts or (parts % step == 0 and scale.width() * step / parts >= room)
    )
    ends = {0: number(0), parts: number(1)}
    axis = Axis(
        0,
        parts,
        {at: ends.get(at, "" if at % every else f"{at}/{parts}") for at in range(parts + 1)},
    )
    axis.draw_horizontal(painter, scale.adjusted(10, 0, -14, -50), paint.pen(BLACK, 3), BLACK, TINY)


def draw_name_and_date(painter: QPainter, rect: QRectF) -> None:
    labels = (tr("Name:", "a pupil's"), tr("Class:"), tr("Date:"))
    for place, label in zip(paint.columns(rect, 5, 2, 2.2, gap=40), labels, strict=True):
        draw_blank(painter, place, label)


def draw_blank(painter: QPainter, rect: QRectF, label: str) -> None:
    """Draw a label, and after it a line to write on."""
    words = QRectF(rect.left(), rect.bottom() - 44, lettering.width(label) * SMALL + 16, 44)
    paint.write(painter, words, label, BLACK, SMALL, align=paint.LEFT)
    paint.line(painter, words.bottomRight(), rect.bottomRight(), THIN)


def draw_tick_boxes(
    painter: QPainter, rect: QRectF, choices: Sequence[str], size: int = SMALL
) -> None:
    """Draw the choices side by side, each with an empty box before it."""
    widths = [(lettering.width(choice) + 2.4) * size for choice in choices]
    row = QRectF(rect)
    row.setWidth(min(rect.width(), sum(widths) * 1.2))
    for place, choice in zip(paint.columns(row, *widths), choices, strict=True):
        box = paint.around(QPointF(place.left() + size / 2, place.center().y()), size)
        paint.box(painter, box, 0, None, THIN)
        label = place.adjusted(size * 1.4, 0, -6, 0)
        paint.write(painter, label, choice, BLACK, size, align=paint.LEFT)
