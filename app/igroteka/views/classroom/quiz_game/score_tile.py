"""Draw a team's name and score, and what it takes or has just won."""

from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.views.deal.tiles import COLOURS, TileStatus
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.scene.part import Part


class ScoreState(NamedTuple):
    standing: TileStatus
    name: str
    all_names: tuple[str, ...]
    score: str
    tag: str
    pointed_at: bool


class ScoreTile(Part[ScoreState]):
    def draw(self, painter: QPainter, rect: QRectF, state: ScoreState) -> None:
        top, bottom, rim, ink = COLOURS[state.standing]
        paint.plate(painter, rect, 10, top, bottom, rim, 1.5)
        name, score = paint.rows(paint.grown(rect, -7, -3), None, 32)
        paint.write(painter, name, state.name, ink, 26, among=state.all_names)
        if state.tag:
            wide = min(lettering.width(state.tag, bold=True) * 22 + 14, score.width() * 0.6)
            score, tag = paint.columns(paint.at_most(score, 260), None, wide, gap=4)
            paint.box(painter, paint.grown(tag, 0, -1), 9, ink)
            paint.write(painter, paint.grown(tag, -3, 0), state.tag, bottom, bold=True)
        paint.write(painter, score, state.score, ink, 30, bold=True)
        if state.pointed_at:
            paint.focus_ring(painter, rect, 10)
