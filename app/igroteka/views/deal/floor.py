"""Work out where the briefcases stand: in rows on the steps, and the last two side by side."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.views.deal import prize_ladder
from igroteka.views.deal.briefcase import ASPECT, PLINTH_HIGH
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import WHITE
from igroteka.views.scene.part import Part
from igroteka.views.wording.text import tr

_WIDEST_CASE = 250
_STEP_SHARE = 0.13
"""A step takes this share of a row's height."""


class Ranks(NamedTuple):
    cases: dict[int, QRectF]
    """This gives each briefcase's place by its number."""
    steps: tuple[QRectF, ...]
    stakes: QRectF = QRectF()
    """The last two amounts are shown here."""


def in_ranks(floor: QRectF, numbers: Sequence[int]) -> Ranks:
    """Arrange the briefcases in the rows that make them largest, with the shorter rows on top."""
    count = len(numbers)

    def width(down: int) -> float:
        high = floor.height() / down * (1.03 - _STEP_SHARE)
        return min((floor.width() - 24) / -(-count // down) * 0.9, high * ASPECT, _WIDEST_CASE)

    down = max(range(1, min(4, count) + 1), key=width)
    wide, most = width(down), -(-count // down)
    pitch = min(wide * 1.3, (floor.width() - 24) / most)
    high = min(floor.height(), down * wide / ASPECT * 1.3)
    places, steps = [], []
    for index, row in enumerate(paint.grid(paint.around(floor.center(), 1, high), 1, down)):
        across, front = (count + index) // down, min(22, row.height() * _STEP_SHARE)
        centre, top = row.center().x(), row.bottom() - front
        # Each step is wider than the one above it.
        length = min(floor.width(), pitch * most + 44 * (index + 1))
        steps.append(QRectF(centre - length / 2, top, length, front))
        for place in range(across):
            left = centre + (place - (across - 1) / 2) * pitch - wide / 2
            places.append(QRectF(left, top - front * 0.25 - wide / ASPECT, wide, wide / ASPECT))
    return Ranks(dict(zip(numbers, places, strict=True)), tuple(steps))


def side_by_side(floor: QRectF, own: int, other: int) -> Ranks:
    """Put two briefcases apart, with the amounts between them so that neither seems to own one."""
    floor = paint.at_most(floor, 880)
    mine, stakes, theirs = paint.columns(floor.adjusted(0, 0, 0, -PLINTH_HIGH), 5, 3.5, 5)
    left = in_ranks(paint.grown(mine, 8, 0), [own])
    right = in_ranks(paint.grown(theirs, 8, 0), [other])
    middle = stakes.center().y() + PLINTH_HIGH / 2
    top = max(floor.top(), middle - 110)
    stakes = QRectF(stakes.left(), top, stakes.width(), min(165, left.steps[0].top() - 20 - top))
    return Ranks(left.cases | right.cases, left.steps + right.steps, stakes)


class LastTwoAmounts(Part[tuple[prize_ladder.TierState, ...]]):
    def draw(
        self, painter: QPainter, rect: QRectF, state: tuple[prize_ladder.TierState, ...]
    ) -> None:
        (lower, higher), (above, between, below) = (
            state,
            paint.rows(rect, 5, 2.4 if any(each.label for each in state) else 3, 5),
        )
        words = (word for each in state for word in (each.label or each.amount).split(" "))
        fitting = (rect.width() - 16) / max(lettering.width(word, bold=True) for word in words)
        size = max(22, min(44, above.height() * 0.65, int(fitting)))
        prize_ladder.draw_tier(painter, above, higher._replace(size=size))
        paint.write(painter, between, tr("or"), WHITE, 28)
        prize_ladder.draw_tier(painter, below, lower._replace(size=size))
