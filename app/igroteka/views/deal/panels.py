"""These parts show the prompt, the round's count, the offers and the card over the stage."""

from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.views.deal.colours import CELL_EDGE
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.inks import DARK
from igroteka.views.drawing.palette import DARK_NAVY, GOLD, NAVY, NIGHT, PALE_BLUE, WHITE
from igroteka.views.drawing.table import Table
from igroteka.views.scene.part import Part
from igroteka.views.wording.text import tr

_INKS = DARK._replace(card=NAVY, line=CELL_EDGE, text=WHITE, lit=GOLD, on_lit=NIGHT)
_MOST_OFFERS = 9


class Caption(Part[str]):
    """The text is centred. New words repaint only what they and the old ones cover."""

    ink: str
    size: int
    bold = False

    def extent(self, rect: QRectF, state: str) -> QRectF:
        taken = lettering.fit(state, rect.size(), self._size_in(rect), bold=self.bold).size
        return paint.grown(paint.around(rect.center(), taken.width(), taken.height()), self.bleed)

    def draw(self, painter: QPainter, rect: QRectF, state: str) -> None:
        paint.write(painter, rect, state, self.ink, self._size_in(rect), bold=self.bold)

    def _size_in(self, rect: QRectF) -> int:
        return max(lettering.SMALLEST_TEXT, min(self.size, round(rect.height() * 0.9)))


class Headline(Caption):
    ink, size, bold = GOLD, 40, True


class Detail(Caption):
    ink, size = WHITE, 26


class Amount(Caption):
    ink, size, bold = GOLD, 76, True
    cached = False  # It changes with every frame while it counts up.


class CardPanel(Part[bool]):
    """This is the empty card. It is a part of its own so that it is painted only once."""

    def draw(self, painter: QPainter, rect: QRectF, state: bool) -> None:
        paint.shadow(painter, rect, 20)
        paint.plate(painter, rect, 20, DARK_NAVY, NIGHT, GOLD, 2.5)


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
    rounds: int
    amounts: tuple[str, ...]
    dealt: frozenset[int]


class Offers(Part[OffersState]):
    """This shows each round's offer, or the latest nine on a board with more rounds."""

    def draw(self, painter: QPainter, rect: QRectF, state: OffersState) -> None:
        title, area = paint.rows(rect, 1, 4, gap=2)
        paint.write(painter, title, tr("The banker’s offers"), PALE_BLUE, align=paint.LEFT)
        # The best first. Longer amounts cost the rounds' numbers, and then a column.
        tables = (_offers(state, across, columns) for across in (3, 2, 1) for columns in ((), (1,)))
        table = max(tables, key=lambda each: min(lettering.SMALLEST_TEXT, each.text_size(area)))
        table.draw(painter, area, _INKS)


def _offers(state: OffersState, across: int, essential: tuple[int, ...]) -> Table:
    """Return the offers as a table, with an empty row for each later round that has room."""
    skipped = max(0, len(state.amounts) - _MOST_OFFERS)
    down = max(3, -(-(len(state.amounts) - skipped) // across))
    numbers = range(skipped + 1, state.rounds + 1)[: across * down]
    rows = tuple(zip_longest(map(str, numbers), state.amounts[skipped:], fillvalue=""))
    return Table((), rows, frozenset(each - skipped - 1 for each in state.dealt), essential, across)
