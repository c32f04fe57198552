"""The blackboard's menus are made of cards, which can have pictures."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtSvg import QSvgRenderer

from igroteka.models.deal import BOARDS
from igroteka.models.lab.apparatus import Apparatus
from igroteka.models.lab.devices.briefcases import Briefcases
from igroteka.models.lab.devices.die import Die
from igroteka.models.lab.inquiry import Bet, Prizes
from igroteka.models.ludo import Colour
from igroteka.models.ludo.board import FOUR_COLOURS
from igroteka.views.classroom.devices import view_of_device
from igroteka.views.classroom.lab.explanations.cells import draw_tag
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.inks import Inks
from igroteka.views.ludo.pawn import draw_pawn
from igroteka.views.scene.part import Part
from igroteka.views.widgets import icons
from igroteka.views.wording.text import signed

_LARGEST_PICTOGRAM = 96
_TWO_AMOUNTS_WIDE = 150
_MOST_PICTURED = 3
_TILE_PICTURE, _TILE_LINE = 0.14, 30
_WIDE_CARD = 1.7
"""On a card that is wider than this for its height, the picture stands beside the words."""


class CardPicture(Protocol):
    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None: ...


@dataclass(frozen=True)
class Pictogram:
    """This picture is one of the app's icons."""

    name: str

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        square = paint.inside(paint.at_most(rect, _LARGEST_PICTOGRAM), 1)
        QSvgRenderer(icons.tinted(self.name, inks.bar)).render(painter, square)


@dataclass(frozen=True)
class DevicesPicture:
    """This picture shows a few of a trial's devices: one of each kind, then repeats."""

    apparatus: tuple[Apparatus, ...]
    payoff: Bet | Prizes | None = None
    """The two amounts of a bet stand under the devices."""

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        if isinstance(self.payoff, Bet):
            if rect.width() < _TWO_AMOUNTS_WIDE:
                rect, yes, no = paint.rows(rect, None, 30, 30, gap=3)
            else:
                rect, below = paint.rows(rect, 2, 1, gap=4)
                yes, no = paint.columns(paint.at_most(below, 220), 1, 1, gap=8)
            draw_tag(painter, yes, signed(self.payoff.if_yes), inks, 28, lit=True)
            draw_tag(painter, no, signed(self.payoff.if_no), inks, 28)
        further = (each for each in self.apparatus if each.puts_back for _ in range(each.times - 1))
        things = sorted([*self.apparatus, *further][:_MOST_PICTURED], key=self.apparatus.index)
        row = paint.inside(rect, len(things))
        for index, place in enumerate(paint.grid(row, len(things), 1, 4)):
            view_of_device(things[index], inks).draw(painter, place, index)


@dataclass(frozen=True)
class Pawns:
    colours: tuple[Colour, ...]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        row = paint.inside(rect, len(self.colours) * 0.75)
        for colour, place in zip(self.colours, paint.grid(row, len(self.colours), 1), strict=True):
            foot = place.center() + QPointF(0, place.height() * 0.18)
            draw_pawn(painter, foot, place.height() * 0.8, colour)


def experiment_picture(key: str) -> CardPicture:
    pictures: dict[str, CardPicture] = {
        "faces": DevicesPicture((Die(),)),
        "wait-for-six": DevicesPicture((Die(times=3),)),
        "first-move": Pawns(FOUR_COLOURS),
        "strategies": Pawns((Colour.GREEN, Colour.YELLOW)),
        "deal-round": DevicesPicture((Briefcases(BOARDS["short"], replace=True, times=3),)),
    }
    return pictures[key]


class MenuCard(NamedTuple):
    key: object
    """It tells cards of the same title apart."""
    title: str
    picture: CardPicture | None = None
    caption: str = ""
    is_current: bool = False


class CardState(NamedTuple):
    card: MenuCard
    pointed_at: bool
    titles: tuple[str, ...]
    """An abridged title must still differ from these, the titles of all the cards shown."""
    is_tile: bool = False
    """A tile is an entry of a list. It has no frame, and one line each for title and caption."""


class CardPart(Part[CardState]):
    def draw(self, painter: QPainter, rect: QRectF, state: CardState) -> None:
        card, inks = state.card, Inks.of(self.theme)
        edge, width = (inks.lit, 6) if card.is_current else (inks.line, 1.5)
        if state.pointed_at or not state.is_tile:
            paint.slab(painter, rect, 16, inks.card, edge, width)
        if state.pointed_at:
            paint.focus_ring(painter, paint.grown(rect, 2), 18)
        if state.is_tile:
            _draw_tile(painter, paint.grown(rect, -4, 0), state, inks)
            return
        words = paint.grown(rect, -8)
        is_wide = rect.width() > _WIDE_CARD * rect.height()
        if card.picture and is_wide:
            room, words = paint.columns(words, 1, 2.3, gap=6)
            card.picture.draw(painter, room, inks)
        is_long = lettering.width(card.caption) * lettering.SMALLEST_TEXT > words.width()
        caption_high = (54 if is_long or is_wide else 34) if card.caption else 0
        if card.picture and not is_wide:
            high = (80 if rect.height() > 200 else 54) + max(0, caption_high - 4)
            room, words = paint.rows(words, None, high)
            card.picture.draw(painter, paint.grown(room, -4), inks)
        if card.caption:
            words, below = paint.rows(words, None, caption_high)
            paint.write(painter, below, card.caption, inks.muted)
        size = 26 if card.picture or card.caption else 34
        paint.write(
            painter, words, card.title, inks.text, size, bold=True, wrap=True, among=state.titles
        )


def _draw_tile(painter: QPainter, rect: QRectF, state: CardState, inks: Inks) -> None:
    card, side = state.card, rect.width() * _TILE_PICTURE
    picture, words = paint.columns(rect, side, None, gap=8)
    needed = max(map(lettering.width, (card.title, card.caption))) * lettering.SMALLEST_TEXT
    if words.width() < needed <= rect.width():
        # In a wide font, whole words are worth more than the picture.
        words = rect
    elif card.picture:
        card.picture.draw(painter, paint.at_most(picture, side, side), inks)
    title, caption = paint.rows(paint.at_most(words, height=2 * _TILE_LINE), 1, 1)
    paint.write(painter, title, card.title, inks.text, 24, align=paint.LEFT, among=state.titles)
    paint.write(painter, caption, card.caption, inks.muted, align=paint.LEFT, among=())
