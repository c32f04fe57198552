"""Draw the histogram of the rolls, and the odds of the next roll."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QPainter

from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import BRONZE, CORNFLOWER, LIGHT_YELLOW
from igroteka.views.ludo.die import draw_face
from igroteka.views.ludo.inks import card_surface, draw_card
from igroteka.views.ludo.picture import OddsNote
from igroteka.views.scene.part import Part
from igroteka.views.theme import Look
from igroteka.views.wording.text import number, tr


def draw_histogram(
    painter: QPainter, rect: QRectF, tally: Sequence[int], ink: paint.Ink, bars: paint.Ink
) -> None:
    """Draw a bar for each face, and a dashed line at the count that a fair die would give."""
    fair = sum(tally) / len(tally)
    plot = rect.adjusted(0, 26, 0, -34)
    scale = plot.height() / max(1, *tally)
    for face, (count, column) in enumerate(
        zip(tally, paint.grid(rect, len(tally), 1), strict=True), 1
    ):
        height = count * scale
        bar = QRectF(column.left() + 6, plot.bottom() - height, column.width() - 12, height)
        paint.box(painter, bar, 3, bars)
        label = QRectF(column.left(), rect.top(), column.width(), 24)
        paint.write(painter, label, number(count), ink, bold=True)
        draw_face(painter, QRectF(column.center().x() - 14, plot.bottom() + 5, 28, 28), face)
    level = plot.bottom() - fair * scale
    paint.use(painter, None, paint.pen(ink, 3, Qt.PenStyle.DashLine))
    painter.drawLine(QLineF(plot.left(), level, plot.right(), level))


def fair_share(tally: Sequence[int]) -> str:
    return tr("Expected count: {count}").format(count=number(sum(tally) / len(tally), 1))


class Histogram(Part[tuple[int, ...]]):
    def draw(self, painter: QPainter, rect: QRectF, state: tuple[int, ...]) -> None:
        draw_card(painter, rect, self.look)
        inner, ink = paint.grown(rect, -12, -6), card_surface(self.look).ink
        title = QRectF(inner.left(), inner.top(), inner.width(), 28)
        paint.write(painter, title, fair_share(state), ink)
        draw_histogram(painter, inner.adjusted(0, 30, 0, 0), state, ink, CORNFLOWER)


class Odds(Part[OddsNote]):
    def draw(self, painter: QPainter, rect: QRectF, state: OddsNote) -> None:
        draw_card(painter, rect, self.look)
        inner, ink = paint.grown(rect, -14, -8), card_surface(self.look).ink
        highlight = BRONZE if self.look is Look.DARK else LIGHT_YELLOW
        faces, chances = paint.rows(inner, len(state.faces), len(state.chances), gap=8)
        for odds, line in zip(state.faces, paint.grid(faces, 1, len(state.faces)), strict=True):
            if odds.face == state.rolled:
                paint.box(painter, paint.grown(line, 6, 0), 8, highlight, paint.pen(ink, 1.5))
            side = min(30, line.height() - 3)
            draw_face(
                painter, QRectF(line.left(), line.center().y() - side / 2, side, side), odds.face
            )
            paint.write(
                painter, line.adjusted(side + 10, 0, 0, 0), odds.words, ink, align=paint.LEFT
            )
        paint.box(painter, QRectF(inner.left(), chances.top() - 5, inner.width(), 2), 1, ink)
        lines = paint.grid(chances, 1, len(state.chances))
        for (words, fraction), line in zip(state.chances, lines, strict=True):
            label, value = paint.columns(line, 3, 2)
            paint.write(painter, label, words, ink, align=paint.LEFT)
            paint.write(painter, value, fraction, ink, 26, bold=True, align=paint.RIGHT)
