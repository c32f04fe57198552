"""Every tree of chances is laid out and drawn here, with the working under it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lab.apparatus import Apparatus, Thing
from igroteka.views.classroom.devices import draw_thing
from igroteka.views.classroom.lab.explanations import cells, writing
from igroteka.views.drawing import formula, lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import draw_card
from igroteka.views.drawing.formula import Formula, Stacked
from igroteka.views.drawing.inks import Inks
from igroteka.views.drawing.lettering import LEADING, SMALLEST_TEXT, Typeface

STRIP, GAP = 104, 10
"""The working under a tree is this high, and this far from the tree."""
LOWEST_ROW = SMALLEST_TEXT * 1.25
_LARGEST_TEXT, _LEAST_STACKED = 34, 26
_PADDING, _FORK, _MOST_FORK, _LINK, _STACKED_ROW, _HIGHEST_ROW = 0.35, 1.1, 5, 0.4, 2.8, 4.2
_LEAST_RESULT, _LEAST_FORK = 3.6, 0.6
"""These lengths are in text heights."""

Working = list[tuple[str, list[Formula]]]
"""Each card of a working has a heading, and the ways to write its formula from the fullest."""


class Twig(NamedTuple):
    """A twig is a branch as it is written, with all that grows from it."""

    chance: str | Stacked
    label: str
    children: tuple["Twig", ...] = ()
    people: str = ""
    """This count stands under the label."""
    results: tuple[Formula, ...] = ()
    """A leaf may end in a cell. These are the ways to write it, from the fullest."""
    is_lit: bool = False
    counts: bool = True
    """It is false if all its paths fail the condition."""
    is_blank: bool = False
    """Its count and its result are yet to be found, and only keep their room."""
    picture: tuple[Apparatus, Thing] | None = None
    """This is drawn in place of the label, unless it would be too small."""

    @property
    def leaves(self) -> list["Twig"]:
        return [leaf for child in self.children for leaf in child.leaves] or [self]


def fit(root: Twig, rect: QRectF, largest: int = _LARGEST_TEXT) -> "TreeLayout":
    """Lay the tree out as large and as fully as fits. Only a label that cannot fit is abridged."""
    row = rect.height() / len(root.leaves)
    # Stacked fractions are worth a somewhat smaller text.
    stacks = isinstance(root.children[0].chance, Stacked) and row >= _STACKED_ROW * _LEAST_STACKED
    largest = max(1, int(min(largest, row / (_STACKED_ROW if stacks else 1.25))))
    sizes = [*range(largest, SMALLEST_TEXT, -2), min(largest, SMALLEST_TEXT)]
    layouts = (TreeLayout(root, rect, size, form) for form in (0, -1) for size in sizes)
    layout = next((each for each in layouts if each.spare >= 0), None)
    layout = layout or TreeLayout(root, rect, sizes[-1], -1)
    while layout.size > 1 and layout.spare < sum(min(0, 3 - each) for each in layout.labels):
        layout = TreeLayout(root, rect, layout.size - 1, -1)
    return layout


def roomy_width(root: Twig, height: float, size: int) -> float:
    """Return a width in which the tree is written in full, and its branches fork gently."""
    layout = TreeLayout(root, QRectF(0, 0, 0, height), size, 0)
    return (1.5 * len(layout.labels) - layout.spare) * size


def draw_working(painter: QPainter, strip: QRectF, working: Working, inks: Inks) -> None:
    # A long sum gets a wider card, but leaves the others room for their headings.
    weights = [min(max(11, formula.length(forms[0])), 14) for _, forms in working]
    cards = paint.columns(paint.at_most(strip, 1200), *weights, gap=GAP)
    for (heading, forms), card in zip(working, cards, strict=True):
        draw_card(painter, card, inks)
        inner = paint.grown(card, -10, -3)
        words, box = paint.rows(inner, 2, 5) if working[1:] else paint.columns(inner, 1, 3)
        paint.write(painter, words, heading, inks.text, 24, wrap=not working[1:])
        writing.write_fullest(painter, box, forms, inks.accent, 38, bold=True)


def _blank(inks: Inks) -> str:
    return "" if inks.is_paper else "?"


def _levels(root: Twig) -> Iterator[Sequence[Twig]]:
    level = root.children
    while level:
        yield level
        level = tuple(child for twig in level for child in twig.children)


@dataclass
class TreeLayout:
    """A branch slants to its own row and runs level from there. Widths are in text heights."""

    root: Twig
    rect: QRectF
    size: int
    form: int
    """This is the index of the form in which the results are written."""

    def __post_init__(self) -> None:
        leaves, levels = self.root.leaves, list(_levels(self.root))
        self.row = min(_HIGHEST_ROW, self.rect.height() / len(leaves) / self.size)
        self.names = tuple({twig.label for level in levels for twig in level})
        self.chances = [self._widest([each.chance] for each in level) for level in levels]
        self.labels = [max(map(self._label_width, level)) for level in levels]
        self.result = self._widest(leaf.results[self.form] for leaf in leaves if leaf.results)
        self.result = self.result and max(self.result, _LEAST_RESULT)
        self.start = self._widest([[self.root.people]]) if self.root.people else 0.3
        fixed = self.start + sum(self.chances) + (_FORK + _LINK) * len(levels) + self.result + _LINK
        self.spare = self.rect.width() / self.size - fixed - sum(self.labels)

    def draw(self, painter: QPainter, inks: Inks) -> None:
        size = self.size
        self._share_out_the_width()
        height = self.row * size * len(self.root.leaves)
        whole = paint.at_most(self.rect, self.rect.width() - self.spare * size, height)
        first, rest = paint.columns(whole, self.start * size, None)
        self._draw_fork(painter, self.root, rest, 0, inks)
        if self.root.people:
            card = paint.at_most(first, height=size * 1.9)
            draw_card(painter, card, inks)
            paint.write(painter, card, self.root.people, inks.text, size, bold=True)
        else:
            paint.disc(painter, QPointF(rest.left(), rest.center().y()), size / 4, inks.text)

    def _share_out_the_width(self) -> None:
        """Make the tree as wide as its room allows.

        Spare width goes first to labels that would wrap, and then to the forks. If width is
        lacking, the forks are shortened before the widest label is narrowed.
        """
        for at, level in enumerate(_levels(self.root)):
            widths = (0 if twig.picture else lettering.width(twig.label) for twig in level)
            whole = max(widths) + 2 * _PADDING
            if 0 < (more := whole - self.labels[at]) <= self.spare:
                self.labels[at], self.spare = whole, self.spare - more
        stages = len(self.labels)
        self.fork = min(_MOST_FORK, max(_LEAST_FORK, _FORK + self.spare / stages))
        # Rounded, so that a float's error does not count as lacking width.
        self.spare = round(self.spare - (self.fork - _FORK) * stages, 3)
        while self.spare < 0:
            self.labels[self.labels.index(max(self.labels))] -= 0.1
            self.spare += 0.1

    def _draw_fork(self, painter: QPainter, fork: Twig, area: QRectF, at: int, inks: Inks) -> None:
        size, start = self.size, QPointF(area.left(), area.center().y())
        spans = paint.rows(area, *(len(twig.leaves) for twig in fork.children))
        widths = (size * each for each in (self.fork, self.chances[at], _LINK, self.labels[at]))
        _, chances, _, labels, rest = paint.columns(area, *widths, None)
        for twig, span in zip(fork.children, spans, strict=True):

            def cut(column: QRectF, lines: float, span: QRectF = span) -> QRectF:
                return paint.at_most(column & span, height=min(span.height() - 3, lines * size))

            written = self._written([twig.chance])
            chance = cut(chances, 2.7 if isinstance(written[0], Stacked) else 1.45)
            lines = 1 if twig.picture else _lines(twig.label, self.labels[at]) + bool(twig.people)
            label = cut(labels, lines * LEADING + 0.55)
            end = rest.right() - size if twig.results else label.center().x()
            stroke = paint.pen(*((inks.text, size / 6) if twig.is_lit else (inks.line, size / 13)))
            y = span.center().y()
            paint.polyline(painter, stroke, (start.x(), start.y()), (chance.left(), y), (end, y))
            if twig.children:
                self._draw_fork(painter, twig, rest & span, at + 1, inks)
            draw_card(painter, chance, inks)
            formula.write(painter, chance, written, inks.accent, size, bold=True)
            self._draw_label(painter, label, twig, inks)
            if twig.results:
                result = [_blank(inks)] if twig.is_blank else self._written(twig.results[self.form])
                cell = cut(paint.columns(area, None, self.result * size)[1], 2.9)
                paint.box(painter, cell, size / 3, inks.ground)
                ink = cells.draw_cell(painter, cell, inks, is_hit=twig.is_lit, counts=twig.counts)
                if not twig.counts:
                    # The stroke that rules the path out must not run through its figures.
                    words = paint.at_most(cell, formula.length(result) * size, size * 0.8)
                    paint.box(painter, words, 0, inks.ground)
                formula.write(painter, cell, result, ink, size, bold=twig.is_lit)

    def _draw_label(self, painter: QPainter, card: QRectF, twig: Twig, inks: Inks) -> None:
        if twig.picture and not cells.is_plain(card, *twig.picture):
            # A picture needs no gap between the rows, and a smaller ball would lose its letter.
            draw_thing(painter, paint.grown(card, 0, 1), *twig.picture)
            return
        is_lit = twig.is_lit and not any(leaf.results for leaf in twig.leaves)
        draw_card(painter, card, inks, lit=is_lit)
        size, ink = self.size, inks.on_lit if is_lit else inks.text
        words = paint.grown(card, -_PADDING * size / 2, 0)
        if twig.people:
            words = paint.grown(words, 0, -size / 8)
            if words.height() >= 2 * size:
                words, count = paint.rows(words, None, size * LEADING)
            else:
                words, count = paint.columns(words, 1, 1, gap=size / 3)
            people = _blank(inks) if twig.is_blank else twig.people
            paint.write(painter, count, people, ink, size, bold=True)
        paint.write(painter, words, twig.label, ink, size, wrap=True, among=self.names)

    def _written(self, parts: Formula) -> Formula:
        """Return the formula with its fractions stacked if the rows are high enough for that."""
        return parts if self.row >= _STACKED_ROW else [formula.spoken([each]) for each in parts]

    def _widest(self, formulas: Iterable[Formula]) -> float:
        lengths = [formula.length(self._written(each), bold=True) for each in formulas]
        return max(lengths) + 2 * _PADDING if lengths else 0

    def _label_width(self, twig: Twig) -> float:
        """Return the least width at which the label fits its rows. A short one keeps to a line."""
        if twig.picture:
            return cells.thing_width(twig.picture[1]) + _PADDING
        margin = 3 / self.size + _PADDING * (self.size > SMALLEST_TEXT)
        high = (len(twig.leaves) * self.row - margin - 1) // LEADING + 1 - bool(twig.people)
        whole = lettering.width(twig.label) + 2 * _PADDING
        widths = range(6, math.ceil(whole))
        narrower = (each for each in widths if _lines(twig.label, each) <= min(high, 3))
        return max(next(narrower, whole), self._widest([[twig.people]]), 2)


def _lines(label: str, width: float) -> int:
    """Return how many lines the label takes, or 4 if it does not fit into three."""
    return len(lettering.wrapped(label, width - _PADDING, Typeface.current(False), 3)) or 4
