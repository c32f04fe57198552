"""A prepared lesson is a teacher's own lesson together with the class that it is for."""

import msgspec

from igroteka.models.lessons.lesson import Lesson


class Prepared(msgspec.Struct, frozen=True):
    lesson: Lesson
    class_id: str = ""
    """The lesson starts with this class. The id is left out when the lesson is shared."""
