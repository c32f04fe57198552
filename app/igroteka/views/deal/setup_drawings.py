"""Draw the pictures of the set-up form."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPainterPath

from igroteka.models.deal import Board
from igroteka.models.deal.remarks import Temper
from igroteka.models.deal.setup import TEACHER
from igroteka.views.deal import prizes
from igroteka.views.deal.banker import draw_banker, draw_phone
from igroteka.views.deal.briefcase import CaseState, draw_briefcase
from igroteka.views.deal.colours import ROSE, SEA_GREEN, TEAL, VIOLET
from igroteka.views.deal.drawings import draw_stage
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing import palette
from igroteka.views.drawing.palette import CORNFLOWER, LIGHT_RED, ORANGE, YELLOW
from igroteka.views.scene.prompt import Symbol
from igroteka.views.scene.symbols import draw_symbol

_SHIRTS = (LIGHT_RED, CORNFLOWER, SEA_GREEN, YELLOW, VIOLET, ORANGE, TEAL, ROSE)
_HAIRS = (palette.BROWN, palette.SOOT, palette.DEEP_GOLD, palette.RUST, palette.DARK_BROWN)
_SKINS = (palette.PEACH, palette.SAND, palette.TAN)


def draw_crowd(count: int, painter: QPainter, rect: QRectF) -> None:
    down = 1 if count <= 12 else 2
    across = max(1, math.ceil(count / down))
    room = paint.inside(rect, across / down)
    for index, place in zip(range(count), paint.grid(room, across, down), strict=False):
        draw_portrait(index, painter, paint.grown(place, -place.width() * 0.04))


def draw_board(board: Board, painter: QPainter, rect: QRectF) -> None:
    """Draw the board's last briefcase over its top prize.

    A list of words gets an ice cream or a broom instead.
    """
    draw_stage(painter, rect)
    if board.words_only:
        square = paint.inside(paint.grown(rect, -6), 1)
        if board.is_chores:
            draw_symbol(painter, square, Symbol.BROOM)
        else:
            with paint.transformed(painter, square.center(), square.width() / 100):
                _draw_ice_cream(painter)
        return
    case, prize = paint.rows(paint.grown(rect, -8), 54, 34, gap=3)
    count = len(board.amounts)
    draw_briefcase(painter, case, CaseState(count))
    top = prizes.on_tier(board, count - 1, short=True)
    paint.write(painter, prize, top, palette.GOLD, 28, bold=True)


def _draw_ice_cream(painter: QPainter) -> None:
    painter.setPen(paint.pen(palette.BRONZE, 2))
    painter.setBrush(QColor(palette.AMBER))
    painter.drawPolygon([QPointF(-21, 0), QPointF(21, 0), QPointF(0, 50)])
    for x, y, ink in (
        (0, -27, palette.CRIMSON),
        (-13, -7, palette.CREAM),
        (13, -7, palette.BRONZE),
    ):
        paint.disc(painter, QPointF(x, y), 17, ink)


def draw_kind_of_banker(name: str, painter: QPainter, rect: QRectF) -> None:
    left, right = paint.columns(paint.inside(paint.grown(rect, -7), 2.1), 1, 1, gap=8)
    if name == TEACHER:
        draw_portrait(2, painter, left)
        draw_phone(painter, right)
    elif name == "tv":
        _draw_television(painter, paint.inside(paint.grown(rect, -5), 1.2))
    else:
        draw_banker(painter, left, Temper.CALM)
        _draw_rising_coins(painter, right)


def _draw_shoulders(painter: QPainter, ink: str) -> None:
    disc, body = QPainterPath(), QPainterPath()
    disc.addEllipse(QPointF(), 46.5, 46.5)
    body.addEllipse(QPointF(0, 52), 37, 32)
    painter.fillPath(disc.intersected(body), paint.faded(ink, 1))


def draw_portrait(index: int, painter: QPainter, rect: QRectF) -> None:
    hair, skin = _HAIRS[index % len(_HAIRS)], _SKINS[index % len(_SKINS)]
    with paint.transformed(painter, rect.center(), paint.inside(rect, 1).width() / 100):
        paint.disc(painter, QPointF(), 50, palette.GOLD)
        paint.disc(painter, QPointF(), 46.5, palette.PALE_BLUE)
        if index % 2:
            paint.box(painter, QRectF(-29, -35, 58, 64), 24, hair)
        _draw_shoulders(painter, _SHIRTS[index % len(_SHIRTS)])
        paint.disc(painter, QPointF(0, -11), 26, hair)
        paint.disc(painter, QPointF(0, -1), 24, skin)
        paint.use(painter, hair)
        painter.drawChord(QRectF(-25, -33, 50, 46), 20 * 16, 155 * 16)
        for x in (-9, 9):
            paint.disc(painter, QPointF(x, -1), 3, palette.NIGHT)
        paint.use(painter, palette.CRIMSON)
        painter.drawChord(QRectF(-9, 0, 18, 17), 180 * 16, 180 * 16)


def _draw_rising_coins(painter: QPainter, rect: QRectF) -> None:
    high = rect.height() / 8
    for coins, column in zip((2, 4, 7), paint.grid(rect, 3, 1, gap=3), strict=True):
        for coin in range(coins):
            place = QRectF(column.left(), rect.bottom() - (coin + 1.4) * high, column.width(), high)
            paint.box(painter, place, high / 2, palette.GOLD, paint.pen(palette.BRONZE, 1.5))


def _draw_television(painter: QPainter, rect: QRectF) -> None:
    body = rect.adjusted(0, rect.height() * 0.14, 0, 0)
    foot = QPointF(body.center().x(), body.top())
    for x in (-20, 20):
        paint.line(
            painter, foot, QPointF(foot.x() + x, rect.top() + 1), paint.pen(palette.SILVER, 3)
        )
    paint.box(painter, body, 10, palette.SILVER)
    screen, knobs = paint.columns(paint.grown(body, -5), 5, 1, gap=3)
    draw_banker(painter, screen, Temper.SMUG)
    for knob in paint.rows(knobs, 1, 1, 1)[:2]:
        paint.disc(painter, knob.center(), knob.width() * 0.33, palette.DARK_SLATE)
