"""These exhibits show a few lines of arithmetic, or put a caption under another exhibit."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.views.drawing import formula
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import Exhibit, draw_card
from igroteka.views.drawing.formula import Stacked
from igroteka.views.drawing.inks import Inks

_LONG_CAPTION = 70


class Calculated(Exhibit, Protocol):
    def calculation(self) -> str:
        """Return the one line of arithmetic that gives the exhibit's result."""


class WorkingLine(NamedTuple):
    words: str
    working: tuple[str | Stacked, ...]


@dataclass(frozen=True)
class WorkingLines:
    lines: tuple[WorkingLine, ...]
    has_result: bool = True
    """The last line is the result, and is lit."""

    def sentences(self) -> Sequence[str]:
        return [f"{line.words}: {formula.spoken(line.working)}" for line in self.lines]

    def calculation(self) -> str:
        return self.sentences()[-1]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        count = len(self.lines)
        used = paint.at_most(rect, 1000, 170 * count)
        for line, row in zip(self.lines, paint.grid(used, 1, count, 10), strict=True):
            is_last = self.has_result and line is self.lines[-1]
            draw_card(painter, row, inks, lit=is_last)
            ink = inks.on_lit if is_last else inks.text
            words, working = paint.columns(paint.grown(row, -20, -8), 1, 1, gap=16)
            paint.write(painter, words, line.words, ink, 34, wrap=True, align=paint.LEFT)
            formula.write(painter, working, line.working, ink, 56, bold=True)


@dataclass(frozen=True)
class Captioned:
    exhibit: Exhibit
    caption: str

    def sentences(self) -> Sequence[str]:
        return [self.caption, *self.exhibit.sentences()]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        high = 32 if len(self.caption) < _LONG_CAPTION else 76
        above, below = paint.rows(rect, None, high)
        self.exhibit.draw(painter, above, inks)
        paint.write(painter, below, self.caption, inks.text, 26)
