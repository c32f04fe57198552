"""The scene of a person's page shows tiles on a lit stage. It knows nothing of what they mean."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.views.drawing import painting as paint
from igroteka.views.drawing import palette
from igroteka.views.scene.game_scene import SMALLEST, GameScene
from igroteka.views.scene.part import Part, hide
from igroteka.views.theme import Theme

Drawing = Callable[[QPainter, QRectF], None]
_LARGEST = (1240, 860)


class Tile(NamedTuple):
    place: QRectF
    """This is the place in the smallest scene. A larger scene stretches it."""
    draw: Drawing
    words: str = ""
    """A screen reader says these. A mere decoration has none."""
    target: Hashable = None
    """A tile that can be chosen has a target, which says what it leads to."""
    caption: "Tile | None" = None
    """While this tile is pointed at, its caption replaces the tile that has the same place."""
    repeats: bool = False
    """Such a tile leads to no other screen, so it stays selected after it is chosen."""


class _Shown(NamedTuple):
    draw: Drawing
    is_pointed_at: bool


class _TilePart(Part[_Shown]):
    # Nothing moves here, and a cache would keep its memory during the games.
    cached = False

    def draw(self, painter: QPainter, rect: QRectF, state: _Shown) -> None:
        state.draw(painter, rect)
        if state.is_pointed_at:
            paint.focus_ring(painter, paint.grown(rect, 2), 22)


class TileScene(GameScene):
    goes_on_at_any_click = False

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.tiles: Sequence[Tile] = ()
        self._parts: list[_TilePart] = []

    def show_position(self, picture: Sequence[Tile]) -> None:
        self.tiles = picture
        self.refresh()

    def refresh(self) -> None:
        pointed_at = self._tile_for(self.pointed_at.target) if self.pointed_at else None
        caption = pointed_at.caption if pointed_at else None
        self._parts += [_TilePart(self) for _ in self.tiles[len(self._parts) :]]
        for part, tile in zip(self._parts, self.tiles, strict=False):
            shown = caption if caption and caption.place == tile.place else tile
            part.setZValue(tile is pointed_at)
            part.show_in(self._stretched(tile.place), _Shown(shown.draw, tile is pointed_at))
        hide(*self._parts[len(self.tiles) :])
        self.hint.place(self._stretched(QRectF(130, 620, 700, 80)))

    def draw_ground(self, painter: QPainter, rect: QRectF) -> None:
        if self.theme is Theme.CONTRAST:
            paint.box(painter, rect, 0, palette.BLACK)
            return
        paint.box(painter, rect, 0, paint.gradient(rect, palette.INDIGO, palette.NIGHT))
        for angle in range(-72, 73, 24):
            with paint.transformed(painter, QPointF(rect.center().x(), -160), rect.width(), angle):
                paint.polygon(painter, paint.faded(palette.SKY, 0.04), (0, 0), (-0.2, 2), (0.2, 2))

    def place_of(self, target: Any) -> QRectF:
        tile = self._tile_for(target)
        return self._stretched(tile.place) if tile else QRectF()

    def place_of_item(self, key: Any) -> QRectF:
        """Return the area of the tile with that index."""
        return self._stretched(self.tiles[key].place)

    def _tile_for(self, target: Hashable) -> Tile | None:
        return next((tile for tile in self.tiles if tile.target == target), None)

    def _stretched(self, place: QRectF) -> QRectF:
        room = paint.at_most(self.sceneRect(), *_LARGEST)
        across, down = room.width() / SMALLEST.width(), room.height() / SMALLEST.height()
        corner = room.topLeft() + QPointF(place.x() * across, place.y() * down)
        return QRectF(corner.x(), corner.y(), place.width() * across, place.height() * down)
