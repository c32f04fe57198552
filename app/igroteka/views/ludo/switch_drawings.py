"""This module draws a picture of each switch, for its tile and for the illustrated rules."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QPen

from igroteka.models.ludo import Colour
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.cartoon import curve, shape
from igroteka.views.drawing.palette import BRIGHT_RED, DEEP_GOLD, IVORY, PINK, SILVER, WHITE
from igroteka.views.ludo import board, die
from igroteka.views.ludo.colours import BRASS, INK, INKS
from igroteka.views.ludo.move_marks import draw_path
from igroteka.views.ludo.pawn import draw_pawn
from igroteka.views.ludo.shapes import draw_cross, draw_no_entry_sign
from igroteka.views.theme import Theme
from igroteka.views.widgets.illustration import Drawing, theme_behind

_WIDTH, _HEIGHT = 160, 100
"""Each picture is drawn on a canvas of this size."""
_CELL, _GROUND = 46, 76
_LEFT, _MIDDLE, _RIGHT = (QPointF(x, _GROUND) for x in (30, 80, 130))
_RED, _GREEN, _BLUE = Colour.RED, Colour.GREEN, Colour.BLUE


def picture(name: str) -> Drawing:
    """Return the picture that this module's `draw_NAME` makes, on a tinted background."""

    def draw(painter: QPainter, rect: QRectF) -> None:
        board.draw_picture_ground(painter, rect, theme_behind(painter))
        canvas = paint.inside(paint.grown(rect, -3), _WIDTH / _HEIGHT)
        painter.translate(canvas.topLeft())
        painter.scale(*[canvas.width() / _WIDTH] * 2)
        globals()[f"draw_{name}"](painter)

    return draw


def draw_barrier(painter: QPainter, bar: QRectF) -> None:
    paint.box(painter, bar, bar.height() / 5, IVORY)
    for stripe in paint.columns(bar, *[1] * 7)[1::2]:
        painter.fillRect(stripe, BRIGHT_RED)
    paint.box(painter, bar, bar.height() / 5, None, paint.pen(INK, bar.height() / 6))


def draw_one_piece_out(painter: QPainter) -> None:
    _garage(painter, QRectF(6, 26, 96, 68))
    for x in (25, 54, 83):
        draw_pawn(painter, QPointF(x, 70), 38, _RED)
    _start(painter, _RIGHT)
    draw_pawn(painter, _RIGHT - QPointF(0, 8), 58, _RED)


def draw_three_tries(painter: QPainter) -> None:
    for x, y, side, face in ((24, 70, 36, 2), (66, 60, 40, 3), (122, 46, 60, 6)):
        die.draw_face(painter, paint.around(QPointF(x, y), side), face)


def draw_must_enter(painter: QPainter) -> None:
    _garage(painter, QRectF(6, 40, 48, 56))
    draw_pawn(painter, _LEFT, _CELL, _RED)
    _start(painter, _RIGHT)
    die.draw_face(painter, paint.around(QPointF(81, 74), 38), 6)
    _must(painter, _hop(painter, _LEFT, _RIGHT))


def draw_must_clear_start(painter: QPainter) -> None:
    _garage(painter, QRectF(6, 40, 44, 56))
    draw_pawn(painter, _LEFT - QPointF(2, 0), _CELL, _RED)
    _squares(painter, _MIDDLE, _RIGHT)
    _start(painter, _MIDDLE)
    draw_pawn(painter, _MIDDLE, _CELL, _RED)
    _must(painter, _hop(painter, _MIDDLE, _RIGHT))


def draw_must_capture(painter: QPainter) -> None:
    _must(painter, _capture(painter))


def draw_safe_start(painter: QPainter) -> None:
    _squares(painter, _LEFT, _MIDDLE, _RIGHT)
    _start(painter, _MIDDLE)
    draw_pawn(painter, _LEFT, _CELL, _BLUE)
    draw_pawn(painter, _MIDDLE - QPointF(0, 6), 54, _RED)
    shield = (118, 6), (138, 13), (138, 32, 131, 46, 118, 53), (105, 46, 98, 32, 98, 13)
    shape(painter, INKS[Colour.GREEN].light, *shield, edge=3)
    curve(painter, INK, 3, (109, 28), (116, 36), (128, 20))


def draw_stack(painter: QPainter) -> None:
    _squares(painter, _LEFT, _MIDDLE, _RIGHT)
    draw_pawn(painter, _LEFT, _CELL, _RED)
    _pair(painter, _RIGHT, _RED, _RED)
    _hop(painter, _LEFT, _RIGHT)


