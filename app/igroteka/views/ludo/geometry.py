"""Work out where the squares, homes and garages lie on the board."""

import math
from dataclasses import dataclass
from functools import cache, cached_property

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTransform

from igroteka.models.ludo import GARAGE, Board, Colour, Rules
from igroteka.models.ludo.board import ARM_OF, FOUR_COLOURS
from igroteka.views.drawing import painting as paint

_BORDER = 0.3
"""The board's edge lies this many cells beyond the outer squares."""
_FOOT = 40
"""A seated player's garage keeps this many scene units free for a line of text."""
_FINISH_SLOTS = ((0, -1.12), (-0.72, -1.14), (0.72, -1.14), (0, -0.52))
"""Red's finished pieces stand at these offsets from the centre, in cells."""
_SIXTH_TRACK = ((1, -5), (1, -4), (1, -3), (1.125, -1.949), (2.098, -2.366), (2.964, -2.866))
"""On six arms the track leads from red's start down its arm, and up the side of the next."""
_SIX_ARMS = (14.1, 13.98)
"""The board of six arms needs this many cells across and down, with its players."""
_ROUND_YARD, _TO_ROUND_YARD = 2.12, 5.25
"""Without players, a yard of six arms is a disc this many cells wide, this far from the centre."""
_STRIP_YARD = (1.9, 2.04)
"""The yard of the strip at the top or the bottom is this many cells wide and high."""
YARD_RIM = 0.06
"""A garage reaches this many cells beyond a yard that sticks out of it."""
_CORNER_YARD = 2.3
"""A yard in a corner of the board of six arms is this many cells high."""
_PAIR_SIGN = 0.62
"""Such a yard leaves this many cells at its side for the sign of a pair."""
_ON_TILES = 1.18
"""The international board's cells are small, so its pieces are drawn this many cells large."""


def is_star(board: Board) -> bool:
    """Return whether the board has six arms."""
    return board.arms > len(FOUR_COLOURS)


def overlap(area: QRectF, *others: QRectF) -> float:
    """Return the sum of the areas that the rectangle shares with each of the others."""
    shared = map(area.intersected, filter(area.intersects, others))
    return sum(part.width() * part.height() for part in shared)


