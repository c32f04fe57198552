"""A draft holds a lesson as it stands in its editor, where a text may be blank or too long."""

from typing import Annotated

import msgspec
from msgspec.structs import astuple

from igroteka.models.deal import Board
from igroteka.models.lessons.activities import Activity
from igroteka.models.lessons.lesson import (
    MOST_STEPS,
    Age,
    Finding,
    Lesson,
    Minutes,
    Prepared,
    Step,
    Variety,
)
from igroteka.models.lessons.settings import Setting


class StepDraft(msgspec.Struct, frozen=True):
    """A step's draft has the fields of a `Step`, in their order, but no limits on its texts."""

    setting: Setting
    question: str
    note: str
    mistake: str
    minutes: Minutes
    finding: Finding | msgspec.UnsetType = msgspec.UNSET
    model_answer: str = ""
    task: str = ""
    variety: Variety | None = None


class LessonDraft(msgspec.Struct, frozen=True):
    title: str
    aim: str
    ages: tuple[Age, Age]
    board: Board
    banker: str
    steps: Annotated[tuple[StepDraft, ...], msgspec.Meta(min_length=1, max_length=MOST_STEPS)]
    class_id: str
    topic: str = ""
    activities: tuple[Activity, ...] | None = None

    def prepared(self, key: str) -> Prepared:
        """Return the lesson under that key. Raise ValueError for an unknown banker."""
        steps = tuple(Step(*astuple(step)) for step in self.steps)
        ages = self.ages[0], max(self.ages)
        lesson = Lesson(key, self.title, self.aim, ages, self.board, self.banker, steps)
        lesson = lesson.changed(topic=self.topic, activities=self.activities)
        return Prepared(lesson, self.class_id)
