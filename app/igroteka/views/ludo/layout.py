"""Divide the scene between the board and the cards, and a garage between what it shows."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from igroteka.models.ludo import Board, Colour
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.lettering import SMALLEST_TEXT
from igroteka.views.ludo.geometry import Geometry, is_star

_GAP = 14
_ABOVE_SIX_ARMS = 4
"""With so small a margin, six arms have squares as large as those of the standard board."""
_COLUMN, _FULL_COLUMN, _WIDEST_COLUMN = 262, 320, 420
_BESIDE_SIX_ARMS = 236
"""The garages of six arms need the width more than the turn card does."""
_WIDEST_SIX_ARMS = 1.17
"""The board of six arms is at most this many times as wide as it is high."""
_HIGHEST_BOARD = 760
_CLOCK, _HIGHEST_TURN_CARD = 54, 560
_AWARD_COLUMN = 692
_NAME, _FOOT, _INSET = 32, 28, 8


class SceneAreas(NamedTuple):
    board: QRectF
    turn: QRectF
    clock: QRectF = QRectF()
    histogram: QRectF = QRectF()
    odds: QRectF = QRectF()
    award: QRectF = QRectF()

    def with_award(self, *, beside_charts: bool) -> "SceneAreas":
        """Return the areas with a turn card that is lower, and a new trophy below it."""
        if beside_charts:
            # No room is left, so it lies over the card's foot, which only counts the rolls.
            return self._replace(award=paint.rows(self.turn, 60, 40)[1])
        high = max(self.board.height(), _AWARD_COLUMN)
        column = paint.around(self.turn.center(), self.turn.width(), high)
        turn, award = paint.rows(column, 4, 3, gap=_GAP - 2)
        return self._replace(turn=turn, award=award)


def arrange(area: QRectF, board: Board, *, clock: bool, histogram: bool, odds: bool) -> SceneAreas:
    """Put a column of cards on the board's right. Charts go on its left if there is room."""
    room = paint.at_most(paint.grown(area, -_GAP), height=_HIGHEST_BOARD)
    six_arms = is_star(board)
    higher = (_GAP - _ABOVE_SIX_ARMS) * six_arms
    widest = room.height() * (_WIDEST_SIX_ARMS if six_arms else 1)
    charts = {"odds": 256 * odds, "histogram": 176 * histogram}
    beside = (room.width() - widest) / 2 - _GAP
    if (histogram or odds) and beside >= _COLUMN:
        column = min(beside, _WIDEST_COLUMN)
        used = paint.at_most(room, widest + 2 * (column + _GAP))
        left, middle, right = paint.columns(used, column, widest, column, gap=_GAP)
        cards = _stack(paint.at_most(left, height=1.5 * sum(charts.values())), **charts)
        return SceneAreas(paint.grown(middle, 0, higher), **cards, **_turn_column(right, clock))
    narrowest = _FULL_COLUMN if histogram or odds else _BESIDE_SIX_ARMS if six_arms else _COLUMN
    width = min(widest, room.width() - _GAP - narrowest)
    column = min(room.width() - _GAP - width, _WIDEST_COLUMN)
    middle, right = paint.columns(
        paint.at_most(room, width + _GAP + column), width, column, gap=_GAP
    )
    middle = paint.at_most(paint.grown(middle, 0, higher), height=width * (1.08 if six_arms else 1))
    return SceneAreas(middle, **_turn_column(right, clock, **charts))


def _turn_column(column: QRectF, clock: bool, **charts: int) -> dict[str, QRectF]:
    if any(charts.values()):
        return _stack(column, clock=44 * clock, turn=260, **charts)
    column = paint.at_most(column, height=_HIGHEST_TURN_CARD + (_CLOCK + _GAP) * clock)
    return _stack(column, clock=_CLOCK * clock, turn=_HIGHEST_TURN_CARD)


def _stack(column: QRectF, **weights: int) -> dict[str, QRectF]:
    shown = {name: weight for name, weight in weights.items() if weight}
    return dict(zip(shown, paint.rows(column, *shown.values(), gap=_GAP - 2), strict=True))


class GarageAreas(NamedTuple):
    name: QRectF
    foot: QRectF
    face: QRectF
    roll: QRectF
    captor: QRectF
    pair: QRectF

    @property
    def sign(self) -> QRectF:
        """Return the place of the badge at the face's lower right."""
        return paint.around(self.face.bottomRight() - QPointF(8, 12), 30)


def in_garage(geometry: Geometry, colour: Colour, name_width: float = 0) -> GarageAreas:
    """Place what a seated player's garage shows round its yard."""
    room, yard = paint.grown(geometry.garage(colour), -_INSET), geometry.yard(colour)
    if geometry.has_a_strip(colour):
        room = paint.grown(room, 3)
        words, signs = paint.columns(room, 1, 1, gap=yard.width() + 6)
        if name_width > words.width() - _INSET:
            # A long name takes two lines.
            name, foot = paint.rows(words, None, SMALLEST_TEXT + 0.5)
        else:
            name, foot = paint.rows(words, _NAME, _FOOT, gap=4)
        face, signs = paint.columns(signs, 1, 1, gap=3)
        marks, pair = paint.rows(signs, 1, 1, gap=2)
        roll, captor = paint.columns(marks, 1, 1)
    else:
        name, _, foot = paint.rows(room, _NAME, None, _FOOT)
        row = QRectF(name.bottomLeft(), QPointF(name.right(), yard.top())).adjusted(0, 2, 0, -2)
        roll, face, captor = paint.columns(row, 3, 5 if geometry.is_star else 4.2, 3)
        pair = QRectF()
        if geometry.is_star:
            pair = QRectF(yard.topRight(), QPointF(room.right(), yard.bottom())).adjusted(
                3, 0, 2, 0
            )
            captor.setHeight(captor.width())
        elif geometry.has_pairs:
            pair, captor = paint.rows(captor, 1, 1)
    die = paint.inside(paint.at_most(roll, min(48, roll.width() * 0.86)), 1)
    return GarageAreas(name, foot, paint.inside(face, 1), die, paint.inside(captor, 1), pair)
