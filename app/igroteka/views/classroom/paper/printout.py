"""A printout is one document, which the preview, the printer and the PDF all draw."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import repeat

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPainterStateGuard

from igroteka.views.classroom.paper.document import A4, BODY, Document
from igroteka.views.classroom.paper.parts import BLACK, TINY, Group, Paragraph, Part, RuledTable
from igroteka.views.drawing import painting as paint
from igroteka.views.wording.text import tr

_GROWTHS = (0, 0.3, 0.6, 1, 1.5, 2, 2.5, 3)
"""Room to write in grows by one of these multiples of its stretch."""
_ROUNDING = 10
"""This much of a page stays free, because Qt rounds the height of each row."""
_FOOTER = QRectF(BODY.left(), BODY.bottom() + 24, BODY.width(), 40)


class Printout:
    """A printout takes as few sheets as it can, and fills them with room to write in."""

    def __init__(self, title: str, parts: Sequence[Group | RuledTable]) -> None:
        self.title = title
        self._document, areas = _lay_out(parts, repeat(0))
        if any(area.height() > BODY.height() for area in areas):
            parts = [
                _in_smaller_text(part)
                if isinstance(part, Group) and area.height() > BODY.height()
                else part
                for part, area in zip(parts, areas, strict=True)
            ]
            self._document, areas = _lay_out(parts, repeat(0))
        if any(map(_stretch, parts)):
            self._document, _ = _lay_out(parts, _growths(parts, areas))
        self.page_count = self._document.pageCount()

    def draw(self, number: int, painter: QPainter, rect: QRectF) -> None:
        """Draw the page with that number, from 0, as large as fits."""
        paper = paint.inside(rect, A4.width() / A4.height())
        with QPainterStateGuard(painter):
            painter.translate(paper.topLeft())
            painter.scale(paper.width() / A4.width(), paper.width() / A4.width())
            self._document.draw_page(painter, number)
            left, right = paint.columns(_FOOTER, 5, 1)
            paint.write(
                painter, left, tr("Igroteka") + f" · {self.title}", BLACK, TINY, align=paint.LEFT
            )
            if self.page_count > 1:
                paint.write(painter, right, self.page_name(number), BLACK, TINY, align=paint.RIGHT)

    def page_name(self, number: int) -> str:
        return tr("Page {page} of {pages}").format(page=number + 1, pages=self.page_count)


def _lay_out(
    parts: Sequence[Group | RuledTable], growths: Iterable[float]
) -> tuple[Document, list[QRectF]]:
    """Return a document of the parts, and where each lies in it."""
    document = Document()
    return document, list(map(document.append, parts, growths))


def _growths(parts: Sequence[Group | RuledTable], tightest: list[QRectF]) -> list[float]:
    """Return how many times its stretch each part can grow without costing a sheet of paper.

    All parts first grow alike, and then those on each page share what is left of it.
    """

    @cache
    def areas_at(growth: float) -> list[QRectF]:
        return _lay_out(parts, repeat(growth))[1] if growth else tightest

    def sheets(growth: float) -> int:
        # The back of a sheet costs no paper.
        return _page_at(areas_at(growth)[-1].bottom()) // 2 + 1

    common = _GROWTHS[bisect_right(_GROWTHS, sheets(0), lo=1, key=sheets) - 1]
    areas = areas_at(common)
    pages = [_page_at(area.bottom()) for area in areas]
    growths = []
    for page in pages:
        on_page = [index for index, each in enumerate(pages) if each == page]
        spare = BODY.bottom() - areas[on_page[-1]].bottom() % A4.height() - _ROUNDING
        stretch = sum(_stretch(parts[index]) for index in on_page)
        growths.append(min(_GROWTHS[-1], common + max(0, spare) / (stretch or 1)))
    return growths


def _in_smaller_text(group: Group) -> Group:
    """Shrink the paragraphs enough for the longest notes, in wide letters, to fit on a page."""

    def smaller(part: Part) -> Part:
        if isinstance(part, Paragraph):
            return part._replace(size=round(part.size * 0.8))
        return _in_smaller_text(part) if isinstance(part, Group) else part

    return group._replace(parts=[smaller(part) for part in group.parts])


def _stretch(part: Part) -> float:
    if isinstance(part, Group):
        return sum(map(_stretch, part.parts))
    return 0 if isinstance(part, Paragraph) else part.stretch


def _page_at(y: float) -> int:
    return int(y // A4.height())
