"""Draw the histograms of the rolls, and the odds of the next roll."""

from collections.abc import Sequence

from PySide6.QtCore import QLineF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from igroteka.models.ludo import Colour, Player
from igroteka.models.ludo.board import FACES
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import BRONZE, CORNFLOWER, LIGHT_YELLOW
from igroteka.views.ludo import turn_wording
from igroteka.views.ludo.colours import INKS, card_surface
from igroteka.views.ludo.die import draw_face
from igroteka.views.ludo.picture import NextRollOdds
from igroteka.views.ludo.shapes import draw_card
from igroteka.views.scene.part import Part
from igroteka.views.theme import Theme
from igroteka.views.widgets.illustration import Illustration
from igroteka.views.wording.text import number, tr

_GAP = 22


def _draw_histogram(
    painter: QPainter, rect: QRectF, tally: Sequence[int], ink: paint.Ink, bars: paint.Ink
) -> None:
    """Draw a bar for each face, and a dashed line at the count that a fair die would give."""
    fair = sum(tally) / len(tally)
    plot = rect.adjusted(0, 26, 0, -34)
    scale = plot.height() / max(1, *tally)
    for face, count, column in zip(FACES, tally, paint.grid(rect, len(FACES), 1), strict=True):
        height = count * scale
        bar = QRectF(column.left() + 6, plot.bottom() - height, column.width() - 12, height)
        paint.box(painter, bar, 3, bars)
        label = QRectF(column.left(), rect.top(), column.width(), 24)
        paint.write(painter, label, number(count), ink, bold=True)
        draw_face(painter, QRectF(column.center().x() - 14, plot.bottom() + 5, 28, 28), face)
    level = plot.bottom() - fair * scale
    painter.setPen(paint.pen(ink, 3, Qt.PenStyle.DashLine))
    painter.drawLine(QLineF(plot.left(), level, plot.right(), level))


def _fair_share(tally: Sequence[int]) -> str:
    return tr("Expected count: {count}").format(count=number(sum(tally) / len(tally), 1))


class HistogramCard(Part[tuple[int, ...]]):
    def draw(self, painter: QPainter, rect: QRectF, state: tuple[int, ...]) -> None:
        draw_card(painter, rect, self.theme)
        inner, ink = paint.grown(rect, -12, -6), card_surface(self.theme).ink
        title = QRectF(inner.left(), inner.top(), inner.width(), 28)
        paint.write(painter, title, _fair_share(state), ink)
        _draw_histogram(painter, inner.adjusted(0, 30, 0, 0), state, ink, CORNFLOWER)


class OddsCard(Part[NextRollOdds]):
    def draw(self, painter: QPainter, rect: QRectF, state: NextRollOdds) -> None:
        draw_card(painter, rect, self.theme)
        inner, ink = paint.grown(rect, -14, -8), card_surface(self.theme).ink
        highlight = BRONZE if self.theme is Theme.DARK else LIGHT_YELLOW
        chances = turn_wording.next_roll_chances(state.game)
        above, below = paint.rows(inner, len(FACES), len(chances), gap=8)
        for face, line in zip(FACES, paint.grid(above, 1, len(FACES)), strict=True):
            if face == state.rolled:
                paint.box(painter, paint.grown(line, 6, 0), 8, highlight, paint.pen(ink, 1.5))
            die, label = paint.columns(line, min(30, line.height() - 3), None, gap=10)
            draw_face(painter, paint.inside(die, 1), face)
            allowed = turn_wording.face_allows(state.game.roll(face))
            paint.write(painter, label, allowed, ink, align=paint.LEFT)
        paint.box(painter, QRectF(inner.left(), below.top() - 5, inner.width(), 2), 1, ink)
        lines = paint.grid(below, 1, len(chances))
        for (words, fraction), line in zip(chances.items(), lines, strict=True):
            label, value = paint.columns(line, 3, 2)
            paint.write(painter, label, words, ink, align=paint.LEFT)
            paint.write(painter, value, fraction, ink, 26, bold=True, align=paint.RIGHT)


class RollsView(Illustration):
    """A roll repaints only that player's histogram, because all four take half a frame."""

    _players: Sequence[tuple[str, Colour, Sequence[int]]] = ()

    def show_rolls(self, names: Sequence[str], players: Sequence[Player]) -> None:
        named = [(name, each.colour, each.tally) for name, each in zip(names, players, strict=True)]
        before, self._players = self._players, named
        if len(before) != len(players):
            self.show_drawing(self._draw, QSizeF(400, 160 * len(players)))
        else:
            for old, new, row in zip(before, named, self._rows(self.canvas), strict=True):
                if old != new:
                    self.update_part(paint.grown(row, _GAP / 4))
        said = (f"{who}: {', '.join(map(str, n))}. {_fair_share(n)}" for who, _, n in named)
        self.setAccessibleDescription("; ".join(said))

    def _rows(self, rect: QRectF) -> list[QRectF]:
        count = len(self._players)
        used = QRectF(0, 0, rect.width(), min(rect.height(), 220 * count))
        return paint.grid(used, 1, count, _GAP)

    def _draw(self, painter: QPainter, rect: QRectF) -> None:
        ink = Theme.of(self).colours.text
        for (name, colour, tally), row in zip(self._players, self._rows(rect), strict=True):
            if row.intersects(painter.clipBoundingRect()):
                who, fair = paint.columns(QRectF(0, row.top(), row.width(), 26), 2, 3, gap=8)
                paint.write(painter, who, name, ink, bold=True, align=paint.LEFT)
                paint.write(painter, fair, _fair_share(tally), ink, align=paint.RIGHT)
                _draw_histogram(painter, row.adjusted(0, 26, 0, 0), tally, ink, INKS[colour].main)
