"""Show the ending of a game of teams: a row for each team, or for each prize in a crowd."""

from decimal import Decimal
from itertools import groupby

from PySide6.QtCore import QRectF, QSizeF
from PySide6.QtGui import QPainter

from igroteka.views.deal.picture import StudioPicture, TeamPicture
from igroteka.views.deal.prizes import worded
from igroteka.views.deal.tiles import draw_figure
from igroteka.views.deal.wording import players
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import AMBER, GOLD, LIGHT_YELLOW, NAVY, NIGHT, PALE_BLUE, WHITE
from igroteka.views.faces.expressions import Emotion
from igroteka.views.faces.portraits import GOLDEN, draw_face
from igroteka.views.scene.part import Part
from igroteka.views.wording.abridging import abridge
from igroteka.views.wording.text import one_line

_GAP, _PADDING, _FACE = 4, 6, 68
_MOST_ROWS_OF_FACES = 4
_TRIES = ((36, 40), (30, 40), (26, 40), (22, 40), (22, 16), (22, 13), (22, 11), (22, 9))
"""These pairs of a text size and a longest name, in letters, are tried in this order."""


def ranks(picture: StudioPicture) -> list[list[TeamPicture]]:
    """Return the teams of each row, from the largest prize down."""
    teams = sorted(
        (team for team in picture.teams if not team.is_away), key=lambda team: team.place
    )
    if not picture.is_crowded:
        return [[team] for team in teams]
    # Two prizes of one amount share a place, but each keeps its name.
    teams.sort(key=lambda team: (team.place, _prize(picture, team)))
    return [
        list(tied) for _, tied in groupby(teams, lambda team: (team.place, _prize(picture, team)))
    ]


def _prize(picture: StudioPicture, team: TeamPicture) -> str:
    return one_line(worded(picture.board, team.prize or Decimal(0), team.tier))


class Ranking(Part[StudioPicture]):
    def draw(self, painter: QPainter, rect: QRectF, state: StudioPicture) -> None:
        ranked = ranks(state)
        prizes = [_prize(state, rank[0]) for rank in ranked]
        if state.has_faces and len(ranked) > _MOST_ROWS_OF_FACES:
            _draw_in_two_columns(painter, rect, [team for (team,) in ranked], prizes)
            return
        widest = max(lettering.width(prize, bold=True) for prize in prizes)
        # The more names there are, the smaller the prizes.
        share = 0.22 if len(state.teams) > 4 else 0.48
        prize_size = max(22, min(36, int(rect.width() * share / widest)))
        for_prize = min(widest * prize_size + 2, rect.width() * 0.55)
        for_place = prize_size * (1.8 if len(state.teams) > 9 else 1.2)
        weights = (for_place, rect.width() - for_prize - for_place - 40, for_prize)
        for_names = weights[1] - (_FACE + 6) * any(team.face for team in state.teams)
        size, texts, heights = _setting(state, QSizeF(for_names, rect.height()))
        gaps = _GAP * (len(ranked) - 1)
        spare = max(0, min(44, (rect.height() - sum(heights) - gaps) / len(ranked)))
        heights = [height + spare for height in heights]
        rows = paint.rows(paint.at_most(rect, height=sum(heights) + gaps), *heights, gap=_GAP)
        for rank, text, prize, row in zip(ranked, texts, prizes, rows, strict=True):
            wins = rank[0].place == 1
            fill = paint.gradient(row, LIGHT_YELLOW, AMBER) if wins else NAVY
            paint.box(painter, row, min(12, row.height() / 4), fill)
            place, names, amount = paint.columns(paint.grown(row, -10, 0), *weights, gap=10)
            ink, accent = (NIGHT, NIGHT) if wins else (WHITE, GOLD)
            paint.write(painter, place, f"{rank[0].place}.", accent, prize_size, bold=True)
            if state.is_counted:
                names, figures = paint.columns(names, 2, 3)
                _draw_figures(painter, figures, len(rank), NIGHT if wins else PALE_BLUE)
            if face := rank[0].face:
                portrait, names = paint.columns(names, min(row.height(), _FACE), None, gap=6)
                draw_face(painter, portrait, face, Emotion.CHEER if wins else Emotion.CALM, GOLDEN)
            paint.write(painter, names, text, ink, size, align=paint.LEFT, wrap=True)
            paint.write(painter, amount, prize, accent, prize_size, bold=True, align=paint.RIGHT)


def _draw_in_two_columns(
    painter: QPainter, rect: QRectF, teams: list[TeamPicture], won: list[str]
) -> None:
    """Draw each name over its prize, so that the faces of a large family stay large."""
    down, names = -(-len(teams) // 2), tuple(team.name for team in teams)
    halves = paint.grid(paint.at_most(rect, height=90 * down), 2, 1, gap=_PADDING)
    cells = [cell for half in halves for cell in paint.grid(half, 1, down, gap=3)]
    for team, prize, cell in zip(teams, won, cells, strict=False):
        wins = team.place == 1
        paint.box(painter, cell, 12, paint.gradient(cell, LIGHT_YELLOW, AMBER) if wins else NAVY)
        ink, accent = (NIGHT, NIGHT) if wins else (WHITE, GOLD)
        side = min(cell.height(), 56, cell.width() / 5)
        face, words = paint.columns(paint.grown(cell, -3, 0), side, None, gap=3)
        above, amount = paint.rows(paint.at_most(words, height=64), 1, 1)
        place, name = paint.columns(above, 26, None, gap=4)
        paint.write(painter, place, f"{team.place}.", accent, bold=True)
        draw_face(painter, face, team.face, Emotion.CHEER if wins else Emotion.CALM, GOLDEN)
        paint.write(painter, name, team.name, ink, 26, align=paint.LEFT, among=names)
        paint.write(painter, amount, prize, accent, 26, bold=True, align=paint.LEFT)


def _setting(picture: StudioPicture, room: QSizeF) -> tuple[int, list[str], list[float]]:
    """Return the text size, the rows' words and their least heights, abridging names if needed."""
    everybody, ranked = [team.name for team in picture.teams], ranks(picture)
    column, longest = QSizeF(room.width(), 10 * room.height()), room.width() / 22

    def listed(rank: list[TeamPicture], letters: int) -> str:
        def fits(name: str) -> bool:
            return len(name) <= letters and lettering.width(name) < longest

        short = (abridge(team.name, everybody, fits) for team in rank)
        return ", ".join(name.replace(" ", "\N{NO-BREAK SPACE}") for name in short)

    for size, letters in _TRIES:
        texts = [players(len(r)) if picture.is_counted else listed(r, letters) for r in ranked]
        fitted = [lettering.fit(text, column, size, wrap=True) for text in texts]
        heights = [each.size.height() + _PADDING for each in fitted]
        are_alike = all(each.pixels == size for each in fitted)
        if are_alike and sum(heights) + _GAP * (len(ranked) - 1) <= room.height():
            break
    return size, texts, heights


def _draw_figures(painter: QPainter, rect: QRectF, count: int, ink: str) -> None:
    down = 2 if count > 16 else 1
    across = max(16, -(-count // down))
    area = paint.around(rect.center(), rect.width(), min(rect.height() - 4, 34 * down))
    for cell in paint.grid(area, across, down)[:count]:
        draw_figure(painter, cell, ink)
