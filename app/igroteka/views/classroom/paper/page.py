"""A4 pages, and how blocks flow onto them. Lengths are tenths of a millimetre."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from igroteka.views.classroom.paper import pen
from igroteka.views.drawing import painting as paint
from igroteka.views.widgets.illustration import Drawing
from igroteka.views.wording.text import tr

A4 = QSizeF(2100, 2970)
BODY = QRectF(150, 130, 1820, 2640)
WIDTH = BODY.width()
GAP = 36
_MOST_STRETCH = 3
_FOOT = QRectF(BODY.left(), BODY.bottom() + 24, WIDTH, 40)


class Block(NamedTuple):
    """Something as wide as the page, which is never parted."""

    height: float
    draw: Drawing
    stretch: float = 0
    """Its share of a page's spare room, of which it takes at most a few times this much."""
    ends_page: bool = False


class Printout(NamedTuple):
    title: str
    pages: Sequence[Sequence[Block]]

    def draw(self, number: int, painter: QPainter, rect: QRectF) -> None:
        """The page with that number from 0, as large as fits."""
        paper = paint.inside(rect, A4.width() / A4.height())
        painter.save()
        painter.translate(paper.topLeft())
        painter.scale(paper.width() / A4.width(), paper.width() / A4.width())
        top = BODY.top()
        for block in self.pages[number]:
            block.draw(painter, QRectF(BODY.left(), top, WIDTH, block.height))
            top += block.height + GAP
        title, count = paint.columns(_FOOT, 5, 1)
        pen.write(painter, title, tr("Igroteka") + f" · {self.title}", pen.TINY, align=paint.LEFT)
        if len(self.pages) > 1:
            pen.write(painter, count, self.page_name(number), pen.TINY, align=paint.RIGHT)
        painter.restore()

    def page_name(self, number: int) -> str:
        return tr("Page {page} of {pages}").format(page=number + 1, pages=len(self.pages))


def flow(title: str, blocks: Sequence[Block]) -> Printout:
    """On as few sheets as can be, with the room that is left shared out among the blocks."""
    blocks = [_within_a_page(block) for block in blocks]
    fewest = len(_break(blocks, 0))
    # The back of a sheet costs no paper.
    allowed = fewest + fewest % 2 if any(block.stretch for block in blocks) else fewest
    tries = (_break(blocks, tenths / 10) for tenths in range(10 * _MOST_STRETCH, -1, -1))
    pages = next(each for each in tries if len(each) <= allowed)
    return Printout(title, [_stretched(page) for page in pages])


def stack(*blocks: Block, gap: float = 10) -> Block:
    """One block of those, from top to bottom."""
    height = sum(block.height for block in blocks) + gap * (len(blocks) - 1)
    return Block(height, partial(_draw_stack, blocks, gap), sum(each.stretch for each in blocks))


def text(words: str, width: float = WIDTH, size: int = pen.TEXT, *, bold: bool = False) -> Block:
    """A paragraph of plain text."""
    lines = pen.wrapped(words, width, size, bold=bold)
    return Block(
        len(lines) * size * pen.LEADING,
        lambda painter, rect: pen.write_lines(painter, rect, lines, size, bold=bold),
    )


def heading(words: str) -> Block:
    return text(words, size=pen.SMALL, bold=True)


def _draw_stack(blocks: Sequence[Block], gap: float, painter: QPainter, rect: QRectF) -> None:
    top = rect.top()
    for block in _stretched(blocks, rect.height(), gap):
        block.draw(painter, QRectF(rect.left(), top, rect.width(), block.height))
        top += block.height + gap


def _within_a_page(block: Block) -> Block:
    """Scaled down if it is higher than a page, as the longest notes in wide letters can be."""
    scale = BODY.height() / max(1, block.height)

    def draw(painter: QPainter, rect: QRectF) -> None:
        painter.save()
        painter.translate(rect.topLeft())
        painter.scale(scale, scale)
        block.draw(painter, QRectF(0, 0, rect.width(), block.height))
        painter.restore()

    return block if scale >= 1 else Block(BODY.height(), draw)


def _break(blocks: Sequence[Block], share: float) -> list[list[Block]]:
    """Into pages, if each block gets that share of its stretch."""
    pages: list[list[Block]] = []
    left = 0.0
    for block in blocks:
        height = block.height + block.stretch * share
        if height > left:
            pages.append([])
            left = BODY.height()
        pages[-1].append(block)
        left = 0 if block.ends_page else left - height - GAP
    return pages


def _stretched(
    blocks: Sequence[Block], height: float = BODY.height(), gap: float = GAP
) -> list[Block]:
    spare = height - sum(block.height + gap for block in blocks) + gap
    share = min(_MOST_STRETCH, max(0, spare) / (sum(block.stretch for block in blocks) or 1))
    return [block._replace(height=block.height + block.stretch * share) for block in blocks]
