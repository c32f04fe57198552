"""Show each player in the garage, and on a wide screen also on a card beside the board."""

from collections.abc import Mapping
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from igroteka.models.ludo import Colour
from igroteka.models.ludo.story import Story
from igroteka.views.drawing import painting as paint
from igroteka.views.ludo import wording
from igroteka.views.ludo.characters import Emotion
from igroteka.views.ludo.colours import INKS, card_surface
from igroteka.views.ludo.garage import Garage, LastRoll
from igroteka.views.ludo.geometry import Geometry
from igroteka.views.ludo.pawn import draw_pawn
from igroteka.views.ludo.picture import BoardPicture
from igroteka.views.ludo.shapes import draw_card
from igroteka.views.scene.part import Part
from igroteka.views.theme import Look
from igroteka.views.wording.game_wording import who


class PlayerState(NamedTuple):
    colour: Colour
    name: str
    role: str
    level: str | None
    at_home: int
    needed: int
    all_names: tuple[str, ...]
    mood: Emotion = Emotion.CALM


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


def player_state(picture: BoardPicture, colour: Colour) -> PlayerState:
    game, name, level = picture.game, picture.names[colour], picture.levels[colour]
    at_home, needed = game.player(colour).at_home(game.rules.board), game.rules.home_to_win
    role = wording.level(level) if level else who(None, wording.level)
    return PlayerState(colour, name, role, level, at_home, needed, tuple(picture.names.values()))


class Players:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.garages = {colour: Garage(scene, colour) for colour in Colour}
        self.papers = [PlayerCardBackground(scene, layer=-1) for _ in Colour]
        self.cards = [PlayerCard(scene) for _ in Colour]
        self.rolls = [LastRoll(scene, layer=1) for _ in Colour]
        self._with_cards: tuple[Colour, ...] = ()

    def lay_out(self, geometry: Geometry, column: QRectF | None) -> None:
        for garage in self.garages.values():
            garage.lay_out(geometry, is_beside_a_card=bool(column))
        self._with_cards = geometry.seated if column else ()
        if column:
            count = len(geometry.seated)
            used = paint.at_most(column, height=136 * count)
            for seat, place in enumerate(paint.grid(used, 1, count, 12)):
                self.papers[seat].place(place)
                self.cards[seat].place(place)
                self.rolls[seat].place(QRectF(place.right() - 48, place.bottom() - 45, 36, 36))

    def show(
        self, picture: BoardPicture, story: Story, turn: Colour, chances: Mapping[Colour, float]
    ) -> None:
        game = picture.game
        for colour, garage in self.garages.items():
            if colour in game.colours and not game.is_over:
                garage.show(picture, story[colour], colour == turn, chances.get(colour))
            else:
                garage.clear()
        seats = zip_longest(self.papers, self.cards, self.rolls, self._with_cards)
        for paper, card, roll, colour in seats:
            if colour is None:
                paper.state = card.state = roll.state = None
                continue
            mood = Emotion.CALM if game.is_over else Emotion.of(story[colour])
            mood = Emotion.CHEER if colour in game.finished else mood
            paper.state = (colour, colour == turn)
            card.state = player_state(picture, colour)._replace(mood=mood)
            roll.state = story[colour].last_roll or 0
