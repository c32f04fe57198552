"""Show the working of the mean, median, range, mode, expected value and the offer's share."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.deal import Figures
from igroteka.models.lab.analysis import Ratio, Term
from igroteka.views.classroom.exhibits.result import GAP, Result, WorkedExhibit
from igroteka.views.classroom.exhibits.tiles import NumberTile, Style, Tiles
from igroteka.views.classroom.lab.explanations.expected import TermsExhibit
from igroteka.views.drawing import formula
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import Notice
from igroteka.views.drawing.formula import EQUALS, MINUS, Formula, Stacked, comes_to
from igroteka.views.drawing.inks import Inks
from igroteka.views.wording.text import figure, number, tr

_SHARE_CARD = 140


def mean_of(figures: Figures, *, without_largest: bool = False) -> WorkedExhibit:
    tiles, name = [NumberTile(figure(each)) for each in figures.closed], tr("Mean")
    if without_largest:
        tiles[-1] = tiles[-1]._replace(style=Style.CROSSED)
        figures, name = figures.without_largest, tr("Mean without the largest")
    working = [Stacked(figure(figures.total), number(figures.count)), *comes_to(figures.mean)]
    words = Stacked(tr("sum", "of the amounts"), tr("count", "of the amounts"))
    return WorkedExhibit(Tiles(tiles, "+"), Result(name, [[words, EQUALS, *working], working]))


def median_of(figures: Figures) -> WorkedExhibit:
    """Cross the amounts out from both ends. Two that go together get the same number."""
    tiles, last = [], figures.count - 1
    for place, text in enumerate(map(figure, figures.closed)):
        from_the_end = min(place, last - place)
        crossed = NumberTile(text, Style.CROSSED, number(from_the_end + 1))
        tiles.append(NumberTile(text, Style.LIT) if from_the_end == last // 2 else crossed)
    middle, median = figures.middle, comes_to(figures.median)
    if len(middle) == 1:
        remark = tr("Cross out from both ends: one amount is left.")
        return WorkedExhibit(Tiles(tiles), Result(tr("Median"), [median[1:]], remark))
    totals = (" + ".join(map(figure, middle)), figure(sum(middle)))
    forms = [[Stacked(total, "2"), *median] for total in totals]
    return WorkedExhibit(Tiles(tiles), Result(tr("Median"), forms))


def range_of(figures: Figures) -> WorkedExhibit:
    tiles, answer = [NumberTile(figure(each)) for each in figures.closed], figure(figures.range)
    for end in (0, -1):
        tiles[end] = tiles[end]._replace(style=Style.LIT)
    working = [tiles[-1].text, MINUS, tiles[0].text, EQUALS, answer]
    remark = tr("The largest minus the smallest.")
    return WorkedExhibit(Tiles(tiles), Result(tr("Range"), [working, [answer]], remark))


def mode_of(figures: Figures) -> WorkedExhibit:
    closed, modes, tiles = figures.closed, figures.modes, []
    for place, amount in enumerate(closed):
        counted = NumberTile(figure(amount), Style.LIT, number(place - closed.index(amount) + 1))
        tiles.append(counted if amount in modes else NumberTile(figure(amount)))
    forms, remark = [[tr("There is no mode")]], tr("No amount repeats.")
    if modes:
        forms = [["; ".join(map(figure, modes))], [tr("All the marked amounts")]]
        remark = tr("The most frequent: {count} times.").format(count=closed.count(modes[0]))
    return WorkedExhibit(Tiles(tiles), Result(tr("Mode"), forms, remark))


def expected_value_of(figures: Figures) -> TermsExhibit:
    counted = figures.frequencies.items()
    return TermsExhibit(tuple(Term(each, Ratio(times, figures.count)) for each, times in counted))


@dataclass(frozen=True)
class ShareExhibit:
    figures: Figures

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        if (share := self.figures.share) is None:
            self._notice().draw(painter, rect, inks)
            return
        above, card = paint.rows(rect, None, _SHARE_CARD, gap=GAP)
        rows = paint.rows(paint.grown(above, -4, -GAP), 1, 1, gap=2 * GAP)
        longer = max(Fraction(1), share)
        lengths = (share / longer, 1 / longer)
        bars = zip(rows, self._compared(), lengths, (inks.lit, inks.bar), strict=True)
        for row, (name, amount), length, fill in bars:
            words, track = paint.rows(row, 1, 1, gap=4)
            left, right = paint.columns(words, 1, 1)
            paint.write(painter, left, name, inks.text, 36, align=paint.LEFT)
            paint.write(painter, right, amount, inks.text, 44, bold=True, align=paint.RIGHT)
            draw_gauge(painter, track, float(length), fill, inks)
        self._result(share).draw(painter, card, inks)

    def sentences(self) -> Sequence[str]:
        if (share := self.figures.share) is None:
            return self._notice().sentences()
        compared = (f"{name}: {amount}" for name, amount in self._compared())
        return [*compared, *self._result(share).sentences()]

    def calculation(self) -> str:
        share = self.figures.share
        return "" if share is None else self._result(share).calculation()

    def _compared(self) -> list[tuple[str, str]]:
        offer, mean = figure(self.figures.offer or 0), figure(self.figures.mean)
        return [(tr("Offer"), offer), (tr("Expected value"), mean)]

    def _result(self, share: Fraction) -> Result:
        division = Stacked(*(amount for _, amount in self._compared()))
        form: Formula = [division, *formula.comes_to_percent(share)]
        return Result(tr("The offer’s share"), [form])

    def _notice(self) -> Notice:
        if self.figures.offer is None:
            return Notice(tr("There is no offer right now."))
        return Notice(tr("Only zeros are left, so there is no percentage to work out."))


def draw_gauge(painter: QPainter, track: QRectF, share: float, fill: str, inks: Inks) -> None:
    """Draw a horizontal bar that fills that share of its track."""
    paint.box(painter, track, 4, None, paint.pen(inks.line, 1.5))
    if share:
        bar = QRectF(track.left(), track.top(), max(3, track.width() * share), track.height())
        paint.box(painter, bar, 4, fill, paint.pen(inks.text, 2))