def draw_blockades(painter: QPainter) -> None:
    _squares(painter, _LEFT, _MIDDLE, _RIGHT)
    draw_pawn(painter, _LEFT, _CELL, _RED)
    _pair(painter, _MIDDLE, _BLUE, _BLUE)
    draw_barrier(painter, paint.around(_MIDDLE + QPointF(0, 12), 58, 13))
    draw_no_entry_sign(painter, _hop(painter, _LEFT, _RIGHT), 15)


def draw_safe_stars(painter: QPainter) -> None:
    for centre in (QPointF(40, 58), shared := QPointF(120, 58)):
        board.draw_square(painter, centre, 82, IVORY)
        board.draw_star(painter, centre, 30, BRASS, INK)
    _pair(painter, shared, _RED, _BLUE)


def draw_three_sixes(painter: QPainter) -> None:
    for x in (29, 80, 131):
        die.draw_face(painter, paint.around(QPointF(x, 50), 44), 6)
    _cross(painter, QPointF(131, 50), 42)


def draw_bonus_roll(painter: QPainter) -> None:
    _capture(painter)
    die.draw_face(painter, paint.around(QPointF(80, 27), 42), 5)
    paint.disc(painter, QPointF(102, 45), 13, INKS[Colour.GREEN].band, paint.pen(IVORY, 2))
    curve(painter, WHITE, 4, (95, 45), (109, 45))
    curve(painter, WHITE, 4, (102, 38), (102, 52))


def draw_no_jump_at_home(painter: QPainter) -> None:
    _homes(painter, _LEFT, _MIDDLE, _RIGHT)
    for foot in (_LEFT, _MIDDLE):
        draw_pawn(painter, foot, _CELL, _RED)
    draw_no_entry_sign(painter, _hop(painter, _LEFT, _RIGHT), 15)


def draw_home_to_win(painter: QPainter) -> None:
    homes = [QPointF(x, _GROUND) for x in (24, 61, 99, 136)]
    _homes(painter, *homes, cell=40)
    for foot in homes[2:]:
        draw_pawn(painter, foot, _CELL, _RED)
    crown = (22, 46), (16, 14), (32, 28), (44, 7), (56, 28), (72, 14), (66, 46)
    shape(painter, BRASS, *crown, edge=3)


def draw_play_for_places(painter: QPainter) -> None:
    steps = (34, 66, _BLUE, SILVER), (126, 78, Colour.GREEN, DEEP_GOLD), (80, 52, _RED, BRASS)
    for x, top, colour, fill in steps:
        paint.box(painter, QRectF(x - 23, top, 46, 95 - top), 3, fill, paint.pen(INK, 2.5))
        draw_pawn(painter, QPointF(x, top - 15), _CELL, colour)


def draw_finish(painter: QPainter) -> None:
    inks, column = INKS[_RED], [QPointF(x, 70) for x in (20, 54, 88)]
    for square in column:
        board.draw_tile(painter, square, 35, inks.main)
        paint.disc(painter, square, 12, inks.pale)
    shape(painter, inks.main, (107, 42), (157, 70), (107, 98), edge=2)
    paint.disc(painter, goal := QPointF(123, 70), 11, inks.pale)
    draw_pawn(painter, column[0], 38, _RED)
    die.draw_face(painter, paint.around(_hop(painter, column[0], goal) + QPointF(0, 5), 32), 3)


def draw_partners(painter: QPainter) -> None:
    _squares(painter, _LEFT, _MIDDLE, _RIGHT)
    draw_pawn(painter, _LEFT, _CELL, _RED)
    _pair(painter, _RIGHT, _RED, _GREEN)
    with paint.transformed(painter, _hop(painter, _LEFT, _RIGHT)):
        shape(painter, PINK, (0, 15), (-28, -4, -10, -22, 0, -7), (10, -22, 28, -4, 0, 15))


def draw_playing_on(painter: QPainter) -> None:
    homes = [QPointF(x, 28) for x in (16, 38, 60, 82)]
    _homes(painter, *homes, cell=24)
    for foot in homes:
        draw_pawn(painter, foot, 26, _RED)
    paint.box(painter, paint.around(roll := QPointF(128, 23), 42), 9, INKS[_RED].main)
    die.draw_face(painter, paint.around(roll, 32), 2)
    track = [QPointF(x, 81) for x in (30, 80, 130)]
    paint.line(painter, track[0], track[-1], line_pen(painter, 3))
    for square in track:
        board.draw_square(painter, square, 34, IVORY)
    draw_pawn(painter, track[0], 36, _GREEN)
    draw_path(painter, track[1:], 34, _GREEN, captures=False)


