"""Divide the scene between the board and the cards."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from igroteka.views.drawing import painting as paint

_GAP = 14
_COLUMN, _FULL_COLUMN, _WIDEST_COLUMN = 262, 320, 420


class SceneAreas(NamedTuple):
    board: QRectF
    turn: QRectF
    players: QRectF | None = None
    """The players' cards get this area on a wide screen only."""
    histogram: QRectF = QRectF()
    odds: QRectF = QRectF()

    def player_cards(self, count: int) -> list[QRectF]:
        if self.players is None:
            return []
        return paint.grid(paint.at_most(self.players, height=136 * count), 1, count, 12)


def arrange(area: QRectF, *, histogram: bool, odds: bool) -> SceneAreas:
    """Put a column of cards on each side of the board if there is room, or else on its right."""
    room = paint.grown(area, -_GAP)
    beside = (room.width() - room.height()) / 2 - _GAP
    wide = beside >= _COLUMN
    if wide:
        side, column = room.height(), min(beside, _WIDEST_COLUMN)
    else:
        narrowest = _FULL_COLUMN if histogram or odds else _COLUMN
        side = min(room.height(), room.width() - _GAP - narrowest)
        column = min(room.width() - _GAP - side, _WIDEST_COLUMN)
    widths = [column, side, column] if wide else [side, column]
    used = paint.at_most(room, sum(widths) + _GAP * (len(widths) - 1), 692)
    *left, middle, right = paint.columns(used, *widths, gap=_GAP)
    board = paint.around(middle.center(), side)
    if wide:
        cards = _stack(left[0], players=490, histogram=190 * histogram)
        cards |= _stack(right, turn=400, odds=330 * odds)
    else:
        cards = _stack(right, turn=260, odds=256 * odds, histogram=176 * histogram)
    return SceneAreas(board, **cards)


def _stack(column: QRectF, **weights: int) -> dict[str, QRectF]:
    shown = {name: weight for name, weight in weights.items() if weight}
    if len(shown) == 1:
        column = paint.at_most(column, height=560)
    return dict(zip(shown, paint.rows(column, *shown.values(), gap=_GAP - 2), strict=True))
