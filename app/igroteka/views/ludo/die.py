"""Draw the die with a face up, waiting for its roll, or tumbling."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QTransform

from igroteka.models.looks import DieLook
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.cartoon import curve
from igroteka.views.drawing.palette import CREAM, GOLD
from igroteka.views.ludo.die_looks import STYLES, draw_trimmings
from igroteka.views.scene.part import Part
from igroteka.views.theme import Theme

_CORNERS, _OTHER_CORNERS = [(-1, 1), (1, -1)], [(-1, -1), (1, 1)]
PIPS = {
    1: [(0, 0)],
    2: _CORNERS,
    3: [*_CORNERS, (0, 0)],
    4: _CORNERS + _OTHER_CORNERS,
    5: [*_CORNERS, *_OTHER_CORNERS, (0, 0)],
    6: [*_CORNERS, *_OTHER_CORNERS, (-1, 0), (1, 0)],
}
# The three faces that meet at a corner; opposite faces add up to seven.
_VIEWS = [(1, 2, 3), (4, 6, 2), (5, 3, 6), (2, 1, 4), (6, 4, 5), (3, 5, 1)]


def draw_face(
    painter: QPainter, rect: QRectF, face: int, shade: str = "", look: DieLook = DieLook.PLAIN
) -> None:
    """Draw one face. Its foot has the colour `shade`, or else the lightest of its look."""
    side, style = rect.width(), STYLES[look]
    fill = paint.gradient(rect, style.top, shade or style.shades[0])
    paint.slab(painter, rect, side * 0.18, fill, style.edge, side * 0.04)
    for x, y in PIPS[face]:
        style.pip(painter, rect.center() + QPointF(x, y) * side * 0.255, side * 0.095, style.ink)


def draw_waiting(painter: QPainter, rect: QRectF, look: DieLook = DieLook.PLAIN) -> None:
    """Draw a die that shows a question mark in place of pips."""
    side, style = rect.width(), STYLES[look]
    paper = (CREAM, GOLD) if look is DieLook.PLAIN else (style.top, style.shades[0])
    paint.slab(painter, rect, side * 0.18, paint.gradient(rect, *paper), style.edge, side * 0.04)
    with paint.transformed(painter, rect.center(), side / 100):
        hook = (-16, -15), (-15, -36, 17, -36, 17, -15), (17, -3, 0, -3, 0, 10)
        curve(painter, style.ink, 11, *hook)
        style.pip(painter, QPointF(0, 28), 7, style.ink)


def draw_cube(
    painter: QPainter, rect: QRectF, view: int = 0, look: DieLook = DieLook.PLAIN
) -> None:
    edge, across = rect.width() * 0.56, math.sqrt(3) / 2
    left, right, below = QPointF(-across, -0.5), QPointF(across, -0.5), QPointF(0, 1)
    paint.disc(painter, rect.center(), edge * 0.6, STYLES[look].edge)
    sides = ((left, right), (left, below), (right, below))
    faces = _VIEWS[view % len(_VIEWS)]
    for face, (u, v), shade in zip(faces, sides, STYLES[look].shades, strict=True):
        painter.save()
        origin = rect.center()
        painter.setTransform(QTransform(u.x(), u.y(), v.x(), v.y(), origin.x(), origin.y()), True)
        draw_face(painter, QRectF(0, 0, edge, edge), face, shade, look)
        painter.restore()


class DieState(NamedTuple):
    face: int | None = None
    """This is None until the roll is shown."""
    turns: float = 0
    focused: bool = False
    tumbles: bool = False


class DiePart(Part[DieState]):
    cached = False  # It changes with every frame in which it is painted.
    die_look = DieLook.PLAIN

    def dress(self, die_look: DieLook) -> None:
        if die_look is not self.die_look:
            self.die_look = die_look
            self.update()

    def extent(self, rect: QRectF, state: DieState) -> QRectF:
        return paint.grown(rect, self.bleed if state.focused else 0)

    def draw(self, painter: QPainter, rect: QRectF, state: DieState) -> None:
        if state.focused:
            paint.focus_ring(painter, paint.grown(rect, 2), rect.width() * 0.2)
        look = DieLook.PLAIN if self.theme is Theme.CONTRAST else self.die_look
        body = paint.around(QPointF(), rect.width() * 0.76)
        with paint.transformed(painter, rect.center(), angle=state.turns * 360):
            if state.tumbles:
                draw_cube(painter, body, int(state.turns * len(_VIEWS)), look)
            elif state.face is None:
                painter.rotate(-8)
                draw_trimmings(painter, body, look)
                draw_waiting(painter, body, look)
            else:
                # While it still turns they would reach out of the part.
                if not state.turns:
                    draw_trimmings(painter, body, look)
                draw_face(painter, body, state.face, look=look)
