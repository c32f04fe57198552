"""Name the teams of a class."""

from collections.abc import Sequence

from igroteka.models.lessons.teams import joined
from igroteka.views.wording.text import one_line, tr


def team_name(team: int, typed: Sequence[str] = ()) -> str:
    """Return the name that the teacher typed for the team, or else its number."""
    name = one_line(typed[team]) if team < len(typed) else ""
    return name or tr("Team {number}").format(number=team + 1)


def seat_names(typed: Sequence[str], teams: int, seats: int) -> tuple[str, ...]:
    """Return a name for each seat of a game, which is that of every team that shares the seat."""
    names = [team_name(team, typed) for team in range(teams)]
    return tuple(map(" + ".join, joined(names, seats)))
