"""Show a vector drawing in a widget."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QHideEvent, QPainter, QPaintEvent, QPixmap, QTransform
from PySide6.QtWidgets import QWidget

from igroteka.views import errors
from igroteka.views.drawing.painting import transformed
from igroteka.views.theme import Theme

Drawing = Callable[[QPainter, QRectF], None]


class RuleCard(NamedTuple):
    """A rule card is one paragraph of the rules, with its picture."""

    drawing: Drawing
    title: str
    text: str


def draw_scaled(painter: QPainter, place: QRectF, drawing: Drawing, height: float) -> None:
    """Fill the place with the drawing, which is given a rectangle of that height."""
    scale = place.height() / height
    with transformed(painter, place.topLeft(), scale):
        drawing(painter, QRectF(0, 0, place.width() / scale, height))


def theme_behind(painter: QPainter) -> Theme:
    """Return the dark theme if it is in force, and otherwise the light one, which projects well."""
    is_dark = painter.background().color() == QColor(Theme.DARK.colours.window)
    return Theme.DARK if is_dark else Theme.LIGHT


class Illustration(QWidget):
    """This widget gives its drawing a rectangle of its own shape that holds at least `units`."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._drawing: Drawing | None = None
        self._units = QSizeF()

    def show_drawing(self, drawing: Drawing, units: QSizeF) -> None:
        self._drawing, self._units = drawing, units
        self.update()

    @property
    def canvas(self) -> QRectF:
        """Return the whole widget's rectangle, in the drawing's units."""
        mode = Qt.AspectRatioMode.KeepAspectRatioByExpanding
        return QRectF(QPointF(), QSizeF(self.size()).scaled(self._units, mode))

    def update_part(self, part: QRectF) -> None:
        self.update(self._to_pixels.mapRect(part).toAlignedRect())

    def draw(self, painter: QPainter) -> None:
        if self._drawing:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setBackground(QColor(Theme.of(self).colours.window))
            painter.setTransform(self._to_pixels, combine=True)
            self._drawing(painter, self.canvas)

    @errors.reported()
    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            # Qt clips anyway, but this way the drawing can see what it may leave out.
            painter.setClipRect(event.rect())
            self.draw(painter)

    @property
    def _to_pixels(self) -> QTransform:
        scale = self.width() / self.canvas.width()
        return QTransform.fromScale(scale, scale)


class CachedIllustration(Illustration):
    """The picture is cached, because Qt repaints a whole window when that gains or loses focus."""

    _picture: QPixmap
    _drawn_for: object = None

    def show_drawing(self, drawing: Drawing, units: QSizeF) -> None:
        self._drawn_for = None
        super().show_drawing(drawing, units)

    @errors.reported()
    def hideEvent(self, event: QHideEvent) -> None:
        """Let go of the picture, which a game would otherwise carry along unseen."""
        self._picture, self._drawn_for = QPixmap(), None

    @errors.reported()
    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if (shape := (Theme.of(self), self.size(), ratio)) != self._drawn_for:
            self._drawn_for = shape
            self._picture = QPixmap(self.size() * ratio)
            self._picture.setDevicePixelRatio(ratio)
            self._picture.fill(Qt.GlobalColor.transparent)
            with QPainter(self._picture) as painter:
                self.draw(painter)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)
