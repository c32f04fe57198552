"""Draw the dark studio and its panels."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QPainter, QPolygonF, QRadialGradient

from igroteka.views.deal.colours import BACKDROP, STAGE_GLOW
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing import palette
from igroteka.views.theme import Look


def draw_studio(painter: QPainter, rect: QRectF, look: Look) -> None:
    if look is Look.CONTRAST:
        painter.fillRect(rect, palette.BLACK)
        return
    painter.fillRect(rect, paint.gradient(rect, *BACKDROP))
    width, height = rect.width(), rect.height()
    glow = QRadialGradient(rect.center(), max(width, height) * 0.45)
    glow.setColorAt(0, paint.faded(STAGE_GLOW, 0.4))
    glow.setColorAt(1, paint.faded(STAGE_GLOW, 0))
    painter.fillRect(rect, QBrush(glow))
    beam = paint.gradient(
        rect, paint.faded(palette.LIGHT_BLUE, 0.11), paint.faded(palette.LIGHT_BLUE, 0)
    )
    paint.use(painter, beam)
    for lamp, aim in ((0.16, 0.4), (0.38, 0.3), (0.62, 0.7), (0.84, 0.6)):
        corners = ((lamp - 0.008, 0), (lamp + 0.008, 0), (aim + 0.12, 1), (aim - 0.12, 1))
        points = [rect.topLeft() + QPointF(x * width, y * height) for x, y in corners]
        painter.drawPolygon(QPolygonF(points))


def draw_panel(painter: QPainter, rect: QRectF, rim: str = palette.GOLD) -> None:
    paint.shadow(painter, rect, 20)
    paint.box(
        painter,
        rect,
        20,
        paint.gradient(rect, palette.DARK_NAVY, palette.NIGHT),
        paint.pen(rim, 2.5),
    )
