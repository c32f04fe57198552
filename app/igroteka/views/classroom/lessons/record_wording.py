"""Put what a class has had and has understood into words, and into the rows of a workbook."""

from collections.abc import Iterator

from igroteka.models.lessons import understanding
from igroteka.models.lessons.marks import Marks
from igroteka.models.lessons.report import Summary
from igroteka.models.lessons.understanding import ClassRecord, Suggestion
from igroteka.models.spreadsheet import Cell
from igroteka.views.classroom.lessons import mark_signs, wording
from igroteka.views.wording.text import one_line, tr


def title(class_name: str) -> str:
    return tr("{name}: who has understood").format(name=one_line(class_name))


def out_of(part: int, whole: int) -> str:
    """Return how many of the marked pupils were right, or a dash if nobody was marked."""
    return tr("{part} of {whole}").format(part=part, whole=whole) if whole else "–"


def right(marks: Marks) -> str:
    return out_of(len(marks.right), len(marks.right + marks.wrong))


def suggested(suggestion: Suggestion) -> str:
    words = tr("Teach again: {topic}") if suggestion.is_again else tr("Teach next: {topic}")
    return words.format(topic=one_line(suggestion.topic, 24))


def rule() -> str:
    return tr("Teach a topic again if a third or more of the marked pupils have not understood it.")


def history_headings() -> list[str]:
    lesson, share = tr("Lesson", "a teaching period"), tr("Right", "the share of right answers")
    return [lesson, tr("Topic"), tr("Progress"), tr("Date"), share]


def history_row(sitting: Summary, language: str) -> list[str]:
    return [*_about(sitting, language), wording.day(sitting.day), right(sitting.marks)]


def workbook(record: ClassRecord, language: str) -> Iterator[tuple[str, list[Cell]]]:
    """Yield each row with the name of its sheet: pupils against topics, and then the lessons."""
    pupils, lessons = tr("Pupils"), tr("Lessons")
    yield pupils, [tr("Pupil"), *(topic.name for topic in record.topics)]
    for at, pupil in enumerate(record.pupils):
        yield pupils, [pupil.name, *(mark_signs.name(topic.marks[at]) for topic in record.topics)]
    yield lessons, [*history_headings(), tr("Pupils marked")]
    for each in record.history:
        marks = each.marks
        counts = [len(marks.right), len(marks.right + marks.wrong)] if marks else []
        yield lessons, [*_about(each, language), each.day, *counts]


def _about(sitting: Summary, language: str) -> list[str]:
    return [
        understanding.title_of(sitting, language),
        understanding.topic_of(sitting, language),
        tr("Marked sheet") if sitting.is_sheet else wording.progress(sitting),
    ]
