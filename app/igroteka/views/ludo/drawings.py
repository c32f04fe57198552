"""Draw the game's cover for the home page."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.models.ludo import GARAGE, Board, Colour
from igroteka.views.drawing import painting as paint
from igroteka.views.ludo import board
from igroteka.views.ludo.die import draw_cube
from igroteka.views.ludo.geometry import Geometry
from igroteka.views.ludo.pawn import draw_pawn
from igroteka.views.widgets.illustration import theme_behind

_COVER_PIECES = {
    Colour.RED: (GARAGE, GARAGE, 8, 51),
    Colour.YELLOW: (GARAGE, 3, 20, GARAGE),
    Colour.GREEN: (GARAGE, GARAGE, GARAGE, 17),
    Colour.BLUE: (GARAGE, 2, 50, GARAGE),
}


def cover(painter: QPainter, rect: QRectF) -> None:
    paint.clip_to_frame(painter, rect)
    board.draw_table(painter, rect, theme_behind(painter))
    art = paint.inside(rect, 4 / 3)
    side = art.height() * 0.86
    with paint.transformed(painter, art.center() - QPointF(side * 0.16, 0), angle=-7):
        geometry = Geometry(paint.around(QPointF(), side), Board(48))
        board.draw_board(painter, geometry, theme_behind(painter))
        for colour, steps in _COVER_PIECES.items():
            for piece, step in enumerate(steps):
                draw_pawn(painter, geometry.place(colour, piece, step), geometry.cell, colour)
    draw_pawn(painter, art.center() + QPointF(0.56, -0.06) * side, side * 0.36, Colour.RED)
    draw_cube(painter, paint.around(art.center() + QPointF(0.46, 0.33) * side, side * 0.33), 4)
