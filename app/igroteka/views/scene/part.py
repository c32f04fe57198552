"""Every item in a scene is a `Part`."""

from typing import Any, Generic, TypeVar

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsRectItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from igroteka.views import errors
from igroteka.views.drawing import painting
from igroteka.views.drawing.exhibit import Exhibit
from igroteka.views.drawing.inks import Inks
from igroteka.views.theme import Theme

S = TypeVar("S")


class Part(QGraphicsRectItem, Generic[S]):
    """A part draws one immutable state into a rectangle, and nothing while the state is None.

    A scene never removes a part, so none can be destroyed while Qt still points at it. A cached
    part is painted again only when its state or size changes. It is a rectangle item so that Qt
    finds its bounds, which it needs for every item in every frame, without a call into Python.
    """

    bleed = 10.0
    """Shadows and focus rings may reach this far outside the rectangle."""
    cached = True

    def __init__(self, scene: QGraphicsScene, layer: float = 0) -> None:
        super().__init__()
        self.theme = Theme.LIGHT
        self._area = QRectF()
        self._state: S | None = None
        self._in_cache: S | None = None
        self._opacity = 1.0
        self.setPen(Qt.PenStyle.NoPen)
        self.setZValue(layer)
        self._blend()
        if self.cached:
            self.setCacheMode(QGraphicsRectItem.CacheMode.DeviceCoordinateCache)
        scene.addItem(self)

    @property
    def state(self) -> S | None:
        return self._state

    @state.setter
    def state(self, state: S | None) -> None:
        if state == self._state:
            return
        before, self._state = self._state, state
        self._bound()
        self._blend()
        if state is not None and state != self._in_cache:
            self.update(self.changed_part(before, state))

    @property
    def area(self) -> QRectF:
        """Return the part's rectangle in the scene's coordinates."""
        return QRectF(self._area)

    def place(self, area: QRectF) -> None:
        if area == self._area:
            return
        is_resized = area.size() != self._area.size()
        self._area = QRectF(area)
        if is_resized:
            self._in_cache = None
            self._bound()
            self.update()
        self.setPos(area.topLeft())

    def show_in(self, area: QRectF, state: S | None) -> None:
        self.place(area)
        self.state = state

    def fade(self, opacity: float) -> None:
        if opacity != self._opacity:
            self._opacity = opacity
            self._blend()

    def extent(self, rect: QRectF, state: S) -> QRectF:
        """Return the area that `draw` may touch. The smaller it is, the less a change repaints."""
        return painting.grown(rect, self.bleed)

    def changed_part(self, before: S | None, after: S) -> QRectF:
        """Return where the two states look different. An empty rectangle means everywhere."""
        return QRectF()

    def draw(self, painter: QPainter, rect: QRectF, state: S) -> None:
        raise NotImplementedError

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if self._state is not None:
            self._in_cache = self._state if self.cached else None
            with errors.reported():
                self.draw(painter, self._rect, self._state)

    @property
    def _rect(self) -> QRectF:
        return QRectF(0, 0, self._area.width(), self._area.height())

    def _bound(self) -> None:
        if self._state is not None:
            self.setRect(self.extent(self._rect, self._state))
        elif not self.cached:
            # Or Qt would repaint its last place once more when it comes back somewhere else.
            self.setRect(QRectF())

    def _blend(self) -> None:
        # Transparent and not hidden, because Qt throws a hidden item's cache away.
        self.setOpacity(0 if self._state is None and self.cached else self._opacity)


def hide(*parts: Part[Any]) -> None:
    for part in parts:
        part.state = None


class ExhibitPart(Part[Exhibit]):
    def draw(self, painter: QPainter, rect: QRectF, state: Exhibit) -> None:
        state.draw(painter, rect, Inks.of(self.theme))
