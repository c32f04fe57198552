"""Show the ending: the prize or the teams' order, where the big amounts were, and confetti."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.models.deal.fortunes import Ending
from igroteka.models.deal.remarks import Temper
from igroteka.views.deal import prizes, wording
from igroteka.views.deal.banker import BOOTH_ASPECT, BankerBubble, Booth
from igroteka.views.deal.briefcase import ASPECT, CaseState, draw_briefcase
from igroteka.views.deal.colours import LAVENDER, TEAL
from igroteka.views.deal.layout import StageLayout
from igroteka.views.deal.lights import draw_glow
from igroteka.views.deal.panels import Amount, Caption
from igroteka.views.deal.picture import StudioPicture, TopTenNote
from igroteka.views.deal.ranking import Ranking
from igroteka.views.drawing import lettering, palette
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import GOLD, NIGHT, PALE_BLUE, PALE_YELLOW, WHITE, YELLOW
from igroteka.views.drawing.trophies import draw_bag, draw_coins, draw_cup, draw_star
from igroteka.views.scene.confetti import Confetti
from igroteka.views.scene.game_scene import GameScene
from igroteka.views.scene.part import Part, hide
from igroteka.views.scene.prompt import Symbol
from igroteka.views.scene.symbols import draw_symbol
from igroteka.views.theme import Theme
from igroteka.views.wording.text import tr

_RIBBON_HIGH = 34
_LIGHTS = {Ending.TRIUMPH: YELLOW, Ending.RELIEF: TEAL, Ending.CONSOLATION: LAVENDER}
_EMBLEMS = {Ending.TRIUMPH: draw_cup, Ending.RELIEF: draw_bag, Ending.CONSOLATION: draw_coins}
_CONFETTI_LAYER = 50
_FEW_NAMES = 24
"""A ranking of more names than this leaves no room to show where the big amounts were."""


class _Emblem(Part[tuple[Ending, Symbol | None]]):
    """The emblem shows how the game ended, with a symbol for a prize that is not money."""

    bleed = 26

    def draw(self, painter: QPainter, rect: QRectF, state: tuple[Ending, Symbol | None]) -> None:
        ending, symbol = state
        if self.theme is not Theme.CONTRAST:
            halo = paint.grown(rect, self.bleed)
            draw_glow(painter, halo, _LIGHTS[ending], 0.35, rays=ending is Ending.TRIUMPH)
        if symbol and ending is not Ending.TRIUMPH:
            draw_symbol(painter, rect, symbol)
            return
        with paint.transformed(painter, rect.center(), rect.width() / 100):
            _EMBLEMS[ending](painter)


class _Prize(Amount):
    cached = True  # Or it would be painted anew under every frame of the confetti.


class _Label(Caption):
    ink, size = WHITE, 28


class _Whereabouts(Part[tuple[CaseState, ...]]):
    def draw(self, painter: QPainter, rect: QRectF, state: tuple[CaseState, ...]) -> None:
        title, row = paint.rows(rect, 28, None)
        is_money = all(any(map(str.isdigit, case.amount)) for case in state)
        words = tr("Where the big amounts were") if is_money else tr("Where the best ones were")
        paint.write(painter, title, words, PALE_BLUE)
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
    """This arranges the parts that are shown once the game is over."""

    def __init__(self, scene: GameScene, layer: int) -> None:
        self._scene, self._counted = scene, 1.0
        self.emblem, self.label = _Emblem(scene, layer), _Label(scene, layer)
        self.prize = _Prize(scene, layer)
        self.booth, self.bubble = Booth(scene, layer), BankerBubble(scene, layer)
        self.ranking, self.whereabouts = Ranking(scene, layer), _Whereabouts(scene, layer)
        self.ribbon, self.confetti = _Ribbon(scene, layer + 1), Confetti(scene, _CONFETTI_LAYER)

    def hide(self) -> None:
        hide(self.ranking, self.whereabouts, self.ribbon, self.booth, self.bubble)
        self._hide_lone_prize()

    def show(self, picture: StudioPicture, places: StageLayout) -> None:
        """Show the ending, which is on a card unless a crowd has played."""
        area = places.card
        is_alone, place = len(picture.teams) == 1, self._scene.note(TopTenNote).place
        room = QRectF(area) if picture.is_crowded else paint.grown(area, -16, -10)
        top = area.top() - (0 if picture.is_crowded else _RIBBON_HIGH / 2 - 4)
        ribbon = QRectF(area.left(), top, area.width(), _RIBBON_HIGH)
        self.ribbon.show_in(ribbon, wording.top_ten(place) if place else None)
        if place:
            room.setTop(ribbon.bottom() + 4)
        cases = tuple(
            CaseState(number, number == picture.own, amount=picture.ladder[tier])
            for number, tier in picture.big_amounts
            if picture.is_counted or len(picture.teams) <= _FEW_NAMES
        )
        remark = self._scene.prompt.remark
        # A trophy takes the banker's place below the card, so he moves onto the card.
        makes_way = bool(remark) and not is_alone and places.award.intersects(places.offers)
        cases = () if makes_way and not picture.is_crowded else cases
        above, foot = paint.rows(room, None, 84 if is_alone else 72, gap=6)
        room = above if cases else room
        self.whereabouts.show_in(foot, cases or None)
        office = places.offers
        if remark and is_alone:
            room, office = paint.rows(room, 1, 1, gap=4)
        elif remark and picture.is_crowded:
            has_room = not cases and (picture.is_counted or len(picture.teams) <= _FEW_NAMES)
            room, office = (above, paint.at_most(foot, 760)) if has_room else (room, QRectF())
        elif makes_way:
            room, office = paint.rows(room, None, 84, gap=6)
        self._show_banker(paint.at_most(office, height=170), picture.temper, remark)
        self.ranking.show_in(room, None if is_alone else picture)
        if is_alone:
            self._show_lone_prize(picture, room)
        else:
            self._hide_lone_prize()

    def _show_banker(self, area: QRectF, temper: Temper | None, remark: str) -> None:
        if area.isEmpty() or not remark:
            hide(self.booth, self.bubble)
            return
        wide = min(area.height() * BOOTH_ASPECT, area.width() * 0.34)
        booth, bubble = paint.columns(area, wide, None, gap=4)
        self.booth.show_in(paint.grown(booth, -3), temper)
        self.bubble.show_in(paint.at_most(paint.grown(bubble, 0, -4), height=116), remark)

    def count_up(self, picture: StudioPicture, progress: float) -> None:
        self._counted = progress
        if len(picture.teams) == 1 and (prize := picture.teams[0].prize) is not None:
            name = prizes.name(picture.board, prize, picture.teams[0].tier)
            self.prize.state = wording.counted(prize, picture.board.currency, progress, name)

    def _show_lone_prize(self, picture: StudioPicture, room: QRectF) -> None:
        above = paint.at_most(room, height=190)
        wide = min(above.height(), above.width() * 0.24)
        emblem, words = paint.columns(above, wide, None, gap=20)
        label, prize = paint.rows(paint.at_most(words, height=130), 1, 2.4)
        emblem = paint.grown(paint.inside(emblem, 1), -6).translated(10, 0)
        team = picture.teams[0]
        is_named = team.prize is not None and bool(
            prizes.name(picture.board, team.prize, team.tier)
        )
        symbol = Symbol.BROOM if picture.board.is_chores else Symbol.GIFT if is_named else None
        self.emblem.show_in(emblem, picture.ending and (picture.ending, symbol))
        self.label.show_in(label, tr("Your job") if picture.board.is_chores else tr("Your prize"))
        self.prize.place(prize)
        self.count_up(picture, self._counted)

    def _hide_lone_prize(self) -> None:
        hide(self.emblem, self.label, self.prize)
