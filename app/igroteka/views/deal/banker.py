"""The banker behind his glass, and the bubble in which he speaks."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QBrush, QColor, QPainter, QPainterPath, QPolygonF, QRadialGradient

from igroteka.models.deal.remarks import Temper
from igroteka.views.deal.studio import GOLD, NIGHT, WHITE
from igroteka.views.drawing import painting as paint
from igroteka.views.scene.part import Part

BOOTH_ASPECT = 1.15
_WINDOW = QRectF(-69, -60, 138, 120)
_SKIN, _SHADE, _HAIR, _SUIT, _LINE = "#f6c9a0", "#dfa377", "#e4e7f0", "#1a1d33", "#35201a"
_TAIL = 18


class _Face(NamedTuple):
    light: str
    brows: tuple[float, float, float, float]
    """How far each end is raised, from the left of the picture to the right."""
    eyes: float
    """How high they are open."""
    smile: float
    gape: float
    tilt: float


_FACES = {
    Temper.CALM: _Face("#e0902f", (0, 1, 1, 0), 3.2, 2, 0, 0),
    Temper.SMUG: _Face("#27b37a", (0, -1, 3, 5), 1.9, 9, 0, -6),
    Temper.WORRIED: _Face("#3f8fe0", (-1, 5, 5, -1), 4, -4, 0, 4),
    Temper.CROSS: _Face("#e0392f", (4, -3.5, -3.5, 4), 2.6, -7, 0, 0),
    Temper.SHOCKED: _Face("#a35be6", (4, 7, 7, 4), 5, 0, 5.5, 3),
}


def draw_banker(painter: QPainter, rect: QRectF, temper: Temper) -> None:
    face, rect = _FACES[temper], paint.inside(rect, BOOTH_ASPECT)
    painter.save()
    painter.translate(rect.center())
    painter.scale(rect.width() / _WINDOW.width(), rect.width() / _WINDOW.width())
    painter.save()
    window = QPainterPath()
    window.addRoundedRect(_WINDOW, 9, 9)
    painter.setClipPath(window)
    _draw_office(painter, face.light)
    _draw_suit(painter)
    painter.save()
    painter.translate(0, -11)
    painter.rotate(face.tilt)
    _draw_head(painter, temper)
    _draw_receiver(painter)
    painter.restore()
    paint.use(painter, paint.faded(WHITE, 0.11))
    _polygon(painter, (18, -60), (46, -60), (-34, 60), (-62, 60))
    _polygon(painter, (53, -60), (60, -60), (-20, 60), (-27, 60))
    painter.restore()
    paint.box(painter, _WINDOW, 9, None, paint.pen("#6b4c08", 4.5))
    paint.box(painter, _WINDOW, 9, None, paint.pen(GOLD, 2.2))
    painter.restore()


def _polygon(painter: QPainter, *corners: tuple[float, float]) -> None:
    painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in corners]))


def _curve(start: tuple[float, float], *bends: tuple[float, float, float, float]) -> QPainterPath:
    path = QPainterPath(QPointF(*start))
    for bend in bends:
        path.quadTo(*bend)
    return path


def _draw_office(painter: QPainter, light: str) -> None:
    lamp = QRadialGradient(QPointF(0, -10), 95)
    lamp.setColorAt(0, QColor(light).lighter(135))
    lamp.setColorAt(1, QColor(light).darker(380))
    painter.fillRect(_WINDOW, QBrush(lamp))
    for slat in paint.grid(_WINDOW, 1, 12, gap=7):
        painter.fillRect(slat, paint.faded("black", 0.16))


def _draw_suit(painter: QPainter) -> None:
    paint.use(painter, _SUIT)
    painter.drawPath(_curve((-56, 62), (-56, 24, -16, 19), (0, 17, 16, 19), (56, 24, 56, 62)))
    paint.use(painter, WHITE)
    _polygon(painter, (-16, 17), (16, 17), (0, 62))
    _polygon(painter, (28, 46), (33, 39), (36, 43), (40, 40), (42, 46))
    paint.use(painter, "#c4202b")
    _polygon(painter, (-5, 24), (5, 24), (2.5, 31), (6, 50), (0, 62), (-6, 50), (-2.5, 31))
    paint.use(painter, "#303659")
    for side in (-1, 1):
        _polygon(painter, (16 * side, 18), (27 * side, 30), (19 * side, 36), (0, 64))


def _draw_head(painter: QPainter, temper: Temper) -> None:
    face = _FACES[temper]
    for side in (-1, 1):
        paint.use(painter, _HAIR)
        painter.drawEllipse(QPointF(25 * side, -11), 8, 13)
        paint.disc(painter, QPointF(28 * side, 2), 6, _SHADE)
    head = QRectF(-27, -35, 54, 68)
    brow = "#f08d72" if temper is Temper.CROSS else "#ffe0bf"
    paint.box(painter, head, 27, paint.gradient(head, brow, _SKIN, _SHADE))
    paint.use(painter, paint.faded(WHITE, 0.45))
    painter.drawEllipse(QPointF(-8, -28), 7, 2.6)
    for side, (outer, inner) in ((-1, face.brows[:2]), (1, face.brows[:1:-1])):
        eye = QPointF(11 * side, -4)
        paint.use(painter, WHITE)
        painter.drawEllipse(eye, 5.2, face.eyes)
        paint.disc(painter, eye + QPointF(1, 0), min(2.4, face.eyes), _LINE)
        paint.disc(painter, eye, 8.4, None, paint.pen(_LINE, 1.4))
        painter.setPen(paint.pen("#6c6f80", 3.6))
        painter.drawLine(QLineF(19 * side, -15.5 - outer, 5 * side, -15.5 - inner))
    painter.setPen(paint.pen(_LINE, 1.4))
    painter.drawLine(QLineF(-2.6, -5, 2.6, -5))
    _draw_mouth(painter, face)
    paint.use(painter, _HAIR, paint.pen("#8b8fa3", 0.7))
    for side in (-1, 1):
        tip = 12 - face.smile * 0.5
        painter.drawPath(_curve((0, 9), (8 * side, 6, 20 * side, tip), (10 * side, 19, 0, 13)))
    paint.use(painter, "#e39a70")
    painter.drawEllipse(QPointF(0, 5), 5.5, 5)
    if temper in (Temper.WORRIED, Temper.SHOCKED):
        paint.use(painter, "#bfeaff", paint.pen("#2f7fc4", 0.8))
        painter.drawPath(_curve((24, -31), (32, -18, 24, -18), (16, -18, 24, -31)))


def _draw_mouth(painter: QPainter, face: _Face) -> None:
    if face.gape:
        paint.use(painter, "#5c1218")
        painter.drawEllipse(QPointF(0, 22.5), face.gape, face.gape * 1.15)
    elif face.smile > 5:
        paint.use(painter, WHITE, paint.pen(_LINE, 1.4))
        painter.drawPath(_curve((-12, 17), (0, 20, 13, 15.5), (2, 35, -12, 17)))
    else:
        corners = 22 - face.smile * 0.35
        paint.use(painter, None, paint.pen(_LINE, 2))
        painter.drawPath(_curve((-8, corners), (0, corners + face.smile, 8, corners)))


def _draw_receiver(painter: QPainter) -> None:
    paint.use(painter, None, paint.pen("#7d0c14", 1.8))
    painter.drawPath(_curve((-24, 32), (-18, 46, -28, 50), (-38, 54, -30, 74)))
    painter.setPen(paint.pen(_SUIT, 17))
    painter.drawLine(QLineF(-44, 28, -54, 70))
    painter.setPen(paint.pen("#d9252e", 8))
    painter.drawPath(_curve((-33, -6), (-44, 15, -26, 29)))
    for end in (QPointF(-31, -4), QPointF(-24, 28)):
        paint.disc(painter, end, 7.5, "#f0453f", paint.pen("#7d0c14", 1))
    paint.box(painter, QRectF(-48, 5, 16, 18), 7, _SKIN, paint.pen(_SHADE, 1))
    for y in (11, 16.5):
        painter.drawLine(QLineF(-40, y, -33, y))


class Booth(Part[Temper]):
    def draw(self, painter: QPainter, rect: QRectF, state: Temper) -> None:
        draw_banker(painter, rect, state)


class BankerBubble(Part[str]):
    """What the banker says. Its tail points to the left."""

    def draw(self, painter: QPainter, rect: QRectF, state: str) -> None:
        body, middle = rect.adjusted(_TAIL, 0, 0, 0), rect.center().y()
        paint.box(painter, body, 18, "#fff8e6")
        _polygon(painter, (0, middle + 10), (_TAIL + 1, middle - 12), (_TAIL + 1, middle + 12))
        paint.write(painter, paint.grown(body, -12, -4), state, NIGHT, 30, wrap=True)
