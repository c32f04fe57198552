"""A lesson's tile shows its topic, and the classes that have had it."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.inks import Inks
from igroteka.views.wording.text import one_line_each, tr

LINE = 25
_TICK, _FOR_A_COUNT = 24, 56
_LONGEST_CLASS = 12


class TileFacts(NamedTuple):
    topic: str = ""
    classes: tuple[str, ...] = ()
    """These are the names of the classes that have had the lesson, the latest first."""

    @property
    def spoken(self) -> list[str]:
        had = tr("Taught to {classes}").format(classes=", ".join(self.classes))
        return [self.topic] * bool(self.topic) + [had] * bool(self.classes)


def draw_last_line(
    painter: QPainter, rect: QRectF, caption: str, classes: tuple[str, ...], inks: Inks
) -> None:
    """Write the caption, and after a tick the classes that fit and the number of the rest."""
    if classes:
        taken = min(_width(caption) + 10, rect.width() - _FOR_A_COUNT) if caption else 0
        names = one_line_each(classes, _LONGEST_CLASS)
        count = 0
        while (
            count < len(names) and _width(_listed(names, count + 1)) <= rect.width() - taken - _TICK
        ):
            count += 1
        listed = _listed(names, count)
        rect, tick, words = paint.columns(rect, taken, _TICK, None)
        x, y = tick.left(), tick.center().y()
        paint.polyline(painter, paint.pen(inks.bar, 3), (x + 3, y), (x + 8, y + 6), (x + 18, y - 7))
        paint.write(painter, words, listed, inks.muted, align=paint.LEFT)
    paint.write(painter, rect, caption, inks.muted, align=paint.LEFT, among=())


def _listed(names: list[str], count: int) -> str:
    rest = len(names) - count
    if not count:
        return str(rest)
    return ", ".join(names[:count]) + (f" +{rest}" if rest else "")


def _width(text: str) -> float:
    return lettering.width(text) * lettering.SMALLEST_TEXT + 2
