"""These parts show the prompt, the round's count, the offers and the teams."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.views.deal.colours import CELL_EDGE
from igroteka.views.deal.picture import TeamState
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import GOLD, NAVY, NIGHT, PALE_BLUE, WHITE
from igroteka.views.scene.caption import Caption
from igroteka.views.scene.part import Part


class Headline(Caption):
    ink, size, bold = GOLD, 40, True


class Detail(Caption):
    ink, size = WHITE, 26


class CountState(NamedTuple):
    total: int
    left: int


class Count(Part[CountState]):
    """This shows a lamp for each briefcase that the round opens."""

    bleed = 0

    @staticmethod
    def place_in(room: QRectF, lamps: int) -> QRectF:
        pitch = min(40, room.width() / lamps)
        return paint.around(room.center(), pitch * lamps, pitch)

    def draw(self, painter: QPainter, rect: QRectF, state: CountState) -> None:
        radius, rim = rect.height() * 0.28, paint.pen(GOLD, 2)
        for index, place in enumerate(paint.grid(rect, state.total, 1)):
            lit = index >= state.total - state.left
            paint.disc(painter, place.center(), radius, GOLD if lit else None, rim)


class OffersState(NamedTuple):
    title: str
    rounds: int
    amounts: tuple[str, ...]
    dealt: frozenset[int]


class _Table(NamedTuple):
    """This is one possible arrangement of the offers in rows and columns."""

    across: int
    numbered: bool
    bold: bool

    def cells(self, rect: QRectF, count: int) -> list[QRectF]:
        down = max(3, -(-count // self.across))
        rows = paint.grid(rect, 1, down, gap=4 if down == 3 else 2)
        return [cell for row in rows for cell in paint.grid(row, self.across, 1, gap=8)]

    def text_size(self, rect: QRectF, amounts: dict[int, str]) -> int:
        """Return the largest text size at which each round's amount fits its cell."""
        cell = self.cells(rect, len(amounts))[0]
        widest = max(
            (lettering.width(each, bold=self.bold) for each in amounts.values()), default=1
        )
        if self.numbered:
            widest += _tab_width(max(amounts, default=1))
        return int(min(24, cell.height() - 2, (cell.width() - 7) / widest))


def _tab_width(number: int) -> float:
    """Return the width of a round's number, in text heights."""
    return lettering.width(str(number), bold=True) + 0.3


class Offers(Part[OffersState]):
    """This shows each round's offer, or the latest nine on a board with more rounds."""

    PLACES = 9
    # The best first. Longer amounts cost the bold type, then the rounds' numbers, then a column.
    TABLES = (
        _Table(3, numbered=True, bold=True),
        _Table(3, numbered=True, bold=False),
        _Table(3, numbered=False, bold=False),
        _Table(2, numbered=True, bold=False),
        _Table(2, numbered=False, bold=False),
        _Table(1, numbered=True, bold=False),
    )

    def draw(self, painter: QPainter, rect: QRectF, state: OffersState) -> None:
        title, area = paint.rows(rect, 1, 4, gap=2)
        paint.write(painter, title, state.title, PALE_BLUE, align=paint.LEFT)
        first = max(0, len(state.amounts) - self.PLACES) + 1
        amounts = dict(enumerate(state.amounts[first - 1 :], first))
        table = max(
            self.TABLES,
            key=lambda each: min(lettering.SMALLEST_TEXT, each.text_size(area, amounts)),
        )
        size, cells = table.text_size(area, amounts), table.cells(area, len(amounts))
        for number, cell in zip(range(first, state.rounds + 1), cells, strict=False):
            if number not in amounts:
                paint.box(painter, cell, 8, None, paint.pen(paint.faded(WHITE, 0.18), 1.5))
                continue
            fill, ink = (GOLD, NIGHT) if number in state.dealt else (NAVY, WHITE)
            paint.box(painter, cell, 8, fill, paint.pen(CELL_EDGE, 1.5))
            if table.numbered:
                # In reversed colours, so that it is never read as a digit of the amount before it.
                wide = _tab_width(max(amounts)) * size
                tab, cell = paint.columns(cell, wide, cell.width() - wide)
                paint.box(painter, tab, 8, NIGHT if number in state.dealt else PALE_BLUE)
                paint.write(
                    painter,
                    tab,
                    str(number),
                    fill if number in state.dealt else NIGHT,
                    size,
                    bold=True,
                )
            text = paint.grown(cell, -3, 0)
            paint.write(painter, text, amounts[number], ink, size, bold=table.bold)


class Teams(Part[tuple[TeamState, ...]]):
    ACROSS = 4

    @classmethod
    def cells(cls, rect: QRectF, count: int) -> list[QRectF]:
        down = -(-count // cls.ACROSS)
        return paint.grid(rect, -(-count // down), down, gap=6)[:count]

    def draw(self, painter: QPainter, rect: QRectF, state: tuple[TeamState, ...]) -> None:
        cells = self.cells(rect, len(state))
        names = tuple(team.name for team in state)
        for team, cell in zip(state, cells, strict=False):
            fill, ink = (WHITE, NIGHT) if team.answers_now else (NAVY, WHITE)
            fill, ink = (GOLD, NIGHT) if team.has_dealt else (fill, ink)
            paint.box(painter, cell, 10, fill, paint.pen(CELL_EDGE, 1.5))
            name, status = paint.rows(paint.grown(cell, -4, -1), 1, 1)
            paint.write(painter, name, team.name, ink, bold=True, among=names)
            paint.write(painter, status, team.status, ink)