@dataclass(frozen=True)
class Geometry:
    """Red's arm is worked out from the centre, and turned clockwise for the others."""

    area: QRectF
    board: Board
    seated: tuple[Colour, ...] = ()
    """These colours have their player shown in the garage."""
    stars: frozenset[int] = frozenset()
    """These squares are marked as safe."""
    has_pairs: bool = False

    @classmethod
    def of(cls, area: QRectF, rules: Rules, seated: tuple[Colour, ...] = ()) -> "Geometry":
        return cls(area, rules.board, seated, rules.safe_squares, rules.partners)

    @property
    def is_star(self) -> bool:
        return is_star(self.board)

    @cached_property
    def arm(self) -> int:
        """Return how many cells an arm reaches from the centre."""
        if self.board.has_finish or self.is_star:
            return len(self.board.lane) + 1
        return self.board.spacing // 2

    @cached_property
    def cell(self) -> float:
        if self.is_star:
            across, down = _SIX_ARMS if self.seated else (13, 13)
            return min(self.area.width() / across, self.area.height() / down)
        return self.area.width() / (2 * self.arm + 1 + 2 * _BORDER)

    @property
    def piece_size(self) -> float:
        return self.cell * (_ON_TILES if self.board.has_finish else 1)

    @property
    def waiting_size(self) -> float:
        """Return how large a piece is in its garage, where its neighbours stand close."""
        return self.cell * (1.3 if self.board.has_finish else 0.9)

    @cached_property
    def track(self) -> list[QRectF]:
        """Return what each square of the track covers."""
        return [paint.around(self.square(n), self.cell * 0.8) for n in range(self.board.track)]

    def square(self, square: int) -> QPointF:
        arm, index = divmod(square, self.board.spacing)
        if not self.is_star:
            return self._turned(arm, *_quarter_track(self.arm, self.board.has_finish)[index])
        if index < len(_SIXTH_TRACK):
            return self._turned(arm, *_SIXTH_TRACK[index])
        return self._turned(arm + 1, index - self.board.spacing + 1, -self.arm)

    def is_finish(self, step: int) -> bool:
        return self.board.has_finish and self.board.is_home(step)

    def centre(self, colour: Colour, step: int) -> QPointF:
        """Return the centre of the square that the colour reaches at that step."""
        square = self.board.square(colour, step)
        if square is None:
            return self._turned(ARM_OF[colour], 0, self.board.lane.index(step) - self.arm + 1)
        return self.square(square)

    def route(self, colour: Colour) -> list[QPointF]:
        """Return the centre of every square from the colour's start to the end of its lane."""
        return [self.centre(colour, step) for step in range(self.board.last_step + 1)]

    def way_home(self, colour: Colour) -> list[QPointF]:
        """Return the centres of the colour's last square on the track and of its lane."""
        steps = range(self.board.lane.start - 1, self.board.last_step + 1)
        return [self.centre(colour, step) for step in steps]

    def finish(self, colour: Colour) -> list[QPointF]:
        """Return the corners of the colour's triangle, on a board that has a finish."""
        corners = ((-1.5, -1.5), (1.5, -1.5), (0, 0))
        return [self._turned(ARM_OF[colour], x, y) for x, y in corners]

    def place(self, colour: Colour, piece: int, step: int) -> QPointF:
        if step == GARAGE:
            yard = self.yard(colour)
            if self.is_star:
                row, column = divmod(piece, 2)
                return yard.center() + QPointF(column - 0.5, row - 0.4) * self.waiting_size * 1.02
            if colour in self.seated:
                across = (piece - 1.5) * (yard.width() - 0.14 * self.cell) / 4
                return yard.center() + QPointF(across, 0.1 * self.waiting_size)
            row, column = divmod(piece, 2)
            return yard.center() + QPointF((column - 0.5) * 1.4, row * 1.2 - 0.5) * self._roomy
        if self.is_finish(step):
            return self._turned(ARM_OF[colour], *_FINISH_SLOTS[piece])
        return self.centre(colour, step)

    def garage(self, colour: Colour) -> QRectF:
        if self.is_star:
            return self._garage_of_six(colour) if self.seated else self._between_arms(colour)
        middle = (self.arm + 2) / 2 + 0.07
        centre = self._turned(ARM_OF[colour], middle, -middle)
        return paint.around(centre, (self.arm - 1.2) * self.cell)

    def yard(self, colour: Colour) -> QRectF:
        """Return the part of a garage in which the pieces stand."""
        if self.is_star and not self.seated:
            return self._between_arms(colour)
        if self.has_a_strip(colour):
            # It stands at the board's edge, and reaches out of the strip between two arms.
            strip = paint.grown(self.garage(colour), -YARD_RIM * self.cell)
            yard = paint.around(strip.center(), *(each * self.cell for each in _STRIP_YARD))
            outwards = math.copysign(1, strip.center().y() - self.area.center().y())
            return yard.translated(0, outwards * (strip.height() - yard.height()) / 2)
        if self.is_star:
            sign = _PAIR_SIGN * self.cell * self.has_pairs
            room = self.garage(colour).adjusted(7, 0, -7 - sign, -_FOOT)
            return paint.rows(room, None, _CORNER_YARD * self.cell)[1]
        garage, cell = self.garage(colour), self._roomy
        if colour not in self.seated:
            return paint.around(garage.center() + QPointF(0, 0.12 * cell), 3.3 * cell, 2.52 * cell)
        height = 1.3 * self.waiting_size
        return garage.adjusted(7, garage.height() - _FOOT - height, -7, -_FOOT)

    def has_a_strip(self, colour: Colour) -> bool:
        """Return whether the garage is a low strip, as only four of six get a corner."""
        return self.is_star and bool(self.seated) and colour in (Colour.GREEN, Colour.BLACK)

    def yard_radius(self, colour: Colour) -> float:
        """Return how round the yard's corners are."""
        if self.is_star and not self.seated:
            return _ROUND_YARD * self.cell / 2
        return self.cell * (0.6 if self.has_a_strip(colour) else 0.4)

    @property
    def _roomy(self) -> float:
        """Return the unit of a yard that has the whole garage to itself."""
        return max(self.cell, self.waiting_size)

    def _between_arms(self, colour: Colour) -> QRectF:
        centre = self._turned(ARM_OF[colour] + 0.5, 0, -_TO_ROUND_YARD)
        return paint.around(centre, _ROUND_YARD * self.cell)

    def _garage_of_six(self, colour: Colour) -> QRectF:
        """Return a garage of six arms: a strip at the top or the bottom, or else a corner."""
        centre, cell = self.area.center(), self.cell
        yard = self._between_arms(colour).center() - centre
        edge = paint.grown(self.area, -0.15 * cell)
        down = math.copysign(1, yard.y())
        if self.has_a_strip(colour):
            near = QPointF(-3.72 * cell, down * 5.32 * cell)
            far = QPointF(3.72 * cell, down * edge.height() / 2)
        else:
            across = math.copysign(1, yard.x())
            near = QPointF(across * 3.88, down * 1.62) * cell
            far = QPointF(across * edge.width(), down * edge.height()) / 2
        return QRectF(centre + near, centre + far).normalized()

    def _turned(self, arms: float, x: float, y: float) -> QPointF:
        # Six arms lie level at the sides, which leaves the corners and both ends to the garages.
        angle = 360 / self.board.arms * (arms + 0.5 * self.is_star)
        return self.area.center() + QTransform().rotate(angle).map(QPointF(x, y)) * self.cell


@cache
def _quarter_track(arm: int, has_finish: bool) -> list[tuple[int, int]]:
    """Return the cells from red's start to the square before yellow's."""
    down = [(1, y) for y in range(-arm, 0)]
    out = [(x, -1) for x in range(2, arm + 1)]
    if has_finish:
        # The start lies one square in from the edge, and the finish takes the inner corner.
        return [*down[1:-1], *out, (arm, 0), (arm, 1)]
    return [*down, *out, (arm, 0)]
