"""Dice, coins, spinners, bags and briefcases: waiting, and acting a trial out."""

import math
from collections import Counter
from collections.abc import Sequence
from itertools import accumulate, islice

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPolygonF

from igroteka.models.lab.apparatus import (
    HEADS,
    Apparatus,
    Bag,
    Briefcases,
    Coin,
    Die,
    Spinner,
    Thing,
)
from igroteka.views.classroom.lab import things, wording
from igroteka.views.classroom.lab.things import EDGE
from igroteka.views.deal.briefcase import CaseState, draw_briefcase
from igroteka.views.drawing import painting as paint
from igroteka.views.ludo.die import draw_cube
from igroteka.views.wording.text import short_money

_LARGEST = 340
_MOST_BALLS = 20
"""A fuller bag shows a count beside each colour."""
_SLOWING = QEasingCurve(QEasingCurve.Type.OutCubic)
_CUBE = len(Die().weights)
_LETTERED_SECTOR = 26
"""The least width of a sector where its letter stands."""


def draw_trial(
    painter: QPainter,
    rect: QRectF,
    apparatus: Sequence[Apparatus],
    outcome: Sequence[Thing] | None = None,
    progress: float = 1,
) -> None:
    """The things of a trial, as large as fits. They reach the outcome as `progress` goes to 1."""
    count = sum(each.times + isinstance(each, Bag) for each in apparatus)
    places, results = iter(_places(rect, count)), iter(outcome or ())
    for each in apparatus:
        own = list(islice(results, each.times))
        if isinstance(each, Bag):
            _draw_draws(painter, list(islice(places, each.times + 1)), each, own, progress)
            continue
        for index, place in enumerate(islice(places, each.times)):
            _draw_stage(painter, place, each, own[index] if own else None, progress, index)


def draw_picture(painter: QPainter, rect: QRectF, apparatus: Apparatus, index: int = 0) -> None:
    """One thing at rest, for a card or a button. Another `index` shows another side of it."""
    square = paint.inside(rect, 1)
    if isinstance(apparatus, Bag):
        _draw_bag(painter, square, Counter(apparatus.device.weights))
    else:
        _draw_stage(painter, square, apparatus, None, 1, index)


def _places(rect: QRectF, count: int) -> list[QRectF]:
    def side(across: int) -> float:
        return min(_LARGEST, rect.width() / across, rect.height() / math.ceil(count / across))

    across = max(range(count, 0, -1), key=side)
    size, down = side(across), math.ceil(count / across)
    across = math.ceil(count / down)
    found = []
    for row in range(down):
        in_row = min(across, count - row * across)
        for column in range(in_row):
            shift = QPointF(column - (in_row - 1) / 2, row - (down - 1) / 2) * size
            found.append(paint.around(rect.center() + shift, size * 0.9))
    return found


def _draw_stage(
    painter: QPainter,
    rect: QRectF,
    apparatus: Apparatus,
    thing: Thing | None,
    progress: float,
    index: int,
) -> None:
    left = 1 - _SLOWING.valueForProgress(progress) if thing is not None else 0
    painter.save()
    painter.translate(rect.center())
    rect = paint.around(QPointF(), rect.width())
    if isinstance(apparatus, Die):
        _roll(painter, rect, apparatus, thing, left, index)
    elif isinstance(apparatus, Coin):
        _toss(painter, rect, thing, left, index)
    elif isinstance(apparatus, Spinner):
        _spin(painter, rect, apparatus, thing, left)
    elif isinstance(apparatus, Briefcases):
        _open(painter, rect, apparatus, thing, 1 - left, index)
    painter.restore()


def _roll(
    painter: QPainter, rect: QRectF, die: Die, thing: Thing | None, left: float, index: int
) -> None:
    faces, is_rolling = len(die.weights), left > 0.02
    painter.rotate(left * (540 + 180 * (index % 3)) * (-1) ** index)
    turn, body = int(left * 11) + index, paint.around(QPointF(), rect.width() * 0.82)
    if faces == _CUBE and (thing is None or is_rolling):
        draw_cube(painter, body, turn)
    else:
        face = None if thing is None else (int(thing) + is_rolling * turn * 7 - 1) % faces + 1
        things.draw_die(painter, body if faces == _CUBE else rect, faces, face)
    if die.secret and thing is None:
        badge = paint.around(
            rect.topRight() + QPointF(-0.17, 0.17) * rect.width(), rect.width() * 0.34
        )
        paint.disc(painter, badge.center(), badge.width() / 2, "#5b2a9b", paint.pen("white", 2))
        paint.write(painter, badge, "?", "white", badge.height() * 0.8, bold=True)


def _toss(painter: QPainter, rect: QRectF, thing: Thing | None, left: float, index: int) -> None:
    facing = math.cos(left * math.pi * (5 + index % 3))
    is_heads = index % 2 == 0 if thing is None else (thing == HEADS) == (facing > 0)
    painter.scale(1, max(0.06, abs(facing)))
    things.draw_coin(painter, rect, is_heads=is_heads)


