"""These tests take every kind of question that is registered, so a new kind needs no entry."""

import random

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QImage, QPainter

from igroteka.models.lab.analysis import analyse
from igroteka.models.lab.run import Run
from igroteka.models.lessons import editing, lesson_file, solving
from igroteka.models.lessons.catalogue import built_in
from igroteka.models.lessons.lesson import Step
from igroteka.models.lessons.questions.base import QuestionKind, RoundQuestion, WrittenQuestion
from igroteka.models.lessons.settings import LabTrial
from igroteka.views.classroom.lab.runs import Runs
from igroteka.views.classroom.paper.lesson_sheet import lesson_sheet
from igroteka.views.classroom.questions.base import VIEWS, view_of
from igroteka.views.drawing.inks import Inks
from igroteka.views.theme import Theme
from own_questions import OF_EACH_KIND
from paper import words

KINDS = [kind for base in QuestionKind.__subclasses__() for kind in base.kinds.values()]


def test_each_kind_has_a_view_and_each_view_has_a_kind():
    assert set(VIEWS) == set(map(type, KINDS))


def test_a_second_kind_cannot_take_a_key():
    with pytest.raises(TypeError, match="'mean'"):
        type("OtherMean", (RoundQuestion,), {"key": "mean"})


def asked(kind):
    """Yield that kind of question for each ready setting that it suits."""
    if isinstance(kind, WrittenQuestion):
        yield OF_EACH_KIND[kind.key]
        return
    taught = (step.setting for lesson in built_in().values() for step in lesson.steps)
    for setting in (*editing.templates(), *taught):
        if kind in setting.possible_kinds():
            yield editing.asking(setting, kind)


def solved_in_class(lesson):
    (step,) = lesson.steps
    if not isinstance(step.setting, LabTrial):
        return solving.preview(lesson, step), None
    *_, run = Run(analyse(step.setting.inquiry)).extended(30, random.Random(1))
    return solving.solve(step, run), Runs(run)


def draws_something(exhibit):
    image = QImage(960, 540, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    blank = image.copy()
    with QPainter(image) as painter:
        exhibit.draw(painter, QRectF(image.rect()), Inks.of(Theme.DARK))
    return image != blank and bool(exhibit.sentences())


@pytest.mark.usefixtures("english")
@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: type(kind).__name__)
def test_each_kind_can_be_asked_answered_drawn_and_printed(kind):
    for setting in asked(kind):
        view = view_of(setting)
        steps = (Step(setting, view.question()),)
        lesson = replace(built_in()["averages"], steps=steps, activities=())
        solved, runs = solved_in_class(lesson)
        if solved.answer or not kind.key:
            break
    assert setting.kind is kind and "{" not in view.question()
    assert lesson_file.decode(lesson_file.encode(lesson)) == lesson

    stages = [view.givens]
    if isinstance(kind, WrittenQuestion):
        stages.append(view.working)
    elif kind.key:
        assert solved.answer.right in solved.answer.choices and len(solved.answer.choices) > 1
        stages.append(view.working)
    for stage in stages:
        assert draws_something(stage(solved, ("Ana",), runs))

    for with_answers in (False, True):
        sheet = lesson_sheet(lesson, solving.on_paper(lesson), with_answers=with_answers)
        assert "".join(view.question().split()) in "".join(words(sheet).split())


@pytest.mark.usefixtures("english")
def test_a_ludo_position_says_whose_turn_it_is_only_if_the_question_does_not():
    setting = built_in()["next-roll"].steps[0].setting
    view = view_of(setting)
    for question, is_said in ((view.question(), False), ("Can a piece be captured?", True)):
        givens = view.givens(solving.Solved(Step(setting, question), None, None), (), None)
        assert ("To roll: Red" in givens.sentences()) == is_said
