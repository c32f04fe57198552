"""Gather a class's marks by topic, and decide what it should be taught next."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from igroteka import languages
from igroteka.models.lessons import catalogue
from igroteka.models.lessons.marks import Mark
from igroteka.models.lessons.report import Summary
from igroteka.models.lessons.sitting import Sitting
from igroteka.models.person import Person

TEACH_AGAIN_AT = Fraction(1, 3)
"""A topic is taught again if at least this share of the marked pupils have not understood it."""


class Topic(NamedTuple):
    name: str
    marks: tuple[Mark, ...]
    """These are in the order of the class's pupils."""
    latest: Summary
    """This is the class's latest lesson, quiz or sheet on the topic."""

    @property
    def understood(self) -> int:
        return self.marks.count(Mark.UNDERSTOOD)

    @property
    def marked(self) -> int:
        return self.understood + self.marks.count(Mark.NOT_YET)

    @property
    def share_not_yet(self) -> Fraction:
        return Fraction(self.marked - self.understood, self.marked or 1)


class Suggestion(NamedTuple):
    topic: str
    lesson_key: str
    sitting: Summary | None = None
    """The class has had the lesson in this sitting, or has begun it there."""
    is_again: bool = False


class ClassRecord(NamedTuple):
    pupils: tuple[Person, ...]
    history: list[Summary]
    """These are the class's lessons, quizzes and marked sheets, the latest first."""
    topics: list[Topic]
    """The topic that was taught last comes first."""
    suggestion: Suggestion | None


def record(pupils: Sequence[Person], sittings: Iterable[Summary], language: str) -> ClassRecord:
    """Return what is known of a class from its sittings, which come the last saved first."""
    history = [each for each in sittings if each.marks or not each.is_sheet]
    history.sort(key=lambda each: each.day, reverse=True)
    by_topic: dict[str, list[Summary]] = {}
    for each in filter(_was_had, history):
        by_topic.setdefault(_folded(topic_of(each, language)), []).append(each)
    topics = [
        Topic(topic_of(own[0], language), _latest_marks(pupils, own), own[0])
        for own in by_topic.values()
    ]
    return ClassRecord(tuple(pupils), history, topics, _suggestion(topics, history, language))


def topic_of(sitting: Summary, language: str) -> str:
    """Return the sitting's topic, in that language if it is a built-in one."""
    topic = sitting.topic or sitting.title
    key = _built_in_keys().get(_folded(topic))
    return catalogue.shipped(language)[key].topic_or_title if key else topic


def title_of(sitting: Summary, language: str) -> str:
    """Return the sitting's title, in that language if it is a built-in one."""
    lessons = (catalogue.shipped(code).get(sitting.lesson_key) for code in languages.TABLE)
    if any(lesson and lesson.title == sitting.title for lesson in lessons):
        return catalogue.shipped(language)[sitting.lesson_key].title
    return sitting.title


def retitled(sitting: Sitting, language: str) -> Sitting:
    """Return a copy to show or print, in which a built-in lesson has that language's title."""
    title = title_of(Summary.of(sitting), language)
    if title == sitting.lesson.title:
        return sitting
    return sitting.changed(lesson=sitting.lesson.changed(title=title))


def classes_taught(lesson_key: str, sittings: Iterable[Summary]) -> set[str]:
    """Return the ids of the classes that have had the lesson."""
    return {each.class_id for each in sittings if each.lesson_key == lesson_key and _was_had(each)}


def marks_to_edit(sitting: Sitting) -> dict[str, Mark]:
    """Return each named pupil's mark by id. Whoever is present and has no mark counts as right."""
    present = {sitting.pupils[at].id for at in sitting.present}
    given = sitting.marks.by_pupil
    if not sitting.is_sheet:
        # A lesson's register may have been corrected since.
        given = {pupil: mark for pupil, mark in given.items() if mark is not Mark.ABSENT}
    return {
        pupil.id: given.get(pupil.id, Mark.UNDERSTOOD if pupil.id in present else Mark.ABSENT)
        for pupil in sitting.pupils
        if pupil.name
    }


def _was_had(sitting: Summary) -> bool:
    return bool(sitting.marks) or (sitting.is_finished and not sitting.is_sheet)


def _latest_marks(pupils: Sequence[Person], sittings: Iterable[Summary]) -> tuple[Mark, ...]:
    """Return each pupil's latest mark. An absence does not undo an earlier mark."""
    found: dict[str, Mark] = {}
    for sitting in sorted(sittings, key=lambda each: (each.day, each.marks.entered)):
        for pupil, mark in sitting.marks.by_pupil.items():
            if mark is not Mark.ABSENT or pupil not in found:
                found[pupil] = mark
    return tuple(found.get(pupil.id, Mark.NOT_MARKED) for pupil in pupils)


def _suggestion(
    topics: Sequence[Topic], history: Sequence[Summary], language: str
) -> Suggestion | None:
    """Return the weakest topic if it is weak enough, or else the next new built-in lesson.

    A class that has had only topics of other subjects is offered no lesson on chance.
    """
    weakest = max(topics, key=lambda topic: topic.share_not_yet, default=None)
    if weakest and weakest.share_not_yet >= TEACH_AGAIN_AT:
        return Suggestion(weakest.name, weakest.latest.lesson_key, weakest.latest, is_again=True)
    lessons, had = list(catalogue.built_in(language).values()), {each.name for each in topics}
    if had and had.isdisjoint(each.topic for each in lessons):
        return None
    # The lessons go from the youngest class's to the oldest, so those passed over come last.
    start = max((at for at, each in enumerate(lessons) if each.topic in had), default=0)
    for lesson in lessons[start:] + lessons[:start]:
        if lesson.topic not in had:
            begun = (each for each in history if each.lesson_key == lesson.key)
            return Suggestion(lesson.topic, lesson.key, next(begun, None))
    return None


@cache
def _built_in_keys() -> dict[str, str]:
    """Map the built-in topics in every language to their lessons' keys.

    Titles count too, because a lesson that version 2.0.0 stored has no topic.
    """
    return {
        _folded(name): key
        for code in languages.TABLE
        for key, lesson in catalogue.shipped(code).items()
        for name in (lesson.title, lesson.topic_or_title)
    }


def _folded(topic: str) -> str:
    return " ".join(topic.casefold().split())
