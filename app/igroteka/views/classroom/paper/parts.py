"""A printout is made of paragraphs, figures, tables and blocks. Lengths are tenths of a mm."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt

from igroteka.views.classroom.questions.sheet_needs import SideFigure
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.inks import PAPER
from igroteka.views.widgets.illustration import Drawing

BLACK = PAPER.text
THIN, THICK = paint.pen(BLACK, 2), paint.pen(BLACK, 5)
TITLE, TEXT, SMALL, NOTE, TINY = 58, 36, 32, 30, 27
"""These are the sizes of text. A size of 36 is 10 points."""
WIDTH = 1820
"""A page is this wide between its margins."""


class Paragraph(NamedTuple):
    """The text is plain, and is never read as HTML. An empty paragraph takes no room."""

    text: str
    size: int = TEXT
    bold: bool = False


class VectorFigure(NamedTuple):
    """A figure is a vector drawing as wide as the text around it."""

    height: float
    draw: Drawing
    stretch: float = 0
    """The figure grows by up to three times this height where the pages have room to spare."""


class RuledColumn(NamedTuple):
    heading: str
    weight: float = 1
    align: Qt.AlignmentFlag = paint.CENTRE


class RuledTable(NamedTuple):
    """A ruled table may run over several pages, and repeats its headings on each."""

    columns: Sequence[RuledColumn]
    rows: Sequence[Sequence[str | Drawing]]
    heights: Sequence[float]
    stretch: float = 0


class Block(NamedTuple):
    """A block keeps its parts together on one page."""

    parts: Sequence["SheetPart"]
    left: SideFigure | None = None
    right: SideFigure | None = None
    is_framed: bool = False
    ends_page: bool = False
    is_side_by_side: bool = False
    """Its parts are blocks, and stand in columns of equal width."""


SheetPart = Paragraph | VectorFigure | RuledTable | Block


def heading(text: str) -> Paragraph:
    return Paragraph(text, SMALL, bold=True)