def draw_head_start(painter: QPainter) -> None:
    _garage(painter, QRectF(4, 44, 62, 52))
    homes = [QPointF(x, _GROUND) for x in (104, 138)]
    _homes(painter, *homes, cell=36)
    for foot in (QPointF(22, _GROUND), QPointF(48, _GROUND), *homes):
        draw_pawn(painter, foot, 36, _RED)
    _hop(painter, QPointF(28, _GROUND), QPointF(124, _GROUND))


def draw_clock(painter: QPainter) -> None:
    paint.box(painter, QRectF(32, 10, 16, 14), 3, BRASS, paint.pen(INK, 2.5))
    paint.disc(painter, centre := QPointF(40, 56), 33, IVORY, paint.pen(INK, 4))
    paint.use(painter, PINK, None)
    painter.drawPie(paint.around(centre, 52), 135 * 16, 315 * 16)
    curve(painter, INK, 4, (40, 32), (40, 56), (26, 42))
    homes = [QPointF(x, _GROUND) for x in (102, 136)]
    _homes(painter, *homes, cell=36)
    for foot in homes:
        draw_pawn(painter, foot, 36, _RED)
    crown = (102, 40), (97, 15), (110, 26), (119, 9), (128, 26), (141, 15), (136, 40)
    shape(painter, BRASS, *crown, edge=3)


def _squares(painter: QPainter, *centres: QPointF) -> None:
    paint.line(painter, centres[0], centres[-1], line_pen(painter, 3))
    for centre in centres:
        board.draw_square(painter, centre, _CELL, IVORY)


def _homes(painter: QPainter, *centres: QPointF, cell: float = _CELL) -> None:
    paint.line(painter, centres[0], centres[-1], paint.pen(INKS[_RED].main, cell * 0.98))
    for centre in centres:
        board.draw_square(painter, centre, cell * 0.92, INKS[_RED].pale)


def _start(painter: QPainter, centre: QPointF) -> None:
    board.draw_square(painter, centre, _CELL * 1.1, INKS[_RED].main)
    board.draw_arrow(painter, QLineF(centre, centre + QPointF(1, 0)), _CELL * 1.1, WHITE)


def _garage(painter: QPainter, rect: QRectF) -> None:
    paint.box(painter, rect, 9, INKS[_RED].pale, paint.pen(INKS[_RED].main, 5))


def _pair(painter: QPainter, foot: QPointF, left: Colour, right: Colour) -> None:
    draw_pawn(painter, foot + QPointF(-12, -3), _CELL, left)
    draw_pawn(painter, foot + QPointF(12, 1), _CELL, right)


def _capture(painter: QPainter) -> QPointF:
    _squares(painter, _LEFT, _MIDDLE, _RIGHT)
    draw_pawn(painter, _LEFT, _CELL, _RED)
    draw_pawn(painter, _RIGHT, _CELL, _BLUE)
    _cross(painter, _RIGHT, 24)
    return _hop(painter, _LEFT, _RIGHT)


def _hop(painter: QPainter, source: QPointF, target: QPointF) -> QPointF:
    """Draw an arrow from above one square to above another, and return its middle."""
    start, end = source + QPointF(8, -38), target + QPointF(-4, -38)
    bend = QPointF((start.x() + end.x()) / 2, start.y() - 40)
    arc = QPainterPath(start)
    arc.quadTo(bend, end)
    paint.use(painter, None, line_pen(painter, 4))
    painter.drawPath(arc)
    for turn in (-32, 32):
        barb = QLineF.fromPolar(12, QLineF(end, bend).angle() + turn)
        painter.drawLine(barb.translated(end))
    return arc.pointAtPercent(0.5)


def _must(painter: QPainter, centre: QPointF) -> None:
    paint.disc(painter, centre, 15, INKS[Colour.YELLOW].main, paint.pen(INK, 2.5))
    paint.disc(painter, centre + QPointF(0, 8), 2.6, INK)
    paint.line(painter, centre - QPointF(0, 8), centre + QPointF(0, 1), paint.pen(INK, 4.5))


def _cross(painter: QPainter, centre: QPointF, side: float) -> None:
    draw_cross(painter, paint.around(centre, side), (WHITE, 10), (BRIGHT_RED, 6))


def line_pen(painter: QPainter, width: float) -> QPen:
    """Return a pen that shows on the background of a rule's picture."""
    return paint.pen(IVORY if theme_behind(painter) is Theme.DARK else INK, width)
