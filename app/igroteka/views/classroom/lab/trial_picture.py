"""This module draws the picture on a trial's card."""

from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lab.inquiry import Bet, Inquiry
from igroteka.views.classroom.lab import wording
from igroteka.views.classroom.lab.cards import CardPicture, DevicesPicture
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import draw_card
from igroteka.views.drawing.inks import Inks


@dataclass(frozen=True)
class _WithBet:
    things: DevicesPicture
    bet: Bet

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        above, below = paint.rows(rect, 2, 1, gap=4)
        self.things.draw(painter, above, inks)
        amounts = {True: self.bet.if_yes, False: self.bet.if_no}
        tags = paint.columns(
            paint.around(below.center(), min(below.width(), 220), below.height()), 1, 1, gap=8
        )
        for (is_hit, amount), tag in zip(amounts.items(), tags, strict=True):
            draw_card(painter, tag, inks, lit=is_hit)
            ink = inks.on_lit if is_hit else inks.text
            paint.write(
                painter, paint.grown(tag, -4, 0), wording.signed(amount), ink, 28, bold=True
            )


def trial_picture(inquiry: Inquiry) -> CardPicture:
    """Return a picture of the trial's devices, with the two amounts of any bet under them."""
    things = DevicesPicture(inquiry.apparatus)
    return _WithBet(things, inquiry.payoff) if isinstance(inquiry.payoff, Bet) else things
