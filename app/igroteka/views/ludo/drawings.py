"""Draw the game's cover for the home page, and the pictures beside its rules."""

from collections.abc import Mapping

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from igroteka.models.ludo import GARAGE, Board, Colour, Rules
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import IVORY, WHITE
from igroteka.views.ludo import board
from igroteka.views.ludo.colours import INK
from igroteka.views.ludo.die import draw_cube, draw_face
from igroteka.views.ludo.geometry import Geometry
from igroteka.views.ludo.inks import INKS
from igroteka.views.ludo.pawn import draw_pawn
from igroteka.views.ludo.trails import draw_path
from igroteka.views.theme import Look
from igroteka.views.widgets.illustration import Drawing, look_behind

_COVER_PIECES = {
    Colour.RED: (GARAGE, GARAGE, 8, 51),
    Colour.YELLOW: (GARAGE, 3, 20, GARAGE),
    Colour.GREEN: (GARAGE, GARAGE, GARAGE, 17),
    Colour.BLUE: (GARAGE, 2, 50, GARAGE),
}


def cover(painter: QPainter, rect: QRectF) -> None:
    paint.clip_to_frame(painter, rect)
    board.draw_table(painter, rect, look_behind(painter))
    art = paint.inside(rect, 4 / 3)
    side = art.height() * 0.86
    with paint.transformed(painter, art.center() - QPointF(side * 0.16, 0), angle=-7):
        geometry = Geometry(paint.around(QPointF(), side), Board(48))
        board.draw_board(painter, geometry, look_behind(painter))
        for colour, steps in _COVER_PIECES.items():
            for piece, step in enumerate(steps):
                draw_pawn(painter, geometry.place(colour, piece, step), geometry.cell, colour)
    draw_pawn(painter, art.center() + QPointF(0.56, -0.06) * side, side * 0.36, Colour.RED)
    draw_cube(painter, paint.around(art.center() + QPointF(0.46, 0.33) * side, side * 0.33), 4)


def whole_board(rules: Rules) -> Drawing:
    """Return a drawing of the whole board, with red's route from its start to its home."""

    def draw(painter: QPainter, rect: QRectF) -> None:
        geometry = Geometry.of(paint.inside(paint.grown(rect, -4), 1), rules)
        board.draw_board(painter, geometry, look_behind(painter))
        paint.use(painter, None, paint.pen(INKS[Colour.RED].main, geometry.cell * 0.45))
        painter.drawPolyline(QPolygonF(geometry.route(Colour.RED)))

    return draw


def strip(
    face: int, pawns: Mapping[int, Colour], path: range, *, homes: int = 0, start: int | None = None
) -> Drawing:
    """Return a drawing of a die and red's move over five squares, the last `homes` at home.

    With a `start`, the first square is in the garage.
    """

    def draw(painter: QPainter, rect: QRectF) -> None:
        board.draw_picture_ground(painter, rect, look := look_behind(painter))
        top, bottom = paint.rows(paint.grown(rect, -10), 1, 1)
        draw_face(painter, paint.inside(paint.grown(top, -6), 1), face)
        squares = [square.center() for square in paint.grid(bottom, 5, 1)]
        cell, red = bottom.width() / len(squares), INKS[Colour.RED]
        if start is not None:
            garage = paint.around(squares[0] + QPointF(0, -0.12) * cell, cell * 1.06, cell * 1.34)
            paint.box(painter, garage, cell * 0.2, red.pale, paint.pen(red.main, cell * 0.12))
        paint.use(painter, None, paint.pen(IVORY if look is Look.DARK else INK, 3))
        painter.drawLine(squares[start or 0], squares[-1])
        for index, square in enumerate(squares):
            if 0 < index < (start or 0):
                continue
            fill = red.light if index >= len(squares) - homes else IVORY
            board.draw_square(painter, square, cell, red.main if index == start else fill)
        if start is not None:
            board.draw_arrow(painter, QLineF(squares[start], squares[-1]), cell, WHITE)
        for index, colour in pawns.items():
            draw_pawn(painter, squares[index], cell, colour)
        points = [squares[index] for index in path if index not in pawns or index == path[-1]]
        draw_path(painter, points, cell, Colour.RED, captures=path[-1] in pawns)

    return draw
