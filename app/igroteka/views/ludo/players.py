"""Show each player in their garage."""

from enum import Enum, auto
from typing import Any, NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QGraphicsScene

from igroteka.models.faces import Portrait
from igroteka.models.ludo import Colour
from igroteka.models.ludo.board import PIECES
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import GOLD, IVORY, LIGHT_YELLOW
from igroteka.views.faces.expressions import Emotion
from igroteka.views.ludo import characters, die, layout, turn_wording, wording
from igroteka.views.ludo.board import garage_outline
from igroteka.views.ludo.colours import INK, INKS, card_surface
from igroteka.views.ludo.geometry import Geometry, is_star
from igroteka.views.ludo.picture import BoardPicture
from igroteka.views.ludo.shapes import draw_burst, draw_mark
from igroteka.views.scene.part import Part, hide
from igroteka.views.wording.text import percent, tr


class PlateState(NamedTuple):
    colour: Colour
    name: str
    has_turn: bool
    all_names: tuple[str, ...]


class Plate(Part[PlateState]):
    """This shows the player's name, in reversed colours during their turn."""

    bleed = 2

    def draw(self, painter: QPainter, rect: QRectF, state: PlateState) -> None:
        paper, ink = card_surface(self.theme)[:: -1 if state.has_turn else 1]
        paint.box(painter, rect, 16, paper, paint.pen(paint.faded(ink, 0.5), 1.2))
        name = paint.grown(rect, -4, 0)
        # Regular letters are narrower, and a whole name matters more than a bold one.
        bold = _least_width(state.name) <= name.width()
        paint.write(painter, name, state.name, ink, 24, bold=bold, among=state.all_names)


def _least_width(name: str) -> float:
    return lettering.width(name, bold=True) * lettering.SMALLEST_TEXT


class TurnFrame(Part[tuple[Geometry, Colour]]):
    """This frames the garage of the player who rolls."""

    def frame(self, geometry: Geometry, colour: Colour | None) -> None:
        if colour is None:
            self.state = None
        else:
            self.show_in(geometry.garage(colour).united(geometry.yard(colour)), (geometry, colour))

    def draw(self, painter: QPainter, rect: QRectF, state: tuple[Geometry, Colour]) -> None:
        paper, ink = card_surface(self.theme)
        outline = garage_outline(*state).translated(-self.pos())
        # Two inks, so that the frame shows round a black garage and on a light board alike.
        painter.strokePath(outline, paint.pen(ink, 8))
        painter.strokePath(outline, paint.pen(paper, 2.5))


class Sign(Enum):
    COMPUTER = auto()
    HELPED = auto()
    SAFE = auto()


class Badge(Part[Sign]):
    """This small sign beside a face marks a computer, a helped seat or a quiz's safe team."""

    bleed = 2

    def draw(self, painter: QPainter, rect: QRectF, state: Sign) -> None:
        if state is Sign.SAFE:
            _draw_shield(painter, rect.center())
            return
        with paint.transformed(painter, rect.center(), 0.86):
            paint.disc(painter, QPointF(), 15, IVORY, paint.pen(INK, 1.8))
            if state is Sign.COMPUTER:
                paint.box(painter, QRectF(-7.5, -7, 15, 10), 2, None, paint.pen(INK, 2))
                paint.box(painter, QRectF(-10, 5, 20, 2.5), 1, INK)
            else:
                paint.disc(painter, QPointF(0, -3), 7.5, GOLD, paint.pen(INK, 1.8))
                paint.box(painter, QRectF(-3.5, 4, 7, 7), 2, INK)


class PairSign(Part[tuple[Colour, ...]]):
    """This links the player's colour and mark to the partner's."""

    bleed = 2

    def draw(self, painter: QPainter, rect: QRectF, state: tuple[Colour, ...]) -> None:
        room = paint.at_most(rect, 76, 76)
        sign = paint.inside(room, 2 if room.width() > room.height() else 0.5)
        radius = min(sign.width(), sign.height()) / 2
        ends = paint.grown(sign, -radius)
        link = QLineF(ends.topLeft(), ends.bottomRight())
        paint.box(painter, sign, radius, IVORY, paint.pen(INK, 1.5))
        paint.line(painter, link.p1(), link.p2(), paint.pen(INK, radius * 0.45))
        for colour, centre in zip(state, (link.p1(), link.p2()), strict=True):
            inks = INKS[colour]
            paint.disc(painter, centre, radius * 0.78, inks.band, paint.pen(INK, 1.5))
            draw_mark(painter, centre, radius * 0.46, colour, inks.on_band)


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
    who: Portrait
    colour: Colour
    mood: Emotion = Emotion.CALM


class PortraitPart(Part[Avatar]):
    bleed = 6

    def draw(self, painter: QPainter, rect: QRectF, state: Avatar) -> None:
        characters.draw_portrait(painter, rect, *state)


