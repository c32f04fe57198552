"""Draw the teams and their scores in a strip under a question."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import draw_card
from igroteka.views.drawing.inks import Inks
from igroteka.views.scene.part import Part

HEIGHT = 60
_WIDEST = 260


class TeamKey(NamedTuple):
    """An option that marks a team of the strip has this as its target."""

    team: int


class TeamScore(NamedTuple):
    name: str
    score: str
    was_right: bool = False
    colour: str = ""
    """This is the colour of the team's pieces, if it plays Ludo."""


class StripState(NamedTuple):
    teams: tuple[TeamScore, ...]
    pointed_at: object


def places(rect: QRectF, count: int) -> list[QRectF]:
    return paint.grid(paint.at_most(rect, _WIDEST * count), count, 1, gap=10)


class TeamStrip(Part[StripState]):
    def draw(self, painter: QPainter, rect: QRectF, state: StripState) -> None:
        inks, names = Inks.of(self.theme), tuple(each.name for each in state.teams)
        for index, place in enumerate(places(rect, len(names))):
            team = state.teams[index]
            ink = inks.on_lit if team.was_right else inks.text
            draw_card(painter, place, inks, lit=team.was_right)
            if state.pointed_at == TeamKey(index):
                paint.focus_ring(painter, paint.grown(place, 2), 14)
            words = paint.grown(place, -5, -3)
            if team.colour:
                dot, words = paint.columns(words, 36, None)
                paint.disc(painter, dot.center(), 14, team.colour, paint.pen(ink, 2))
            name, score = paint.rows(words, 1, 1)
            paint.write(painter, name, team.name, ink, 24, bold=True, among=names)
            if team.was_right:
                score, tick = paint.columns(paint.at_most(score, 110), None, 28)
                with paint.transformed(painter, tick.center()):
                    paint.polyline(painter, paint.pen(ink, 4.5), (-9, 1), (-3, 8), (9, -8))
            paint.write(painter, score, team.score, ink, 24)
