"""Divide a quiz's stage between the ladder, the briefcases, the teams and the buttons."""

from typing import NamedTuple

from PySide6.QtCore import QRectF

from igroteka.views.drawing import painting as paint

_TEAMS_ACROSS = 4
_TILE_HIGH, _TILE_WIDEST = 92, 380


class BriefcaseLayout(NamedTuple):
    tiers: list[QRectF]
    headline: QRectF
    detail: QRectF
    floor: QRectF
    card: QRectF
    """The banker's call covers the floor here."""
    choice: list[QRectF]
    """These places on the card are for the offer, the word "or", and the picked briefcase."""
    tiles: list[QRectF]
    buttons: QRectF


def arrange(area: QRectF, briefcases: int, teams: int) -> BriefcaseLayout:
    room = paint.grown(paint.at_most(area, 1400, 900), -12)
    down = -(-teams // _TEAMS_ACROSS)
    across = -(-teams // down)
    stage, strip, buttons = paint.rows(room, None, _TILE_HIGH * down, 54, gap=10)
    tiles = paint.grid(paint.at_most(strip, _TILE_WIDEST * across), across, down, gap=8)

    side, half = room.width() * 0.115, (briefcases + 1) // 2
    low, middle, high = paint.columns(stage, side, None, side, gap=14)
    sides = (paint.at_most(each, height=64 * half) for each in (low, high))
    tiers = [tier for each in sides for tier in paint.grid(each, 1, half, gap=4)]

    headline, detail, floor = paint.rows(middle, 46, 44, None, gap=2)
    floor.setTop(floor.top() + 6)
    card = paint.grown(paint.at_most(floor, 760), -2)
    foot = paint.rows(paint.grown(card, -18, -10), 2, 1)[1]
    choice = paint.columns(paint.at_most(foot, 480), 5, 2, 4)
    return BriefcaseLayout(tiers, headline, detail, floor, card, choice, tiles, buttons)
