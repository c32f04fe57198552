"""Ludo's drawings share these marks and signs."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath, QTransform

from igroteka.models.ludo import Colour
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.cartoon import path_through
from igroteka.views.drawing.painting import Ink
from igroteka.views.drawing.palette import BRIGHT_RED, WHITE
from igroteka.views.ludo.colours import INK, card_surface
from igroteka.views.theme import Theme


def draw_mark(painter: QPainter, centre: QPointF, radius: float, colour: Colour, ink: Ink) -> None:
    """Draw the shape that tells a player's pieces from the others without their colour."""
    paint.use(painter, ink)
    match colour:
        case Colour.RED:
            painter.drawEllipse(paint.around(centre, radius * 1.7))
        case Colour.YELLOW:
            # A triangle is a star whose notches are half as far out as its tips.
            middle = centre + QPointF(0, radius * 0.2)
            painter.drawPolygon(paint.star(middle, 3, radius * 1.15, radius * 0.575))
        case Colour.GREEN:
            painter.drawRect(paint.around(centre, radius * 2.1, radius * 0.7))
            painter.drawRect(paint.around(centre, radius * 0.7, radius * 2.1))
        case Colour.BLUE:
            middle = centre + QPointF(0, radius * 0.05)
            painter.drawPolygon(paint.star(middle, 5, radius * 1.2, radius * 0.52))
        case Colour.PURPLE:
            moon = (70, -80), (-30, -150, -130, -50, -90, 35), (-55, 115, 60, 125, 100, 45)
            hollow = (20, 75, -35, 20, -15, -35), (0, -70, 35, -85, 70, -80)
            with paint.transformed(painter, centre, radius / 100):
                painter.drawPath(path_through(*moon, *hollow))
        case Colour.BLACK:
            frame = QPainterPath()
            frame.addRect(paint.around(centre, radius * 1.75))
            frame.addRect(paint.around(centre, radius * 0.8))
            painter.drawPath(frame)


def draw_card(painter: QPainter, rect: QRectF, theme: Theme) -> None:
    paint.shadow(painter, rect, 18)
    paint.box(painter, rect, 18, card_surface(theme).paper)


def draw_burst(painter: QPainter, rect: QRectF, fill: str) -> None:
    """Draw the jagged shape of a bang in a comic."""
    stretch = QTransform(rect.width(), 0, 0, rect.height(), rect.center().x(), rect.center().y())
    paint.use(painter, fill, paint.pen(INK, min(4, rect.height() / 24)))
    painter.drawPolygon(stretch.rotate(90).map(paint.star(QPointF(), 14, 0.5, 0.39)))


def draw_cross(painter: QPainter, square: QRectF, *strokes: tuple[str, float]) -> None:
    """Cross the square out with each of the strokes, which is an ink and a width."""
    for stroke in strokes:
        paint.line(painter, square.topLeft(), square.bottomRight(), paint.pen(*stroke))
        paint.line(painter, square.topRight(), square.bottomLeft(), paint.pen(*stroke))


def draw_no_entry_sign(painter: QPainter, centre: QPointF, radius: float) -> None:
    paint.disc(painter, centre, radius, BRIGHT_RED, paint.pen(WHITE, radius / 6))
    paint.box(painter, paint.around(centre, radius * 1.26, radius * 0.4), 1, WHITE)
