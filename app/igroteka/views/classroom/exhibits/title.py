"""Show the class a calm title while the teacher is in a menu."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.inks import Inks
from igroteka.views.widgets import icons


@dataclass(frozen=True)
class TitleExhibit:
    title: str

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        emblem, words = paint.rows(paint.at_most(rect, 1000, 380), 170, None, gap=10)
        icons.draw(painter, paint.inside(emblem, 1), "igroteka", inks.text)
        paint.write(painter, words, self.title, inks.text, 72, bold=True, wrap=True)

    def sentences(self) -> Sequence[str]:
        return (self.title,)
