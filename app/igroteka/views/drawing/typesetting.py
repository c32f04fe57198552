"""Wrap typed text, keep its line breaks, and draw its mathematics as a textbook does."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.views.drawing import lettering, notation
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.lettering import LEADING, Typeface
from igroteka.views.drawing.notation import Node, Over, Power, Root, TallBracket

_EXPONENT, _DEGREE = 0.72, 0.55
_HALF_LINE = LEADING / 2


class _Letters(NamedTuple):
    text: str
    x: float
    y: float
    scale: float


_Stroke = tuple[paint.Corner, ...]


class _Box(NamedTuple):
    """A box is measured in text heights, from the left end of the middle of its line."""

    width: float
    up: float = _HALF_LINE
    down: float = _HALF_LINE
    letters: tuple[_Letters, ...] = ()
    strokes: tuple[_Stroke, ...] = ()

    def placed(self, x: float, y: float, scale: float = 1) -> "_Box":
        return _Box(
            x + self.width * scale,
            self.up * scale - y,
            self.down * scale + y,
            tuple(
                _Letters(each.text, x + each.x * scale, y + each.y * scale, each.scale * scale)
                for each in self.letters
            ),
            tuple(tuple((x + a * scale, y + b * scale) for a, b in each) for each in self.strokes),
        )


class _Word(NamedTuple):
    nodes: notation.Row
    width: float
    up: float
    down: float


class Passage(NamedTuple):
    """A passage is text that has been broken into lines at one size, and is ready to draw."""

    lines: tuple[notation.Row, ...]
    size: int
    bold: bool
    width: float
    height: float
    breaks_a_word: bool

    def draw(
        self, painter: QPainter, rect: QRectF, ink: paint.Ink, *, centred: bool = False
    ) -> None:
        """Draw the lines halfway down the rectangle, at its left side or centred."""
        size, y = self.size, rect.center().y() - self.height / 2
        for line in self.lines:
            box = _box(line, Typeface.current(self.bold))
            x = rect.center().x() - box.width * size / 2 if centred else rect.left()
            box = box.placed(x, y + box.up * size, size)
            for text, left, middle, scale in box.letters:
                pixels = max(1, int(scale))
                wide = lettering.width(text, bold=self.bold) * pixels + 0.1
                place = QRectF(left, middle - pixels / 2, wide, pixels)
                paint.write(painter, place, text, ink, pixels, bold=self.bold, align=paint.LEFT)
            for stroke in box.strokes:
                paint.polyline(
                    painter, paint.pen(ink, size * (0.08 if self.bold else 0.06)), *stroke
                )
            y = box.down

    @property
    def first_line_middle(self) -> float:
        """Return how far below the top a label must stand to be level with the first line."""
        first = self.lines[0] if self.lines else ()
        return _box(first, Typeface.current(self.bold)).up * self.size


def wrap(text: str, width: float, size: int, *, bold: bool = False) -> Passage:
    """Break the text into lines. Only a formula that cannot be broken may be wider than `width`."""
    face, room = Typeface.current(bold), width / size
    space = lettering.width(" ", bold=bold)
    lines: list[notation.Row] = []
    widest = height = 0.0
    breaks_a_word = False
    for words in _paragraphs(text, face):
        nodes: list[Node] = []
        used, up, down = 0.0, _HALF_LINE, _HALF_LINE
        for word in words:
            breaks_a_word |= word.width > room
            for index, piece in enumerate(_pieces(word, face) if word.width > room else [word]):
                gap = space if nodes and not index else 0
                if nodes and used + gap + piece.width > room:
                    lines.append(tuple(nodes))
                    height += up + down
                    nodes, used, gap, up, down = [], 0, 0, _HALF_LINE, _HALF_LINE
                nodes += [" ", *piece.nodes] if gap else piece.nodes
                used, up, down = used + gap + piece.width, max(up, piece.up), max(down, piece.down)
                widest = max(widest, used)
        lines.append(tuple(nodes))
        height += up + down
    return Passage(tuple(lines), size, bold, widest * size, height * size, breaks_a_word)


def balanced(text: str, passage: Passage) -> Passage:
    """Even out the lines of the wrapped text, so that no word stands alone in the last."""
    while len(passage.lines) > 1:
        even = wrap(text, passage.width - 1, passage.size, bold=passage.bold)
        if even.breaks_a_word or even.height > passage.height + 0.01:
            break
        passage = even
    return passage


def fit(text: str, width: float, height: float, size: int, *, bold: bool = False) -> Passage:
    """Return the text as large as fits, up to `size`, with whole words while it is legible."""
    legible = range(size, lettering.SMALLEST_TEXT, -2)
    for each in (*legible, *range(min(size, lettering.SMALLEST_TEXT), 0, -1)):
        passage = wrap(text, width, each, bold=bold)
        is_whole = not (passage.breaks_a_word and each in legible)
        if is_whole and passage.width <= width and passage.height <= height:
            break
    return passage


@lru_cache(maxsize=2048)
def _paragraphs(text: str, face: Typeface) -> list[list[_Word]]:
    lines = map(lettering.single_spaced, text.strip().splitlines())
    return [[_word(each, face) for each in _words(notation.read(line))] for line in lines]


def _words(row: notation.Row) -> Iterator[notation.Row]:
    word: list[Node] = []
    for node, following in zip(row, (*row[1:], ""), strict=False):
        if not isinstance(node, str):
            word.append(node)
            continue
        # The whole part of a mixed number stays with its fraction.
        is_mixed = isinstance(following, Over) and re.search(r"(?<![\w.,])\d{1,3} $", node)
        for index, piece in enumerate((node[:-1] if is_mixed else node).split(" ")):
            if index and word:
                yield tuple(word)
                word = []
            word += filter(None, [piece])
    if word:
        yield tuple(word)


@lru_cache(maxsize=4096)
def _word(nodes: notation.Row, face: Typeface) -> _Word:
    return _Word(nodes, *_box(nodes, face)[:3])


def _pieces(word: _Word, face: Typeface) -> Iterator[_Word]:
    for node in word.nodes:
        # Half of a number would read as another number.
        for piece in re.findall(r"[\d.,]{1,24}|.", node) if isinstance(node, str) else [node]:
            yield _word((piece,), face)


def _box(row: notation.Row, face: Typeface) -> _Box:
    boxes, x, before = [_Box(0)], 0.0, _Box(0)
    for node in notation.joined(row):
        before = _node_box(node, before, face)
        boxes.append(before.placed(x, 0))
        x += before.width
    return _together(*boxes)


def _node_box(node: Node, before: _Box, face: Typeface) -> _Box:
    match node:
        case Over(above, below):
            return _fraction(_box(above, face), _box(below, face))
        case Power(exponent):
            box = _box(exponent, face)
            return box.placed(0.03, 0.62 - before.up - box.down * _EXPONENT, _EXPONENT)
        case Root(degree, body):
            return _root(degree, _box(body, face))
        case TallBracket(sign):
            bow = [(0.12 + 0.22 * (step / 6) ** 2, step / 6) for step in range(-6, 7)]
            stroke = tuple((x if sign == "(" else 0.44 - x, y) for x, y in bow)
            return _Box(0.44, 1.1, 1.1, strokes=(stroke,))
    text = node.lstrip(" ")
    width, indent = (lettering.width(each, bold=face.bold) for each in (node, " "))
    return _Box(width, letters=(_Letters(text.rstrip(" "), indent * (text != node), 0, 1),))


def _fraction(above: _Box, below: _Box) -> _Box:
    width = max(above.width, below.width) + 0.4
    return _together(
        above.placed((width - above.width) / 2, -above.down),
        below.placed((width - below.width) / 2, below.up + 0.04),
        _Box(width, strokes=(((0.12, 0.02), (width - 0.12, 0.02)),)),
    )


def _root(degree: str, body: _Box) -> _Box:
    left = 0.2 if degree else 0.05
    top, foot, end = -body.up - 0.02, body.down - 0.14, left + 0.62 + body.width + 0.08
    hook = ((left, foot - 0.38), (left + 0.12, foot - 0.45), (left + 0.3, foot))
    sign = (*hook, (left + 0.54, top), (end, top))
    index = (_Letters(degree, 0.08, foot - 0.78, _DEGREE),) if degree else ()
    return _together(body.placed(left + 0.62, 0), _Box(end + 0.08, 0.14 - top, 0, index, (sign,)))


def _together(*boxes: _Box) -> _Box:
    widths, ups, downs, letters, strokes = zip(*boxes, strict=True)
    return _Box(max(widths), max(ups), max(downs), sum(letters, ()), sum(strokes, ()))
