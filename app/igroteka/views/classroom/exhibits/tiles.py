"""Draw amounts as tiles in reading order, as large as their room allows."""

import math
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import draw_card
from igroteka.views.drawing.inks import Inks
from igroteka.views.drawing.lettering import SMALLEST_TEXT

_LARGEST_TEXT = 64
_PADDING, _LOWEST, _HIGHEST, _GAP, _JOINT = 0.6, 1.3, 2.0, 0.25, 1.0
"""These lengths are measured in text heights."""
_BADGE = 34


class Style(Enum):
    PLAIN = auto()
    LIT = auto()
    SOLID = auto()
    CROSSED = auto()


class NumberTile(NamedTuple):
    text: str
    style: Style = Style.PLAIN
    badge: str = ""
    """This small figure, such as a running count, stands before the text."""


class Tiles(NamedTuple):
    tiles: Sequence[NumberTile]
    joint: str = ""
    """This sign stands between the tiles, except before one that is crossed out."""

    def size_in(self, rect: QRectF) -> int:
        """Return the size that the text would have in that rectangle."""
        return self._grid(rect)[0]

    def draw(
        self, painter: QPainter, rect: QRectF, inks: Inks, unmarked: Sequence[Style] = ()
    ) -> None:
        """Draw the tiles. With `unmarked` they get those styles and no marks, but stay put."""
        size, across = self._grid(rect)
        if size < SMALLEST_TEXT and self._badge:
            bare = [tile._replace(badge="") for tile in self.tiles]
            Tiles(bare, self.joint).draw(painter, rect, inks, unmarked)
            return
        down = math.ceil(len(self.tiles) / across)
        gap = size * (_JOINT if self.joint else _GAP)
        width = min(rect.width() / across, (self._length + 1) * size + self._badge)
        height = min(rect.height() / down, _HIGHEST * size)
        between = min(_GAP * size, height - 1.15 * size)
        cells = paint.grid(paint.around(rect.center(), width * across, height * down), across, down)
        for index, (tile, cell) in enumerate(zip(self.tiles, cells, strict=False)):
            place = paint.grown(cell, 0, -between / 2)
            place = place.adjusted(gap, 0, 0, 0) if self.joint else paint.grown(place, -gap / 2, 0)
            shown = NumberTile(tile.text, unmarked[index]) if unmarked else tile
            draw_tile(painter, place, shown, size, inks, self._badge)
            if index and tile.style is not Style.CROSSED and not unmarked:
                sign = QRectF(cell.left(), cell.top(), gap, cell.height())
                paint.write(painter, sign, self.joint, inks.text, size, bold=True)

    @property
    def _length(self) -> float:
        widest = max(lettering.width(tile.text, bold=True) for tile in self.tiles)
        return widest + _PADDING + (_JOINT if self.joint else _GAP)

    @property
    def _badge(self) -> float:
        return _BADGE if any(tile.badge for tile in self.tiles) else 0

    def _grid(self, rect: QRectF) -> tuple[int, int]:
        """Return the size of the text, and how many tiles stand in a row."""
        count, length, badge = len(self.tiles), self._length, self._badge
        counts = {math.ceil(count / down) for down in range(1, count + 1)}

        def size(across: int) -> int:
            by_height = rect.height() / math.ceil(count / across) / _LOWEST
            return int(min(_LARGEST_TEXT, (rect.width() / across - badge) / length, by_height))

        return max((size(across), across) for across in counts)


def draw_tile(
    painter: QPainter, rect: QRectF, tile: NumberTile, size: float, inks: Inks, indent: float = 0
) -> None:
    """Draw one tile. The styles differ in more than colour, so that they can be printed.

    The text is centred, except that it keeps clear of the `indent` in which a badge may stand.
    """
    radius = min(14, rect.height() / 5)
    is_out = tile.style is Style.CROSSED
    if tile.style is Style.LIT:
        ink = inks.on_lit
        paint.slab(painter, rect, radius, inks.lit, inks.text, 3)
    elif tile.style is Style.SOLID:
        ink = inks.ground
        paint.box(painter, rect, radius, inks.text)
    else:
        ink = inks.muted if is_out else inks.text
        draw_card(painter, rect, inks)
    if tile.badge:
        badge = paint.columns(rect, _BADGE, None)[0]
        paint.write(painter, badge.translated(1, 0), tile.badge, ink)
        rule = paint.around(QPointF(badge.right(), badge.center().y()), 1.5, badge.height() * 0.7)
        paint.box(painter, rule, 0, ink)
    place = paint.grown(rect, -3, 0)
    spare = place.width() - (lettering.width(tile.text, bold=True) + _PADDING / 2) * size
    if indent:
        place.adjust(min(indent, max(0, 2 * indent - spare)), 0, 0, 0)
    paint.write(painter, place, tile.text, ink, size, bold=not is_out, struck=is_out)
