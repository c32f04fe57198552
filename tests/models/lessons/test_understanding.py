import random

import pytest

from igroteka import languages
from igroteka.models.lessons import report, understanding
from igroteka.models.lessons.catalogue import built_in, examples
from igroteka.models.lessons.marks import Mark, Marks
from igroteka.models.lessons.report import Summary
from igroteka.models.lessons.sitting import Sitting
from igroteka.models.spreadsheet import Day
from sample_people import class_of

CLASS = class_of("c", "VII-б", ("Ана", "Борис", "Вера", "Arta", "Besa", "Çlirim"), 2)
SIGNS = dict(zip("+xo.", Mark, strict=True))
KEYS = list(built_in())


def sat(lesson, day=1, signs="", entered=1, **fields):
    lesson = built_in()[lesson] if isinstance(lesson, str) else lesson
    given = {pupil.id: SIGNS[sign] for pupil, sign in zip(CLASS.pupils, signs, strict=False)}
    sitting = Sitting(f"{lesson.key}{day}", lesson, Day(2026, 3, day), 1).of_class(CLASS)
    marks = Marks().replaced(given, entered)
    return sitting.changed(**{"step": len(lesson.steps), "marks": marks} | fields)


def record(*sittings, language="en"):
    return understanding.record(CLASS.pupils, map(Summary.of, sittings), language)


def columns(*sittings, language="en"):
    return {
        topic.name: "".join("+xo."[list(Mark).index(mark)] for mark in topic.marks)
        for topic in record(*sittings, language=language).topics
    }


@pytest.mark.parametrize("code", languages.TABLE)
def test_each_built_in_lesson_has_a_short_topic_of_its_own(code):
    topics = {lesson.topic for lesson in built_in(code).values()}
    assert len(topics) == len(KEYS) and all(0 < len(each) <= 22 for each in topics)


def test_the_latest_mark_counts_and_neither_an_absence_nor_an_unmarked_lesson_undoes_it():
    sittings = [
        sat("fair-games", 1, "xx+xo", entered=9),
        sat("fair-games", 2, "xxxoo", entered=2),
        sat("fair-games", 2, "+", entered=3, is_sheet=True),
        sat("fair-games", 3),
        sat("two-dice", 4),
    ]
    for seed in range(10):
        random.Random(seed).shuffle(sittings)
        found = columns(*sittings)
        assert list(found.items()) == [("Sample spaces", "......"), ("Expected value", "+xxxo.")]


def test_a_topic_is_one_in_every_language_in_a_copy_and_in_a_lesson_stored_without_it():
    found = columns(
        sat(built_in("sq")["fair-games"].changed(key="copy", title="Mine"), 1, "x"),
        sat(built_in()["fair-games"].changed(topic=""), 2, ".+"),
        sat(built_in()["averages"].changed(key="own", topic=" expected  VALUE"), 3, "..+"),
        language="mk",
    )
    assert found == {"Очекувана вредност": "x++..."}


def test_a_quiz_has_its_title_for_a_topic_and_a_built_in_title_follows_the_language():
    (key, quiz), *_ = examples().items()
    own = quiz.changed(key="own", title="Rivers")
    found = record(sat(quiz, 1), sat(own, 2), language="sq")
    titles = [understanding.title_of(each, "sq") for each in found.history]
    assert [topic.name for topic in found.topics] == titles == ["Rivers", examples("sq")[key].title]


@pytest.mark.parametrize(
    ("had", "key", "is_again"),
    [
        ({}, KEYS[0], False),
        ({KEYS[0]: "x+++++"}, KEYS[1], False),
        ({KEYS[0]: "xx++++"}, KEYS[0], True),
        ({KEYS[0]: "x++ooo"}, KEYS[0], True),
        ({KEYS[0]: "xxx+++", KEYS[1]: "xx++++"}, KEYS[0], True),
        ({KEYS[4]: ""}, KEYS[5], False),
        ({KEYS[0]: "", KEYS[-1]: ""}, KEYS[1], False),
    ],
)
def test_a_weak_topic_comes_again_and_otherwise_the_next_new_one(had, key, is_again):
    found = record(*(sat(each, 1, signs) for each, signs in had.items())).suggestion
    assert (found.lesson_key, found.is_again) == (key, is_again)


def test_nothing_is_suggested_once_every_topic_has_been_had():
    assert record(*map(sat, KEYS)).suggestion is None


def test_a_class_that_has_had_only_quizzes_is_offered_no_lesson_on_chance():
    quiz = next(iter(examples().values()))
    assert record(sat(quiz, 1, "x+++++")).suggestion is None
    assert record(sat(quiz, 1, "xx++++")).suggestion.is_again
    assert record(sat(quiz), sat(KEYS[0])).suggestion.lesson_key == KEYS[1]


def test_an_unfinished_lesson_is_still_to_teach_and_a_cleared_sheet_is_gone():
    begun, sheet = sat(KEYS[0], step=2), sat(KEYS[3], is_sheet=True)
    found = record(begun, sheet)
    assert (found.topics, found.history) == ([], [found.suggestion.sitting])
    for each in (begun, sheet):
        assert not understanding.classes_taught(each.lesson.key, [Summary.of(each)])


def test_later_marks_continue_earlier_ones_even_if_the_clock_was_put_back():
    first = sat("two-dice", 1, "x+", entered=50)
    cleared = first.changed(marks=first.marks.replaced({}, 7))
    assert first.continues(first.changed(marks=Marks())) and cleared.continues(first)
    assert not first.continues(cleared)


def test_a_pupil_with_two_marks_is_damage():
    with pytest.raises(ValueError, match="two marks"):
        report.check(sat("two-dice", marks=Marks(("a",), ("a",))))