class LastRoll(Part[int]):
    """This shows the face that a player rolled last. Before the first roll that is 0."""

    bleed = 2

    def draw(self, painter: QPainter, rect: QRectF, state: int) -> None:
        if state:
            die.draw_face(painter, rect, state)
        else:
            paint.box(painter, rect, rect.width() * 0.18, paint.faded(IVORY, 0.25))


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
    homes: tuple[int, int] | None = None
    """This is how many pieces are home and how many must be, for a foot without words."""


class Foot(Part[FootState]):
    """This line shows the player's news, or the winning chance if that is on."""

    bleed = 0

    def draw(self, painter: QPainter, rect: QRectF, state: FootState) -> None:
        paper, ink = card_surface(self.theme)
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
            paint.box(painter, rect, 14, inks.band)
            paint.write(painter, paint.grown(rect, -3, 0), state.words, inks.on_band)
        elif state.homes:
            draw_homes(
                painter, paint.at_most(rect, 22 * state.homes[1]), *state.homes, inks.on_band
            )


def draw_homes(painter: QPainter, rect: QRectF, at_home: int, needed: int, ink: str) -> None:
    """Draw a ring for each piece that must get home, and fill it once the piece is there."""
    for index, home in enumerate(paint.grid(rect, needed, 1)):
        paint.disc(painter, home.center(), 7.5, ink if index < at_home else None, paint.pen(ink, 2))


class PlayerParts:
    """A player is shown by several parts, so that a roll or a change of mood repaints little."""

    def __init__(self, scene: QGraphicsScene, colour: Colour) -> None:
        self._colour = colour
        self.plate = Plate(scene, layer=-1)
        self.portrait = PortraitPart(scene, layer=-0.5)
        self.captor = Captor(scene, layer=-0.5)
        self.foot = Foot(scene, layer=-0.5)
        self.last_roll = LastRoll(scene, layer=-0.5)
        self.pair = PairSign(scene, layer=-1)
        self.badge = Badge(scene, layer=-0.25)
        self._portrait_place = QRectF()

    def lay_out(self, geometry: Geometry, name: str) -> None:
        if self._colour not in geometry.seated:
            return
        areas = layout.in_garage(geometry, self._colour, _least_width(name))
        self.plate.place(areas.name)
        self.foot.place(areas.foot)
        self._portrait_place = areas.face
        self.nudge(QPointF())
        self.captor.place(areas.captor)
        self.last_roll.place(areas.roll)
        self.pair.place(areas.pair)
        self.badge.place(areas.sign)

    def show(self, picture: BoardPicture, chance: float | None, is_helped: bool) -> None:
        if self._colour in picture.game.colours and not picture.game.is_over:
            self._show_player(picture)
            self._show_standing(picture, chance, is_helped)
        else:
            hide(self.plate, self.portrait, self.captor, self.last_roll)
            hide(self.foot, self.pair, self.badge)

    def has_name_at(self, point: QPointF) -> bool:
        return self.plate.area.contains(point) or self.portrait.area.contains(point)

    def nudge(self, offset: QPointF) -> None:
        """Move the face out of its place, for a shake or a jump."""
        self.portrait.place(self._portrait_place.translated(offset))

    @property
    def covered(self) -> list[QRectF]:
        """Return where the name, the face and all else that is shown of the player stand."""
        foot = self.foot.state
        parts: list[Part[Any]] = [self.plate, self.captor, self.last_roll, self.pair, self.badge]
        if foot and (foot.words or foot.chance is not None):
            parts.append(self.foot)
        face = [self._portrait_place] if self.portrait.state else []
        return face + [part.area for part in parts if part.state is not None]

    def _show_player(self, picture: BoardPicture) -> None:
        colour = self._colour
        name, highlights = picture.names[colour], picture.highlights[colour]
        self.plate.state = PlateState(colour, name, colour is picture.to_play, picture.all_names)
        self.last_roll.state = highlights.last_roll or 0
        self.portrait.state = Avatar(
            picture.portraits[colour], colour, characters.emotion_of(highlights)
        )
        by = highlights.losses[-1].colour if highlights.losses else None
        self.captor.state = Avatar(picture.portraits[by], by, Emotion.CHEER) if by else None

    def _show_standing(self, picture: BoardPicture, chance: float | None, is_helped: bool) -> None:
        game, colour, level = picture.game, self._colour, picture.levels[self._colour]
        signs = {Sign.SAFE: colour in game.round.safe, Sign.COMPUTER: level, Sign.HELPED: is_helped}
        self.badge.state = next((sign for sign, applies in signs.items() if applies), None)
        self.pair.state = game.rules.side(colour) if game.rules.partners else None
        # Six arms leave no room for a sentence. The face and the captor tell the same news.
        told = "" if is_star(game.rules.board) else wording.news(picture.highlights[colour])
        news = "" if colour in game.finished else turn_wording.turns_owed(game, colour) or told
        plain = wording.level(level) if level else ""
        if wins := picture.score.get(colour):
            plain = tr("Wins: {count}").format(count=wins)
        # The board shows the pieces that are home, but not that fewer than all will do.
        homes = game.player(colour).at_home(game.rules.board), game.rules.home_to_win
        goal = homes if game.rules.home_to_win < PIECES else None
        self.foot.state = FootState(colour, news or plain, bool(news), chance, goal)
