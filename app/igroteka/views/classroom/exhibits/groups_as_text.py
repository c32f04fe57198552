"""List who dealt in which round as running text, when a card for each group would not fit."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.views.classroom.exhibits.tiles import Style, Tile, draw_tile
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.inks import Inks
from igroteka.views.drawing.lettering import SMALLEST_TEXT

_LINE, _SPACE, _PADDING = 29, 8, 16


class GroupsAsText(NamedTuple):
    """The places of the words are measured from the top left corner."""

    titles: list[tuple[QRectF, Tile]]
    names: list[tuple[QRectF, str]]

    @classmethod
    def of(cls, groups: Sequence[tuple[Tile, Sequence[str]]], width: float) -> "GroupsAsText":
        call, left, top = cls([], []), 0.0, 0.0
        for title, names in groups:
            lead = lettering.width(title.text, bold=True) * SMALLEST_TEXT + _PADDING + _SPACE
            for index, name in enumerate(names):
                text = name if index == len(names) - 1 else f"{name},"
                length = min(width - lead, lettering.width(text) * SMALLEST_TEXT + 1)
                # A title never ends a line.
                if left + (0 if index else lead) + length > width:
                    left, top = 0, top + _LINE
                if not index:
                    call.titles.append((QRectF(left, top + 2, lead - _SPACE, _LINE - 4), title))
                    left += lead
                call.names.append((QRectF(left, top, length, _LINE), text))
                left += length + _SPACE
            left += _SPACE
        return call

    @property
    def height(self) -> float:
        return self.names[-1][0].bottom()

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        for place, title in self.titles:
            draw_tile(painter, place.translated(rect.topLeft()), title, SMALLEST_TEXT, inks)
        for place, name in self.names:
            paint.write(painter, place.translated(rect.topLeft()), name, inks.text)


def title_tile(text: str, *, lit: bool) -> Tile:
    return Tile(text, Style.LIT if lit else Style.SOLID)
