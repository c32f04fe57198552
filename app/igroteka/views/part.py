"""The base of every item in a scene."""

from typing import Generic, TypeVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from igroteka.views import errors, painting
from igroteka.views.theme import Look

S = TypeVar("S")


class Part(QGraphicsItem, Generic[S]):
    """Draws one immutable state into a rectangle, and nothing while the state is None.

    A scene never removes a part, so none can be destroyed while Qt
    still points at it. A part is painted again only when its state or size changes.
    """

    bleed = 10.0
    """How far shadows and focus rings reach outside the rectangle."""
    cached = True

    def __init__(self, scene: QGraphicsScene, layer: float = 0) -> None:
        super().__init__()
        self.look = Look.LIGHT
        self._area = self._rect = self._bounds = QRectF()
        self._state: S | None = None
        self.setZValue(layer)
        self.setVisible(False)
        if self.cached:
            self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        scene.addItem(self)

    @property
    def state(self) -> S | None:
        return self._state

    @state.setter
    def state(self, state: S | None) -> None:
        if state != self._state:
            self._state = state
            self.setVisible(state is not None)
            self.update()

    @property
    def area(self) -> QRectF:
        """In the scene's coordinates."""
        return QRectF(self._area)

    def place(self, area: QRectF) -> None:
        if area == self._area:
            return
        self._area = QRectF(area)
        if area.size() != self._rect.size():
            self.prepareGeometryChange()
            self._rect = QRectF(0, 0, area.width(), area.height())
            self._bounds = painting.grown(self._rect, self.bleed)
            self.update()
        self.setPos(area.topLeft())

    def draw(self, painter: QPainter, rect: QRectF, state: S) -> None:
        raise NotImplementedError

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(
        self, painter: QPainter, option: QStyleOptionGraphicsItem, widget: QWidget | None = None
    ) -> None:
        if self._state is not None:
            with errors.reported():
                self.draw(painter, QRectF(self._rect), self._state)
