"""Show each player in their garage, and on a wide screen also on a card beside the board."""

from collections.abc import Iterable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsScene

from igroteka.models.ludo import Colour
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import BLACK, GOLD, IVORY, LIGHT_YELLOW
from igroteka.views.ludo import characters, die, wording
from igroteka.views.ludo.characters import Emotion
from igroteka.views.ludo.colours import INK, INKS, card_surface
from igroteka.views.ludo.geometry import Geometry
from igroteka.views.ludo.pawn import draw_pawn
from igroteka.views.ludo.picture import BoardPicture
from igroteka.views.ludo.shapes import draw_burst, draw_card, draw_mark
from igroteka.views.scene.part import Part
from igroteka.views.theme import Look
from igroteka.views.wording.game_wording import who
from igroteka.views.wording.text import percent


class PlateState(NamedTuple):
    colour: Colour
    name: str
    has_turn: bool
    is_computer: bool
    is_safe: bool
    all_names: tuple[str, ...]


class Plate(Part[PlateState]):
    """This shows the player's name over a garage."""

    @staticmethod
    def name_in(garage: QRectF) -> QRectF:
        return QRectF(garage.left() + 9, garage.top() + 8, garage.width() - 18, 32)

    def draw(self, painter: QPainter, rect: QRectF, state: PlateState) -> None:
        paper, ink = card_surface(self.look)
        if state.has_turn:
            paint.box(painter, paint.grown(rect, 1), 22, None, paint.pen(ink, 7))
            paper, ink = ink, paper
        plate = self.name_in(rect)
        paint.box(painter, plate, 16, paper)
        draw_mark(painter, QPointF(plate.left() + 17, plate.center().y()), 9, state.colour, ink)
        name = plate.adjusted(30, 0, -32 if state.is_computer or state.is_safe else -8, 0)
        paint.write(painter, name, state.name, ink, 24, bold=True, among=state.all_names)
        if state.is_safe:
            _draw_shield(painter, QPointF(plate.right() - 18, plate.center().y()))
        elif state.is_computer:
            with paint.transformed(painter, QPointF(plate.right() - 19, plate.center().y())):
                paint.box(painter, QRectF(-8.5, -8, 17, 12), 2, None, paint.pen(ink, 2))
                paint.box(painter, QRectF(-11.5, 6.25, 23, 2.5), 1, ink)


def _draw_shield(painter: QPainter, centre: QPointF) -> None:
    outline = QPainterPath(QPointF(0, -14))
    outline.quadTo(5, -10, 11.5, -10)
    outline.quadTo(13, 8, 0, 14)
    outline.quadTo(-13, 8, -11.5, -10)
    outline.quadTo(-5, -10, 0, -14)
    with paint.transformed(painter, centre):
        paint.use(painter, GOLD, paint.pen(INK, 1.8))
        painter.drawPath(outline)
        paint.polyline(painter, paint.pen(INK, 2.6), (-5, 0), (-1.5, 4), (5, -4))


class Avatar(NamedTuple):
    level: str | None
    colour: Colour
    mood: Emotion = Emotion.CALM


class Portrait(Part[Avatar]):
    bleed = 6

    def draw(self, painter: QPainter, rect: QRectF, state: Avatar) -> None:
        characters.draw_portrait(painter, rect, *state)


class LastRoll(Part[int]):
    """Its state is the face last rolled. Before the first roll that is 0, and nothing is drawn."""

    bleed = 2

    def draw(self, painter: QPainter, rect: QRectF, state: int) -> None:
        if state:
            die.draw_face(painter, rect, state)
        else:
            paint.box(painter, rect, rect.width() * 0.18, paint.faded(BLACK, 0.18))


class Captor(Part[Avatar]):
    """This shows the face of the player who has captured a piece, on a jagged burst."""

    bleed = 4

    def draw(self, painter: QPainter, rect: QRectF, state: Avatar) -> None:
        draw_burst(painter, rect, IVORY)
        characters.draw_portrait(painter, paint.grown(rect, -rect.width() * 0.15), *state)


class FootState(NamedTuple):
    colour: Colour
    words: str
    is_news: bool
    chance: float | None


class Foot(Part[FootState]):
    """This line under the pawns shows the player's news, or the winning chance if that is on."""

    bleed = 0

    @staticmethod
    def place_in(garage: QRectF) -> QRectF:
        return QRectF(garage.left() + 9, garage.bottom() - 34, garage.width() - 18, 28)

    def draw(self, painter: QPainter, rect: QRectF, state: FootState) -> None:
        paper, ink = card_surface(self.look)
        inks = INKS[state.colour]
        if state.chance is not None:
            paint.box(painter, rect, 14, paper)
            bar, label = paint.columns(paint.grown(rect, -10, 0), 3, 2, gap=4)
            bar, edge = paint.grown(bar, 0, -7), paint.pen(inks.deep, 1.5)
            paint.box(painter, bar, 7, inks.pale, edge)
            if state.chance > 0:
                bar.setWidth(max(bar.height(), bar.width() * state.chance))
                paint.box(painter, bar, 7, inks.band, edge)
            paint.write(painter, label, percent(state.chance), ink, bold=True, align=paint.RIGHT)
        elif state.is_news:
            paint.box(painter, rect, 14, INK)
            paint.write(painter, paint.grown(rect, -3, 0), state.words, LIGHT_YELLOW)
        elif state.words:
            paint.box(painter, rect, 14, None if self.look is Look.DARK else inks.band)
            on_garage = ink if self.look is Look.DARK else inks.on_band
            paint.write(painter, paint.grown(rect, -3, 0), state.words, on_garage)


