"""Draw the pictures of the set-up form."""

from collections.abc import Collection

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from igroteka.models.ludo import Colour, Game, Rules
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import CREAM, IVORY
from igroteka.views.ludo import board, characters, die, switch_drawings
from igroteka.views.ludo.colours import INK
from igroteka.views.ludo.geometry import Geometry
from igroteka.views.ludo.inks import INKS
from igroteka.views.ludo.pawn import draw_pawn
from igroteka.views.theme import Look
from igroteka.views.widgets.illustration import Drawing

_BOLT = ((12, -46), (-26, 8), (-3, 8), (-12, 46), (28, -12), (4, -12))
_ROOF = ((-46, -2), (0, -44), (46, -2))


def draw_table(painter: QPainter, rect: QRectF, look: Look) -> None:
    paint.clip_to_frame(painter, rect)
    board.draw_table(painter, rect, look)


def draw_opening(
    painter: QPainter, rect: QRectF, rules: Rules, colours: Collection[Colour], look: Look
) -> None:
    """Draw the board as it will be when the game begins."""
    geometry = Geometry.of(paint.inside(paint.grown(rect, -rect.height() * 0.015), 1), rules)
    board.draw_board(painter, geometry, look)
    for player in Game.start(tuple(Colour), rules).players:
        for piece, step in enumerate(player.pieces if player.colour in colours else ()):
            foot = geometry.place(player.colour, piece, step)
            draw_pawn(painter, foot, geometry.cell, player.colour)


def seat(colour: Colour, level: str | None, *, is_taken: bool = True) -> Drawing:
    def draw(painter: QPainter, rect: QRectF) -> None:
        if is_taken:
            characters.draw_portrait(painter, rect, level, colour)
            return
        centre, radius = rect.center(), paint.inside(rect, 1).width() * 0.45
        rim = paint.pen(INKS[colour].main, radius * 0.09, Qt.PenStyle.DotLine)
        paint.disc(painter, centre, radius, paint.faded(INKS[colour].main, 0.15), rim)

    return draw


def with_change_badge(drawing: Drawing) -> Drawing:
    """Return the drawing with a badge which shows that a tap offers other faces."""

    def draw(painter: QPainter, rect: QRectF) -> None:
        drawing(painter, rect)
        square = paint.inside(rect, 1)
        unit = square.width() / 100
        painter.translate(square.bottomRight() - QPointF(15, 15) * unit)
        painter.scale(unit, unit)
        paint.disc(painter, QPointF(), 13, IVORY, paint.pen(INK, 2))
        paint.use(painter, None, paint.pen(INK, 3.5))
        painter.drawPolyline(_polygon(((-6, -2), (0, 4), (6, -2))))

    return draw


def rules_picture(rules: Rules, preset: str | None) -> Drawing:
    """Return a drawing of the board, beside the preset's emblem or switches for custom rules."""

    def draw(painter: QPainter, rect: QRectF) -> None:
        left, right = paint.columns(paint.inside(rect, 1.9), 10, 9)
        draw_opening(painter, left, rules, (), Look.LIGHT)
        painter.translate(right.center())
        painter.scale(right.width() / 100, right.width() / 100)
        _EMBLEMS[preset](painter)

    return draw


def board_picture(track: int) -> Drawing:
    def draw(painter: QPainter, rect: QRectF) -> None:
        draw_opening(painter, rect, Rules(track=track), (), Look.LIGHT)

    return draw


def _draw_pawns(painter: QPainter) -> None:
    draw_pawn(painter, QPointF(18, 2), 66, Colour.BLUE)
    draw_pawn(painter, QPointF(-12, 18), 78, Colour.RED)


def _draw_die(painter: QPainter) -> None:
    painter.rotate(10)
    die.draw_face(painter, paint.around(QPointF(2, 0), 68), 6)


def _draw_house(painter: QPainter) -> None:
    edge = paint.pen(INK, 4)
    paint.box(painter, QRectF(-32, -6, 64, 48), 3, CREAM, edge)
    paint.box(painter, QRectF(-10, 12, 20, 30), 3, INKS[Colour.BLUE].main, edge)
    paint.use(painter, INKS[Colour.RED].light, edge)
    painter.drawPolygon(_polygon(_ROOF))


def _draw_bolt(painter: QPainter) -> None:
    paint.use(painter, INKS[Colour.YELLOW].main, paint.pen(INK, 4))
    painter.drawPolygon(_polygon(_BOLT))


def _draw_star(painter: QPainter) -> None:
    switch_drawings.draw_star(painter, QPointF(2, 0), 46)


def _draw_blockade(painter: QPainter) -> None:
    for x in (-18, 22):
        draw_pawn(painter, QPointF(x, 2), 66, Colour.BLUE)
    switch_drawings.draw_barrier(painter, QRectF(-44, 16, 92, 24))


def _draw_switches(painter: QPainter) -> None:
    for y, x, colour in ((-30, 16, Colour.GREEN), (0, -16, Colour.RED), (30, 16, Colour.BLUE)):
        paint.box(painter, paint.around(QPointF(0, y), 56, 22), 11, INKS[colour].main)
        paint.disc(painter, QPointF(x, y), 12, IVORY, paint.pen(INK, 3))


def _polygon(points: tuple[tuple[int, int], ...]) -> QPolygonF:
    return QPolygonF([QPointF(x, y) for x, y in points])


_EMBLEMS = {
    None: _draw_switches,
    "standard": _draw_pawns,
    "classic": _draw_die,
    "house": _draw_house,
    "quick": _draw_bolt,
    "international": _draw_star,
    "british": _draw_blockade,
}
