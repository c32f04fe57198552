"""Says who is looking at a page."""

from enum import Enum, auto


class Viewers(Enum):
    """Who is looking decides which controls a page offers, and which answers it hides."""

    FAMILY = auto()
    """Nothing is presented, and nothing suggests that a teacher is there."""
    TEACHER = auto()
    """Nothing is presented, but a teacher is in the classroom or has asked for the figures."""
    CLASS_ON_THIS_SCREEN = auto()
    """The page is presented on the only screen, so the class sees all that the teacher sees."""
    CLASS_ON_OWN_SCREEN = auto()
    """The page is presented on a second screen, so the first may show the teacher the answers."""

    @property
    def include_a_class(self) -> bool:
        return self in (Viewers.CLASS_ON_THIS_SCREEN, Viewers.CLASS_ON_OWN_SCREEN)
