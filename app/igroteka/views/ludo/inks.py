"""Each player's colour has its shades, and a mark that tells it apart without them."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform

from igroteka.models.ludo import Colour
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing import palette
from igroteka.views.ludo.colours import (
    BLUE,
    DARK_BLUE,
    DARK_CARD,
    DEEP_GREEN,
    DEEP_RED,
    INK,
    PALE_MINT,
    WARM_YELLOW,
)
from igroteka.views.theme import Look

_SPIKES = 14


class Surface(NamedTuple):
    """A surface has a background colour, and a colour for the text on it."""

    paper: str
    ink: str


def card_surface(look: Look) -> Surface:
    if look is Look.DARK:
        return Surface(DARK_CARD, palette.LINEN)
    return Surface(palette.WHITE if look is Look.CONTRAST else palette.IVORY, INK)


class Shades(NamedTuple):
    pale: str
    light: str
    main: str
    deep: str
    band: str
    on_band: str
    """Text in this colour has a contrast of 7:1 on `band`."""


# Red is dark and green is light, so that they differ also for those who see both as one hue. The
# green leans to blue, which keeps it apart from yellow for them.
INKS = {
    Colour.RED: Shades(
        palette.PALE_RED, palette.LIGHT_RED, palette.RED, palette.MAROON, DEEP_RED, palette.WHITE
    ),
    Colour.YELLOW: Shades(
        palette.PALE_YELLOW,
        palette.LIGHT_YELLOW,
        palette.YELLOW,
        palette.BRONZE,
        WARM_YELLOW,
        palette.SOOT,
    ),
    Colour.GREEN: Shades(
        palette.PALE_GREEN,
        PALE_MINT,
        palette.LIGHT_GREEN,
        DEEP_GREEN,
        palette.GREEN,
        palette.GREEN_BLACK,
    ),
    Colour.BLUE: Shades(
        palette.PALE_BLUE, palette.LIGHT_BLUE, BLUE, DARK_BLUE, palette.DEEP_BLUE, palette.WHITE
    ),
}


def band_of(colour: Colour, look: Look) -> Surface:
    """Return the colours for a large area in the player's colour, and for the text on it."""
    inks = INKS[colour]
    return Surface(inks.deep, inks.pale) if look is Look.DARK else Surface(inks.band, inks.on_band)


def draw_mark(
    painter: QPainter, centre: QPointF, radius: float, colour: Colour, ink: paint.Ink
) -> None:
    """Draw a circle for red, a triangle for yellow, a cross for green or a star for blue."""
    if colour is Colour.RED:
        paint.disc(painter, centre, radius * 0.85, ink)
        return
    if colour is Colour.GREEN:
        for width, height in ((2.1, 0.7), (0.7, 2.1)):
            paint.box(painter, paint.around(centre, width * radius, height * radius), 0, ink)
        return
    # A triangle is a star whose notches are half as far out as its tips.
    tips, outer, inner, drop = (
        (3, 1.15, 0.575, 0.2) if colour is Colour.YELLOW else (5, 1.2, 0.52, 0.05)
    )
    paint.use(painter, ink)
    painter.drawPolygon(
        paint.star(centre + QPointF(0, drop * radius), tips, outer * radius, inner * radius)
    )


def draw_card(painter: QPainter, rect: QRectF, look: Look) -> None:
    paint.shadow(painter, rect, 18)
    paint.box(painter, rect, 18, card_surface(look).paper)


def draw_burst(painter: QPainter, rect: QRectF, fill: str, edge: str) -> None:
    """Draw the jagged shape of a bang in a comic."""
    paint.use(painter, fill, paint.pen(edge, min(4, rect.height() / 24)))
    stretch = (
        QTransform()
        .translate(rect.center().x(), rect.center().y())
        .scale(rect.width(), rect.height())
    )
    painter.drawPolygon(stretch.rotate(90).map(paint.star(QPointF(), _SPIKES, 0.5, 0.39)))
