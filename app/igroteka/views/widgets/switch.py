"""A switch turns one thing on or off, where tiles choose one of several."""

import re

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from igroteka.views.drawing import painting as paint
from igroteka.views.theme import Colours
from igroteka.views.widgets.drawn_button import DrawnButton

_TRACK_WIDE, _TRACK_HIGH = 58, 32


class Switch(DrawnButton):
    """The knob slides to the right when it is on. The text is fitted to the room beside it."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setCheckable(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def draw(self, painter: QPainter, area: QRectF, colours: Colours) -> None:
        is_on = self.isChecked()
        area = paint.grown(area, -2)
        left, words = paint.columns(paint.grown(area, -5, 0), _TRACK_WIDE, None, gap=10)
        track, radius = paint.at_most(left, height=_TRACK_HIGH), _TRACK_HIGH / 2
        knob = track.center() + QPointF((_TRACK_WIDE / 2 - radius) * (1 if is_on else -1), 0)
        fill, ink = (colours.accent, colours.on_accent) if is_on else (colours.base, colours.muted)
        if self.hasFocus():
            paint.box(painter, area, 12, None, paint.pen(colours.text, 3, Qt.PenStyle.DotLine))
        painter.setOpacity(1 if self.isEnabled() else 0.5)
        paint.box(painter, track, radius, fill, paint.pen(fill if is_on else ink, 2))
        paint.disc(painter, knob, radius - 5, ink)
        caption = re.sub("&(.)", r"\1", self.text())
        paint.write(painter, words, caption, colours.text, align=paint.LEFT)
