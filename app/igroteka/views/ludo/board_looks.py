"""A board's look changes the table, the card and its rim, but no square and no player's colour."""

import math
from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QPainter, QRadialGradient

from igroteka.models.looks import BoardLook
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing import palette as p
from igroteka.views.drawing.cartoon import MIRRORED, curve, oval, shape
from igroteka.views.ludo import colours
from igroteka.views.ludo.geometry import Geometry
from igroteka.views.theme import Theme

_SPACING = 74
_TURN = math.tau * 0.618
"""Steps of this angle never repeat, so things look strewn although nothing is random."""

Motif = Callable[[QPainter], None]
"""A motif is drawn within 20 units of the origin."""


class Scenery(NamedTuple):
    shades: tuple[tuple[str, str, str, str], ...]
    rim: str
    on_table: tuple[Motif, ...]
    on_board: tuple[Motif, ...]

    def card(self, theme: Theme) -> tuple[str, str]:
        return self.shades[theme is Theme.DARK][2:]

    def draw_table(self, painter: QPainter, rect: QRectF, theme: Theme) -> None:
        lamp = QRadialGradient(rect.center(), max(rect.width(), rect.height()) * 0.7)
        for position, ink in enumerate(self.shades[theme is Theme.DARK][:2]):
            lamp.setColorAt(position, ink)
        painter.fillRect(rect, QBrush(lamp))
        across, down = (math.ceil(side / _SPACING) for side in (rect.width(), rect.height()))
        for order, cell in enumerate(paint.grid(rect, across, down)):
            shift = QPointF(math.cos(order * _TURN), math.sin(order * _TURN)) * 18
            with paint.transformed(painter, cell.center() + shift, 0.7 + order % 3 * 0.12):
                painter.setOpacity(0.45 if theme is Theme.DARK else 0.9)
                self.on_table[order % len(self.on_table)](painter)

    def decorate(self, painter: QPainter, geometry: Geometry) -> None:
        """Draw small motifs on the card, wherever they keep clear of every square and garage."""
        board, cell = geometry.board, geometry.cell
        taken = [geometry.square(square) for square in range(board.track)]
        taken += [square for each in board.colours for square in geometry.way_home(each)]
        if board.has_finish:
            taken += [corner for each in board.colours for corner in geometry.finish(each)]
        places = (geometry.garage, geometry.yard)
        garages = [paint.grown(of(each), cell * 0.36) for each in board.colours for of in places]
        room, count = paint.grown(geometry.area, -cell * 0.2), 0
        kept_clear = [((each.x(), each.y()), cell * 0.85) for each in taken]
        for spot in paint.grid(room, int(room.width() / cell * 2), int(room.height() / cell * 2)):
            at = spot.center()
            point = at.x(), at.y()
            if any(each.contains(at) for each in garages):
                continue
            if all(math.dist(point, other) >= distance for other, distance in kept_clear):
                with paint.transformed(painter, at, cell / 66, math.sin(count * _TURN) * 25):
                    painter.setOpacity(0.75)
                    self.on_board[count % len(self.on_board)](painter)
                kept_clear.append((point, cell * 1.7))
                count += 1


def _grass(painter: QPainter) -> None:
    for lean in (-9, 0, 10):
        curve(
            painter,
            p.GREEN,
            3,
            (lean / 3, 10),
            (lean / 3, 2, lean / 2, -4, lean, abs(lean) / 2 - 11),
        )


def _flower(petals: str) -> Motif:
    def draw(painter: QPainter) -> None:
        for petal in range(6):
            with paint.transformed(painter, QPointF(), angle=petal * 60):
                oval(painter, petals, 0, -10, 5, 7.5, edge=0.8)
        oval(painter, p.YELLOW, 0, 0, 5, 5, edge=0.8)

    return draw


def _butterfly(painter: QPainter) -> None:
    for side in MIRRORED:
        oval(painter, p.LIGHT_ORANGE, side * 7, 7, 6, 6, edge=1)
        oval(painter, p.GOLD, side * 9, -5, 8, 8, edge=1)
    curve(painter, p.BROWN, 3.5, (0, -9), (0, 10))


def _wave(painter: QPainter) -> None:
    curve(painter, p.PALE_BLUE, 3, (-20, 0), (-14, 8, -4, 8, 0, -2), (4, 8, 14, 8, 20, 0))


def _fish(painter: QPainter) -> None:
    shape(painter, p.ORANGE, (6, 0), (19, -9), (19, 9), edge=1)
    oval(painter, p.LIGHT_ORANGE, -3, 0, 14, 9, edge=1)
    oval(painter, p.SOOT, -10, -2, 1.8, 1.8, edge=0)


def _shell(painter: QPainter) -> None:
    shape(painter, p.PALE_RED, (0, 14), (-16, -2), (-13, -18, 13, -18, 16, -2), edge=1.2)
    for x in (-8, 0, 8):
        curve(painter, p.TAN, 1.4, (0, 12), (x, abs(x) / 3 - 12))


def _boat(painter: QPainter) -> None:
    shape(painter, p.WHITE, (-2, 5), (-2, -19), (14, 5), edge=1.2)
    shape(painter, p.CORAL, (-5, 5), (-5, -11), (-14, 5), edge=1.2)
    shape(painter, p.TAN, (-17, 8), (17, 8), (10, 16), (-10, 16), edge=1.2)


def _twinkle(painter: QPainter) -> None:
    paint.use(painter, p.LIGHT_YELLOW)
    painter.drawPolygon(paint.star(QPointF(), 4, 9, 2.5))
    for x, y in ((17, -14), (-15, 16)):
        oval(painter, p.WHITE, x, y, 1.6, 1.6, edge=0)


def _planet(painter: QPainter) -> None:
    oval(painter, p.LILAC, 0, 0, 12, 12, edge=1.2)
    curve(painter, p.AMBER, 3, (-12, 0), (-36, 16, 4, 12, 17, -3), (22, -9, 16, -9, 10, -7))


def _rocket(painter: QPainter) -> None:
    shape(painter, p.ORANGE, (-4, 10), (0, 20), (4, 10), edge=0)
    shape(painter, p.CORAL, (0, -6), (13, 13), (0, 8), (-13, 13), edge=1.2)
    shape(painter, p.WHITE, (0, -20), (9, -11, 9, 2, 5, 11), (-5, 11),
          (-9, 2, -9, -11, 0, -20), edge=1.2)  # fmt: skip
    oval(painter, p.SKY, 0, -5, 3.5, 3.5, edge=1.2)


_DAISY = _flower(p.WHITE)
SCENERIES = {
    BoardLook.MEADOW: Scenery(
        colours.MEADOW,
        p.DARK_GREEN,
        (_grass, _DAISY, _grass, _grass, _flower(p.PINK), _grass, _grass),
        (_DAISY, _butterfly, _flower(p.PINK)),
    ),
    BoardLook.BEACH: Scenery(
        colours.BEACH,
        p.TAN,
        (_wave, _wave, _fish, *[_wave] * 4, _boat, *[_wave] * 3),
        (_shell, _boat, _fish),
    ),
    BoardLook.SPACE: Scenery(
        colours.SPACE,
        p.LILAC,
        (_twinkle, _twinkle, _planet, *[_twinkle] * 4, _rocket, *[_twinkle] * 3),
        (_planet, _rocket),
    ),
}


def scenery_of(chosen: BoardLook, theme: Theme) -> Scenery | None:
    """Return None for the wooden table, which high contrast and the class's screen always keep."""
    return None if theme is Theme.CONTRAST else SCENERIES.get(chosen)
