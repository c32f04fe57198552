"""Chart the offer and the mean, and mark and name those who took each offer."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from igroteka.models import deal
from igroteka.models.deal.debrief import DealGroup, groups
from igroteka.views.classroom.exhibits import group_wording
from igroteka.views.classroom.exhibits.tiles import NumberTile, Style, draw_tile
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.axes import Axis, round_step
from igroteka.views.drawing.exhibit import Notice, draw_card
from igroteka.views.drawing.inks import Inks
from igroteka.views.drawing.legend import write_legend
from igroteka.views.drawing.lettering import SMALLEST_TEXT
from igroteka.views.wording.text import figure, number, tr

_LINE, _GAP, _PADDING = 26, 6, 14
_TEXT_LINE, _SPACE, _TITLE_PADDING = 29, 8, 16
_MARK = 19
"""The disc that says how many took an offer has this radius."""
_LOWEST_CHART = 190


class _GroupCard(NamedTuple):
    """This card names one group under the chart."""

    group: DealGroup
    heading: tuple[str, ...]
    lines: Sequence[str]
    depth: int

    @property
    def columns(self) -> list[Sequence[str]]:
        """Split the lines into columns of about equal length."""
        length = math.ceil(len(self.lines) / math.ceil(len(self.lines) / self.depth))
        return [self.lines[start : start + length] for start in range(0, len(self.lines), length)]

    @property
    def width(self) -> float:
        return max(_width(self.heading, bold=True), sum(map(_width, self.columns)))

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        draw_card(painter, rect, inks)
        line = QRectF(rect.left(), rect.top() + 3, rect.width(), _LINE)
        for text, ink in zip(self.heading, (inks.text, inks.accent), strict=False):
            paint.write(painter, line, text, ink, bold=True)
            line.translate(0, _LINE)
        boxes = paint.columns(line, *map(_width, self.columns))
        for column, box in zip(self.columns, boxes, strict=True):
            for row, text in enumerate(column):
                place = box.translated(0, row * _LINE)
                paint.write(painter, place, text, inks.text)


@dataclass(frozen=True)
class DealsExhibit:
    game: deal.Game
    names: tuple[str, ...]
    """This holds a name for each team, or is empty."""

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        if not self.game.offers:
            Notice(tr("The banker has made no offer yet.")).draw(painter, rect, inks)
            return
        rect = self._draw_groups(painter, rect, inks)
        key, chart = paint.rows(rect, 30, None)
        self._draw_key(painter, key, inks)
        self._draw_chart(painter, chart, inks)

    def sentences(self) -> Sequence[str]:
        words = tr("Round {round}: offer {offer}, mean {mean}")
        rounds = [
            words.format(round=row.round, offer=figure(row.amount), mean=figure(row.mean))
            for row in self.game.offers
        ]
        dealt = [group_wording.spoken(each, self.game, self.names) for each in groups(self.game)]
        return [*rounds, *dealt]

    def _prize(self, group: DealGroup) -> Decimal | None:
        return self.game.prize(group.teams[0])

    def _title_tile(self, group: DealGroup) -> NumberTile:
        return NumberTile(group_wording.title(group, self.game), Style.SOLID)

    def _draw_groups(self, painter: QPainter, rect: QRectF, inks: Inks) -> QRectF:
        """Draw the groups at the foot, in the layout that shows most names. Return the rest."""
        cards, stopped = self._cards(rect), groups(self.game)
        members = [group_wording.members(group, self.names) for group in stopped]
        if all(members) and [card.lines for card in cards] != members:
            titled = zip(map(self._title_tile, stopped), members, strict=True)
            words = list(_as_running_text(titled, rect.width()))
            if rect.height() - (height := words[-1][0].bottom()) - _GAP >= _LOWEST_CHART:
                rect, below = paint.rows(rect, None, height, gap=_GAP)
                for place, word in words:
                    place.translate(below.topLeft())
                    if isinstance(word, NumberTile):
                        draw_tile(painter, place, word, SMALLEST_TEXT, inks)
                    else:
                        paint.write(painter, place, word, inks.text)
                return rect
        if cards:
            height = max(len(card.heading) + len(card.columns[0]) for card in cards) * _LINE + 8
            rect, below = paint.rows(rect, None, height, gap=_GAP)
            widths = [card.width for card in cards]
            row = paint.around(below.center(), min(below.width(), sum(widths) * 1.6), height)
            for card, box in zip(cards, paint.columns(row, *widths, gap=_GAP), strict=True):
                card.draw(painter, box, inks)
        return rect

    def _cards(self, rect: QRectF) -> list[_GroupCard]:
        """Return cards with as many names as fit, or no cards if even the counts do not fit."""
        deepest = max(1, int((rect.height() - _LOWEST_CHART - _GAP - 8) // _LINE) - 2)

        def fit(cards: Sequence[_GroupCard]) -> bool:
            return sum(card.width + _GAP for card in cards) - _GAP <= rect.width()

        counted, named = [], []
        for group in groups(self.game):
            prize = self._prize(group)
            heading = group_wording.title(group, self.game), "" if prize is None else figure(prize)
            counted.append(_GroupCard(group, heading, [group_wording.head_count(group)], deepest))
            names = group_wording.members(group, self.names)
            named.append(counted[-1]._replace(lines=names) if names else counted[-1])
        for depth in range(1, deepest + 1):
            if fit(cards := [card._replace(depth=depth) for card in named]):
                return cards
        for index in sorted(range(len(named)), key=lambda at: counted[at].width - named[at].width):
            named[index] = counted[index]
            if fit(named):
                return named
        return []

    def _draw_key(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        texts = [tr("Mean", "short, beside its working"), tr("Offer"), tr("How many stopped")]
        for index, box in enumerate(write_legend(painter, rect, texts, inks.text, 48)):
            start = QPointF(box.left() + 4, box.center().y())
            if index == 2:
                paint.disc(painter, start + QPointF(28, 0), 12, inks.lit, paint.pen(inks.text, 2))
            else:
                _draw_series(painter, [start, start + QPointF(40, 0)], inks, is_mean=not index)

    def _draw_chart(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        table, stopped = self.game.offers, groups(self.game)
        held = {group: float(self._prize(group) or 0) for group in stopped if group.round is None}
        most = max([*held.values(), *(max(float(row.amount), float(row.mean)) for row in table)])
        step = round_step(most, 3 if rect.height() < 240 else 5, least=Fraction(1, 100))
        axis = Axis.linear(0, max(most, float(step)), step, figure)
        plot = rect.adjusted(axis.margin(SMALLEST_TEXT), _MARK + 2, 0, -_LINE - _MARK)
        last = "" if not held else tr("Never stopped") if self.game.is_over else tr("Still in")
        slot = plot.width() / (len(table) + bool(last))
        wide = max(slot, _width([last], bold=True)) if last else 0
        slots = paint.columns(plot, *[(plot.width() - wide) / len(table)] * len(table), wide)

        def point(index: int, amount: float) -> QPointF:
            return QPointF(slots[index].center().x(), axis.y(plot, amount))

        labels = [*(number(row.round) for row in table), last]
        # Where rounds are many, every other one is numbered.
        every = 1 + (slots[0].width() < _width(labels[:-1], bold=True) - _PADDING + 4)
        for index, (label, box) in enumerate(zip(labels, slots, strict=True)):
            below = QRectF(box.left(), rect.bottom() - _LINE, box.width(), _LINE)
            if index % every == 0 or index == len(table):
                below = paint.grown(below, _GAP * (every - 1), 0).intersected(rect)
                paint.write(painter, below, label, inks.text, bold=True)
        axis.draw_vertical(painter, plot, paint.pen(inks.line, 1), inks.muted, SMALLEST_TEXT)
        paint.line(painter, plot.bottomLeft(), plot.bottomRight(), paint.pen(inks.line, 2))
        means = [point(index, float(row.mean)) for index, row in enumerate(table)]
        offers = [point(index, float(row.amount)) for index, row in enumerate(table)]
        _draw_series(painter, means, inks, is_mean=True)
        _draw_series(painter, offers, inks, is_mean=False)
        for group in stopped:
            centre = offers[group.round - 1] if group.round else point(-1, held[group])
            if len(held) > 1 and group in held:
                # Side by side, because the two amounts may be close.
                centre += QPointF(-_MARK if group.swapped else _MARK, 0)
            paint.disc(painter, centre, _MARK, inks.lit, paint.pen(inks.text, 2))
            count = number(len(group.teams))
            paint.write(painter, paint.around(centre, 2 * _MARK), count, inks.on_lit, bold=True)


def _draw_series(painter: QPainter, points: list[QPointF], inks: Inks, *, is_mean: bool) -> None:
    """Draw one line. The mean's is dashed and has squares, so it differs in black and white too."""
    ink = inks.bar if is_mean else inks.accent
    style = Qt.PenStyle.DashLine if is_mean else Qt.PenStyle.SolidLine
    paint.use(painter, None, paint.pen(ink, 3 if is_mean else 5, style))
    painter.drawPolyline(QPolygonF(points))
    for point in points:
        paint.box(painter, paint.around(point, 12), 0 if is_mean else 6, ink)


def _width(texts: Sequence[str], *, bold: bool = False) -> float:
    return max(lettering.width(text, bold=bold) for text in texts) * SMALLEST_TEXT + _PADDING


def _as_running_text(
    groups: Iterable[tuple[NumberTile, Sequence[str]]], width: float
) -> Iterator[tuple[QRectF, NumberTile | str]]:
    """Yield the place of each group's title and of each name, measured from the top left corner."""
    left, top = 0.0, 0.0
    for title, names in groups:
        lead = lettering.width(title.text, bold=True) * SMALLEST_TEXT + _TITLE_PADDING + _SPACE
        for index, name in enumerate(names):
            text = name if index == len(names) - 1 else f"{name},"
            length = min(width - lead, lettering.width(text) * SMALLEST_TEXT + 1)
            # A title never ends a line.
            if left + (0 if index else lead) + length > width:
                left, top = 0, top + _TEXT_LINE
            if not index:
                yield QRectF(left, top + 2, lead - _SPACE, _TEXT_LINE - 4), title
                left += lead
            yield QRectF(left, top, length, _TEXT_LINE), text
            left += length + _SPACE
        left += _SPACE
