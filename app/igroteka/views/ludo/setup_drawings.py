"""Draw the pictures of the set-up form."""

from collections.abc import Collection, Mapping

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from igroteka.models.ludo import Colour, Game, Rules
from igroteka.models.ludo.seating import Advantage
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.cartoon import shape
from igroteka.views.drawing.palette import CREAM, IVORY
from igroteka.views.ludo import board, die, switch_drawings
from igroteka.views.ludo.colours import BRASS, INK, INKS
from igroteka.views.ludo.geometry import Geometry
from igroteka.views.ludo.helper_arrow import draw_arrow
from igroteka.views.ludo.pawn import draw_pawn
from igroteka.views.ludo.spots import alone
from igroteka.views.theme import Theme
from igroteka.views.widgets.illustration import Drawing


def draw_opening(
    rules: Rules,
    colours: Collection[Colour],
    theme: Theme,
    painter: QPainter,
    rect: QRectF,
    head_starts: Mapping[Colour, int] | None = None,
) -> None:
    """Draw the board as it will be when the game begins."""
    geometry = Geometry.of(paint.inside(paint.grown(rect, -rect.height() * 0.015), 1), rules)
    board.draw_board(painter, geometry, theme)
    at_home = {colour.value: count for colour, count in (head_starts or {}).items()}
    for player in Game.start(rules.board.colours, rules, head_starts=at_home).players:
        for piece, step in enumerate(player.pieces if player.colour in colours else ()):
            draw_pawn(painter, *alone(geometry, (player.colour, piece), step), player.colour)


def draw_empty_seat(colour: Colour, painter: QPainter, rect: QRectF) -> None:
    radius = paint.inside(rect, 1).width() * 0.45
    rim = paint.pen(INKS[colour].main, radius * 0.09, Qt.PenStyle.DotLine)
    paint.disc(painter, rect.center(), radius, paint.faded(INKS[colour].main, 0.15), rim)


def draw_with_advantage(
    drawing: Drawing, advantage: Advantage, painter: QPainter, rect: QRectF
) -> None:
    """Draw a seat with a badge for its head start, and one for its helper."""
    drawing(painter, rect)
    with paint.transformed(painter, rect.center(), paint.inside(rect, 1).width() / 100):
        if advantage.head_start:
            badge = QRectF(-52, 20, 42, 30)
            paint.box(painter, badge, 13, IVORY, paint.pen(INK, 2))
            paint.write(painter, badge, f"+{advantage.head_start}", INK, 24, bold=True)
        if advantage.has_helper:
            draw_helper(painter, QRectF(-54, -52, 38, 38))


def draw_helper(painter: QPainter, rect: QRectF) -> None:
    with paint.transformed(painter, rect.center(), paint.inside(rect, 1).width() / 110):
        draw_arrow(painter)


def draw_head_start(
    colour: Colour, count: int, needed: int, painter: QPainter, rect: QRectF
) -> None:
    """Draw the home squares that a colour must fill, with pieces on that many."""
    row = paint.inside(paint.grown(rect, -6, 0), needed)
    inks, cell = INKS[colour], min(row.height(), 62)
    for index, place in enumerate(paint.grid(row, needed, 1)):
        paint.disc(painter, place.center(), cell * 0.4, inks.pale, paint.pen(inks.deep, 2))
        if index >= needed - count:
            draw_pawn(painter, place.center(), cell * 1.2, colour)


def draw_named(face: Drawing, name: str, theme: Theme, painter: QPainter, rect: QRectF) -> None:
    picture, words = paint.columns(rect, 80, None, gap=8)
    face(painter, picture)
    paint.write(painter, words, name, theme.colours.text, 28, align=paint.LEFT, among=())


def draw_rules(rules: Rules, painter: QPainter, rect: QRectF, arms: int = 4) -> None:
    """Draw the board, beside the preset's emblem or switches for a family's own rules."""
    left, right = paint.columns(paint.inside(rect, 1.9), 10, 9)
    draw_opening(rules.on_arms(arms), (), Theme.LIGHT, painter, left)
    with paint.transformed(painter, right.center(), right.width() / 100):
        _draw_emblem(painter, rules.preset)


def _draw_emblem(painter: QPainter, preset: str | None) -> None:
    match preset:
        case "standard":
            draw_pawn(painter, QPointF(18, 2), 66, Colour.BLUE)
            draw_pawn(painter, QPointF(-12, 18), 78, Colour.RED)
        case "classic":
            painter.rotate(10)
            die.draw_face(painter, paint.around(QPointF(2, 0), 68), 6)
        case "house":
            edge = paint.pen(INK, 4)
            paint.box(painter, QRectF(-32, -6, 64, 48), 3, CREAM, edge)
            paint.box(painter, QRectF(-10, 12, 20, 30), 3, INKS[Colour.BLUE].main, edge)
            shape(painter, INKS[Colour.RED].light, (-46, -2), (0, -44), (46, -2), edge=4)
        case "quick":
            bolt = (12, -46), (-26, 8), (-3, 8), (-12, 46), (28, -12), (4, -12)
            shape(painter, INKS[Colour.YELLOW].main, *bolt, edge=4)
        case "international":
            board.draw_star(painter, QPointF(2, 0), 46, BRASS, INK)
        case "british":
            for x in (-18, 22):
                draw_pawn(painter, QPointF(x, 2), 66, Colour.BLUE)
            switch_drawings.draw_barrier(painter, QRectF(-44, 16, 92, 24))
        case _:
            switches = (16, -30, Colour.GREEN), (-16, 0, Colour.RED), (16, 30, Colour.BLUE)
            for x, y, colour in switches:
                paint.box(painter, paint.around(QPointF(0, y), 56, 22), 11, INKS[colour].main)
                paint.disc(painter, QPointF(x, y), 12, IVORY, paint.pen(INK, 3))
