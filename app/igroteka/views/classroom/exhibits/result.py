"""The card under an exhibit names a figure, and shows the working that leads to it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.views.classroom.exhibits.tiles import Tiles
from igroteka.views.drawing import formula, lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import draw_card
from igroteka.views.drawing.formula import Formula
from igroteka.views.drawing.inks import Inks

GAP = 10
_LOW, _HIGH = 96, 150
_AMPLE_TEXT = 28


class Result(NamedTuple):
    name: str
    forms: Sequence[Formula]
    """These ways to write the working go from the fullest to the shortest."""
    remark: str = ""
    given: str = ""
    """This figure of the question stays in sight, under the name."""

    def calculation(self) -> str:
        return f"{self.name}: {formula.spoken(self.forms[0])}"

    def sentences(self) -> list[str]:
        return [self.calculation(), *filter(None, [self.remark])]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        draw_card(painter, rect, inks)
        inner = paint.grown(rect, -16, -5)
        longest = max(lettering.width(word, bold=True) for word in self.name.split(" "))
        widest_given = max(map(lettering.width, self.given.split(" "))) * lettering.SMALLEST_TEXT
        width = max(min(inner.width() * 0.24, max(longest * 32 + 4, 150)), widest_given + 4)
        words, box = paint.columns(inner, width, inner.width() - width - 2 * GAP, gap=2 * GAP)
        if self.given:
            words, given = paint.rows(words, None, 50)
            paint.write(painter, given, self.given, inks.accent, 26)
        paint.write(painter, words, self.name, inks.text, 32, bold=True, wrap=True)
        if self.remark:
            box, remark = paint.rows(box, None, 30)
            paint.write(painter, remark, self.remark, inks.muted, 26)
        form = max(self.forms, key=lambda form: formula.size_in(box, form, _AMPLE_TEXT, bold=True))
        formula.write(painter, box, form, inks.accent, 60, bold=True)


@dataclass(frozen=True)
class WorkedExhibit:
    """This shows amounts as tiles, over a card with the figure that is worked out from them."""

    tiles: Tiles
    result: Result

    def sentences(self) -> Sequence[str]:
        return ["; ".join(tile.text for tile in self.tiles.tiles), *self.result.sentences()]

    def calculation(self) -> str:
        return self.result.calculation()

    def places(self, rect: QRectF) -> list[QRectF]:
        """Return the places of the tiles and of the card, which is as high as they can spare."""
        for height in (_HIGH, (_LOW + _HIGH) / 2, _LOW):
            above, card = paint.rows(rect, None, height, gap=GAP)
            if self.tiles.size_in(above) >= _AMPLE_TEXT:
                break
        return [above, card]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        above, card = self.places(rect)
        self.tiles.draw(painter, above, inks)
        self.result.draw(painter, card, inks)
