"""Show whether each attitude to risk would take the offer."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from igroteka.models import deal
from igroteka.models.attitude import Attitude
from igroteka.models.deal import Advice
from igroteka.views.classroom.exhibits.averages import draw_gauge
from igroteka.views.classroom.exhibits.result import GAP
from igroteka.views.classroom.exhibits.tiles import NumberTile, Style, draw_tile
from igroteka.views.deal import lesson_wording
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import draw_card
from igroteka.views.drawing.inks import Inks
from igroteka.views.wording.attitudes import attitudes
from igroteka.views.wording.text import figure, tr

_VALUES = {
    Attitude.CAUTIOUS: "\N{SQUARE ROOT}x",
    Attitude.NEUTRAL: "x",
    Attitude.BOLD: "x\N{SUPERSCRIPT TWO}",
}
_NOTE = 28
_CURVE_STEPS = 40


@dataclass(frozen=True)
class AdviceExhibit:
    game: deal.Game
    advice: tuple[tuple[Attitude, Advice], ...]
    lit: Attitude | None = None

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        if any(advice.assumed_banker for _, advice in self.advice):
            note = tr("We assume the standard banker makes the later offers.")
            rect, below = paint.rows(rect, rect.height() - _NOTE, _NOTE, gap=4)
            paint.write(painter, below, note, inks.muted)
        cards = paint.columns(paint.grown(rect, -2), *[1] * len(self.advice), gap=GAP)
        for card, (attitude, advice) in zip(cards, self.advice, strict=True):
            draw_card(painter, card, inks)
            inner = paint.grown(card, -12, -10)
            if len(cards) == 1:
                left, right = paint.columns(paint.grown(inner, -8), 2, 3, gap=4 * GAP)
                name, values = paint.rows(left, 1, 4, gap=GAP)
                words, curve = paint.rows(values, 2, 3, gap=GAP)
                amounts, verdict = paint.rows(right, 3, 1, gap=2 * GAP)
            else:
                name, values, amounts, verdict = paint.rows(inner, 46, 80, 160, 52, gap=6)
                curve, words = paint.columns(values, 1, 2.4, gap=GAP)
            style = Style.LIT if attitude is self.lit else Style.SOLID
            tile = NumberTile(attitudes()[attitude].capitalize(), style)
            draw_tile(painter, name, tile, name.height() * 0.66, inks)
            _draw_curve(painter, paint.inside(paint.grown(curve, -4), 1), attitude, inks)
            above, below = paint.rows(words, 2, 3)
            paint.write(painter, above, tr("values x at"), inks.muted, above.height() * 0.7)
            size = below.height() * 0.85
            paint.write(painter, below, _VALUES[attitude], inks.text, size, bold=True)
            self._draw_amounts(painter, amounts, advice, inks)
            answer, size = lesson_wording.answer(advice), verdict.height() * 0.85
            paint.write(painter, verdict, answer, inks.accent, size, bold=True)

    def sentences(self) -> Sequence[str]:
        currency = self.game.board.currency
        return [
            lesson_wording.advice_sentence(advice, currency, attitude)
            for attitude, advice in self.advice
        ]

    def _draw_amounts(self, painter: QPainter, rect: QRectF, advice: Advice, inks: Inks) -> None:
        """Draw the offer and the worth of playing on as bars, on one scale for all attitudes."""
        most = max(max(each.offer, each.play_on) for _, each in self.advice) or 1
        compared = (
            (tr("Offer"), advice.offer, inks.lit),
            (tr("If you play on"), advice.play_on, inks.bar),
        )
        for row, (name, amount, fill) in zip(paint.rows(rect, 1, 1, gap=4), compared, strict=True):
            words, digits, track = paint.rows(row, 27, 35, 15)
            size = max(22, words.height() * 0.8)
            paint.write(painter, words, name, inks.muted, size, align=paint.LEFT)
            text, size = figure(amount), digits.height() * 0.88
            paint.write(painter, digits, text, inks.text, size, bold=True, align=paint.LEFT)
            draw_gauge(painter, track, min(1, float(amount / most)), fill, inks)


def _draw_curve(painter: QPainter, rect: QRectF, attitude: Attitude, inks: Inks) -> None:
    paint.use(painter, None, paint.pen(inks.line, 2))
    painter.drawPolyline(QPolygonF([rect.topLeft(), rect.bottomLeft(), rect.bottomRight()]))
    shares = (step / _CURVE_STEPS for step in range(_CURVE_STEPS + 1))
    points = [
        rect.bottomLeft() + QPointF(x * rect.width(), -(x**attitude.exponent) * rect.height())
        for x in shares
    ]
    painter.setPen(paint.pen(inks.accent, 5))
    painter.drawPolyline(QPolygonF(points))
