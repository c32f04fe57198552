"""On a wide screen, a card for each player lies beside the board."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.models.ludo import Colour
from igroteka.views.drawing import painting as paint
from igroteka.views.ludo.expressions import Mood
from igroteka.views.ludo.inks import INKS, card_surface, draw_card
from igroteka.views.ludo.pawn import draw_pawn
from igroteka.views.scene.part import Part
from igroteka.views.theme import Look


def draw_bar(painter: QPainter, rect: QRectF, share: float, colour: Colour) -> None:
    radius = rect.height() / 2
    paint.box(painter, rect, radius, INKS[colour].pale, paint.pen(INKS[colour].deep, 1.5))
    if share > 0:
        filled = QRectF(rect.left(), rect.top(), max(2 * radius, rect.width() * share), 2 * radius)
        paint.box(painter, filled, radius, INKS[colour].band, paint.pen(INKS[colour].deep, 1.5))


class PlayerState(NamedTuple):
    colour: Colour
    name: str
    role: str
    level: str | None
    at_home: int
    needed: int
    all_names: tuple[str, ...]
    mood: Mood = Mood.CALM


class PlayerCardBackground(Part[tuple[Colour, bool]]):
    """This lies under a player's card, and takes the player's colour during their turn."""

    def draw(self, painter: QPainter, rect: QRectF, state: tuple[Colour, bool]) -> None:
        colour, has_turn = state
        if has_turn:
            inks = INKS[colour]
            paint.shadow(painter, rect, 18)
            fill = inks.deep if self.look is Look.DARK else inks.pale
            paint.slab(painter, rect, 18, fill, inks.main, 6)
        else:
            draw_card(painter, rect, self.look)


class PlayerCard(Part[PlayerState]):
    bleed = 0

    @staticmethod
    def roll_in(card: QRectF) -> QRectF:
        return QRectF(card.right() - 48, card.bottom() - 45, 36, 36)

    def draw(self, painter: QPainter, rect: QRectF, state: PlayerState) -> None:
        ink = card_surface(self.look).ink
        foot = QPointF(rect.left() + 37, rect.center().y() + 10)
        draw_pawn(painter, foot, 70, state.colour, state.mood)
        name, role, homes = paint.rows(rect.adjusted(72, 6, -10, -8), 32, 38, 32)
        paint.write(
            painter, name, state.name, ink, 28, bold=True, align=paint.LEFT, among=state.all_names
        )
        paint.write(painter, role, state.role, ink, align=paint.LEFT)
        homes.setWidth(22 * state.needed)
        draw_homes(painter, homes, state, ink)


def draw_homes(painter: QPainter, rect: QRectF, player: PlayerState, ink: str) -> None:
    """Draw a ring for each piece that must get home, and fill it once the piece is there."""
    for index, home in enumerate(paint.grid(rect, player.needed, 1)):
        fill = ink if index < player.at_home else None
        paint.disc(painter, home.center(), 7.5, fill, paint.pen(ink, 2))
