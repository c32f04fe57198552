"""Draw the board, and the table that it lies on."""

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QBrush, QPainter, QPainterPath, QPolygonF, QRadialGradient

from igroteka.models.looks import BoardLook
from igroteka.models.ludo import GARAGE, Colour
from igroteka.models.ludo.board import PIECES
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import (
    BLACK,
    BROWN,
    CREAM,
    DARK_SLATE,
    DARK_STONE,
    IVORY,
    LINEN,
    WHITE,
)
from igroteka.views.ludo import colours
from igroteka.views.ludo.board_looks import scenery_of
from igroteka.views.ludo.colours import INK, INKS, STRAW, Shades
from igroteka.views.ludo.geometry import YARD_RIM, Geometry
from igroteka.views.ludo.shapes import draw_mark
from igroteka.views.theme import Theme


def draw_table(
    painter: QPainter, rect: QRectF, theme: Theme, chosen: BoardLook = BoardLook.WOOD
) -> None:
    if scenery := scenery_of(chosen, theme):
        scenery.draw_table(painter, rect, theme)
        return
    lamp = QRadialGradient(rect.center(), max(rect.width(), rect.height()) * 0.7)
    tables = {Theme.LIGHT: (colours.WOOD, BROWN), Theme.DARK: colours.DARK_TABLE}
    for position, ink in enumerate(tables.get(theme, (BLACK, BLACK))):
        lamp.setColorAt(position, ink)
    painter.fillRect(rect, QBrush(lamp))
    if theme is Theme.LIGHT:
        for plank in range(1, int(rect.height() // 90) + 1):
            y = rect.top() + plank * 90 - 20
            painter.fillRect(QRectF(rect.left(), y, rect.width(), 2), paint.faded(BLACK, 0.16))
            painter.fillRect(QRectF(rect.left(), y + 2, rect.width(), 1), paint.faded(WHITE, 0.08))


def draw_board(
    painter: QPainter, geometry: Geometry, theme: Theme, chosen: BoardLook = BoardLook.WOOD
) -> None:
    area, cell = geometry.area, geometry.cell
    is_dark = theme is Theme.DARK
    shades = colours.DARK_BOARD if is_dark else (CREAM, STRAW)
    rim = DARK_SLATE if is_dark else colours.BRICK
    if scenery := scenery_of(chosen, theme):
        shades, rim = scenery.card(theme), scenery.rim
    card = WHITE if theme is Theme.CONTRAST else paint.gradient(area, *shades)
    paint.shadow(painter, area, cell * 0.4, cell * 0.16)
    paint.box(painter, area, cell * 0.4, card, paint.pen(rim, cell * 0.09))

    board, paper = geometry.board, LINEN if is_dark else IVORY
    if geometry.is_star:
        _draw_star_ground(painter, geometry, theme)
    if scenery:
        scenery.decorate(painter, geometry)
    edges = {each: INKS[each].light if is_dark else INKS[each].deep for each in board.colours}
    for colour, edge in edges.items():
        _draw_garage(painter, geometry, colour, edge)
    draw_track(painter, geometry, paper, LINEN if is_dark else INK)
    for colour, edge in edges.items():
        if board.has_finish:
            _draw_column(painter, geometry, colour, INKS[colour])
        else:
            _draw_homes(painter, geometry, colour, paper, edge)
        if geometry.is_star:
            _draw_directions(painter, geometry, colour)
        _draw_start(painter, geometry, colour, edge)
    for safe in geometry.stars - set(map(board.start, board.colours)):
        draw_star(painter, geometry.square(safe), cell * 0.38, colours.BRASS, INK)


def draw_track(
    painter: QPainter, geometry: Geometry, fill: str, path: str, edge: str = INK
) -> None:
    """Draw the squares that all colours share. Round ones are joined by a line in `path`."""
    board, cell = geometry.board, geometry.cell
    squares = [geometry.square(square) for square in range(board.track)]
    if not board.has_finish:
        paint.use(painter, None, paint.pen(path, cell * 0.07))
        painter.drawPolygon(QPolygonF(squares))
    for square in squares:
        (draw_tile if board.has_finish else draw_square)(painter, square, cell, fill, edge)


def draw_square(
    painter: QPainter, centre: QPointF, cell: float, fill: str, edge: str = INK
) -> None:
    paint.disc(painter, centre, cell * 0.42, fill, paint.pen(edge, cell * 0.045))


def draw_tile(
    painter: QPainter, centre: QPointF, cell: float, fill: str, edge: str = INK, rim: float = 0.04
) -> None:
    """Draw one square of the international board."""
    tile = paint.around(centre, cell * 0.94)
    paint.box(painter, tile, cell * 0.14, fill, paint.pen(edge, cell * rim))


def draw_picture_ground(painter: QPainter, rect: QRectF, theme: Theme) -> None:
    """Fill the background of a small picture that explains a rule."""
    paint.box(painter, rect, 14, colours.FELT if theme is Theme.DARK else STRAW)


def draw_star(
    painter: QPainter, centre: QPointF, radius: float, fill: str | None, edge: str
) -> None:
    """Draw a safe square's star. Its eight points and outline tell it from blue's mark."""
    paint.use(painter, fill, paint.pen(edge, radius * 0.1))
    painter.drawPolygon(paint.star(centre, 8, radius, radius * 0.6))


def garage_outline(geometry: Geometry, colour: Colour) -> QPainterPath:
    """Return the shape of a garage, which bulges where its yard reaches out of it."""
    garage, yard, cell = geometry.garage(colour), geometry.yard(colour), geometry.cell
    box, bulge = QPainterPath(), QPainterPath()
    if garage != yard:
        box.addRoundedRect(garage, cell * 0.4, cell * 0.4)
    if garage != yard and garage.contains(yard):
        return box
    radius = geometry.yard_radius(colour) + cell * YARD_RIM
    bulge.addRoundedRect(paint.grown(yard, cell * YARD_RIM), radius, radius)
    return box.united(bulge)


def _draw_star_ground(painter: QPainter, geometry: Geometry, theme: Theme) -> None:
    """Shade what the track encloses, so that six arms read as one star."""
    squares = [geometry.square(square) for square in range(geometry.board.track)]
    paint.use(painter, {Theme.LIGHT: colours.DARK_STRAW, Theme.DARK: DARK_SLATE}.get(theme, LINEN))
    painter.drawPolygon(QPolygonF(squares))


def _draw_directions(painter: QPainter, geometry: Geometry, colour: Colour) -> None:
    """Point the way down and up the arms and into the lane, which six arms make hard to follow."""
    route, inks = geometry.route(colour), INKS[colour]
    for step in (2, 5):
        draw_arrow(painter, QLineF(*route[step : step + 2]), geometry.cell * 0.6, DARK_STONE)
    way = QLineF(*geometry.way_home(colour)[:2])
    draw_arrow(painter, way, geometry.cell * 0.66, inks.main, inks.deep)


def _draw_homes(
    painter: QPainter, geometry: Geometry, colour: Colour, paper: str, edge: str
) -> None:
    cell, inks, (last, *homes) = geometry.cell, INKS[colour], geometry.way_home(colour)
    for ink, more in ((edge, 0), (inks.main, -0.07)):
        paint.line(painter, last, homes[0], paint.pen(ink, cell * (0.26 + more)))
        paint.line(painter, homes[0], homes[-1], paint.pen(ink, cell * (0.99 + more)))
    draw_square(painter, last, cell, paper)
    for home in homes:
        paint.disc(painter, home, cell * 0.38, inks.pale, paint.pen(inks.deep, cell * 0.035))
        draw_mark(painter, home, cell * 0.18, colour, inks.deep)


def _draw_column(painter: QPainter, geometry: Geometry, colour: Colour, inks: Shades) -> None:
    """Draw a colour's home column, with the arrow before it and the triangle after it."""
    cell, (last, *column, _) = geometry.cell, geometry.way_home(colour)
    way = QLineF(last, column[0])
    draw_arrow(painter, way, cell * 1.25, inks.main, edge=inks.deep)
    # Pieces stand on pale ground, as they would be lost on their own colour.
    for square in column:
        draw_tile(painter, square, cell, inks.main)
        paint.disc(painter, square, cell * 0.35, inks.pale)
        draw_mark(painter, square, cell * 0.17, colour, inks.deep)
    corners = geometry.finish(colour)
    paint.use(painter, inks.main, paint.pen(INK, cell * 0.05))
    painter.drawPolygon(QPolygonF(corners))
    # The centre of the inscribed circle, from which the rim is equally wide on all sides.
    middle = corners[2] + (corners[0] + corners[1] - corners[2] * 2) * 0.293
    paint.use(painter, inks.pale)
    painter.drawPolygon(QPolygonF([middle + (corner - middle) * 0.82 for corner in corners]))


def _draw_start(painter: QPainter, geometry: Geometry, colour: Colour, edge: str) -> None:
    cell, way = geometry.cell, QLineF(geometry.centre(colour, 0), geometry.centre(colour, 1))
    inks, draw = INKS[colour], draw_tile if geometry.board.has_finish else draw_square
    draw(painter, way.p1(), cell, inks.main, edge)
    if geometry.board.start(colour) in geometry.stars:
        draw_star(painter, way.p1(), cell * 0.42, IVORY, INK)
        draw_arrow(painter, way, cell * 0.72, INK)
    else:
        draw_arrow(painter, way, cell, inks.on_band)


def _draw_garage(painter: QPainter, geometry: Geometry, colour: Colour, edge: str) -> None:
    cell, inks = geometry.cell, INKS[colour]
    garage, yard = geometry.garage(colour), geometry.yard(colour)
    outline = garage_outline(geometry, colour)
    fill = paint.gradient(garage, inks.main, inks.main, inks.band, inks.band)
    paint.use(painter, fill, paint.pen(edge, cell * 0.045))
    painter.drawPath(outline)
    # A ring in the partner's colour shows the pairs from across the room.
    has_partner = geometry.has_pairs and colour in geometry.seated
    ring = cell * (0.14 if has_partner else 0)
    radius = geometry.yard_radius(colour)
    if has_partner:
        partner = INKS[geometry.board.opposite(colour)]
        paint.box(painter, yard, radius, partner.main, paint.pen(IVORY, cell * 0.04))
    paint.box(painter, paint.grown(yard, -ring), radius - ring, inks.pale)
    size = geometry.waiting_size
    for piece in range(PIECES):
        slot = geometry.place(colour, piece, GARAGE)
        paint.disc(painter, slot, size * 0.38, IVORY, paint.pen(inks.main, size * 0.06))
        draw_mark(painter, slot, size * 0.17, colour, paint.faded(inks.main, 0.5))


def draw_arrow(
    painter: QPainter, way: QLineF, cell: float, ink: str, edge: str | None = None
) -> None:
    """Draw an arrow at the line's start, pointing along it."""
    with paint.transformed(painter, way.p1(), angle=-way.angle()):
        outline = ((-26, -7), (0, -7), (0, -20), (28, 0), (0, 20), (0, 7), (-26, 7))
        paint.use(painter, ink, paint.pen(edge, cell * 0.03) if edge else None)
        painter.drawPolygon(QPolygonF([QPointF(x, y) * cell / 100 for x, y in outline]))
