"""Draw the studio, the game's cover for the home page, and the pictures beside its rules."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QBrush, QPainter, QRadialGradient

from igroteka.models.deal import Board
from igroteka.views.deal import prize_ladder, prizes
from igroteka.views.deal.banker import draw_phone
from igroteka.views.deal.briefcase import CaseState, draw_briefcase
from igroteka.views.deal.colours import BACKDROP, STAGE_GLOW
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import BLACK, LIGHT_BLUE
from igroteka.views.theme import Theme
from igroteka.views.wording.text import figure, number


def draw_studio(painter: QPainter, rect: QRectF, theme: Theme) -> None:
    if theme is Theme.CONTRAST:
        painter.fillRect(rect, BLACK)
        return
    painter.fillRect(rect, paint.gradient(rect, *BACKDROP))
    width, height = rect.width(), rect.height()
    glow = QRadialGradient(rect.center(), max(width, height) * 0.45)
    glow.setColorAt(0, paint.faded(STAGE_GLOW, 0.4))
    glow.setColorAt(1, paint.faded(STAGE_GLOW, 0))
    painter.fillRect(rect, QBrush(glow))
    beam = paint.gradient(rect, paint.faded(LIGHT_BLUE, 0.11), paint.faded(LIGHT_BLUE, 0))
    for lamp, aim in ((0.16, 0.4), (0.38, 0.3), (0.62, 0.7), (0.84, 0.6)):
        corners = ((lamp - 0.008, 0), (lamp + 0.008, 0), (aim + 0.12, 1), (aim - 0.12, 1))
        points = ((rect.left() + x * width, rect.top() + y * height) for x, y in corners)
        paint.polygon(painter, beam, *points)


def draw_stage(painter: QPainter, rect: QRectF, theme: Theme = Theme.DARK) -> QRectF:
    """Draw the studio as the ground of a picture, and return the room inside its frame."""
    paint.clip_to_frame(painter, rect)
    draw_studio(painter, rect, theme)
    return paint.grown(rect, -12)


def cover(painter: QPainter, rect: QRectF) -> None:
    art = paint.inside(draw_stage(painter, rect), 4 / 3)
    unit = art.width() / 100

    def at(x: float, y: float, width: float) -> QRectF:
        return paint.around(art.topLeft() + QPointF(x, y) * unit, width * unit)

    for case, x, y in ((3, 14, 24), (12, 38, 14), (21, 62, 14), (26, 86, 24)):
        draw_briefcase(painter, at(x, y, 21), CaseState(case))
    draw_briefcase(painter, at(50, 50, 50), CaseState(7, True, 1, number(1_000_000)))
    draw_briefcase(painter, at(11, 58, 20), CaseState(9))
    draw_phone(painter, at(89, 59, 23))


def choosing(painter: QPainter, rect: QRectF) -> None:
    for case, place in enumerate(paint.grid(draw_stage(painter, rect), 3, 2, gap=8), 1):
        draw_briefcase(painter, place, CaseState(case, own=case == 5))


def opening(board: Board, painter: QPainter, rect: QRectF) -> None:
    """Draw an open briefcase beside four of the board's amounts, of which it holds the second."""
    case, tiers = paint.columns(draw_stage(painter, rect), 2, 3, gap=4)
    last = len(board.amounts) - 1
    amounts = [_prize(board, last * third // 3) for third in range(4)]
    draw_briefcase(painter, case, CaseState(4, lift=1, amount=amounts[1]))
    colours = (prize_ladder.LOW, prize_ladder.LOW, prize_ladder.HIGH, prize_ladder.TOP)
    for at, place in enumerate(paint.grid(tiers, 1, 4, gap=4)):
        prize_ladder.draw_tier(
            painter, place, prize_ladder.TierState(amounts[at], "", colours[at], gone=at == 1)
        )


def calling(painter: QPainter, rect: QRectF) -> None:
    draw_phone(painter, draw_stage(painter, rect), ringing=0.42)


def ending(board: Board, painter: QPainter, rect: QRectF) -> None:
    draw_briefcase(
        painter,
        draw_stage(painter, rect),
        CaseState(5, True, 1, _prize(board, len(board.amounts) - 1)),
    )


def _prize(board: Board, tier: int) -> str:
    return (
        prizes.on_tier(board, tier, short=True)
        if board.label(tier)
        else figure(board.amounts[tier])
    )
