"""Show the ending of a game of teams: a row for each team, or for each prize in a crowd."""

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from igroteka.views.deal.picture import EndingLine, Rank
from igroteka.views.deal.tiles import draw_figure
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import AMBER, GOLD, LIGHT_YELLOW, NAVY, NIGHT, PALE_BLUE, WHITE
from igroteka.views.scene.part import Part
from igroteka.views.wording.abridging import abridge

_GAP, _PADDING = 4, 6
_TRIES = ((36, 40), (30, 40), (26, 40), (22, 40), (22, 16), (22, 13), (22, 11), (22, 9))
"""These pairs of a text size and a longest name, in letters, are tried in this order."""


class Order(Part[tuple[EndingLine, ...]]):
    """This lists the teams, from the largest prize down."""

    def draw(self, painter: QPainter, rect: QRectF, state: tuple[EndingLine, ...]) -> None:
        inner = paint.at_most(rect, height=104 * len(state))
        rows = paint.grid(inner, 1, len(state), gap=5 if len(state) < 7 else 3)
        size = max(22, min(48, rows[0].height() * 0.6))
        name_size = max(22, size * 0.65)
        room = rect.width() - 34
        values = max(lettering.width(line.value, bold=True) for line in state)
        # Long amounts take room from the names, which can be abridged.
        for_names = max(room * 0.35, room - values * max(22, min(size, room * 0.55 / values)) - 1)
        for line, row in zip(state, rows, strict=True):
            paint.box(painter, row, 12, GOLD if line.wins else NAVY)
            name, value = paint.columns(paint.grown(row, -12, 0), for_names, None, gap=10)
            pale, bright = (NIGHT, NIGHT) if line.wins else (PALE_BLUE, WHITE)
            paint.write(
                painter, name, line.name, pale, name_size, align=paint.LEFT, among=line.rivals
            )
            fitting = max(22, min(size, int(value.width() / values)))
            paint.write(painter, value, line.value, bright, fitting, bold=True, align=paint.RIGHT)


class Ranking(Part[tuple[Rank, ...]]):
    def draw(self, painter: QPainter, rect: QRectF, state: tuple[Rank, ...]) -> None:
        widest = max(lettering.width(rank.prize, bold=True) for rank in state)
        prize_size = max(22, min(36, int(rect.width() * 0.22 / widest)))
        for_prize = min(widest * prize_size + 2, rect.width() * 0.4)
        weights = (56, rect.width() - for_prize - 56 - 40, for_prize)
        size, texts, heights = _setting(state, QSizeF(weights[1], rect.height()))
        spare = rect.height() - sum(heights) - _GAP * (len(state) - 1)
        heights = [height + max(0, min(44, spare / len(state))) for height in heights]
        high = sum(heights) + _GAP * (len(state) - 1)
        rows = paint.rows(paint.at_most(rect, height=high), *heights, gap=_GAP)
        for rank, text, row in zip(state, texts, rows, strict=True):
            wins = rank.place == 1
            fill = paint.gradient(row, LIGHT_YELLOW, AMBER) if wins else NAVY
            paint.box(painter, row, min(12, row.height() / 4), fill)
            place, names, prize = paint.columns(paint.grown(row, -10, 0), *weights, gap=10)
            ink, accent = (NIGHT, NIGHT) if wins else (WHITE, GOLD)
            paint.write(painter, place, f"{rank.place}.", accent, prize_size, bold=True)
            if not rank.names:
                names, figures = paint.columns(names, 2, 3)
                _draw_figures(painter, figures, rank.size, NIGHT if wins else PALE_BLUE)
            paint.write(painter, names, text, ink, size, align=paint.LEFT, wrap=True)
            paint.write(
                painter, prize, rank.prize, accent, prize_size, bold=True, align=paint.RIGHT
            )


def _setting(ranks: tuple[Rank, ...], room: QSizeF) -> tuple[int, list[str], list[float]]:
    """Return the text size, the rows' words and their least heights, abridging names if needed."""
    everybody = [name for rank in ranks for name in rank.names]
    column = QSizeF(room.width(), 10 * room.height())
    for size, letters in _TRIES:
        texts = [_listed(rank.names, everybody, letters) or rank.size_in_words for rank in ranks]
        heights = [
            lettering.fit(text, column, size, wrap=True).size.height() + _PADDING for text in texts
        ]
        if sum(heights) + _GAP * (len(ranks) - 1) <= room.height():
            break
    return size, texts, heights


def _listed(names: tuple[str, ...], everybody: list[str], letters: int) -> str:
    short = (abridge(name, everybody, lambda text: len(text) <= letters) for name in names)
    return ", ".join(name.replace(" ", "\N{NO-BREAK SPACE}") for name in short)


def _draw_figures(painter: QPainter, rect: QRectF, count: int, ink: str) -> None:
    down = 2 if count > 16 else 1
    across = max(16, -(-count // down))
    area = paint.around(rect.center(), rect.width(), min(rect.height() - 4, 34 * down))
    for cell in paint.grid(area, across, down)[:count]:
        draw_figure(painter, cell, ink)
