"""Draw the game's cover for the home page, and the pictures beside its rules."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.views.deal import ladder
from igroteka.views.deal.briefcase import CaseState, draw_briefcase
from igroteka.views.deal.cards import draw_phone
from igroteka.views.deal.studio import draw_studio
from igroteka.views.drawing import painting as paint
from igroteka.views.theme import Look
from igroteka.views.wording.text import number


def cover(painter: QPainter, rect: QRectF) -> None:
    art = paint.inside(_stage(painter, rect), 4 / 3)
    unit = art.width() / 100

    def at(x: float, y: float, width: float) -> QRectF:
        return paint.around(art.topLeft() + QPointF(x, y) * unit, width * unit)

    for case, x, y in ((3, 14, 24), (12, 38, 14), (21, 62, 14), (26, 86, 24)):
        draw_briefcase(painter, at(x, y, 21), CaseState(case))
    draw_briefcase(painter, at(50, 50, 50), CaseState(7, True, 1, number(1_000_000)))
    draw_briefcase(painter, at(11, 58, 20), CaseState(9))
    draw_phone(painter, at(89, 59, 23))


def choosing(painter: QPainter, rect: QRectF) -> None:
    for case, place in enumerate(paint.grid(_stage(painter, rect), 3, 2, gap=8), 1):
        draw_briefcase(painter, place, CaseState(case, own=case == 5))


def opening(painter: QPainter, rect: QRectF) -> None:
    case, rungs = paint.columns(_stage(painter, rect), 1, 1, gap=10)
    draw_briefcase(painter, case, CaseState(4, lift=1, amount=number(500)))
    amounts = ((100, ladder.LOW), (500, ladder.LOW), (5000, ladder.HIGH), (50_000, ladder.TOP))
    for (amount, colours), place in zip(amounts, paint.grid(rungs, 1, 4, gap=4), strict=True):
        ladder.draw_rung(
            painter, place, ladder.RungState(number(amount), "", colours, amount == 500)
        )


def calling(painter: QPainter, rect: QRectF) -> None:
    draw_phone(painter, _stage(painter, rect), ringing=0.42)


def ending(painter: QPainter, rect: QRectF) -> None:
    draw_briefcase(painter, _stage(painter, rect), CaseState(5, True, 1, number(50_000)))


def _stage(painter: QPainter, rect: QRectF) -> QRectF:
    paint.clip_to_frame(painter, rect)
    draw_studio(painter, rect, Look.DARK)
    return paint.grown(rect, -12)
