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
    return tuple(_shared_name(each, typed) for each in joined(range(teams), seats))


def _shared_name(teams: Sequence[int], typed: Sequence[str]) -> str:
    names = [team_name(team, typed) for team in teams]
    if len(teams) > 1 and names == list(map(team_name, teams)):
        return tr("Teams {numbers}").format(numbers="+".join(str(team + 1) for team in teams))
    return " + ".join(names)
