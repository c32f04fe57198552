"""The cover on the home page, and the pictures beside the rules."""

from collections.abc import Mapping

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.models.ludo import GARAGE, Board, Colour
from igroteka.views import painting as paint
from igroteka.views.illustration import Drawing
from igroteka.views.ludo import board
from igroteka.views.ludo.die import draw_cube, draw_face
from igroteka.views.ludo.geometry import Geometry
from igroteka.views.ludo.inks import INK, INKS, PAPER
from igroteka.views.ludo.pawn import draw_pawn
from igroteka.views.ludo.trails import draw_path
from igroteka.views.theme import Look

_COVER_PIECES = {
    Colour.RED: (GARAGE, GARAGE, 8, 51),
    Colour.YELLOW: (GARAGE, 3, 20, GARAGE),
    Colour.GREEN: (GARAGE, GARAGE, GARAGE, 17),
    Colour.BLUE: (GARAGE, 2, 50, GARAGE),
}


def cover(painter: QPainter, rect: QRectF) -> None:
    paint.clip_to_frame(painter, rect)
    board.draw_table(painter, rect, Look.LIGHT)
    art = paint.inside(rect, 4 / 3)
    side = art.height() * 0.86
    painter.save()
    painter.translate(art.center() - QPointF(side * 0.16, 0))
    painter.rotate(-7)
    geometry = Geometry(paint.around(QPointF(), side), Board(48))
    board.draw_board(painter, geometry, Look.LIGHT)
    for colour, steps in _COVER_PIECES.items():
        for piece, step in enumerate(steps):
            draw_pawn(painter, geometry.place(colour, piece, step), geometry.cell, colour)
    painter.restore()
    draw_pawn(painter, art.center() + QPointF(0.56, -0.06) * side, side * 0.36, Colour.RED)
    draw_cube(painter, paint.around(art.center() + QPointF(0.46, 0.33) * side, side * 0.33), 4)


def whole_board(track: int) -> Drawing:
    def draw(painter: QPainter, rect: QRectF) -> None:
        geometry = Geometry(paint.inside(paint.grown(rect, -4), 1), Board(track))
        board.draw_board(painter, geometry, Look.LIGHT)

    return draw


def strip(
    face: int, pawns: Mapping[int, Colour], path: range, *, homes: int = 0, start: int | None = None
) -> Drawing:
    """A die over five squares, the last `homes` of them at home, on which red makes a move."""

    def draw(painter: QPainter, rect: QRectF) -> None:
        paint.box(painter, rect, 14, "#f9e7b9")
        top, bottom = paint.rows(paint.grown(rect, -10), 1, 1)
        draw_face(painter, paint.inside(paint.grown(top, -6), 1), face)
        squares = [square.center() for square in paint.grid(bottom, 5, 1)]
        cell, red = bottom.width() / len(squares), INKS[Colour.RED]
        paint.use(painter, None, paint.pen(INK, 3))
        painter.drawLine(squares[0], squares[-1])
        for index, square in enumerate(squares):
            fill = red.light if index >= len(squares) - homes else PAPER
            board.draw_square(painter, square, cell, red.main if index == start else fill)
        if start is not None:
            board.draw_arrow(painter, QLineF(squares[start], squares[-1]), cell, "white")
        for index, colour in pawns.items():
            draw_pawn(painter, squares[index], cell, colour)
        points = [squares[index] for index in path]
        draw_path(painter, points, cell, Colour.RED, captures=path[-1] in pawns)

    return draw
