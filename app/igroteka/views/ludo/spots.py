"""Work out where each piece stands, and how large, when several share a square."""

import math
from collections.abc import Hashable, Mapping
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from igroteka.models.ludo import GARAGE, Colour, Game
from igroteka.models.ludo.board import ARM_OF, Piece
from igroteka.views.drawing import painting as paint
from igroteka.views.ludo.geometry import Geometry

_SIZES = ((1, 1.0), (2, 0.78), (4, 0.66), (6, 0.56), (9, 0.5), (16, 0.42), (24, 0.33))
"""Each pair gives a most number of pieces on a square, and their share of the usual size."""
_AT_THE_FINISH = 0.76
"""A piece at the finish is this many cells large."""
_WIDTH, _DEPTH = 0.64, 0.62
"""Neighbours in a row, and the rows, are this far apart as shares of a piece's size."""


class Spot(NamedTuple):
    foot: QPointF
    size: float

    @property
    def area(self) -> QRectF:
        return paint.around(self.foot, self.size)

    @property
    def figure(self) -> QRectF:
        """Return what the piece covers, from its head to its foot."""
        middle = self.foot - QPointF(0, self.size * 0.13)
        return paint.around(middle, self.size * 0.72, self.size * 1.04)

    def towards(self, other: "Spot", share: float) -> "Spot":
        foot = self.foot + (other.foot - self.foot) * share
        return Spot(foot, self.size + (other.size - self.size) * share)


def steps_of(game: Game) -> dict[Piece, int]:
    return {
        (player.colour, piece): step
        for player in game.players
        for piece, step in enumerate(player.pieces)
    }


def groups(geometry: Geometry, steps: Mapping[Piece, int]) -> list[list[Piece]]:
    """Group the pieces by their place. In the garage and at the finish each stands alone."""
    found: dict[Hashable, list[Piece]] = {}
    for piece in sorted(steps, key=lambda piece: (ARM_OF[piece[0]], piece[1])):
        colour, step = piece[0], steps[piece]
        square = geometry.board.square(colour, step)
        slot = piece[1] if step == GARAGE or geometry.is_finish(step) else None
        found.setdefault((colour, step, slot) if square is None else square, []).append(piece)
    return list(found.values())


def alone(geometry: Geometry, piece: Piece, step: int) -> Spot:
    size = geometry.waiting_size if step == GARAGE else geometry.piece_size
    size = geometry.cell * _AT_THE_FINISH if geometry.is_finish(step) else size
    return Spot(geometry.place(*piece, step), size)


def spots(geometry: Geometry, steps: Mapping[Piece, int]) -> dict[Piece, Spot]:
    """Place every piece. Those that share a square stand smaller in rows, so all can be counted."""
    found = {}
    for group in groups(geometry, steps):
        centre, size = alone(geometry, group[0], steps[group[0]])
        if len(group) > 2:
            # A crowd must keep to its square, even where one piece is drawn larger than that.
            size = geometry.cell
        size *= next(share for most, share in _SIZES if len(group) <= most)
        for piece, offset in zip(group, _formation(len(group)), strict=True):
            found[piece] = Spot(centre + offset * size, size)
    return found


def back_to_front(geometry: Geometry, game: Game) -> list[tuple[Colour, Spot]]:
    """Return all the pieces of a position, in the order in which they are drawn."""
    standing = spots(geometry, steps_of(game)).items()
    return sorted(((piece[0], spot) for piece, spot in standing), key=lambda each: each[1].foot.y())


def _formation(count: int) -> list[QPointF]:
    """Return offsets for that many pieces in rows, with the short row at the back."""
    across = math.ceil(math.sqrt(count))
    down = math.ceil(count / across)
    rows = [count - across * (down - 1), *[across] * (down - 1)]
    # Full rows are shifted against each other, so that no head hides the piece behind it.
    shift = 0.25 if down > 1 and rows[0] == across else 0
    return [
        QPointF(
            (index - (length - 1) / 2 + shift * (-1) ** row) * _WIDTH,
            (row - (down - 1) / 2) * _DEPTH + (0.12 if count > 1 else 0),
        )
        for row, length in enumerate(rows)
        for index in range(length)
    ]
