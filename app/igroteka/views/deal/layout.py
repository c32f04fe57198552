"""Divide the stage between the ladder, the briefcases and the panels."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from igroteka.views.deal.panels import Teams
from igroteka.views.drawing import painting as paint

_MARGIN = 12
_STAND = 184
"""The stand is wide enough for its caption in every language."""


class StageLayout(NamedTuple):
    rungs: list[QRectF]
    headline: QRectF
    detail: QRectF
    floor: QRectF
    """The briefcases stand here, and the cards that cover them lie here."""
    teams: QRectF
    buttons: QRectF
    stand: QRectF
    offers: QRectF
    tiles: list[QRectF]
    """Each team has one of these places."""


def arrange(area: QRectF, size: int, teams: int, rung_width: float) -> StageLayout:
    """Lay out the stage. The ladder gets as much of `rung_width` as the stage can spare."""
    strip = 0 if teams == 1 else 56 * -(-teams // Teams.ACROSS)
    places = share(room_in(area), size, rung_width, (100, strip, 64, 148 if teams == 1 else 136))
    return places._replace(tiles=Teams.cells(places.teams, teams))


def room_in(area: QRectF) -> QRectF:
    room = paint.around(area.center(), min(area.width(), 1560), min(area.height(), 900))
    return paint.grown(room, -_MARGIN)


def share(
    room: QRectF, size: int, rung_width: float, fixed: tuple[int, int, int, int]
) -> StageLayout:
    """Divide the room, given the `fixed` heights of the banner, teams, buttons and foot."""
    ladder = max(min(260, room.width() * 0.175), min(rung_width, room.width() * 0.215))
    gap = 20 if room.width() > 1100 else 12
    low, middle, high = paint.columns(
        room, ladder, room.width() - 2 * (ladder + gap), ladder, gap=gap
    )

    heights = (fixed[0], middle.height() - sum(fixed) - 32, *fixed[1:])
    banner, floor, team_strip, buttons, footer = paint.rows(middle, *heights, gap=8)
    footer = paint.around(footer.center(), min(footer.width(), 800), footer.height())
    stand_width = max(_STAND, footer.width() * 0.26)
    stand, offers = paint.columns(footer, stand_width, footer.width() - stand_width - 10, gap=10)

    half = (size + 1) // 2
    rungs = _rungs(low, half) + _rungs(high, half)[: size - half]
    headline, detail = paint.rows(banner, 48, 52)
    return StageLayout(rungs, headline, detail, floor, team_strip, buttons, stand, offers, [])


def _rungs(column: QRectF, count: int) -> list[QRectF]:
    used = paint.around(column.center(), column.width(), min(column.height(), 92 * count))
    return paint.grid(used, 1, count, gap=5)
