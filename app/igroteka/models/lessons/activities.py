"""An activity is a step of a lesson that asks no question, and so has no place on a sheet."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Annotated

import msgspec

from igroteka.models.lessons.settings import BriefcaseEnding, LudoPosition, Setting

ACTIVITY_MINUTES = range(91)


class ActivityKind(StrEnum):
    """A lesson has at most one activity of each kind."""

    BRIEFCASE_RULES = "briefcase-rules"
    """The class sees how the game goes, and chooses its briefcase."""
    LUDO_RULES = "ludo-rules"
    LUDO = "ludo"
    """The teams play Ludo until the minutes have run out. With 0 minutes the teacher ends it."""
    DEBRIEF = "debrief"


USUAL_MINUTES = {
    ActivityKind.BRIEFCASE_RULES: 2,
    ActivityKind.LUDO_RULES: 1,
    ActivityKind.LUDO: 5,
    ActivityKind.DEBRIEF: 3,
}


class Activity(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    kind: ActivityKind
    minutes: Annotated[int, msgspec.Meta(ge=ACTIVITY_MINUTES[0], le=ACTIVITY_MINUTES[-1])]
    before: Annotated[int, msgspec.Meta(ge=0)] = 0
    """This is the index of the question that follows, or the number of questions if none does."""


def usual(settings: Sequence[Setting]) -> tuple[Activity, ...]:
    """Return the opening and the debrief of a lesson that lists no activities.

    They take no minutes of their own, as such a lesson's questions fill its time.
    """
    found = []
    if any(each.uses_the_board for each in settings):
        found.append(Activity(ActivityKind.BRIEFCASE_RULES, 0))
    elif any(isinstance(each, LudoPosition) for each in settings):
        found.append(Activity(ActivityKind.LUDO_RULES, 0))
    if endings := [at for at, each in enumerate(settings) if isinstance(each, BriefcaseEnding)]:
        found.append(Activity(ActivityKind.DEBRIEF, 0, endings[-1] + 1))
    return tuple(found)
