"""Show the two-way table of two events, with "and", "or", "given" and their independence."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lab.analysis import Analysis, Ratio, TwoWayTable
from igroteka.views.classroom.lab import wording
from igroteka.views.classroom.lab.explanations import writing
from igroteka.views.classroom.lab.explanations.cells import draw_cell
from igroteka.views.drawing import formula, lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import draw_card
from igroteka.views.drawing.formula import EQUALS, TIMES, Formula
from igroteka.views.drawing.inks import Inks
from igroteka.views.wording.text import number, tr

_GAP = 12
_DIFFERS = "\N{NOT EQUAL TO}"


@dataclass(frozen=True)
class TwoWayExhibit:
    """The inquiry must have a second event."""

    analysis: Analysis

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        table = self.analysis.table
        assert table
        names, middle, foot = paint.rows(rect, 70, 290, 106, gap=_GAP)
        for name, box in zip(self._names(), paint.rows(names, 1, 1), strict=True):
            paint.write(painter, box, name, inks.text, 28, bold=True, align=paint.LEFT)
        left, right = paint.columns(middle, 14, 11, gap=2 * _GAP)
        _draw_table(painter, left, table, inks)
        lines = _chances(table)
        boxes = paint.rows(right, *[1] * len(lines), gap=6)
        chosen = [writing.fullest(right, forms, bold=True) for forms in lines]
        size = min(formula.size_in(boxes[0], form, 32, bold=True) for form in chosen)
        for form, box in zip(chosen, boxes, strict=True):
            formula.write(painter, box, form, inks.accent, size, bold=True, align=paint.LEFT)
        draw_card(painter, foot, inks)
        words, reason = paint.columns(paint.grown(foot, -16, -6), 1, 2.6, gap=_GAP)
        paint.write(painter, words, _verdict(table), inks.accent, 32, bold=True, wrap=True)
        writing.write_fullest(painter, reason, _reasons(table), inks.text, 34, bold=False)

    def sentences(self) -> Sequence[str]:
        table = self.analysis.table
        assert table
        cells = [
            f"{row}, {column}: {number(count)}"
            for row, counts in zip(_headings("A"), table.with_totals(), strict=True)
            for column, count in zip(_headings("B"), counts, strict=True)
        ]
        lines = [formula.spoken(forms[0]) for forms in (*_chances(table), _reasons(table))]
        return [*self._names(), *cells, *lines, _verdict(table)]

    def _names(self) -> list[str]:
        inquiry = self.analysis.inquiry
        events = zip("AB", (inquiry.event, inquiry.second), strict=True)
        return [f"{letter}: {wording.event_name(event)}" for letter, event in events if event]


def _headings(letter: str) -> tuple[str, str, str]:
    return letter, tr("not {thing}").format(thing=letter), tr("Total")


def _draw_table(painter: QPainter, rect: QRectF, table: TwoWayTable, inks: Inks) -> None:
    """Draw the table with counts of equally likely ways, or chances if those are too long."""
    grid, caption = paint.rows(rect, 9, 1, gap=4)
    head, *lines = (
        paint.columns(row, 5, 6, 6, 6, gap=5) for row in paint.rows(grid, 3, 5, 5, 5, gap=5)
    )
    size = min(44, (head[1].width() - 12) / lettering.width(number(table.total), bold=True))
    fits = size >= lettering.SMALLEST_TEXT
    words = tr("Counted in equally likely ways") if fits else tr("Chances, rounded")
    paint.write(painter, caption, words, inks.muted, 22, align=paint.RIGHT)
    for heading, box in zip(_headings("B"), head[1:], strict=True):
        paint.write(painter, box, heading, inks.text, 28, bold=True)
    rows = zip(_headings("A"), table.with_totals(), lines, strict=True)
    for row, (heading, counts, (first, *boxes)) in enumerate(rows):
        paint.write(painter, first, heading, inks.text, 28, bold=True)
        for column, (count, box) in enumerate(zip(counts, boxes, strict=True)):
            ink, is_total = inks.text, 2 in (row, column)
            if not is_total:
                ink = draw_cell(painter, box, inks, is_hit=row == column == 0, counts=True)
            text = number(count) if fits else number(Ratio(count, table.total).value, 3)
            paint.write(painter, box, text, ink, int(size) if fits else 30, bold=not is_total)


def _chances(table: TwoWayTable) -> list[list[Formula]]:
    both, either, given = tr("P(A and B)"), tr("P(A or B)"), tr("P(A given B)")
    named = ((both, table.a_and_b), (either, table.a_or_b), (given, table.a_given_b))
    impossible: list[Formula] = [[tr("B cannot happen.")]]
    return [writing.chances(chance, name) if chance else impossible for name, chance in named]


def _verdict(table: TwoWayTable) -> str:
    return tr("A and B are independent") if table.are_independent else tr("A and B are dependent")


def _reasons(table: TwoWayTable) -> list[Formula]:
    start, both = f"P(A) {TIMES} P(B)", tr("P(A and B)")
    sign = EQUALS if table.are_independent else _DIFFERS
    factors = [formula.reduced(table.a.value), TIMES, formula.reduced(table.b.value)]
    product = [EQUALS, formula.reduced(table.product)]
    end: Formula = [sign, both]
    if not table.are_independent:
        end = [sign, formula.reduced(table.a_and_b.value), EQUALS, both]
    return [
        [start, EQUALS, *factors, *product, *end],
        [start, *product, *end],
        [start, *writing.decimal(table.product), sign, both],
        [start, sign, both],
    ]
