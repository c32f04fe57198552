"""Draw the teams with their points, and the pupil who is picked."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lessons.sitting import Sitting
from igroteka.views.classroom.lessons import wording
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import draw_card
from igroteka.views.drawing.inks import Inks
from igroteka.views.wording.text import tr

_LINE = 26


def points(count: int) -> str:
    return tr("{count} point(s)", "", count).format(count=count)


@dataclass(frozen=True)
class TeamsExhibit:
    """This shows each team's members and points. The leading teams are lit."""

    members: tuple[tuple[str, ...], ...]
    scores: tuple[int, ...]

    @classmethod
    def of(cls, sitting: Sitting) -> "TeamsExhibit":
        name = partial(wording.pupil_name, sitting)
        return cls(tuple(tuple(map(name, team)) for team in sitting.teams), sitting.scores)

    def sentences(self) -> Sequence[str]:
        return [
            ", ".join([f"{wording.team_name(team)}: {points(score)}", *names])
            for team, (names, score) in enumerate(zip(self.members, self.scores, strict=True))
        ]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        count, everybody = len(self.members), tuple(name for team in self.members for name in team)
        down = 1 if count <= 4 else 2
        if not everybody:
            rect = paint.around(rect.center(), rect.width(), 150 * down)
        cards = paint.grid(rect, math.ceil(count / down), down, gap=10)
        for team, (names, card) in enumerate(zip(self.members, cards, strict=False)):
            draw_card(painter, card, inks)
            leads = self.scores[team] == max(self.scores) > 0
            head = QRectF(card)
            if names:
                head.setHeight(96 if down == 1 else 64)
            draw_card(painter, head, inks, lit=leads)
            ink = inks.on_lit if leads else inks.text
            name, score = paint.rows(paint.grown(head, -4), 1, 1)
            paint.write(painter, name, wording.team_name(team), ink, 34, bold=True)
            paint.write(painter, score, points(self.scores[team]), ink, 34)
            if not names:
                continue
            room = card.adjusted(6, head.height() + 4, -6, -4)
            across = math.ceil(len(names) * _LINE / max(_LINE, room.height()))
            lines = math.ceil(len(names) / across)
            room.setHeight(min(room.height(), 44 * lines))
            for member, line in zip(names, paint.grid(room, across, lines), strict=False):
                paint.write(painter, line, member, inks.text, 26, among=everybody)


@dataclass(frozen=True)
class PickedExhibit:
    name: str
    team: str

    def sentences(self) -> Sequence[str]:
        return [self.name, self.team]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        card = paint.at_most(rect, 900, 320)
        draw_card(painter, card, inks, lit=True)
        name, team = paint.rows(paint.grown(card, -20), 4, 1)
        paint.write(painter, name, self.name, inks.on_lit, 96, bold=True, wrap=True)
        paint.write(painter, team, self.team, inks.on_lit, 34)
