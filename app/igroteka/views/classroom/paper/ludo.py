"""Draws Ludo in outline, as a board to play on or a small position. Marks stand for colours."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from igroteka.models.ludo import GARAGE, Board, Colour, Game
from igroteka.models.ludo.board import PIECES
from igroteka.views.classroom.paper.parts import (
    BLACK,
    TEXT,
    TITLE,
    WHITE,
    WIDTH,
    Figure,
    Group,
    Paragraph,
    heading,
)
from igroteka.views.classroom.paper.printout import Printout
from igroteka.views.drawing import painting as paint
from igroteka.views.ludo import wording
from igroteka.views.ludo.board import draw_arrow, draw_star, draw_track
from igroteka.views.ludo.geometry import Geometry
from igroteka.views.ludo.inks import draw_mark
from igroteka.views.ludo.spots import back_to_front
from igroteka.views.wording.text import tr

_BLEED = 60
"""The board's own border is empty, and may lie in the page's margin."""


def board_to_play_on(board: Board, *, with_stars: bool = False) -> Printout:
    def draw(painter: QPainter, rect: QRectF) -> None:
        geometry = Geometry(
            paint.grown(rect, _BLEED), board, stars=board.stars if with_stars else frozenset()
        )
        _draw_board(painter, geometry)
        for colour in Colour:
            for home in geometry.way_home(colour)[1:]:
                draw_mark(painter, home, geometry.cell * 0.15, colour, BLACK)
            for piece in range(PIECES):
                slot = geometry.place(colour, piece, GARAGE)
                paint.disc(painter, slot, geometry.cell * 0.42, None, paint.pen(BLACK, 3))

    way = tr(
        "Start on the arrow beside your garage, go round clockwise, and come home to your mark."
    )
    if with_stars:
        way += " " + tr("Nobody is captured on a star.")
    parts = [
        Group([Paragraph(wording.title(), TITLE, bold=True), Paragraph(way)]),
        Group([Figure(WIDTH + 120, lambda painter, rect: draw(painter, paint.inside(rect, 1)))]),
        Group([heading(tr("Pieces to colour and cut out")), Figure(300, _draw_counters)]),
    ]
    return Printout(wording.title(), parts)


def draw_position(game: Game, painter: QPainter, rect: QRectF) -> None:
    geometry = Geometry.of(rect, game.rules)
    _draw_board(painter, geometry)
    if not geometry.board.has_finish:
        _draw_direction(painter, rect.center(), geometry.cell)
    for colour, (centre, size) in back_to_front(geometry, game):
        # Counters that share a square are parted by a white edge.
        is_small = size < geometry.cell
        edge = paint.pen(WHITE, size * 0.05) if is_small else None
        size *= 0.78 if is_small else 1
        paint.disc(painter, centre, size * 0.48, BLACK, edge)
        draw_mark(painter, centre, size * 0.28, colour, WHITE)


def _draw_board(painter: QPainter, geometry: Geometry) -> None:
    cell = geometry.cell
    for colour in Colour:
        _draw_homes(painter, geometry, colour)
    draw_track(painter, geometry, WHITE, BLACK, BLACK)
    for square in geometry.stars:
        draw_star(painter, geometry.square(square), cell * 0.41, None, BLACK)
    for colour in Colour:
        _draw_garage(painter, geometry, colour)
        way = QLineF(geometry.centre(colour, 0), geometry.centre(colour, 1))
        draw_arrow(painter, way, cell * (0.68 if geometry.stars else 1), BLACK)
        if geometry.board.has_finish:
            draw_arrow(painter, QLineF(*geometry.way_home(colour)[:2]), cell * 1.1, WHITE, BLACK)


def _draw_homes(painter: QPainter, geometry: Geometry, colour: Colour) -> None:
    cell, (last, *homes) = geometry.cell, geometry.way_home(colour)
    bold = paint.pen(BLACK, cell * 0.065)
    if geometry.board.has_finish:
        for home in homes[:-1]:
            paint.box(painter, paint.around(home, cell), 0, None, bold)
        painter.drawPolygon(QPolygonF(geometry.finish(colour)))
        return
    paint.line(painter, last, homes[0], bold)
    sides = (cell * 0.8, cell) if abs(homes[0].x() - last.x()) < cell / 2 else (cell, cell * 0.8)
    for home in homes:
        paint.box(painter, paint.around(home, *sides), 0, WHITE, bold)


def _draw_direction(painter: QPainter, centre: QPointF, cell: float) -> None:
    """Draw an arrow that goes round clockwise."""
    radius = cell * 0.62
    paint.use(painter, None, paint.pen(BLACK, 4))
    painter.drawArc(paint.around(centre, 2 * radius), 90 * 16, 290 * 16)
    tip = centre - QPointF(0, radius)
    paint.use(painter, BLACK)
    corners = ((0.36, 0.04), (-0.04, -0.22), (-0.04, 0.24))
    painter.drawPolygon(QPolygonF([tip + QPointF(x, y) * cell for x, y in corners]))


def _draw_garage(painter: QPainter, geometry: Geometry, colour: Colour) -> None:
    garage, cell = geometry.garage(colour), geometry.cell
    paint.box(painter, garage, cell * 0.4, None, paint.pen(BLACK, cell * 0.04))
    size = min(TITLE, cell * 0.68)
    band = QRectF(garage.left(), garage.top() + cell * 0.14, garage.width(), size * 1.4)
    mark, name = paint.columns(paint.grown(band, -cell * 0.25, 0), 1, 3.4)
    draw_mark(painter, mark.center(), size * 0.36, colour, BLACK)
    paint.write(painter, name, wording.colour_name(colour), BLACK, size, align=paint.LEFT)


def _draw_counters(painter: QPainter, rect: QRectF) -> None:
    for group, colour in zip(paint.grid(rect, 2, 2, 30), Colour, strict=True):
        name, *places = paint.columns(group, 1.3, *[1] * PIECES)
        paint.write(painter, name, wording.colour_name(colour), BLACK, TEXT)
        for place in places:
            paint.disc(painter, place.center(), 56, None, paint.pen(BLACK, 3))
            draw_mark(painter, place.center(), 24, colour, BLACK)
