"""Put a quiz's progress, scores and winners into words."""

from collections.abc import Sequence

from igroteka.models import ludo
from igroteka.models.lessons import report
from igroteka.models.lessons.sitting import Sitting
from igroteka.models.quiz import briefcases
from igroteka.views.classroom.exhibits.podium import PodiumExhibit, Rank
from igroteka.views.classroom.lab.team_strip import TeamScore
from igroteka.views.classroom.lessons import wording
from igroteka.views.classroom.lessons.pupils import points
from igroteka.views.ludo.colours import INKS
from igroteka.views.wording.text import number, percent, tr


def questions(count: int) -> str:
    return tr("{count} question(s)", "", count).format(count=count)


def teams(count: int) -> str:
    return tr("{count} team(s)", "", count).format(count=count)


def summary(sitting: Sitting) -> str:
    return tr("Right answers: {share}").format(share=percent(report.share_right(sitting) or 0))


def in_the_game(
    scores: Sequence[TeamScore], game: briefcases.Game | ludo.Game
) -> tuple[TeamScore, ...]:
    """Give the teams the colours of their pieces, or the points of their briefcases."""
    if isinstance(game, ludo.Game):
        colours = zip(scores, game.colours, strict=True)
        return tuple(team._replace(colour=INKS[colour].main) for team, colour in colours)
    won = zip(scores, game.scores, strict=True)
    return tuple(team._replace(score=number(score)) for team, score in won)


def podium(sitting: Sitting) -> PodiumExhibit:
    never_came = sitting.attendance.never_came
    members = [
        tuple(wording.pupil_name(sitting, at) for at in team if at not in never_came)
        for team in sitting.teams
    ]
    return PodiumExhibit(
        tuple(
            Rank(wording.team_names(sitting)[team], place, points(score), members[team])
            for team, place, score in report.standings(sitting)
        )
    )


def winners(exhibit: PodiumExhibit) -> str:
    first = [rank.name for rank in exhibit.ranks if rank.place == 1]
    if len(first) == 1:
        return tr("{name} won!").format(name=first[0])
    return tr("First place is shared!")
