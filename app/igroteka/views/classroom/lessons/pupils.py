"""Draw the teams with their points, and the pupil who is picked."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lessons.sitting import Sitting
from igroteka.views.classroom.lessons import wording
from igroteka.views.drawing import name_grid
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import draw_card
from igroteka.views.drawing.inks import Inks
from igroteka.views.wording.text import number, tr

_LINE, _HIGHEST_LINE = 29, 58


def points(count: int) -> str:
    return tr("{count} point(s)", "", count).format(count=number(count))


@dataclass(frozen=True)
class PupilKey:
    """An option that marks a pupil has this as its target."""

    pupil: int


class TeamCard(NamedTuple):
    name: str
    score: str
    leads: bool
    members: tuple[int, ...]


@dataclass(frozen=True)
class TeamsExhibit:
    """This shows each team's members and points. The leading teams are lit."""

    teams: tuple[TeamCard, ...]
    names: tuple[str, ...]
    absent: tuple[int, ...]
    is_register: bool = False
    """Each name stands on a tile that can be tapped."""
    pointed_at: object = None

    @classmethod
    def of(
        cls, sitting: Sitting, term: Sequence[int] = (), *, is_register: bool = False
    ) -> "TeamsExhibit":
        """Show the sitting's teams, with their points in the `term` too if those are given."""
        scores = () if is_register else sitting.scores
        today = [points(score) for score in scores]
        in_all = [tr("This term: {count}").format(count=number(total)) for total in term]
        ranked = scores or term
        teams = tuple(
            TeamCard(
                name,
                "\n".join(each[team] for each in (today, in_all) if each),
                bool(ranked) and ranked[team] == max(ranked) > 0,
                sitting.teams[team],
            )
            for team, name in enumerate(wording.team_names(sitting))
        )
        names = tuple(wording.pupil_name(sitting, at) for at in range(len(sitting.pupils)))
        return cls(teams, names, sitting.attendance.absent, is_register)

    def sentences(self) -> Sequence[str]:
        return [
            ", ".join(
                [
                    ": ".join([team.name, *team.score.splitlines()]),
                    *(self.names[at] for at in team.members if at not in self.absent),
                ]
            )
            for team in self.teams
        ]

    def pointing_at(self, target: object) -> "TeamsExhibit":
        return replace(self, pointed_at=target if isinstance(target, PupilKey) else None)

    def place_of(self, key: PupilKey, rect: QRectF) -> QRectF:
        found = (cells[key.pupil] for *_, cells in self._layout(rect) if key.pupil in cells)
        return next(found, QRectF())

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        titles = tuple(team.name for team in self.teams)
        for team, (card, head, cells) in zip(self.teams, self._layout(rect), strict=True):
            draw_card(painter, card, inks)
            draw_card(painter, head, inks, lit=team.leads)
            ink, lines = inks.on_lit if team.leads else inks.text, team.score.splitlines()
            name, *below = paint.rows(paint.grown(head, -6, -3), 1.2, *[1] * len(lines))
            paint.write(painter, name, team.name, ink, 34, bold=True, among=titles)
            for line, place in zip(lines, below, strict=True):
                paint.write(painter, place, line, ink, 30)
            for pupil, cell in cells.items():
                self._draw_pupil(painter, cell, pupil, inks)

    def _draw_pupil(self, painter: QPainter, cell: QRectF, pupil: int, inks: Inks) -> None:
        is_absent = pupil in self.absent
        if self.is_register and not is_absent:
            paint.box(painter, cell, 8, inks.ground, paint.pen(inks.line, 1))
        ink, room = inks.muted if is_absent else inks.text, paint.grown(cell, -4, 0)
        paint.write(painter, room, self.names[pupil], ink, 26, struck=is_absent, among=self.names)
        if self.pointed_at == PupilKey(pupil):
            paint.focus_ring(painter, cell, 8)

    def _layout(self, rect: QRectF) -> Iterator[tuple[QRectF, QRectF, dict[int, QRectF]]]:
        """Yield each team's card, the head of that card, and the place of each member."""
        count, most = len(self.teams), max(len(team.members) for team in self.teams)
        down = 1 if count <= 4 else 2
        lines = len(self.teams[0].score.splitlines())
        if not most:
            rect = paint.around(rect.center(), rect.width(), 150 * down)
        cards = paint.grid(rect, math.ceil(count / down), down, gap=10)
        for team, card in zip(self.teams, cards, strict=False):
            head = QRectF(card)
            if most:
                head.setHeight(52 + 38 * lines if down == 1 else 38 + 26 * lines)
            room, size = card.adjusted(6, head.height() + 6, -6, -6), len(team.members)
            across = max(1, math.ceil(size / max(1, int(room.height() / _LINE))))
            rows = math.ceil(size / across)
            # The rows of all teams are equally high, as far as their cards allow.
            high = min(_HIGHEST_LINE, max(_LINE, room.height() / max(1, most)))
            room.setHeight(min(room.height(), rows * high * across, rows * _HIGHEST_LINE))
            cells = name_grid.cells(room, size, across, gap=3 * self.is_register)
            yield card, head, dict(zip(team.members, cells, strict=True))
