"""This scene is the briefcases' stage, on which an offer can be compared with what is left."""

from typing import NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.views.deal import layout
from igroteka.views.deal.scene import DealScene
from igroteka.views.drawing import lettering, palette
from igroteka.views.drawing import painting as paint
from igroteka.views.faces.expressions import Emotion
from igroteka.views.scene.confetti import Confetti
from igroteka.views.scene.part import Part
from igroteka.views.scene.prompt import Option
from igroteka.views.scene.symbols import draw_symbol

_ON_TOP = 100


class OfferAnswerNote(NamedTuple):
    right: Option | None = None
    """This is the button that was the right answer. It is None until the puzzle has been tried."""
    is_solved: bool = False
    confetti_ms: int = 0


class _Arrow(Part[bool]):
    """An arrow points up on an amount that is more than the offer, and down on any other."""

    def draw(self, painter: QPainter, rect: QRectF, state: bool) -> None:
        fill, ink = (
            (palette.MINT, palette.GREEN_BLACK) if state else (palette.CRIMSON, palette.WHITE)
        )
        with paint.transformed(painter, rect.center(), rect.width() / 100, 0 if state else 180):
            paint.disc(painter, QPointF(), 48, fill, paint.pen(palette.WHITE, 6))
            paint.polyline(painter, paint.pen(ink, 13), (-22, -2), (0, -25), (22, -2))
            paint.polyline(painter, paint.pen(ink, 13), (0, -22), (0, 27))


class _RightAnswer(Part[Option]):
    """This stands where the two buttons were, for those who cannot read the reason."""

    def draw(self, painter: QPainter, rect: QRectF, state: Option) -> None:
        side = rect.height()
        both = paint.at_most(rect, side + 24 + lettering.width(state.label, bold=True) * 44)
        symbol, words = paint.columns(both, side, None, gap=8)
        if state.symbol:
            draw_symbol(painter, symbol, state.symbol)
        paint.write(painter, words, state.label, palette.WHITE, 44, bold=True)


class OfferScene(DealScene):
    goes_on_at_any_click = False

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.arrows = [_Arrow(self, _ON_TOP) for _ in self.tiers]
        self.confetti = Confetti(self, _ON_TOP)
        self.right_answer = _RightAnswer(self, _ON_TOP)
        self._answer = OfferAnswerNote()

    def refresh(self) -> None:
        super().refresh()
        picture, answer = self.picture, self.note(OfferAnswerNote)
        if picture is None or picture.offer is None:
            return
        # A puzzle has no earlier offers, so their place is free for Back and Next.
        self.offers.state = None
        places = layout.arrange(self.sceneRect(), picture)
        # Only the right answer brings a trophy, which then stands in its place.
        self.right_answer.show_in(places.buttons, None if self.award.state else answer.right)
        self.award.place(places.offers.adjusted(4, -places.buttons.height(), -4, -72))
        amounts, gone = picture.board.amounts, picture.opened.values()
        for index, (tier, arrow) in enumerate(zip(self.tiers, self.arrows, strict=True)):
            if answer.right and index < len(amounts) and index not in gone:
                area = tier.area
                # On the edge that faces the stage, where it covers no figure.
                x = area.right() - 6 if area.center().x() < self.width() / 2 else area.left() + 6
                place = paint.around(QPointF(x, area.center().y()), min(area.height() - 4, 38))
                arrow.show_in(place, amounts[index] > picture.offer)
            else:
                arrow.state = None
        if face := picture.teams[0].face:
            self.player.state = face, Emotion.CHEER if answer.is_solved else Emotion.CALM
        self.confetti.place(self.card.area)
        if answer != self._answer:
            self._answer = answer
            self.animate(answer.confetti_ms, self.confetti.show_at)

    def places_for_buttons(self, area: QRectF) -> list[QRectF]:
        """Keep Back and Next apart from the answers, so that neither appears under a finger."""
        assert self.picture is not None
        below = layout.arrange(self.sceneRect(), self.picture).offers
        row = paint.rows(paint.grown(below, -4, -6), None, 58)[1]
        answers = paint.grid(paint.at_most(area, 680), 2, 1, 18)
        return [*answers, *paint.grid(row, 2, 1, 12)][-len(self.prompt.buttons) :]
