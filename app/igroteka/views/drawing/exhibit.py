"""What stands on the blackboard, and the inks that it is drawn with."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.views.drawing import painting as paint
from igroteka.views.theme import Look


class Inks(NamedTuple):
    """`text`, `muted` and `accent` have a contrast of 7:1 on `ground` and on `card`."""

    ground: str
    card: str
    line: str
    text: str
    muted: str
    accent: str
    """For exact values and answers."""
    lit: str
    """The fill of what belongs to the event."""
    on_lit: str
    bar: str
    earlier: tuple[str, ...]
    """For the runs that are kept beside the new one."""

    @classmethod
    def of(cls, look: Look) -> "Inks":
        return {Look.LIGHT: _LIGHT, Look.DARK: _DARK, Look.CONTRAST: _CONTRAST}[look]


_LIGHT = Inks(
    "#f6efe2", "#fffdf8", "#a89a83", "#2a211a", "#54483d", "#8c1330",
    "#ffc93c", "#1f1500", "#3566b5", ("#8a7f72", "#2c9c74", "#a565c9"),
)  # fmt: skip
_DARK = Inks(
    "#171b29", "#232839", "#646d8f", "#eef0f7", "#bcc2d4", "#7fe9ff",
    "#ffd256", "#1a1400", "#5f8fe0", ("#9aa0b4", "#4fcf8b", "#d39bf2"),
)  # fmt: skip
_CONTRAST = Inks(
    "#000000", "#161a26", "#9aa3bd", "#ffffff", "#d6d9e3", "#7fe9ff",
    "#ffe14d", "#000000", "#6ea1f7", ("#b9bdc9", "#5fe39d", "#e0aaff"),
)  # fmt: skip


class Exhibit(Protocol):
    """A frozen value that draws itself. It is painted again only when it is no longer equal.

    It translates its words as it draws, and gets about 920 × 490 units or more.
    """

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None: ...

    def sentences(self) -> Sequence[str]:
        """All that it shows, for a screen reader."""


@dataclass(frozen=True)
class Notice:
    """Words in place of a picture, such as why that is too large to read."""

    headline: str
    text: str = ""

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        card = paint.around(rect.center(), min(rect.width(), 900), min(rect.height(), 340))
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
