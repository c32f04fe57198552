"""Show a histogram of each player's rolls, one under the other."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from igroteka.models.ludo import Colour
from igroteka.views.drawing import painting as paint
from igroteka.views.ludo.charts import draw_histogram, fair_share
from igroteka.views.ludo.inks import INKS
from igroteka.views.theme import Look
from igroteka.views.widgets.illustration import Illustration

_GAP = 22


class Rolls(NamedTuple):
    name: str
    colour: Colour
    tally: Sequence[int]


class RollsView(Illustration):
    """A roll repaints only that player's histogram, because all four take half a frame."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self._players: Sequence[Rolls] = ()

    def show_rolls(self, players: Sequence[Rolls]) -> None:
        before, self._players = self._players, players
        if len(before) != len(players):
            self.show_drawing(self._draw, QSizeF(400, 160 * len(players)))
        else:
            for old, new, row in zip(before, players, self._rows(self.canvas), strict=True):
                if old != new:
                    self.update_part(paint.grown(row, _GAP / 4))
        self.setAccessibleDescription("; ".join(map(_in_words, players)))

    def _rows(self, rect: QRectF) -> list[QRectF]:
        count = len(self._players)
        used = QRectF(0, 0, rect.width(), min(rect.height(), 220 * count))
        return paint.grid(used, 1, count, _GAP)

    def _draw(self, painter: QPainter, rect: QRectF) -> None:
        ink = Look.of(self).colours.text
        for player, row in zip(self._players, self._rows(rect), strict=True):
            if row.intersects(painter.clipBoundingRect()):
                who, fair = paint.columns(QRectF(0, row.top(), row.width(), 26), 2, 3, gap=8)
                paint.write(painter, who, player.name, ink, bold=True, align=paint.LEFT)
                paint.write(painter, fair, fair_share(player.tally), ink, align=paint.RIGHT)
                bars = row.adjusted(0, 26, 0, 0)
                draw_histogram(painter, bars, player.tally, ink, INKS[player.colour].main)


def _in_words(player: Rolls) -> str:
    return f"{player.name}: {', '.join(map(str, player.tally))}. {fair_share(player.tally)}"
