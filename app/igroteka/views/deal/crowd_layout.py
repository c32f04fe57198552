"""Lay out the stage for more players than the strip of teams has room for."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from igroteka.views.deal import layout
from igroteka.views.deal.layout import StageLayout
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint

AROUND_AN_AMOUNT = 12
"""During an offer, an amount's box is this much higher than its text."""
_GAP = 8
_NAME_WIDE = 180
_BAND_ROW = 27
_RUNG_GAP = 4
_RUNG_SIZES = (34, 30, 26, lettering.SMALLEST_TEXT)


def between_offers(
    area: QRectF, size: int, players: int, named: bool, rung_width: float
) -> StageLayout:
    """Return the usual layout, made lower to leave room for a band with every player."""
    room = layout.room_in(area)
    down = -(-players // int(room.width() / _NAME_WIDE)) if named else 1
    high = _BAND_ROW * down + max(0, 8 - down) * 5 if named else 58
    stage, band = _rows(room, None, high)
    across = -(-players // down)
    if not named:
        band = paint.around(band.center(), min(band.width(), 46 * players), band.height())
    places = layout.share(stage, size, rung_width, (88, 0, 52, 120))
    return places._replace(teams=band, tiles=paint.grid(band, across, down, gap=3)[:players])


def at_an_offer(
    usual: StageLayout, area: QRectF, closed: dict[int, str], named: bool
) -> StageLayout:
    """Return a layout with the offer, the `closed` amounts and a tile for each player."""
    room = layout.room_in(area)
    lines, size = _lines_of_amounts(list(closed.values()), room.width())
    ladder_high = len(lines) * (size + AROUND_AN_AMOUNT + _RUNG_GAP) - _RUNG_GAP
    head, ladder, tiles, buttons = _rows(room, 88, ladder_high, None, 58)
    offer, words = paint.columns(head, 1, 1, gap=14)
    headline, detail = paint.rows(words, 40, 48)

    places: list[QRectF] = []
    for widths, row in zip(lines, paint.grid(ladder, 1, len(lines), _RUNG_GAP), strict=True):
        used = paint.around(row.center(), min(row.width(), sum(widths) * 1.5), row.height())
        places += paint.columns(used, *widths, gap=_RUNG_GAP)
    rungs = dict(zip(closed, places, strict=True))
    return usual._replace(
        rungs=[rungs.get(rung, QRectF()) for rung in range(len(usual.rungs))],
        headline=headline,
        detail=detail,
        floor=offer,
        teams=tiles,
        buttons=buttons,
        stand=ladder,
        tiles=_tiles(tiles, len(usual.tiles), named),
    )


def at_the_end(usual: StageLayout, area: QRectF) -> StageLayout:
    headline, detail, ranking, buttons = _rows(layout.room_in(area), 46, 32, None, 58)
    return usual._replace(
        headline=headline, detail=detail, floor=ranking, teams=ranking, buttons=buttons
    )


def _rows(room: QRectF, *heights: float | None) -> list[QRectF]:
    """Split the room into rows of those heights. The row without a height takes the rest."""
    rest = room.height() - sum(filter(None, heights)) - _GAP * (len(heights) - 1)
    return paint.rows(room, *(rest if high is None else high for high in heights), gap=_GAP)


def _lines_of_amounts(amounts: Sequence[str], room: float) -> tuple[list[list[float]], int]:
    """Return the amounts' widths, line by line, and the largest text size that needs one line."""
    for size in _RUNG_SIZES:
        widths = [max(1.5, lettering.width(each, bold=True)) * size + 20 for each in amounts]
        if sum(widths) <= room:
            break
    # Filled only as far as makes the lines alike, so that the last is no stub.
    reach = min(room, sum(widths) / -(-sum(widths) // room) + max(widths) / 2)
    lines: list[list[float]] = [[]]
    for width in widths:
        if lines[-1] and sum(lines[-1]) + width > reach:
            lines.append([])
        lines[-1].append(width)
    return lines, size


def _tiles(room: QRectF, count: int, named: bool) -> list[QRectF]:
    """Return the players' tiles, as large as they can be: wide for names, upright for figures."""
    aspect = 3.4 if named else 0.85

    def height(across: int) -> float:
        return min(room.width() / across / aspect, room.height() / -(-count // across))

    across = max(range(3, 15), key=height)
    down = -(-count // across)
    used = paint.around(
        room.center(), room.width(), min(room.height(), down * height(across) * 1.4)
    )
    return paint.grid(used, across, down, gap=3 if down > 6 else 6)[:count]
