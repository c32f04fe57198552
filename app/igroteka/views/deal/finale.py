"""Show the ending: the prize or the teams' order, where the big amounts were, and confetti."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.models.deal.fortunes import Ending
from igroteka.views.deal import wording
from igroteka.views.deal.banker import BOOTH_ASPECT, BankerBubble, Booth
from igroteka.views.deal.briefcase import ASPECT, CaseState, draw_briefcase
from igroteka.views.deal.colours import CELL_EDGE, LAVENDER, TEAL
from igroteka.views.deal.lights import draw_glow
from igroteka.views.deal.panels import Amount
from igroteka.views.deal.picture import EndingLine, StudioPicture, TopTenNote
from igroteka.views.deal.ranking import Order
from igroteka.views.drawing import lettering, palette
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import GOLD, NAVY, NIGHT, PALE_BLUE, PALE_YELLOW, WHITE, YELLOW
from igroteka.views.drawing.trophies import draw_bag, draw_coins, draw_cup, draw_star
from igroteka.views.scene.confetti import Confetti
from igroteka.views.scene.game_scene import GameScene
from igroteka.views.scene.part import Part
from igroteka.views.theme import Look
from igroteka.views.wording.text import tr

RIBBON_HIGH = 34
_LIGHTS = {Ending.TRIUMPH: YELLOW, Ending.RELIEF: TEAL, Ending.CONSOLATION: LAVENDER}
_EMBLEMS = {Ending.TRIUMPH: draw_cup, Ending.RELIEF: draw_bag, Ending.CONSOLATION: draw_coins}
_CONFETTI_LAYER = 50
_LOW_FOOT = 72
_FEW_NAMES = 24


class _Emblem(Part[Ending]):
    bleed = 26

    def draw(self, painter: QPainter, rect: QRectF, state: Ending) -> None:
        if self.look is not Look.CONTRAST:
            halo = paint.grown(rect, self.bleed)
            draw_glow(painter, halo, _LIGHTS[state], 0.35, rays=state is Ending.TRIUMPH)
        with paint.transformed(painter, rect.center(), rect.width() / 100):
            _EMBLEMS[state](painter)


class _Prize(Amount):
    cached = True  # Or it would be painted anew under every frame of the confetti.


class _Label(Part[str]):
    def draw(self, painter: QPainter, rect: QRectF, state: str) -> None:
        paint.write(painter, rect, state, WHITE, 28)


class _Comparison(Part[tuple[EndingLine, ...]]):
    """This shows, side by side, the amounts with which the prize is compared."""

    def draw(self, painter: QPainter, rect: QRectF, state: tuple[EndingLine, ...]) -> None:
        for line, cell in zip(state, paint.grid(rect, len(state), 1, gap=8), strict=True):
            paint.box(painter, cell, 12, NAVY, paint.pen(CELL_EDGE, 1.5))
            name, value = paint.rows(paint.grown(cell, -6, -3), 4, 5)
            paint.write(painter, name, line.name, PALE_BLUE)
            paint.write(painter, value, line.value, WHITE, 28, bold=True)


def _big_amounts(picture: StudioPicture) -> tuple[CaseState, ...]:
    return tuple(
        CaseState(number, number == picture.own, amount=picture.ladder[rung])
        for number, rung in picture.big_amounts
    )


class _Whereabouts(Part[tuple[CaseState, ...]]):
    def draw(self, painter: QPainter, rect: QRectF, state: tuple[CaseState, ...]) -> None:
        title, row = paint.rows(rect, 28, None)
        paint.write(painter, title, tr("Where the big amounts were"), PALE_BLUE)
        wide = min(row.height(), 64) * ASPECT
        lengths = [lettering.width(case.amount, bold=True) for case in state]
        # Very long amounts leave room for fewer briefcases.
        while len(lengths) > 1 and sum(lengths) * 22 + 68 * len(lengths) > row.width():
            lengths.pop()
        wide = max(48, min(wide, (row.width() - sum(lengths) * 22) / len(lengths) - 20))
        size = max(22, min(30, int((row.width() - (wide + 20) * len(lengths)) / sum(lengths))))
        widths = [wide + 20 + length * size for length in lengths]
        row = paint.at_most(row, sum(widths) * 1.1)
        for case, cell in zip(state, paint.columns(row, *widths), strict=False):
            left, right = paint.columns(cell, wide, None, gap=6)
            draw_briefcase(painter, left, case)
            right.translate(0, wide * 0.06)
            paint.write(painter, right, case.amount, GOLD, size, bold=True, align=paint.LEFT)


class _Ribbon(Part[str]):
    def draw(self, painter: QPainter, rect: QRectF, state: str) -> None:
        rect = paint.at_most(rect, lettering.width(state, bold=True) * 24 + 90)
        paint.plate(painter, rect, rect.height() / 2, PALE_YELLOW, YELLOW, WHITE, 1.5)
        for x in (rect.left() + 22, rect.right() - 22):
            draw_star(painter, QPointF(x, rect.center().y() + 1), 12, palette.CRIMSON)
        paint.write(painter, paint.grown(rect, -38, 0), state, NIGHT, 24, bold=True)


class Finale:
    """This arranges the parts on the card once the game is over."""

    def __init__(self, scene: GameScene, layer: int) -> None:
        self._scene = scene
        self.emblem, self.label = _Emblem(scene, layer), _Label(scene, layer)
        self.prize = _Prize(scene, layer)
        self.comparison, self.order = _Comparison(scene, layer), Order(scene, layer)
        self.whereabouts, self.ribbon = _Whereabouts(scene, layer), _Ribbon(scene, layer + 1)
        self.booth, self.bubble = Booth(scene, layer), BankerBubble(scene, layer)
        self.confetti = Confetti(scene, _CONFETTI_LAYER)

    def hide(self) -> None:
        self._hide_lone_prize()
        self.order.state = self.whereabouts.state = self.ribbon.state = None

    def show(self, picture: StudioPicture, card: QRectF, counted: float) -> None:
        """Show the ending on the card. `counted` runs from 0 to 1 as the prize counts up."""
        room = paint.grown(card, -16, -10)
        if self._show_ribbon(card.translated(0, -RIBBON_HIGH / 2 + 4)):
            room.setTop(self.ribbon.area.bottom() + 4)
        is_alone = len(picture.teams) == 1
        remark = self._scene.prompt.remark if is_alone else ""
        cases = _big_amounts(picture)
        if cases or remark:
            high = 100 if is_alone else _LOW_FOOT
            room, foot = paint.rows(room, None, high, gap=6)
            self.whereabouts.place(foot)
            wide = high * BOOTH_ASPECT
            booth, bubble = paint.columns(foot, wide, None, gap=8)
            self.booth.place(paint.grown(booth, -3))
            self.bubble.place(paint.grown(bubble, 0, -8))
        self.whereabouts.state = cases or None
        lines = wording.ending(picture)
        self.order.show_in(room, None if is_alone else lines)
        if is_alone:
            self._show_lone_prize(picture, room, lines)
            self.count_up(picture, counted)
            self.bubble.state = remark if remark and not cases else None
            self.booth.state = picture.temper if self.bubble.state else None
        else:
            self._hide_lone_prize()

    def show_round_a_ranking(self, picture: StudioPicture, area: QRectF) -> QRectF:
        """Show the parts that surround a ranking, and return the room that is left for it."""
        room = QRectF(area)
        if self._show_ribbon(room):
            room.setTop(self.ribbon.area.bottom() + 6)
        if picture.big_amounts and (picture.is_counted or len(picture.teams) <= _FEW_NAMES):
            room, foot = paint.rows(room, None, _LOW_FOOT)
            self.whereabouts.show_in(foot, _big_amounts(picture))
        return room

    def _show_ribbon(self, below: QRectF) -> bool:
        """Show a ribbon at the top if the game is in the top ten, and return whether it is."""
        place = self._scene.note(TopTenNote).place
        self.ribbon.place(QRectF(below.left(), below.top(), below.width(), RIBBON_HIGH))
        self.ribbon.state = wording.top_ten(place) if place else None
        return bool(place)

    def count_up(self, picture: StudioPicture, progress: float) -> None:
        if len(picture.teams) == 1 and (prize := picture.teams[0].prize) is not None:
            self.prize.state = wording.counted(prize, picture.board.currency, progress)

    def _show_lone_prize(
        self, picture: StudioPicture, room: QRectF, lines: tuple[EndingLine, ...]
    ) -> None:
        above, comparison = paint.rows(room, None, 68, gap=8)
        above = paint.at_most(above, height=190)
        wide = min(above.height(), above.width() * 0.24)
        emblem, words = paint.columns(above, wide, None, gap=10)
        label, prize = paint.rows(paint.at_most(words, height=130), 1, 2.4)
        self.emblem.place(paint.grown(paint.inside(emblem, 1), -6).translated(10, 0))
        self.emblem.state = picture.ending
        self.label.show_in(label, lines[0].name)
        self.prize.place(prize)
        self.comparison.show_in(comparison, lines[1:])

    def _hide_lone_prize(self) -> None:
        for part in (self.emblem, self.label, self.prize, self.comparison, self.booth, self.bubble):
            part.state = None
