"""A quiz ends on this podium."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.views.deal.lights import draw_glow
from igroteka.views.drawing import lettering, palette, trophies
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import draw_card
from igroteka.views.drawing.inks import Inks
from igroteka.views.scene.confetti import draw_confetti
from igroteka.views.wording.text import number, tr


class _Step(NamedTuple):
    height: float
    """This is a share of the podium's height."""
    light: str
    dark: str
    edge: str


_STEPS = {
    2: _Step(0.36, palette.WHITE, palette.STEEL, palette.DARK_SLATE),
    1: _Step(0.46, palette.PALE_YELLOW, palette.YELLOW, palette.BRONZE),
    3: _Step(0.28, palette.PEACH, palette.LIGHT_ORANGE, palette.BROWN),
}
_RISE = 0.16
"""Each place rises for this share of the progress, the third first. Then the confetti falls."""
_NAME_HIGH = 62
_EASE = QEasingCurve(QEasingCurve.Type.OutCubic)


class Rank(NamedTuple):
    name: str
    place: int
    score: str
    members: tuple[str, ...] = ()


@dataclass(frozen=True)
class PodiumExhibit:
    ranks: tuple[Rank, ...]
    progress: float = 1
    """From 0 to 1 the steps rise, and confetti falls."""

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        room, members = paint.at_most(rect, 1240, 760), self._members()
        others = [rank for rank in self._in_order() if rank.place not in _STEPS]
        if others:
            room, line = paint.rows(room, None, 84, gap=10)
            cards = paint.grid(paint.at_most(line, 300 * len(others)), len(others), 1, 8)
            for rank, card in zip(others, cards, strict=True):
                self._draw_other(painter, card, rank, inks)

        lines = 1 + lettering.width(members, bold=True) * 24 // (room.width() - 120)
        podium, base = paint.rows(room, None, 18 + 28 * min(lines, 4) if members else 18)
        standing = self._standing()
        podium = paint.at_most(paint.grown(podium, -14, 0), 290 * len(standing))
        columns = paint.grid(podium, len(standing), 1, 6) if standing else []
        for rank, column in zip(standing, columns, strict=True):
            self._draw_step(painter, column, rank, inks)
        base = base if members else paint.at_most(base, podium.width() + 60)
        paint.plate(painter, base, 9, palette.INDIGO, palette.DARK_NAVY, palette.GOLD, 2)
        if self._risen(1) == 1:
            words = paint.grown(base, -14, -3)
            paint.write(painter, words, members, palette.LIGHT_YELLOW, 26, bold=True)
        draw_confetti(painter, rect, (self.progress - 2 * _RISE) / (1 - 2 * _RISE))

    def sentences(self) -> Sequence[str]:
        words = tr("Place {place}: {name}, {score}")
        places = [words.format(**rank._asdict()) for rank in self._in_order()]
        return [*places, *filter(None, [self._members()])]

    def _in_order(self) -> list[Rank]:
        return sorted(self.ranks, key=lambda rank: rank.place)

    def _standing(self) -> list[Rank]:
        """Return those on the steps from left to right, with the winners in the middle."""
        winners = [rank for rank in self.ranks if rank.place == 1]
        rest = [rank for rank in self._in_order() if rank.place in _STEPS][len(winners) :]
        left = (len(rest) + 1) // 2
        return [*reversed(rest[:left]), *winners, *rest[left:]]

    def _members(self) -> str:
        """Name the winners' members. Those of teams that share the win are told apart."""
        teams = (", ".join(rank.members) for rank in self.ranks if rank.place == 1)
        return " · ".join(filter(None, teams))

    def _risen(self, place: int) -> float:
        return _EASE.valueForProgress(self.progress / _RISE - (len(_STEPS) - place))

    def _draw_step(self, painter: QPainter, column: QRectF, rank: Rank, inks: Inks) -> None:
        (share, light, dark, edge), risen = _STEPS[rank.place], self._risen(rank.place)
        if not risen:
            return
        high = column.height() * share
        top, name, step = paint.rows(column, None, _NAME_HIGH, high)
        painter.save()
        painter.setClipRect(paint.grown(column, column.width(), 0))
        painter.setOpacity(min(1, risen * 2))
        painter.translate(0, (1 - risen) * high)
        if rank.place == 1:
            cup = paint.inside(paint.grown(top, -8, -4), 1)
            cup.moveBottom(top.bottom())
            glow = paint.at_most(paint.grown(cup, cup.width() * 0.6, 4), column.width() + 28)
            draw_glow(painter, glow, palette.YELLOW, 0.45, rays=True)
            with paint.transformed(painter, cup.center(), cup.width() / 100):
                trophies.draw_cup(painter)
        size = 38 if rank.place == 1 else 30
        name = paint.grown(name, -3, -2)
        paint.write(painter, name, rank.name, inks.text, size, bold=True, among=self._names)
        paint.plate(painter, step.adjusted(0, 0, 0, 12), 10, light, dark, edge, 2)
        medal, score = paint.rows(paint.grown(step, -6, -5), 3, 2)
        radius = min(medal.height(), medal.width()) * 0.45
        paint.disc(painter, medal.center() + QPointF(0, 2), radius, edge, paint.pen(dark, 3))
        face = paint.around(medal.center() + QPointF(0, 2), 2 * radius)
        paint.write(painter, face, number(rank.place), light, max(22, radius * 1.3), bold=True)
        paint.write(painter, score, rank.score, palette.SOOT, size - 4, bold=True)
        painter.restore()

    def _draw_other(self, painter: QPainter, card: QRectF, rank: Rank, inks: Inks) -> None:
        draw_card(painter, card, inks)
        name, foot = paint.rows(paint.grown(card, -6, -3), None, 28)
        place, score = paint.columns(paint.at_most(foot, 190), 30, None)
        paint.write(painter, name, rank.name, inks.text, 24, bold=True, among=self._names)
        paint.disc(painter, place.center(), 14, inks.muted)
        paint.write(painter, place, number(rank.place), inks.card, bold=True)
        paint.write(painter, score, rank.score, inks.muted, 24)

    @property
    def _names(self) -> tuple[str, ...]:
        return tuple(rank.name for rank in self.ranks)