def _spin(
    painter: QPainter, rect: QRectF, spinner: Spinner, thing: Thing | None, left: float
) -> None:
    weights, radius = spinner.device.weights, rect.width() * 0.48
    ends = [360 * each / spinner.device.total for each in accumulate(weights.values(), initial=0)]
    wheel, aim = paint.around(QPointF(), 2 * radius), 0.0
    for sector, start, end in zip(weights, ends, ends[1:], strict=False):
        fill, letter = things.paint_of(sector)
        paint.use(painter, fill, paint.pen(EDGE, radius * 0.025))
        painter.drawPie(wheel, round((90 - start) * 16), round((start - end) * 16))
        middle = math.radians(start + end) / 2
        if math.radians(end - start) * radius * 0.74 >= _LETTERED_SECTOR and radius >= 60:
            centre = QPointF(math.sin(middle), -math.cos(middle)) * radius * 0.76
            size = max(22, min(radius * 0.26, math.radians(end - start) * radius * 0.5))
            place = paint.around(centre, size * 1.5, size * 1.1)
            paint.write(painter, place, wording.initial(sector), letter, size, bold=True)
        if sector == thing:
            aim = (start + end) / 2
    paint.disc(painter, QPointF(), radius, None, paint.pen("#8d8d8d", radius * 0.05))
    painter.rotate(aim - left * 1080)
    corners = ((0, -0.6), (0.15, -0.3), (0.05, -0.32), (0.05, 0.26))
    arrow = [*corners, *((-x, y) for x, y in reversed(corners))]
    paint.use(painter, EDGE, paint.pen("white", radius * 0.03))
    painter.drawPolygon(QPolygonF([QPointF(x, y) * radius for x, y in arrow]))
    paint.disc(painter, QPointF(), radius * 0.08, "white", paint.pen(EDGE, radius * 0.03))


def _open(
    painter: QPainter, rect: QRectF, cases: Briefcases, thing: Thing | None, lift: float, index: int
) -> None:
    state = CaseState(index + 1)
    if thing is not None and not isinstance(thing, str):
        state = state._replace(lift=lift, amount=short_money(thing, cases.board.currency))
    draw_briefcase(painter, rect, state, moving=True)


def _draw_draws(
    painter: QPainter, places: Sequence[QRectF], bag: Bag, drawn: Sequence[Thing], progress: float
) -> None:
    """The balls leave the bag one after another. Without putting back, it is seen to empty."""
    home, *slots = places
    shares = [max(0.0, min(1.0, progress * len(drawn) - index)) for index in range(len(drawn))]
    inside = Counter(bag.device.weights)
    for colour, share in zip(drawn, shares, strict=True):
        inside[colour] -= share > 0 and (share < 1 or not bag.replace)
    _draw_bag(painter, home, inside)
    for slot in slots:
        outline = paint.pen("#8d8d8d", 3, Qt.PenStyle.DotLine)
        paint.disc(painter, slot.center(), slot.width() * 0.29, None, outline)
    for slot, colour, share in zip(slots, drawn, shares, strict=False):
        if share > 0:
            way = home.center() + (slot.center() - home.center()) * share
            way -= QPointF(0, math.sin(share * math.pi) * home.height() * 0.3)
            ball = paint.around(way, slot.width() * (0.2 + 0.46 * share))
            things.draw_ball(painter, ball, str(colour))


def _draw_bag(painter: QPainter, rect: QRectF, balls: Counter[Thing]) -> None:
    """A cloth bag, seen through."""
    unit = rect.width() / 100
    painter.save()
    painter.translate(rect.topLeft())
    painter.scale(unit, unit)
    cloth = QPainterPath(QPointF(38, 20))
    cloth.cubicTo(6, 34, -8, 98, 26, 98)
    cloth.lineTo(74, 98)
    cloth.cubicTo(108, 98, 94, 34, 62, 20)
    cloth.lineTo(73, 4)
    cloth.cubicTo(62, -2, 58, 9, 50, 3)
    cloth.cubicTo(42, 9, 38, -2, 27, 4)
    cloth.closeSubpath()
    fill = paint.gradient(QRectF(0, 0, 100, 100), "#d9b67c", "#f6e7c8", "#ecd5a8")
    paint.use(painter, fill, paint.pen("#6b4a1c", 1.8))
    painter.drawPath(cloth)
    paint.box(painter, QRectF(35, 17, 30, 6), 3, "#a8321f", paint.pen("#5c1a0f", 1))
    painter.restore()

    room = QRectF(rect.left() + 15 * unit, rect.top() + 43 * unit, 70 * unit, 52 * unit)
    colours = [
        str(colour) for colour in (balls.elements() if balls.total() <= _MOST_BALLS else +balls)
    ]
    if not colours:
        return
    if balls.total() <= _MOST_BALLS:
        for place, colour in zip(_places(room, len(colours)), colours, strict=True):
            things.draw_ball(
                painter, paint.around(place.center(), min(place.width() * 1.08, 26 * unit)), colour
            )
        return
    across = 1 if len(colours) <= 2 else 2
    for cell, colour in zip(
        paint.grid(room, across, math.ceil(len(colours) / across)), colours, strict=False
    ):
        ball, count = paint.columns(cell, 1, 1.1)
        things.draw_ball(painter, paint.inside(ball, 1), colour)
        paint.write(painter, count, str(balls[colour]), EDGE, count.height() * 0.8, bold=True)
