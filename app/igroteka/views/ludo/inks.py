"""The printing inks, and the shape that tells each colour apart without them."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from igroteka.models.ludo import Colour
from igroteka.views.drawing import painting as paint
from igroteka.views.theme import Look

INK = "#2b1d12"
PAPER = "#fffaf0"
_SPIKES = 14


class Surface(NamedTuple):
    """What the cards are printed on, and with."""

    paper: str
    ink: str


def card_surface(look: Look) -> Surface:
    if look is Look.DARK:
        return Surface("#222b36", "#ece6d8")
    return Surface("#ffffff" if look is Look.CONTRAST else PAPER, INK)


class Shades(NamedTuple):
    pale: str
    light: str
    main: str
    deep: str
    band: str
    on_band: str
    """Text on `band`, with a contrast of 7:1."""


# Red is dark and green is light, so that they differ also for those who see both as one hue. The
# green leans to blue, which keeps it apart from yellow for them.
INKS = {
    Colour.RED: Shades("#f8c9c1", "#e2473d", "#b81715", "#5c0907", "#94110d", "#ffffff"),
    Colour.YELLOW: Shades("#fff0b8", "#ffe680", "#f7bd0f", "#6b4a00", "#f9c827", "#1f1500"),
    Colour.GREEN: Shades("#dcf7e7", "#adf3d0", "#55d69b", "#0a4a2c", "#3fc486", "#03200f"),
    Colour.BLUE: Shades("#d0e1fa", "#7fb2ff", "#2469d2", "#0b2a63", "#16489e", "#ffffff"),
}


def band_of(colour: Colour, look: Look) -> Surface:
    """A large area of the colour, and the text on it."""
    inks = INKS[colour]
    return Surface(inks.deep, inks.pale) if look is Look.DARK else Surface(inks.band, inks.on_band)


def draw_mark(
    painter: QPainter, centre: QPointF, radius: float, colour: Colour, ink: paint.Ink
) -> None:
    """A circle for red, a triangle for yellow, a cross for green and a star for blue."""
    if colour is Colour.RED:
        paint.disc(painter, centre, radius * 0.85, ink)
        return
    if colour is Colour.GREEN:
        for width, height in ((2.1, 0.7), (0.7, 2.1)):
            paint.box(painter, paint.around(centre, width * radius, height * radius), 0, ink)
        return
    radii, drop = {
        Colour.YELLOW: ([1.15] * 3, 0.2),
        Colour.BLUE: ([1.2, 0.52] * 5, 0.05),
    }[colour]
    angles = (math.tau * index / len(radii) for index in range(len(radii)))
    corners = [
        centre + QPointF(math.sin(angle) * reach, drop - math.cos(angle) * reach) * radius
        for angle, reach in zip(angles, radii, strict=True)
    ]
    paint.use(painter, ink)
    painter.drawPolygon(QPolygonF(corners))


def draw_card(painter: QPainter, rect: QRectF, look: Look) -> None:
    paint.shadow(painter, rect, 18)
    paint.box(painter, rect, 18, card_surface(look).paper)


def draw_burst(painter: QPainter, rect: QRectF, fill: str, edge: str) -> None:
    """The jagged shape of a bang in a comic."""
    corners = []
    for index in range(_SPIKES * 2):
        angle, reach = math.pi * index / _SPIKES, 0.39 if index % 2 else 0.5
        offset = QPointF(math.cos(angle) * rect.width(), math.sin(angle) * rect.height())
        corners.append(rect.center() + offset * reach)
    paint.use(painter, fill, paint.pen(edge, min(4, rect.height() / 24)))
    painter.drawPolygon(QPolygonF(corners))
