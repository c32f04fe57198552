"""Show the ending: the prize or the teams' order, where the big amounts were, and confetti."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.models.deal.fortunes import Ending
from igroteka.views.deal import cards, wording
from igroteka.views.deal.banker import BOOTH_ASPECT, BankerBubble, Booth
from igroteka.views.deal.briefcase import ASPECT, CaseState, draw_briefcase
from igroteka.views.deal.colours import CELL_EDGE, LAVENDER, TEAL
from igroteka.views.deal.emblems import draw_emblem
from igroteka.views.deal.lights import draw_glow
from igroteka.views.deal.picture import Line, StudioPicture, TopTenNote
from igroteka.views.drawing import lettering, palette
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.trophies import draw_star
from igroteka.views.scene.confetti import Confetti
from igroteka.views.scene.game_scene import GameScene
from igroteka.views.scene.part import Part
from igroteka.views.theme import Look
from igroteka.views.wording.text import tr

RIBBON_HIGH = 34
_LIGHTS = {Ending.TRIUMPH: palette.YELLOW, Ending.RELIEF: TEAL, Ending.CONSOLATION: LAVENDER}
_CONFETTI_LAYER = 50
_LOW_FOOT = 72
_FEW_NAMES = 24


class _Emblem(Part[Ending]):
    bleed = 26

    def draw(self, painter: QPainter, rect: QRectF, state: Ending) -> None:
        if self.look is not Look.CONTRAST:
            halo = paint.grown(rect, self.bleed)
            draw_glow(painter, halo, _LIGHTS[state], 0.35, rays=state is Ending.TRIUMPH)
        draw_emblem(painter, rect, state)


class _Prize(cards.Amount):
    cached = True  # Or it would be painted anew under every frame of the confetti.


class _Label(Part[str]):
    def draw(self, painter: QPainter, rect: QRectF, state: str) -> None:
        paint.write(painter, rect, state, palette.WHITE, 28)


class _Comparison(Part[tuple[Line, ...]]):
    """This shows, side by side, the amounts with which the prize is compared."""

    def draw(self, painter: QPainter, rect: QRectF, state: tuple[Line, ...]) -> None:
        for line, cell in zip(state, paint.grid(rect, len(state), 1, gap=8), strict=True):
            paint.box(painter, cell, 12, palette.NAVY, paint.pen(CELL_EDGE, 1.5))
            name, value = paint.rows(paint.grown(cell, -6, -3), 4, 5)
            paint.write(painter, name, line.name, palette.PALE_BLUE)
            paint.write(painter, value, line.value, palette.WHITE, 28, bold=True)


class WhereaboutsState(NamedTuple):
    title: str
    cases: tuple[CaseState, ...]


def _whereabouts(picture: StudioPicture) -> WhereaboutsState | None:
    cases = tuple(
        CaseState(number, number == picture.own, amount=picture.ladder[rung])
        for number, rung in picture.big_amounts
    )
    return WhereaboutsState(tr("Where the big amounts were"), cases) if cases else None


class _Whereabouts(Part[WhereaboutsState]):
    def draw(self, painter: QPainter, rect: QRectF, state: WhereaboutsState) -> None:
        title, row = paint.rows(rect, 28, rect.height() - 28)
        paint.write(painter, title, state.title, palette.PALE_BLUE)
        wide = min(row.height(), 64) * ASPECT
        lengths = [lettering.width(case.amount, bold=True) for case in state.cases]
        # Very long amounts leave room for fewer briefcases.
        while len(lengths) > 1 and sum(lengths) * 22 + 68 * len(lengths) > row.width():
            lengths.pop()
        wide = max(48, min(wide, (row.width() - sum(lengths) * 22) / len(lengths) - 20))
        size = max(22, min(30, int((row.width() - (wide + 20) * len(lengths)) / sum(lengths))))
        widths = [wide + 20 + length * size for length in lengths]
        row = paint.around(row.center(), min(row.width(), sum(widths) * 1.1), row.height())
        for case, cell in zip(state.cases, paint.columns(row, *widths), strict=False):
            left, right = paint.columns(cell, wide, cell.width() - wide - 6, gap=6)
            draw_briefcase(painter, left, case)
            right.translate(0, wide * 0.06)
            paint.write(
                painter, right, case.amount, palette.GOLD, size, bold=True, align=paint.LEFT
            )


class _Ribbon(Part[str]):
    def draw(self, painter: QPainter, rect: QRectF, state: str) -> None:
        wide = min(rect.width(), lettering.width(state, bold=True) * 24 + 90)
        rect = paint.around(rect.center(), wide, rect.height())
        fill = paint.gradient(rect, palette.PALE_YELLOW, palette.YELLOW)
        paint.box(painter, rect, rect.height() / 2, fill, paint.pen(palette.WHITE, 1.5))
        for x in (rect.left() + 22, rect.right() - 22):
            draw_star(painter, QPointF(x, rect.center().y() + 1), 12, palette.CRIMSON)
        paint.write(painter, paint.grown(rect, -38, 0), state, palette.NIGHT, 24, bold=True)


class Finale:
    """This arranges the parts on the card once the game is over."""

    def __init__(self, scene: GameScene, layer: int) -> None:
        self._scene = scene
        self.emblem, self.label = _Emblem(scene, layer), _Label(scene, layer)
        self.prize = _Prize(scene, layer)
        self.comparison, self.order = _Comparison(scene, layer), cards.Order(scene, layer)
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
        cases = picture.big_amounts
        if cases or remark:
            high = 100 if is_alone else _LOW_FOOT
            room, foot = paint.rows(room, room.height() - high - 6, high, gap=6)
            self.whereabouts.place(foot)
            wide = high * BOOTH_ASPECT
            booth, bubble = paint.columns(foot, wide, foot.width() - wide - 8, gap=8)
            self.booth.place(paint.grown(booth, -3))
            self.bubble.place(paint.grown(bubble, 0, -8))
        self.whereabouts.state = _whereabouts(picture)
        lines = wording.ending(picture)
        self.order.place(room)
        self.order.state = None if is_alone else lines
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
            room, foot = paint.rows(room, room.height() - _LOW_FOOT, _LOW_FOOT)
            self.whereabouts.place(foot)
            self.whereabouts.state = _whereabouts(picture)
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
        self, picture: StudioPicture, room: QRectF, lines: tuple[Line, ...]
    ) -> None:
        above, comparison = paint.rows(room, room.height() - 76, 68, gap=8)
        above = paint.around(above.center(), above.width(), min(above.height(), 190))
        wide = min(above.height(), above.width() * 0.24)
        emblem, words = paint.columns(above, wide, above.width() - wide - 10, gap=10)
        words = paint.around(words.center(), words.width(), min(words.height(), 130))
        label, prize = paint.rows(words, 1, 2.4)
        self.emblem.place(paint.grown(paint.inside(emblem, 1), -6).translated(10, 0))
        self.emblem.state = picture.ending
        self.label.place(label)
        self.label.state = lines[0].name
        self.prize.place(prize)
        self.comparison.place(comparison)
        self.comparison.state = lines[1:]

    def _hide_lone_prize(self) -> None:
        for part in (self.emblem, self.label, self.prize, self.comparison, self.booth, self.bubble):
            part.state = None
