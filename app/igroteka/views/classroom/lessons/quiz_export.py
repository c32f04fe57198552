"""Lay out a quiz as the rows of a workbook, under headings that the importer knows."""

from igroteka.models.lessons.lesson import Lesson
from igroteka.models.lessons.pictures import FindPicture
from igroteka.views.classroom.lessons import editor_wording
from igroteka.views.wording.text import tr

_USUAL_CHOICES = 4


def rows(quiz: Lesson, find_picture: FindPicture) -> list[list[str | bytes]]:
    kinds = editor_wording.kinds()
    asked = [(step.question, step.own) for step in quiz.steps if step.own and step.own.ask]
    width = max([_USUAL_CHOICES, *(len(own.choices) for _, own in asked)])
    heading: list[str | bytes] = [
        tr("Question"),
        tr("Kind"),
        *(tr("Choice {number}").format(number=at + 1) for at in range(width)),
        tr("Number of the right choice"),
        tr("Right answer"),
        tr("Explanation"),
        tr("Seconds"),
        tr("Picture"),
    ]
    found = [heading]
    for question, own in asked:
        choices = [*own.choices, *[""] * width][:width]
        right = ", ".join(str(at + 1) for at in own.right)
        seconds = "" if own.seconds is None else str(own.seconds)
        rest = (own.written_answer, own.explanation, seconds, find_picture(own.picture) or "")
        found.append([question, kinds[own.ask], *choices, right, *rest])
    return found
