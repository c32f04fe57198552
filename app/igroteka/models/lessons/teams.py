"""Divide a class into teams that last, and seat those teams at a game."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

import msgspec

from igroteka.models.chance import Chance

T = TypeVar("T")

TEAMS = range(2, 9)
LONGEST_TEAM_NAME = 20


class Team(msgspec.Struct, frozen=True):
    members: tuple[str, ...] = ()
    """These are the ids of its pupils."""
    name: str = ""
    """The teacher typed this. A team without a name goes by its number."""

    def __post_init__(self) -> None:
        if len(self.name) > LONGEST_TEAM_NAME:
            raise ValueError(f"a team's name has at most {LONGEST_TEAM_NAME} characters")

    def of(self, members: Iterable[str]) -> "Team":
        """Return the team of this name with those members."""
        return Team(tuple(members), self.name)


def split(pupils: Sequence[T], teams: int, chance: Chance) -> tuple[tuple[T, ...], ...]:
    """Draw teams that differ by one pupil at most. None is empty, so there may be fewer."""
    places = chance.shuffled(range(len(pupils)))
    teams = min(teams, len(pupils))
    return tuple(tuple(pupils[at] for at in sorted(places[team::teams])) for team in range(teams))


def drawn(teams: Sequence[Team], pupils: Sequence[str], chance: Chance) -> tuple[Team, ...]:
    """Deal the pupils out anew to teams of the same names."""
    members = [*split(pupils, len(teams), chance), *[()] * len(teams)]
    return tuple(map(Team.of, teams, members))


def filled(teams: Sequence[Team], pupils: Sequence[str]) -> tuple[Team, ...]:
    """Return the teams with exactly those pupils. Whoever had no team joins the smallest."""
    team_of = {pupil: at for at, team in enumerate(teams) for pupil in team.members}
    team_of = {pupil: team_of[pupil] for pupil in pupils if pupil in team_of}
    for pupil in pupils:
        if pupil not in team_of:
            team_of[pupil] = min(range(len(teams)), key=[*team_of.values()].count)
    return tuple(
        team.of(pupil for pupil in pupils if team_of[pupil] == at) for at, team in enumerate(teams)
    )


def moved(teams: Sequence[Team], pupil: str, to: int) -> tuple[Team, ...]:
    rest = [team.of(each for each in team.members if each != pupil) for team in teams]
    rest[to] = rest[to].of((*rest[to].members, pupil))
    return tuple(rest)


def resized(teams: Sequence[Team], count: int) -> tuple[Team, ...]:
    """Return that many teams, and move as few pupils as possible.

    The pupils of the last teams join the smallest of the others, and a new team takes its pupils
    from the largest.
    """
    pupils = [pupil for team in teams for pupil in team.members]
    found = filled([*teams, *[Team()] * count][:count], pupils)
    while count > len(teams):
        sizes = [len(team.members) for team in found]
        smallest = min(range(len(teams), count), key=sizes.__getitem__)
        if max(sizes) - sizes[smallest] <= 1:
            break
        found = moved(found, found[sizes.index(max(sizes))].members[-1], smallest)
    return found


def joined(teams: Sequence[T], seats: int) -> tuple[tuple[T, ...], ...]:
    """Return the whole teams that share each seat of a game with no more seats than teams."""
    return tuple(tuple(teams[seat::seats]) for seat in range(seats))


def seat_of(team: int, seats: int) -> int:
    """Return the seat that `joined` gives to that team."""
    return team % seats
