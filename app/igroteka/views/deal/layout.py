"""Divide the stage between the ladder, the briefcases and the panels.

A crowd, which is more players than the strip of teams has room for, has three layouts of its own.
"""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF

from igroteka.views.deal.picture import StudioPicture
from igroteka.views.deal.prize_ladder import width_for
from igroteka.views.drawing import lettering, name_grid
from igroteka.views.drawing import painting as paint

AROUND_AN_AMOUNT = 12
"""During an offer, an amount's box is this much higher than its text."""
_GAP = 8
_NAME_WIDE = 180
_BAND_ROW = 27
_TIER_GAP = 4
_TIER_SIZES = (34, 30, 26, lettering.SMALLEST_TEXT)
_MARGIN = 12
_TEAMS_ACROSS = 4
_WIDE_STAGE = 1200
_AWARD_WIDE = 380
_AWARD_BELOW = 500
"""A wider card would add what the trophy is for, and has too little height for that here."""
_STAND = 184
"""The stand is wide enough for its caption in every language."""


class StageLayout(NamedTuple):
    tiers: list[QRectF]
    headline: QRectF
    detail: QRectF
    floor: QRectF
    """The briefcases stand here."""
    card: QRectF
    """The banker's call and the ending are shown here."""
    buttons: QRectF
    stand: QRectF
    offers: QRectF
    tiles: list[QRectF]
    """Each team has one of these places."""
    award: QRectF = QRectF()

    def with_award(self, picture: StudioPicture) -> "StageLayout":
        """Return the layout of an ending with room for a new trophy.

        It takes the place of the offers, or stands beside a crowd's headline.
        """
        if picture.is_crowded:
            words, award = paint.columns(self.headline | self.detail, None, _AWARD_WIDE, gap=_GAP)
            headline, detail = paint.rows(words, self.headline.height(), None)
            return self._replace(headline=headline, detail=detail, award=award)
        return self._replace(award=paint.at_most(paint.grown(self.offers, -2, -6), _AWARD_BELOW))


def arrange(area: QRectF, picture: StudioPicture) -> StageLayout:
    """Lay out the stage. The ladder gets as much width as it needs and the stage can spare."""
    room = paint.grown(paint.at_most(area, 1560, 900), -_MARGIN)
    if not picture.is_crowded:
        teams = len(picture.teams)
        rows = -(-teams // _most_across(room, picture))
        strip, foot = (56 * rows, 136) if rows < 3 or picture.is_over else (152, 120)
        return _share(room, picture, (100, 0, 64, 148) if teams == 1 else (100, strip, 64, foot))
    if picture.is_over:
        return _crowd_at_the_end(room, picture)
    if picture.has_sides:
        # The two sides stand in for the band of names, and the briefcases get its room.
        return _share(room, picture, (100, 56, 64, 136))
    is_asked = picture.crowd_fills_the_stage
    return (_crowd_at_an_offer if is_asked else _crowd_between_offers)(room, picture)


def _most_across(room: QRectF, picture: StudioPicture) -> int:
    """Return how many tiles stand in a row. One with a face needs more width."""
    return _TEAMS_ACROSS - (picture.has_faces and room.width() < _WIDE_STAGE)


def _crowd_between_offers(room: QRectF, picture: StudioPicture) -> StageLayout:
    """Return the usual layout, made lower to leave room for a band with every player."""
    players, named = len(picture.teams), not picture.is_counted
    down = -(-players // int(room.width() / _NAME_WIDE)) if named else 1
    high = _BAND_ROW * down + max(0, 8 - down) * 5 if named else 58
    stage, band = paint.rows(room, None, high, gap=_GAP)
    across = -(-players // down)
    if not named:
        band = paint.at_most(band, 46 * players)
    places = _share(stage, picture, (88, 0, 52, 120))
    return places._replace(tiles=name_grid.cells(band, players, across, gap=3))


def _crowd_at_an_offer(room: QRectF, picture: StudioPicture) -> StageLayout:
    """Return a layout with the offer, the closed amounts and a tile for each player."""
    usual, gone = _crowd_between_offers(room, picture), picture.opened.values()
    closed = {tier: text for tier, text in enumerate(picture.ladder) if tier not in gone}
    lines, size = _lines_of_amounts(list(closed.values()), room.width())
    ladder_high = len(lines) * (size + AROUND_AN_AMOUNT + _TIER_GAP) - _TIER_GAP
    head, ladder, tiles, buttons = paint.rows(room, 88, ladder_high, None, 58, gap=_GAP)
    offer, words = paint.columns(head, 1, 1, gap=14)
    headline, detail = paint.rows(words if picture.offer_stands else head, 40, 48)

    places: list[QRectF] = []
    for widths, row in zip(lines, paint.grid(ladder, 1, len(lines), _TIER_GAP), strict=True):
        used = paint.at_most(row, sum(widths) * 1.5)
        places += paint.columns(used, *widths, gap=_TIER_GAP)
    tiers = dict(zip(closed, places, strict=True))
    return usual._replace(
        tiers=[tiers.get(tier, QRectF()) for tier in range(len(usual.tiers))],
        headline=headline,
        detail=detail,
        floor=offer,
        card=offer,
        buttons=buttons,
        stand=ladder,
        tiles=_tiles(tiles, len(picture.teams), named=not picture.is_counted),
    )


def _crowd_at_the_end(room: QRectF, picture: StudioPicture) -> StageLayout:
    headline, detail, area, buttons = paint.rows(room, 46, 32, None, 58, gap=_GAP)
    usual = _crowd_between_offers(room, picture)
    return usual._replace(headline=headline, detail=detail, floor=area, card=area, buttons=buttons)


def _share(room: QRectF, picture: StudioPicture, fixed: tuple[int, int, int, int]) -> StageLayout:
    """Divide the room, given the `fixed` heights of the banner, teams, buttons and foot."""
    size, tier_width = len(picture.ladder), width_for(picture.ladder)
    ladder = max(min(260, room.width() * 0.175), min(tier_width, room.width() * 0.215))
    gap = 20 if room.width() > 1100 else 12
    low, middle, high = paint.columns(room, ladder, None, ladder, gap=gap)

    banner, floor, strip, buttons, footer = paint.rows(middle, fixed[0], None, *fixed[1:], gap=_GAP)
    footer = paint.at_most(footer, 800)
    stand_width = max(_STAND, footer.width() * 0.26)
    stand, offers = paint.columns(footer, stand_width, None, gap=10)

    half = (size + 1) // 2
    sides = (paint.at_most(side, height=92 * half) for side in (low, high))
    tiers = [tier for side in sides for tier in paint.grid(side, 1, half, gap=5)][:size]
    headline, detail = paint.rows(banner, 48, 52)
    card = paint.grown(paint.at_most(floor.united(strip) if picture.is_over else floor, 800), 0, -2)
    teams = len(picture.teams)
    down = -(-teams // _most_across(room, picture))
    tiles = name_grid.cells(strip, teams, -(-teams // down), gap=6)
    return StageLayout(tiers, headline, detail, floor, card, buttons, stand, offers, tiles)


def _lines_of_amounts(amounts: Sequence[str], room: float) -> tuple[list[list[float]], int]:
    """Return the amounts' widths, line by line, and the largest text size that needs one line."""
    for size in _TIER_SIZES:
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
    used = paint.at_most(room, height=down * height(across) * 1.4)
    gap = 3 if down > 6 else 6
    if named:
        return name_grid.cells(used, count, across, gap)
    return paint.grid(used, across, down, gap)[:count]
