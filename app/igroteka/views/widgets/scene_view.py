"""Show a game's scene in a widget."""

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QResizeEvent, QTransform, QWheelEvent
from PySide6.QtWidgets import QFrame, QGraphicsView, QWidget

from igroteka.views import errors
from igroteka.views.scene.game_scene import GameScene
from igroteka.views.scene.tap_guard import TapGuard


class SceneView(QGraphicsView):
    """This view gives its scene its own shape, and scales it to fill the view exactly."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.viewport().setMouseTracking(True)
        self._tap_guard = TapGuard()

    def show_scene(self, scene: GameScene | None) -> None:
        self.setScene(scene)
        if scene is not None:
            scene.tap_guard = self._tap_guard
        # A scene's ground covers the view, which Qt then need not clear before each frame.
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent, scene is not None)
        self.viewport().setAutoFillBackground(scene is None)
        self._fit()

    @errors.reported()
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    @errors.reported()
    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Pass keys on to the window, as there is nothing to scroll."""
        event.ignore()

    @errors.reported()
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def _fit(self) -> None:
        scene, size = self.scene(), self.viewport().size()
        if isinstance(scene, GameScene) and not size.isEmpty():
            scene.resize(QSizeF(size))
            scale = size.width() / scene.width()
            self.setTransform(QTransform.fromScale(scale, scale))
            self.resetCachedContent()
