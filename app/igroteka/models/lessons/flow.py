"""Put a lesson's questions and activities into the order in which a class meets them."""

from collections.abc import Iterable
from typing import NamedTuple

import msgspec

from igroteka.models import deal
from igroteka.models.lessons import activities
from igroteka.models.lessons.activities import Activity, ActivityKind
from igroteka.models.lessons.lesson import Lesson, Step
from igroteka.models.lessons.sitting import Sitting

Part = Step | Activity


class Place(NamedTuple):
    """A place is a question, an activity before it, or the ending after the last question."""

    step: int
    activity: ActivityKind | None = None


def activities_of(lesson: Lesson) -> tuple[Activity, ...]:
    if lesson.activities is None:
        return activities.usual([step.setting for step in lesson.steps])
    return lesson.activities


def parts(lesson: Lesson) -> list[Part]:
    found: list[Part] = list(lesson.steps)
    for earlier, each in enumerate(sorted(activities_of(lesson), key=lambda each: each.before)):
        found.insert(each.before + earlier, each)
    return found


def parted(ordered: Iterable[Part]) -> tuple[tuple[Step, ...], tuple[Activity, ...]]:
    """Return the questions, and the activities with the places that they have among them."""
    steps: list[Step] = []
    placed = []
    for part in ordered:
        if isinstance(part, Step):
            steps.append(part)
        else:
            placed.append(msgspec.structs.replace(part, before=len(steps)))
    return tuple(steps), tuple(placed)


def places(lesson: Lesson) -> list[Place]:
    found, step = [], 0
    for part in parts(lesson):
        found.append(Place(step, part.kind if isinstance(part, Activity) else None))
        step += isinstance(part, Step)
    return [*found, Place(step)]


def position(sitting: Sitting) -> int:
    """Return the index of the sitting's place, which is its question unless an activity is on."""
    known, place = places(sitting.lesson), Place(sitting.step, sitting.activity)
    return known.index(place if place in known else Place(sitting.step))


def current(sitting: Sitting) -> Part | None:
    """Return the question or the activity that the class is at, or None at the ending."""
    return [*parts(sitting.lesson), None][position(sitting)]


def is_reached(part: Part | None, sitting: Sitting, game: deal.Game) -> bool:
    """Return whether the games have been played as far as this part of the lesson needs."""
    match part:
        case Step(setting):
            return setting.is_reached(game)
        case Activity(ActivityKind.BRIEFCASE_RULES):
            return game.own is not None
        case Activity(ActivityKind.LUDO):
            return sitting.ludo is not None and sitting.ludo.winners is not None
        case Activity(ActivityKind.DEBRIEF):
            return game.is_over
    return True


def any_briefcase(sitting: Sitting, game: deal.Game) -> int:
    """Return a briefcase to choose or to open for a class that leaves that to chance."""
    numbers = sitting.chance("any briefcase").shuffled([case.number for case in game.briefcases])
    free = numbers if game.own is None else set(game.openable) - {game.own}
    return next(number for number in numbers if number in free)
