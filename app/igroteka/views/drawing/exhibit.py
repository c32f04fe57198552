"""An exhibit is a picture that the blackboard shows to the class."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol, runtime_checkable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.inks import Inks


class Exhibit(Protocol):
    """An exhibit is a frozen value that draws itself, and is redrawn only when it changes.

    It translates its words as it draws, and gets about 920 × 490 units or more.
    """

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None: ...

    def sentences(self) -> Sequence[str]:
        """Return all that the exhibit shows, in words for a screen reader."""


@runtime_checkable
class TappableExhibit(Protocol):
    """Such an exhibit draws things that are the targets of a prompt's options."""

    def place_of(self, target: Any, rect: QRectF) -> QRectF: ...

    def pointing_at(self, target: object) -> Exhibit:
        """Return the exhibit with a ring around that target, if it has it."""


@dataclass(frozen=True)
class Notice:
    """A notice is a card with a few words, which stands in place of a picture."""

    headline: str
    text: str = ""

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        card = paint.at_most(rect, 900, 340)
        draw_card(painter, card, inks)
        above = below = paint.grown(card, -30, -20)
        if self.text:
            above, below = paint.rows(above, 2, 3)
        paint.write(painter, above, self.headline, inks.text, 40, bold=True, wrap=True)
        paint.write(painter, below, self.text, inks.muted, 32, wrap=True)

    def sentences(self) -> Sequence[str]:
        return (self.headline, self.text)


def draw_card(painter: QPainter, rect: QRectF, inks: Inks, *, lit: bool = False) -> None:
    radius = min(14, rect.height() / 5)
    paint.slab(painter, rect, radius, inks.lit if lit else inks.card, inks.line, 1.5)
