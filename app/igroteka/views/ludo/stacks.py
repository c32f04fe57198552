"""Draw a ring, a wall and the keys' numbers round the pieces that share a square."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from igroteka.models.ludo import Colour
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import STONE, WHITE
from igroteka.views.ludo.colours import INK, INKS, WALL
from igroteka.views.ludo.geometry import overlap
from igroteka.views.scene.part import Part


class StackState(NamedTuple):
    wall: Colour | None = None
    """The stack is a blockade of this colour."""
    numbers: tuple[int, ...] = ()
    """These are the numbers of the pieces that can move."""
    pointed_at: int | None = None
    """This is the one of `numbers` whose piece is pointed at."""
    keys: QRectF | None = None
    """The numbers stand here, measured from the square's corner."""


def _draw_wall(painter: QPainter, square: QRectF, colour: Colour) -> None:
    """Draw the battlements behind the pieces of a blockade."""
    cell = square.width()
    wall = square.adjusted(-0.12 * cell, -0.42 * cell, 0.12 * cell, 0.06 * cell)
    top, *courses = paint.rows(wall, 1.1, 1, 1, 1, 1, 1)
    for merlon in paint.grid(top, 5, 1)[::2]:
        paint.box(painter, merlon, 1, INKS[colour].main, paint.pen(INK, cell * 0.045))
    for index, course in enumerate(courses):
        _draw_course(painter, course, cell, WALL, is_shifted=index % 2 == 1)


def _draw_course(
    painter: QPainter, course: QRectF, cell: float, fill: str, is_shifted: bool
) -> None:
    for brick in paint.columns(course, *((1, 2, 2, 1) if is_shifted else (2, 2, 2))):
        paint.box(painter, brick, 1, fill, paint.pen(INK, cell * 0.045))


class StackBack(Part[StackState]):
    """This draws what lies behind a stack's pawns. Its rectangle is their square."""

    bleed = 44

    def draw(self, painter: QPainter, rect: QRectF, state: StackState) -> None:
        cell, centre = rect.width(), rect.center()
        # A wall is wider than the pieces, and must not hide the ring that says that they can move.
        radius = cell * (0.92 if state.wall else 0.68)
        centre -= QPointF(0, cell * (0.16 if state.wall else 0))
        if state.numbers:
            paint.disc(painter, centre, radius, paint.faded(WHITE, 0.85), paint.pen(INK, 4))
        if state.pointed_at:
            paint.disc(painter, centre, radius, WHITE)
            paint.focus_ring(painter, paint.around(centre, 2 * radius), radius)
        if state.wall:
            _draw_wall(painter, rect, state.wall)


def _places_for_keys(square: QRectF, state: StackState) -> list[QRectF]:
    """Return the places above a stack, below it, at its sides and at its corners."""
    keys = paint.around(square.center(), 19 * len(state.numbers) + 11, 28)
    up = square.height() * (1 if state.wall else 0.74) + 10
    down, aside = square.height() / 2 + 18, square.width() * 0.65 + keys.width() / 2
    shifts = [(0, -up), (0, down), *product((aside, -aside), (0, -up, down))]
    return [keys.translated(*shift) for shift in shifts]


class Stack(Part[StackState]):
    """This draws what lies in front of a stack's pawns, and owns the part that lies behind."""

    def __init__(self, scene: QGraphicsScene, layer: float) -> None:
        super().__init__(scene, layer)
        self._behind = StackBack(scene, 0.5)

    def show_on(
        self, square: QRectF, state: StackState, board: QRectF, pieces: Iterable[QRectF]
    ) -> None:
        """Show the stack, with its numbers at the side where they hide the least of the pieces."""
        self._behind.show_in(square, state)
        if state.numbers:
            taken, places = list(pieces), _places_for_keys(square, state)
            keys = min(places, key=lambda at: (not board.contains(at), round(overlap(at, *taken))))
            state = state._replace(keys=keys.translated(-square.topLeft()))
        self.show_in(square, state)

    def clear(self) -> None:
        self._behind.state = self.state = None

    @property
    def keys(self) -> QRectF | None:
        """Return where the numbers of the stack's pieces stand in the scene."""
        return self.state.keys.translated(self.pos()) if self.state and self.state.keys else None

    def extent(self, rect: QRectF, state: StackState) -> QRectF:
        return paint.grown(rect | (state.keys or rect), 12)

    def draw(self, painter: QPainter, rect: QRectF, state: StackState) -> None:
        if state.wall:
            cell = rect.width()
            parapet = rect.adjusted(-0.12 * cell, 0.84 * cell, 0.12 * cell, 0.08 * cell)
            _draw_course(painter, parapet, cell, STONE, is_shifted=False)
        if (keys := state.keys) is None:
            return
        paint.box(painter, keys, 14, INK, paint.pen(WHITE, 2))
        places = paint.grid(paint.grown(keys, -5.5, -3), len(state.numbers), 1)
        # Without a line between them, pieces 1 and 4 would read as 14.
        for place in places[1:]:
            ends = ((place.left(), y) for y in (keys.top(), keys.bottom()))
            paint.polyline(painter, paint.pen(WHITE, 2), *ends)
        for number, place in zip(state.numbers, places, strict=True):
            if is_pointed_at := number == state.pointed_at:
                paint.box(painter, place, 8, WHITE)
            paint.write(painter, place, str(number), INK if is_pointed_at else WHITE, bold=True)
