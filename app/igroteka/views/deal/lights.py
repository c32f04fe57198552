"""Draw the lit steps under the briefcases, and the lights that react to an opened amount."""

import math
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QPainter, QPolygonF, QRadialGradient
from PySide6.QtWidgets import QGraphicsScene

from igroteka.models.deal import Briefcase
from igroteka.models.deal.fortunes import Impact
from igroteka.views.deal.colours import NEON_GREEN, NEON_RED, STEP_TOP
from igroteka.views.deal.floor import Ranks
from igroteka.views.deal.layout import StageLayout
from igroteka.views.deal.picture import StudioPicture
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing import palette
from igroteka.views.scene.part import Part
from igroteka.views.theme import Theme

COLOURS = {
    Impact.GREAT: NEON_GREEN,
    Impact.GOOD: palette.SKY,
    Impact.BAD: palette.LIGHT_ORANGE,
    Impact.DREADFUL: NEON_RED,
}
_ARROWS = {Impact.GREAT: 3, Impact.GOOD: 1, Impact.BAD: -1, Impact.DREADFUL: -3}
"""This many arrows point up for each impact. A negative count points down."""
_RAYS = 18
_LAMP_PITCH = 26
_HALO = 64
_HAZE = palette.CORNFLOWER


def draw_glow(painter: QPainter, rect: QRectF, ink: str, strength: float, *, rays: bool) -> None:
    """Draw an oval of light that fades out before the rectangle's edge."""
    painter.save()
    painter.translate(rect.center())
    painter.scale(rect.width() / 200, rect.height() / 200)
    light = QRadialGradient(QPointF(), 100)
    for reach, share in ((0, 1), (0.55, 0.7), (1, 0)):
        light.setColorAt(reach, paint.faded(ink, strength * share))
    paint.disc(painter, QPointF(), 100, QBrush(light))
    for ray in range(_RAYS if rays else 0):
        edges = ((ray + side) * math.tau / _RAYS for side in (-0.22, 0.22))
        tips = [QPointF(math.sin(angle), math.cos(angle)) * 100 for angle in edges]
        painter.drawPolygon(QPolygonF([QPointF(), *tips]))
    painter.restore()


class StairsState(NamedTuple):
    steps: tuple[QRectF, ...]
    """These are the fronts of the steps, measured from the part's corner."""
    halos: tuple[QRectF, ...]
    """These are the places of the briefcases that have a light of their own."""
    impact: Impact | None


class Stairs(Part[StairsState]):
    def extent(self, rect: QRectF, state: StairsState) -> QRectF:
        return paint.grown(rect, _HALO if state.halos else self.bleed)

    def draw(self, painter: QPainter, rect: QRectF, state: StairsState) -> None:
        light, haze = (COLOURS[state.impact],) * 2 if state.impact else (palette.GOLD, _HAZE)
        for case in state.halos if self.theme is not Theme.CONTRAST else ():
            draw_glow(painter, paint.grown(case, _HALO), haze, 0.5, rays=True)
        for front in state.steps:
            depth = front.height()
            if self.theme is not Theme.CONTRAST:
                wash = QRectF(front.left() + depth, 0, front.width() - 2 * depth, depth * 5)
                wash.moveBottom(front.top())
                clear, lit = paint.faded(haze, 0), paint.faded(haze, 0.4)
                painter.fillRect(wash, QBrush(paint.gradient(wash, clear, lit)))
            left, right, top = front.left(), front.right(), front.top()
            back = ((left + depth, top - depth * 0.7), (right - depth, top - depth * 0.7))
            paint.polygon(painter, STEP_TOP, (left, top), *back, (right, top))
            paint.box(painter, front, 2, paint.gradient(front, palette.NAVY, palette.NIGHT))
            paint.line(painter, front.topLeft(), front.topRight(), paint.pen(light, 2))
            for lamp in paint.grid(front, max(1, int(front.width() / _LAMP_PITCH)), 1):
                centre, radius = lamp.center() + QPointF(0, 0.5), min(3, depth * 0.18)
                paint.disc(painter, centre, radius * 2, paint.faded(light, 0.35))
                paint.disc(painter, centre, radius, palette.IVORY)


class Glow(Part[Impact]):
    """This light lies behind the open briefcase. Its arrows say the same as its colour."""

    def extent(self, rect: QRectF, state: Impact) -> QRectF:
        return paint.grown(rect, 10, 40)

    def draw(self, painter: QPainter, rect: QRectF, state: Impact) -> None:
        ink, arrows = COLOURS[state], _ARROWS[state]
        if self.theme is not Theme.CONTRAST:
            draw_glow(painter, self.extent(rect, state), ink, 0.6, rays=abs(arrows) > 1)
        reach = min(rect.width() / 2 - 30, rect.height() * 0.6 + 60)
        rise = math.copysign(10, arrows)
        for side in (-1, 1):
            for index in range(abs(arrows)):
                x = rect.center().x() + side * reach
                y = rect.center().y() + (index - abs(arrows) // 2) * 30 + 20
                corners = ((x - 20, y + rise), (x, y - rise), (x + 20, y + rise))
                paint.polyline(painter, paint.pen(ink, 10), *corners)


class TierLight(Part[Impact]):
    """This draws a ring round the amount that has just been found."""

    def draw(self, painter: QPainter, rect: QRectF, state: Impact) -> None:
        light = COLOURS[state]
        for ink, width in ((paint.faded(light, 0.4), 14), (light, 7), (palette.WHITE, 2)):
            paint.box(painter, paint.grown(rect, 2), 13, None, paint.pen(ink, width))


class Lights:
    def __init__(self, scene: QGraphicsScene, steps_layer: float, glow_layer: float) -> None:
        self.steps = Stairs(scene, steps_layer)
        self.glow = Glow(scene, glow_layer)
        self.tier_light = TierLight(scene, glow_layer)
        self.found: tuple[Impact, Briefcase] | None = None
        """The lights react to this opened briefcase."""

    def refresh(
        self, picture: StudioPicture, places: StageLayout, ranks: Ranks, *, glows: bool
    ) -> None:
        impact, case = self.found or (None, None)
        shift = -places.floor.topLeft()
        steps = tuple(step.translated(shift) for step in ranks.steps)
        halos = tuple(each.translated(shift) for each in ranks.cases.values() if picture.last_other)
        self.steps.show_in(places.floor, StairsState(steps, halos, impact) if steps else None)
        self.glow.show_in(places.floor, impact if glows else None)
        if case:
            self.tier_light.place(places.tiers[case.tier])
        self.tier_light.state = None if picture.has_sides else impact
