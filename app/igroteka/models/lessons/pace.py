"""Compare the time that a sitting has taken with its lesson's plan."""

from typing import NamedTuple

from igroteka.models.lessons import flow
from igroteka.models.lessons.sitting import Sitting


class LessonTime(NamedTuple):
    """This says how long a sitting has taken and how long it was to take, in whole minutes."""

    used: int
    planned: int
    behind: int
    """The current step should have ended this long ago, or else it is 0."""

    @classmethod
    def of(cls, sitting: Sitting) -> "LessonTime":
        lesson, used = sitting.lesson, sitting.seconds_taught // 60
        due = sum(part.minutes for part in flow.parts(lesson)[: flow.position(sitting) + 1])
        behind = max(0, used - due) if flow.current(sitting) else 0
        return cls(used, lesson.minutes, behind)
