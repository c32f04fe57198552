"""A tile is a large button whose text is fitted to it."""

import re

from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from igroteka.views import errors
from igroteka.views.drawing import painting as paint
from igroteka.views.theme import Colours, Theme
from igroteka.views.widgets import icons
from igroteka.views.widgets.drawn_button import DrawnButton
from igroteka.views.widgets.illustration import Drawing, draw_scaled

_LINE = 27
_PICTURE_HEIGHT = 100
_WIDE = 2.3
"""On a tile this many times as wide as high, the caption stands beside the picture."""


class ChoiceTile(DrawnButton):
    """The tile shows a drawing, or the icon that its `iconName` names, and a tick while checked.

    Its text is fitted to it, so it takes whatever room its layout gives. A drawing without a text
    fills it, and has no frame until it is pointed at.
    """

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._drawing: Drawing | None = None
        self.detail = ""
        self.is_framed = False
        """This gives a frame to a drawing without a text too."""
        self._among: tuple[str, ...] | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def caption(self) -> str:
        return re.sub("&(.)", r"\1", self.text())

    def show_drawing(self, drawing: Drawing) -> None:
        self._drawing = drawing
        self.update()

    def show_detail(self, detail: str) -> None:
        """Show a second, fainter line under the caption."""
        self.detail = detail
        self.setAccessibleDescription(detail)
        self.update()

    def show_typed(self, text: str, among: tuple[str, ...] = ()) -> None:
        """Show a caption that a user typed. If abridged, it still differs from those `among`."""
        self._among = among
        self.setText(text.replace("&", "&&"))

    def draw(self, painter: QPainter, area: QRectF, colours: Colours) -> None:
        self._draw_frame(painter, paint.grown(area, -2.5), colours)
        painter.setOpacity(1 if self.isEnabled() else 0.5)
        picture, words = self._split(paint.grown(area, -8))
        self._draw_picture(painter, picture)
        if self.detail:
            words, below = paint.rows(words, words.height() - _LINE, _LINE)
        size = 22 if picture.isValid() else 28
        paint.write(painter, words, self.caption, colours.text, size, among=self._among)
        painter.setOpacity(1)
        if self.detail:
            # On a disabled tile it gives the reason, which is the one thing left to read.
            ink = colours.muted if self.isEnabled() else colours.text
            paint.write(painter, below, self.detail, ink)
        if self.isChecked():
            painter.scale(*[0.75 if self._is_wide else 1] * 2)
            _draw_tick(painter, QPointF(17, 17), colours)

    @property
    def _is_wide(self) -> bool:
        return self.width() > _WIDE * self.height()

    def _draw_frame(self, painter: QPainter, frame: QRectF, colours: Colours) -> None:
        is_lit = self.isEnabled() and (self.underMouse() or self.isDown())
        fill = colours.hover if is_lit else colours.base
        if self.isChecked():
            paint.box(painter, frame, 18, fill, paint.pen(colours.accent, 5))
        elif is_lit or self.is_framed or self.text() or self._drawing is None:
            paint.box(painter, frame, 18, fill, paint.pen(colours.line, 1.7))
        if self.hasFocus():
            paint.box(painter, frame, 18, None, paint.pen(colours.base, 5))
            paint.box(painter, frame, 18, None, paint.pen(colours.text, 5, Qt.PenStyle.DotLine))

    def _split(self, room: QRectF) -> tuple[QRectF, QRectF]:
        """Return the areas for the picture and for the words."""
        if self._drawing is None and self.icon().isNull():
            return QRectF(), room
        if not self.text():
            return paint.grown(room, 4), QRectF()
        if self._is_wide:
            side = min(room.height(), 40 if self._drawing is None else room.width() * 0.3)
            left, right = paint.columns(room, side, room.width() - side, gap=4)
            return paint.inside(left, 1), paint.grown(right, 0, 3)
        words = min(2 * _LINE, room.height() / 2)
        above, below = paint.rows(room, room.height() - words, words, gap=2)
        return above, below

    def _draw_picture(self, painter: QPainter, place: QRectF) -> None:
        if self._drawing and place.isValid():
            draw_scaled(painter, place, self._drawing, _PICTURE_HEIGHT)
        elif name := self.property("iconName"):
            square = paint.around(place.center(), min(48, place.width(), place.height()))
            icons.draw(painter, square, name, Theme.of(self).colours.accent)


class NameTile(DrawnButton):
    """A tap strikes the name out. If it is abridged, it still differs from those `among`."""

    usual_height = 36

    def __init__(self, name: str, among: tuple[str, ...], parent: QWidget) -> None:
        super().__init__(parent)
        self._among = among
        self.setAccessibleName(name)
        self.setCheckable(True)

    def draw(self, painter: QPainter, area: QRectF, colours: Colours) -> None:
        is_struck = self.isChecked()
        area = area.adjusted(2, 2, -2, -2)
        room = area.adjusted(8, 4, -8, -4)
        edge = colours.text if self.hasFocus() else colours.muted if is_struck else colours.line
        dashes = Qt.PenStyle.DashLine if is_struck else Qt.PenStyle.SolidLine
        fill, ink = (colours.notice, colours.muted) if is_struck else (colours.base, colours.text)
        paint.box(painter, area, 14, fill, paint.pen(edge, 4 if self.hasFocus() else 2, dashes))
        name = self.accessibleName()
        paint.write(painter, room, name, ink, 28, wrap=True, struck=is_struck, among=self._among)


class MovableName(DrawnButton):
    """A tap lights the name. It can also be dragged, with a mouse or a finger."""

    dropped = Signal(QPoint)
    """It carries the point of the screen, outside the tile, at which the name was let go."""

    def __init__(self, name: str, among: tuple[str, ...], parent: QWidget) -> None:
        super().__init__(parent)
        self._among, self._is_held = among, False
        self.setAccessibleName(name)
        self.setCheckable(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setCursor(Qt.CursorShape.OpenHandCursor)

    @errors.reported()
    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        self._hold(self.isDown())

    @errors.reported()
    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        is_dropped = self._is_held and not self.rect().contains(event.position().toPoint())
        self._hold(False)
        super().mouseReleaseEvent(event)
        if is_dropped:
            self.dropped.emit(event.globalPosition().toPoint())

    def _hold(self, is_held: bool) -> None:
        self._is_held = is_held
        shapes = Qt.CursorShape
        self.setCursor(shapes.ClosedHandCursor if is_held else shapes.OpenHandCursor)
        self.update()

    def draw(self, painter: QPainter, area: QRectF, colours: Colours) -> None:
        area = paint.grown(area, -1.5)
        is_lit = self.isChecked() or self._is_held
        fill, ink = (colours.accent, colours.on_accent) if is_lit else (colours.base, colours.text)
        edge = paint.pen(colours.text, 3) if self.hasFocus() else paint.pen(colours.line, 1.5)
        paint.box(painter, area, 10, fill, edge)
        room = paint.grown(area, -5, 0)
        paint.write(painter, room, self.accessibleName(), ink, 24, among=self._among)


def _draw_tick(painter: QPainter, centre: QPointF, colours: Colours) -> None:
    paint.disc(painter, centre, 15, colours.accent, paint.pen(colours.base, 2.5))
    paint.use(painter, None, paint.pen(colours.on_accent, 4))
    painter.drawPolyline(QPolygonF([centre + QPointF(*at) for at in ((-7, 0), (-2, 6), (7, -5))]))
