"""Add up the points that a class's teams have earned through a term."""

from collections.abc import Iterable

from igroteka.models.lessons.report import Summary
from igroteka.models.lessons.school_class import SchoolClass


def points(school_class: SchoolClass, sittings: Iterable[Summary]) -> tuple[int, ...]:
    """Return each team's points since the counting began, or nothing if it has not.

    Points belong to the team and not to its pupils, so they stay when the teams are drawn again.
    """
    if (since := school_class.points_since) is None:
        return ()
    totals = [0] * school_class.teams
    for sitting in sittings:
        if sitting.class_id == school_class.id and sitting.day >= since:
            for team, earned in enumerate(sitting.class_points[: len(totals)]):
                totals[team] += earned
    return tuple(totals)