class PlayerCardState(NamedTuple):
    colour: Colour
    name: str
    role: str
    at_home: int
    needed: int
    all_names: tuple[str, ...]
    mood: Emotion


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


class PlayerCard(Part[PlayerCardState]):
    bleed = 0

    def draw(self, painter: QPainter, rect: QRectF, state: PlayerCardState) -> None:
        ink = card_surface(self.look).ink
        foot = QPointF(rect.left() + 37, rect.center().y() + 10)
        draw_pawn(painter, foot, 70, state.colour, state.mood)
        name, role, homes = paint.rows(rect.adjusted(72, 6, -10, -8), 32, 38, 32)
        paint.write(
            painter, name, state.name, ink, 28, bold=True, align=paint.LEFT, among=state.all_names
        )
        paint.write(painter, role, state.role, ink, align=paint.LEFT)
        homes.setWidth(22 * state.needed)
        draw_homes(painter, homes, state.at_home, state.needed, ink)


def draw_homes(painter: QPainter, rect: QRectF, at_home: int, needed: int, ink: str) -> None:
    """Draw a ring for each piece that must get home, and fill it once the piece is there."""
    for index, home in enumerate(paint.grid(rect, needed, 1)):
        paint.disc(painter, home.center(), 7.5, ink if index < at_home else None, paint.pen(ink, 2))


class PlayerParts:
    """A player is shown by several parts, so that a roll or a change of mood repaints little."""

    def __init__(self, scene: QGraphicsScene, colour: Colour) -> None:
        self._colour = colour
        self.plate = Plate(scene, layer=-1)
        self.portrait = Portrait(scene, layer=-0.5)
        self.captor = Captor(scene, layer=-0.5)
        self.foot = Foot(scene, layer=-0.5)
        self.paper = PlayerCardBackground(scene, layer=-1)
        self.card = PlayerCard(scene)
        self.last_roll = LastRoll(scene, layer=0.25)
        self._portrait_place = QRectF()

    def lay_out(self, geometry: Geometry, card: QRectF) -> None:
        """Place the parts. The rectangle is empty if the player has no card."""
        garage, yard = geometry.garage(self._colour), geometry.yard(self._colour)
        name = Plate.name_in(garage)
        self.plate.place(garage)
        self.foot.place(Foot.place_in(garage))
        row = QRectF(name.bottomLeft(), QPointF(name.right(), yard.top()))
        roll, face, captor = paint.columns(row, 3, 4.2, 3)
        self._portrait_place = paint.inside(paint.grown(face, 0, -2), 1)
        self.nudge(QPointF())
        self.captor.place(paint.inside(paint.grown(captor, 1, -2), 1))
        self.paper.place(card)
        self.card.place(card)
        in_garage = paint.around(roll.center(), min(roll.width() * 0.72, row.height()))
        on_card = QRectF(card.right() - 48, card.bottom() - 45, 36, 36)
        self.last_roll.place(in_garage if card.isEmpty() else on_card)

    def show(self, picture: BoardPicture, chance: float | None) -> None:
        game, colour, has_card = picture.game, self._colour, not self.card.area.isEmpty()
        is_in_garage = colour in game.colours and not game.is_over
        if is_in_garage:
            self._show_garage(picture, chance, has_card)
        else:
            self.plate.state = self.portrait.state = self.captor.state = self.foot.state = None
        if has_card:
            self._show_card(picture)
        else:
            self.paper.state = self.card.state = None
        last_roll = picture.story[colour].last_roll or 0
        self.last_roll.state = last_roll if has_card or is_in_garage else None

    def has_name_at(self, point: QPointF) -> bool:
        return Plate.name_in(self.plate.area).contains(point) or self.card.area.contains(point)

    def nudge(self, offset: QPointF) -> None:
        """Move the face out of its place, for a shake or a jump."""
        self.portrait.place(self._portrait_place.translated(offset))

    def give_way(self, covered: Iterable[QRectF]) -> None:
        """Leave out the words at the foot while anything lies over them. A chance stays."""
        foot = self.foot
        is_words = foot.state is not None and foot.state.chance is None
        foot.fade(0 if is_words and any(map(foot.area.intersects, covered)) else 1)

    def _show_garage(self, picture: BoardPicture, chance: float | None, has_card: bool) -> None:
        """Show the player, without what the player's card already shows."""
        game, colour, level = picture.game, self._colour, picture.levels[self._colour]
        name, story = picture.names[colour], picture.story[colour]
        marks = colour is picture.to_play, level is not None, colour in game.round.safe
        self.plate.state = PlateState(colour, name, *marks, picture.all_names)
        self.portrait.state = Avatar(level, colour, Emotion.of(story))
        by = story.losses[-1].colour if story.losses else None
        self.captor.state = Avatar(picture.levels[by], by, Emotion.CHEER) if by else None
        news = (
            ""
            if colour in game.finished
            else wording.turns_owed(game, colour) or wording.news(story)
        )
        plain = wording.level(level) if level else wording.homes(game, colour)
        self.foot.state = FootState(colour, news or ("" if has_card else plain), bool(news), chance)

    def _show_card(self, picture: BoardPicture) -> None:
        game, colour, level = picture.game, self._colour, picture.levels[self._colour]
        role = wording.level(level) if level else who(None, wording.level)
        homes = game.player(colour).at_home(game.rules.board), game.rules.home_to_win
        mood = Emotion.CALM if game.is_over else Emotion.of(picture.story[colour])
        mood = Emotion.CHEER if colour in (*game.finished, *game.winners) else mood
        name = picture.names[colour]
        self.card.state = PlayerCardState(colour, name, role, *homes, picture.all_names, mood)
        self.paper.state = colour, colour is picture.to_play
