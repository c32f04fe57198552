"""All screens of a person's page share this frame, these cards and these doors."""

from collections.abc import Callable
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from igroteka.views.challenges.page.scene import Drawing, Tile
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing import palette
from igroteka.views.drawing.palette import GOLD, NIGHT, WHITE
from igroteka.views.drawing.trophies import draw_cup
from igroteka.views.wording.text import number, tr

GAP = 16
BACK, TITLE, CORNER = QRectF(20, 18, 76, 76), QRectF(112, 14, 736, 84), QRectF(690, 18, 250, 76)
BODY = QRectF(20, 112, 920, 588)


class Door(Enum):
    """A door is the target of a tile that leads somewhere."""

    BACK = auto()
    NAME_AND_FACE = auto()
    NEW_MEMBER = auto()
    HALL = auto()
    MORE_PLAYERS = auto()
    OTHER_CURRENCY = auto()
    AIM = auto()
    DAILY_PUZZLE = auto()
    PUZZLES = auto()
    LADDER = auto()
    TROPHIES = auto()
    LOOKS = auto()
    FIGURES = auto()


class CardColours(NamedTuple):
    top: str
    bottom: str
    rim: str


BLUE = CardColours(palette.CORNFLOWER, palette.DEEP_BLUE, palette.LIGHT_BLUE)
GREEN = CardColours(palette.GREEN, palette.DARK_GREEN, palette.MINT)
RED = CardColours(palette.ORANGE, palette.CRIMSON, palette.LIGHT_ORANGE)
PURPLE = CardColours(palette.PURPLE, palette.NAVY, palette.LILAC)
GOLDEN = CardColours(palette.PALE_YELLOW, GOLD, WHITE)
PLAIN = CardColours(palette.DENIM, palette.NAVY, palette.PERIWINKLE)
QUIET = CardColours(palette.DARK_NAVY, NIGHT, palette.DENIM)


def draw_card(painter: QPainter, rect: QRectF, shades: CardColours) -> None:
    radius = min(20, rect.height() / 2)
    paint.shadow(painter, rect, radius)
    paint.plate(painter, rect, radius, *shades, 2.5)


def heading(title: str) -> Tile:
    def draw(painter: QPainter, rect: QRectF) -> None:
        paint.write(painter, rect, title, WHITE, 46, bold=True, among=())

    return Tile(TITLE, draw)


def back() -> Tile:
    def draw(painter: QPainter, rect: QRectF) -> None:
        draw_card(painter, rect, PLAIN)
        draw_arrow(painter, paint.grown(rect, -14), WHITE, angle=180)

    return Tile(BACK, draw, tr("Back"), Door.BACK)


def door(
    place: QRectF, target: Door, shades: CardColours, picture: Drawing, title: str, detail: str = ""
) -> Tile:
    """Return a card with a large picture, and its title on a dark band below."""

    def draw(painter: QPainter, rect: QRectF) -> None:
        draw_card(painter, rect, shades)
        above, band = paint.rows(paint.grown(rect, -8), None, 54, gap=4)
        picture(painter, paint.grown(above, -6, -2))
        paint.box(painter, band, 14, paint.faded(NIGHT, 0.6))
        paint.write(painter, paint.grown(band, -6, 0), title, WHITE, 28, bold=True)

    return Tile(place, draw, f"{title}. {detail}" if detail else title, target)


def hall_button(place: QRectF = CORNER) -> Tile:
    label = tr("Who is the best?")

    def draw(painter: QPainter, rect: QRectF) -> None:
        draw_card(painter, rect, PLAIN)
        icon, words = paint.columns(paint.grown(rect, -12, -4), 54, None, gap=6)
        draw_emblem(draw_cup, painter, icon)
        paint.write(painter, words, label, WHITE, 26, bold=True, wrap=True)

    return Tile(place, draw, label, Door.HALL)


def draw_emblem(emblem: Callable[[QPainter], None], painter: QPainter, rect: QRectF) -> None:
    """Fit a drawing that takes 100 units round the origin into the rectangle."""
    with paint.transformed(painter, rect.center(), paint.inside(rect, 1).width() / 100):
        emblem(painter)


def draw_arrow(painter: QPainter, rect: QRectF, ink: QColor | str, angle: float = 0) -> None:
    with paint.transformed(painter, rect.center(), paint.inside(rect, 1).width() / 100, angle):
        paint.polyline(painter, paint.pen(ink, 16), (4, -30), (34, 0), (4, 30))
        paint.polyline(painter, paint.pen(ink, 16), (-34, 0), (30, 0))


def draw_tick(painter: QPainter, centre: QPointF, radius: float) -> None:
    paint.disc(painter, centre, radius, palette.MINT, paint.pen(palette.DARK_GREEN, 2))
    with paint.transformed(painter, centre, radius):
        stroke = paint.pen(palette.GREEN_BLACK, 0.26)
        paint.polyline(painter, stroke, (-0.46, 0.04), (-0.12, 0.38), (0.46, -0.34))


def out_of(part: int, whole: int) -> str:
    return tr("{won} of {played}").format(won=number(part), played=number(whole))


def caption(place: QRectF, picture: Drawing, title: str, text: str, *, is_earned: bool) -> Tile:
    """Return a wide card that explains one thing. It is golden if that thing is earned."""

    def draw(painter: QPainter, rect: QRectF) -> None:
        draw_card(painter, rect, GOLDEN if is_earned else PLAIN)
        inner = paint.grown(rect, -16, -8)
        left, words, right = paint.columns(inner, inner.height(), None, 56, gap=16)
        paint.box(painter, left, 16, palette.DARK_NAVY)
        picture(painter, paint.grown(left, -8))
        above, below = paint.rows(words, 44, None)
        inks = (NIGHT, NIGHT) if is_earned else (palette.PALE_YELLOW, WHITE)
        paint.write(painter, above, title, inks[0], 34, bold=True, align=paint.LEFT)
        paint.write(painter, below, text, inks[1], 28, align=paint.LEFT, wrap=True)
        if is_earned:
            draw_tick(painter, right.center(), 26)

    return Tile(place, draw)
