"""Show what a class has learnt, with its own figures, beside the teams' points."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models.lessons.findings import Learnt
from igroteka.views.classroom.lessons import wording
from igroteka.views.drawing import formula
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import draw_card
from igroteka.views.drawing.inks import Inks
from igroteka.views.wording.text import number, one_line, tr

MOST_ON_A_PAGE = 3
_HIGHEST_CARD, _HIGHEST_TEAM, _TEAMS_WIDE = 190, 84, 220
_LONGEST = 160


@dataclass(frozen=True)
class LearntExhibit:
    learnt: tuple[Learnt, ...]
    teams: tuple[tuple[str, int], ...]
    """These are the teams' names and points. It is empty if none has a point."""

    def sentences(self) -> Sequence[str]:
        said = [
            " ".join(filter(None, (each.text, each.label, formula.spoken(_figure(each)))))
            for each in self.learnt
        ]
        return [*said, *(f"{name}: {number(points)}" for name, points in self.teams)]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        rect = paint.at_most(rect, 1400, _HIGHEST_CARD * MOST_ON_A_PAGE)
        if self.teams:
            teams = paint.at_most(rect, 2 * _TEAMS_WIDE)
            if self.learnt:
                rect, teams = paint.columns(rect, None, max(_TEAMS_WIDE, rect.width() / 5), gap=16)
            self._draw_teams(painter, teams, inks)
        cards = paint.grid(rect, 1, MOST_ON_A_PAGE, gap=10)
        for each, card in zip(self.learnt, cards, strict=False):
            draw_card(painter, card, inks)
            _draw_learnt(painter, paint.grown(card, -18, -8), each, inks)

    def _draw_teams(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        heading, room = paint.rows(rect, 40, None)
        paint.write(painter, heading, tr("Points"), inks.muted, 28)
        room.setHeight(min(room.height(), _HIGHEST_TEAM * len(self.teams)))
        ranked = sorted(self.teams, key=lambda team: -team[1])
        names = tuple(name for name, _ in ranked)
        for (name, points), row in zip(ranked, paint.grid(room, 1, len(ranked), 6), strict=True):
            leads = points == ranked[0][1]
            draw_card(painter, row, inks, lit=leads)
            ink = inks.on_lit if leads else inks.text
            words, score = paint.columns(paint.grown(row, -12, -2), None, 50, gap=4)
            paint.write(painter, words, name, ink, 30, align=paint.LEFT, wrap=True, among=names)
            paint.write(painter, score, number(points), ink, 40, bold=True, align=paint.RIGHT)


def _draw_learnt(painter: QPainter, rect: QRectF, learnt: Learnt, inks: Inks) -> None:
    if learnt.figure:
        rect, answer = paint.columns(rect, 3, 2, gap=12)
        if learnt.label:
            label, answer = paint.rows(answer, 52, None)
            paint.write(painter, label, learnt.label, inks.muted, 24, wrap=True)
        written = _figure(learnt)
        if isinstance(text := written[0], str):
            paint.write(painter, answer, text, inks.accent, 48, bold=True, wrap=True)
        else:
            formula.write(painter, answer, written, inks.accent, 52, bold=True)
    text = one_line(learnt.text, _LONGEST)
    paint.write(painter, rect, text, inks.text, 34, bold=True, align=paint.LEFT, wrap=True)


def _figure(learnt: Learnt) -> formula.Formula:
    if learnt.figure is None or isinstance(learnt.figure, str):
        return [one_line(learnt.figure or "", _LONGEST)]
    return wording.as_a_choice(learnt.figure)
