"""A lesson that a teacher has prepared."""

import msgspec

from igroteka.models.lessons.lesson import Lesson


class Prepared(msgspec.Struct, frozen=True):
    lesson: Lesson
    class_id: str = ""
    """The class that it starts with. It stays on this computer when the lesson is shared."""
