"""Show the working of the mean, median, range, mode, expected value and the offer's share."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.deal import Figures
from igroteka.models.lab.analysis import Ratio, Term
from igroteka.views.classroom.exhibits.result import GAP, Result, comes_to
from igroteka.views.classroom.exhibits.tiles import Style, Tile, Tiles
from igroteka.views.classroom.lab.explanations.expected import TermsExhibit
from igroteka.views.drawing import formula
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import Notice
from igroteka.views.drawing.formula import EQUALS, MINUS, Formula, Stacked
from igroteka.views.drawing.inks import Inks
from igroteka.views.wording.text import figure, number, percent, tr

_SHARE_CARD = 140


@dataclass(frozen=True)
class _Worked:
    """This shows the amounts as tiles, over a card with the figure that is worked out from them."""

    figures: Figures

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        self._result().draw_under(painter, rect, self._tiles(), inks)

    def sentences(self) -> Sequence[str]:
        return ["; ".join(map(figure, self.figures.closed)), *self._result().sentences()]

    def calculation(self) -> str:
        return self._result().calculation()

    def _tiles(self) -> Tiles:
        return Tiles([self._tile(*each) for each in enumerate(map(figure, self.figures.closed))])

    def _tile(self, place: int, text: str) -> Tile:
        raise NotImplementedError

    def _result(self) -> Result:
        raise NotImplementedError


@dataclass(frozen=True)
class MeanExhibit(_Worked):
    without_largest: bool = False

    def _tiles(self) -> Tiles:
        return super()._tiles()._replace(joint="+")

    def _tile(self, place: int, text: str) -> Tile:
        is_out = self.without_largest and place == self.figures.count - 1
        return Tile(text, Style.CROSSED if is_out else Style.PLAIN)

    def _result(self) -> Result:
        figures = self.figures.without_largest if self.without_largest else self.figures
        working = [Stacked(figure(figures.total), number(figures.count)), *comes_to(figures.mean)]
        words = Stacked(tr("sum", "of the amounts"), tr("count", "of the amounts"))
        name = tr("Mean without the largest") if self.without_largest else tr("Mean")
        return Result(name, [[words, EQUALS, *working], working])


@dataclass(frozen=True)
class MedianExhibit(_Worked):
    def _tile(self, place: int, text: str) -> Tile:
        """Return an amount's tile.

        Two amounts that are crossed out together get the same number.
        """
        count = self.figures.count
        from_the_end = min(place, count - 1 - place)
        if from_the_end == (count - 1) // 2:
            return Tile(text, Style.LIT)
        return Tile(text, Style.CROSSED, number(from_the_end + 1))

    def _result(self) -> Result:
        middle, median = self.figures.middle, comes_to(self.figures.median)
        if len(middle) == 1:
            remark = tr("Cross out from both ends: one amount is left.")
            return Result(tr("Median"), [median[1:]], remark)
        halved = Stacked(" + ".join(map(figure, middle)), "2")
        total = Stacked(figure(sum(middle)), "2")
        return Result(tr("Median"), [[halved, *median], [total, *median]])


@dataclass(frozen=True)
class RangeExhibit(_Worked):
    def _tile(self, place: int, text: str) -> Tile:
        return Tile(text, Style.LIT if place in (0, self.figures.count - 1) else Style.PLAIN)

    def _result(self) -> Result:
        closed, answer = self.figures.closed, figure(self.figures.range)
        working = [figure(closed[-1]), MINUS, figure(closed[0]), EQUALS, answer]
        return Result(tr("Range"), [working, [answer]], tr("The largest minus the smallest."))


@dataclass(frozen=True)
class ModeExhibit(_Worked):
    def _tile(self, place: int, text: str) -> Tile:
        closed = self.figures.closed
        if closed[place] not in self.figures.modes:
            return Tile(text)
        return Tile(text, Style.LIT, number(place - closed.index(closed[place]) + 1))

    def _result(self) -> Result:
        modes = self.figures.modes
        if not modes:
            return Result(tr("Mode"), [[tr("There is no mode")]], tr("No amount repeats."))
        times = self.figures.frequencies[modes[0]]
        forms = [["; ".join(map(figure, modes))], [tr("All the marked amounts")]]
        remark = tr("The most frequent: {count} times.").format(count=times)
        return Result(tr("Mode"), forms, remark)


@dataclass(frozen=True)
class ExpectedPrizeExhibit:
    figures: Figures

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        self._terms().draw(painter, rect, inks)

    def sentences(self) -> Sequence[str]:
        return self._terms().sentences()

    def calculation(self) -> str:
        return self._terms().calculation()

    def _terms(self) -> TermsExhibit:
        count, frequencies = self.figures.count, self.figures.frequencies
        return TermsExhibit(
            tuple(Term(amount, Ratio(times, count)) for amount, times in frequencies.items())
        )


@dataclass(frozen=True)
class ShareExhibit:
    figures: Figures

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        if (share := self.figures.share) is None:
            self._notice().draw(painter, rect, inks)
            return
        above, card = paint.rows(rect, rect.height() - _SHARE_CARD - GAP, _SHARE_CARD, gap=GAP)
        rows = paint.rows(paint.grown(above, -4, -GAP), 1, 1, gap=2 * GAP)
        longer = max(Fraction(1), share)
        lengths = (share / longer, 1 / longer)
        for row, (name, amount), length, fill in zip(
            rows, self._compared(), lengths, (inks.lit, inks.bar), strict=True
        ):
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
        form: Formula = [division, formula.sign_for(share, 3), percent(share, 1)]
        return Result(tr("The offer’s share"), [form])

    def _notice(self) -> Notice:
        if self.figures.offer is None:
            return Notice(tr("No offer stands."))
        return Notice(tr("Only zeros are left, so the offer is no share of them."))


def draw_gauge(painter: QPainter, track: QRectF, share: float, fill: str, inks: Inks) -> None:
    """Draw a horizontal bar that fills that share of its track."""
    paint.box(painter, track, 4, None, paint.pen(inks.line, 1.5))
    if share:
        bar = QRectF(track.left(), track.top(), max(3, track.width() * share), track.height())
        paint.box(painter, bar, 4, fill, paint.pen(inks.text, 2))
