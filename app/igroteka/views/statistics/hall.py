"""The hall of fame: three records on plaques, beside a ranking with medals."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from igroteka.models.deal.top_ten import PLACES
from igroteka.models.statistics import Feat
from igroteka.views.drawing import painting as paint

UNITS = QSizeF(1040, 560)
_GOLD, _DEEP_GOLD, _WHITE, _PALE, _NIGHT = "#ffd65c", "#d9961a", "#ffffff", "#cdd7f5", "#0b1029"
_MEDALS = {1: (_GOLD, _DEEP_GOLD), 2: ("#f1f4fb", "#a3adc4"), 3: ("#f3b98a", "#c47a3f")}


class Plaque(NamedTuple):
    feat: Feat
    title: str
    figure: str
    holders: str


class Place(NamedTuple):
    number: int
    names: str
    result: str


@dataclass(frozen=True)
class Hall:
    plaques: tuple[Plaque, ...]
    title: str
    places: tuple[Place, ...]

    def sentences(self) -> list[str]:
        """All that it shows, for a screen reader."""
        return [
            *(f"{each.title}: {each.holders}, {each.figure}." for each in self.plaques),
            f"{self.title}.",
            *(f"{each.number}: {each.names}, {each.result}." for each in self.places),
        ]

    def draw(self, painter: QPainter, rect: QRectF) -> None:
        paint.box(painter, rect, 20, paint.gradient(rect, "#0a0f2c", "#1a2768", "#0b1029"))
        records, ranking = paint.columns(paint.grown(rect, -18), 41, 59, gap=22)
        areas = paint.grid(records, 1, len(self.plaques), gap=14)
        for plaque, area in zip(self.plaques, areas, strict=True):
            _draw_plaque(painter, area, plaque)
        title, *lines = paint.rows(ranking, 1.15, *[1] * PLACES, gap=5)
        paint.write(painter, title, self.title, _GOLD, 32, bold=True)
        names = tuple(place.names for place in self.places)
        for place, line in zip(self.places, lines, strict=False):
            _draw_place(painter, line, place, names)
        for line in lines[len(self.places) :]:
            paint.box(painter, line, line.height() / 2, paint.faded(_WHITE, 0.04))


def _draw_place(painter: QPainter, rect: QRectF, place: Place, names: tuple[str, ...]) -> None:
    radius, medal = rect.height() / 2, _MEDALS.get(place.number)
    rim = paint.pen(medal[1], 2) if medal else None
    paint.box(painter, rect, radius, paint.gradient(rect, "#24327f", "#172058"), rim)
    badge = paint.around(QPointF(rect.left() + radius, rect.center().y()), rect.height())
    paint.disc(painter, badge.center(), radius, paint.gradient(badge, *medal) if medal else _NIGHT)
    paint.write(painter, badge, str(place.number), _NIGHT if medal else _PALE, 24, bold=True)
    left, right = paint.columns(rect.adjusted(2 * radius + 12, 0, -18, 0), 1, 1, gap=8)
    is_lit = medal is not None
    paint.write(painter, left, place.names, _WHITE, 25, bold=is_lit, align=paint.LEFT, among=names)
    ink = _GOLD if is_lit else _WHITE
    paint.write(painter, right, place.result, ink, 25, bold=is_lit, align=paint.RIGHT)


def _draw_plaque(painter: QPainter, rect: QRectF, plaque: Plaque) -> None:
    paint.box(painter, rect, 18, paint.gradient(rect, "#17205a", _NIGHT), paint.pen(_DEEP_GOLD, 2))
    emblem, words = paint.columns(paint.grown(rect, -14, -10), 1, 3, gap=14)
    emblem = paint.inside(emblem, 1)
    painter.save()
    painter.translate(emblem.center())
    painter.scale(emblem.width() / 100, emblem.width() / 100)
    _EMBLEMS[plaque.feat](painter)
    painter.restore()
    title, figure, holders = paint.rows(words, 3, 6, 3)
    paint.write(painter, title, plaque.title, _PALE, 23, align=paint.LEFT)
    paint.write(painter, figure, plaque.figure, _GOLD, 54, bold=True, align=paint.LEFT)
    paint.write(painter, holders, plaque.holders, _WHITE, 26, bold=True, align=paint.LEFT, among=())


# Each emblem is drawn in a square of 100 units around the origin.

_SQUARE = QRectF(-50, -50, 100, 100)


def _draw_cup(painter: QPainter) -> None:
    gold = paint.gradient(_SQUARE, _DEEP_GOLD, "#fff0b0", _GOLD, _DEEP_GOLD, across=True)
    for side in (-1, 1):
        paint.disc(painter, QPointF(side * 31, -21), 14, None, paint.pen(_DEEP_GOLD, 6))
    paint.box(painter, QRectF(-6, 8, 12, 28), 2, gold)
    bowl = QPainterPath(QPointF(-32, -44))
    bowl.cubicTo(-34, 36, 34, 36, 32, -44)
    painter.drawPath(bowl)
    paint.box(painter, QRectF(-36, -48, 72, 8), 4, gold)
    paint.box(painter, QRectF(-24, 33, 48, 14), 4, gold)


def _draw_flame(painter: QPainter) -> None:
    flame = QPainterPath(QPointF(0, 48))
    flame.cubicTo(-40, 48, -48, 8, -24, -20)
    flame.quadTo(-22, -6, -14, -3)
    flame.cubicTo(-16, -24, -6, -42, 10, -50)
    flame.cubicTo(8, -26, 38, -16, 38, 14)
    flame.quadTo(36, 48, 0, 48)
    paint.use(painter, paint.gradient(_SQUARE, "#ffa23a", "#e5371f"))
    painter.drawPath(flame)
    painter.translate(0, 21)
    painter.scale(0.52, 0.52)
    paint.use(painter, paint.gradient(_SQUARE, "#fff6c9", _GOLD))
    painter.drawPath(flame)


def _draw_medal(painter: QPainter) -> None:
    for side, ink in ((-1, "#4f8ff0"), (1, "#e2473d")):
        corners = ((34, -48), (12, -48), (-11, -4), (11, -4))
        paint.use(painter, ink)
        painter.drawPolygon(QPolygonF([QPointF(side * x, y) for x, y in corners]))
    paint.disc(painter, QPointF(0, 18), 31, paint.gradient(_SQUARE, "#fff0b0", _GOLD, _DEEP_GOLD))
    paint.disc(painter, QPointF(0, 18), 21, _GOLD, paint.pen("#a86f0c", 3))


_EMBLEMS: dict[Feat, Callable[[QPainter], None]] = {
    Feat.LONGEST_STREAK: _draw_cup,
    Feat.STREAK: _draw_flame,
    Feat.PLAYED: _draw_medal,
}
