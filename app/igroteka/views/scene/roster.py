"""Show a class who is in which team."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.views.drawing import lettering, name_grid
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import draw_card
from igroteka.views.drawing.inks import Inks
from igroteka.views.scene.part import Part

_ROW = 30
"""A name gets at least this height."""


class RosterTeam(NamedTuple):
    name: str
    members: tuple[str, ...]
    colours: tuple[str, str] | None
    """These colour the team's band and the text on it, if its seat has a colour."""


class RosterNote(NamedTuple):
    headline: str = ""
    footnote: str = ""
    teams: tuple[RosterTeam, ...] = ()


class Roster(Part[RosterNote]):
    """This covers the whole scene with a card for each team."""

    bleed = 2

    def draw(self, painter: QPainter, rect: QRectF, state: RosterNote) -> None:
        inks, count = Inks.of(self.theme), len(state.teams)
        painter.fillRect(paint.grown(rect, self.bleed), inks.ground)
        room = paint.around(rect.center(), min(rect.width() - 32, 1500), rect.height() - 20)
        above, cards, below = paint.rows(room, 56, None, 36, gap=8)
        paint.write(painter, above, state.headline, inks.text, 44, bold=True)
        paint.write(painter, below, state.footnote, inks.muted, 24)
        across = count if count < 4 else 2 if count == 4 else 3 if count < 7 else 4
        places = paint.grid(cards, across, -(-count // across), gap=12)
        everybody = tuple(name for team in state.teams for name in team.members)
        teams = tuple(team.name for team in state.teams)
        widest = max(1, *map(lettering.width, everybody))
        most = max(len(team.members) for team in state.teams)
        for team, card in zip(state.teams, places, strict=False):
            draw_card(painter, card, inks)
            band, names = paint.rows(paint.grown(card, -6), 46, None, gap=4)
            fill, ink = team.colours or (inks.lit, inks.on_lit)
            paint.box(painter, band, 10, fill)
            band = paint.grown(band, -8, 0)
            paint.write(painter, band, team.name, ink, 32, bold=True, among=teams)
            for name, cell in zip(
                team.members, _cells(names, len(team.members), most), strict=True
            ):
                paint.box(painter, cell, 8, inks.ground)
                cell = paint.grown(cell, -4, 0)
                size = max(22, int(min(32, cell.height() * 0.7, cell.width() / widest)))
                paint.write(painter, cell, name, inks.text, size, among=everybody)


def _cells(rect: QRectF, count: int, most: int) -> list[QRectF]:
    """Return places for that many names, as large as those of the team that has the most."""
    across = -(-most // max(1, int(rect.height() / _ROW)))
    down = -(-most // across)
    return name_grid.cells(paint.at_most(rect, height=56 * down), most, across, gap=3)[:count]
