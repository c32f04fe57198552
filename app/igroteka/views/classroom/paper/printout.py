"""A printout is one document, which the preview, the printer and the PDF all draw."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.views.classroom.paper.document import A4, BODY, Document
from igroteka.views.classroom.paper.parts import BLACK, TINY, Group, Paragraph, Part, RuledTable
from igroteka.views.drawing import painting as paint
from igroteka.views.wording.text import tr

_GROWTHS = (0, 0.3, 0.6, 1, 1.5, 2, 2.5, 3)
"""Room to write in grows by one of these multiples of its stretch."""
_FOOTER = QRectF(BODY.left(), BODY.bottom() + 24, BODY.width(), 40)


class Printout:
    """It takes as few sheets as it can, and gives what is left of them to the room to write in."""

    def __init__(self, title: str, parts: Sequence[Group | RuledTable]) -> None:
        self.title = title
        self._document, _ = _lay_out(parts, _growths(parts))
        self.page_count = self._document.pageCount()

    def draw(self, number: int, painter: QPainter, rect: QRectF) -> None:
        """Draw the page with that number, from 0, as large as fits."""
        paper = paint.inside(rect, A4.width() / A4.height())
        painter.save()
        painter.translate(paper.topLeft())
        painter.scale(paper.width() / A4.width(), paper.width() / A4.width())
        top = number * A4.height()
        painter.translate(0, -top)
        self._document.drawContents(painter, QRectF(0, top, A4.width(), A4.height()))
        left, right = paint.columns(_FOOTER.translated(0, top), 5, 1)
        paint.write(
            painter, left, tr("Igroteka") + f" · {self.title}", BLACK, TINY, align=paint.LEFT
        )
        if self.page_count > 1:
            paint.write(painter, right, self.page_name(number), BLACK, TINY, align=paint.RIGHT)
        painter.restore()

    def page_name(self, number: int) -> str:
        return tr("Page {page} of {pages}").format(page=number + 1, pages=self.page_count)


def _lay_out(
    parts: Sequence[Group | RuledTable], growths: Sequence[float]
) -> tuple[Document, list[QRectF]]:
    document = Document()
    return document, [document.append(*each) for each in zip(parts, growths, strict=True)]


def _growths(parts: Sequence[Group | RuledTable]) -> list[float]:
    """Return how many times its stretch each part can grow without costing a sheet of paper."""
    if not any(map(_stretch, parts)):
        return [0] * len(parts)

    @cache
    def areas_at(growth: float) -> list[QRectF]:
        return _lay_out(parts, [growth] * len(parts))[1]

    def sheets(growth: float) -> int:
        return _page_at(areas_at(growth)[-1].bottom()) // 2 + 1

    common = _GROWTHS[bisect_right(_GROWTHS, sheets(0), lo=1, key=sheets) - 1]
    areas = areas_at(common)
    pages = [_page_at(area.bottom()) for area in areas]
    growths = []
    for page in pages:
        on_page = [index for index, each in enumerate(pages) if each == page]
        spare = BODY.bottom() - areas[on_page[-1]].bottom() % A4.height() - 10
        stretch = sum(_stretch(parts[index]) for index in on_page)
        growths.append(min(_GROWTHS[-1], common + max(0, spare) / (stretch or 1)))
    return growths


def _stretch(part: Part) -> float:
    if isinstance(part, Group):
        return sum(map(_stretch, part.parts))
    return 0 if isinstance(part, Paragraph) else part.stretch


def _page_at(y: float) -> int:
    return int(y // A4.height())
