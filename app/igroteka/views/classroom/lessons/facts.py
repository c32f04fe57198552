"""Word a lesson's ages and length. The command line needs them without Qt's drawing."""

from igroteka.models.lessons.lesson import Lesson
from igroteka.views.wording.text import tr


def ages(lesson: Lesson) -> str:
    return tr("Ages {youngest}–{oldest}").format(youngest=lesson.ages[0], oldest=lesson.ages[1])


def minutes(count: int) -> str:
    return tr("{count} minute(s)", "", count).format(count=count)
