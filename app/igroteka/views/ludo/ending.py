"""Draw the podium and the awards at the end of a game, and the running score."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.models.ludo import Colour, Game
from igroteka.models.ludo.board import SIX
from igroteka.models.ludo.highlights import Award, AwardKind, at_home, awards, ranked_sides
from igroteka.views.drawing import lettering, palette
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.cartoon import oval, shape
from igroteka.views.drawing.palette import DEEP_GOLD, GOLD, MIST, WHITE
from igroteka.views.drawing.trophies import draw_cup
from igroteka.views.faces.expressions import Emotion
from igroteka.views.ludo import die, wording
from igroteka.views.ludo.characters import draw_portrait
from igroteka.views.ludo.colours import INK, INKS, band_of, card_surface
from igroteka.views.ludo.picture import BoardPicture
from igroteka.views.ludo.players import draw_homes
from igroteka.views.ludo.shapes import draw_burst, draw_card
from igroteka.views.scene.part import Part
from igroteka.views.wording.text import number, tr

_STEP_HEIGHTS = (0.39, 0.33, 0.28, 0.24, 0.21, 0.18)
"""The steps are this high, as shares of the podium's height."""
_SMALL_FACE = 112
_FACES_IN_A_ROW = 4


class Standings(Part[tuple[BoardPicture, str, bool]]):
    """This card shows a headline, the podium and the awards in place of the board.

    The flag says whether the steps are numbered. Beside a match's score they would read as a score.
    """

    @staticmethod
    def button_row(card: QRectF) -> QRectF:
        return QRectF(card.left() + 24, card.bottom() - 80, card.width() - 48, 62)

    def draw(self, painter: QPainter, rect: QRectF, state: tuple[BoardPicture, str, bool]) -> None:
        picture, headline, is_numbered = state
        game, why = picture.game, wording.why_won(picture.game)
        winner, is_shared = game.standings[0], len(game.winners) > 1
        fill, on_fill = (GOLD, INK) if is_shared else band_of(winner, self.theme)
        edge = GOLD if is_shared else INKS[winner].main
        band, podium, feats, _ = paint.rows(rect, 106 if why else 80, None, 150, 90)
        draw_card(painter, rect, self.theme)
        columns = _columns(podium, picture)
        _draw_rays(painter, podium, columns[ranked_sides(game)[0]].center().x(), edge)
        paint.box(painter, band, 18, fill)
        paint.box(painter, paint.rows(band, 1, 1)[1], 0, fill)
        paint.box(painter, rect, 18, None, paint.pen(edge, 4))
        title = paint.grown(band, -20, -8)
        if why:
            title, reason = paint.rows(title, None, 32)
            paint.write(painter, reason, why, on_fill, 25)
        paint.write(painter, title, headline, on_fill, 46, bold=True)
        for side, column in columns.items():
            self._draw_step(painter, column, side, picture, is_numbered)
        won = awards(picture.highlights, game.colours)
        lines = paint.grid(feats.adjusted(18, 10, -18, 0), 1, len(won), 4)
        for award, line in zip(won, lines, strict=True):
            self._draw_award(painter, line, award, picture)

    def _draw_step(
        self,
        painter: QPainter,
        column: QRectF,
        side: tuple[Colour, ...],
        end: BoardPicture,
        is_numbered: bool,
    ) -> None:
        """Draw a step with whoever stands on it. That of a pair is half in each colour."""
        game = end.game
        place, needed = game.places[side[0]], game.rules.home_to_win
        step = column.adjusted(0, column.height() * (1 - _STEP_HEIGHTS[place - 1]), 0, 0)
        for colour, share in zip(side, paint.grid(column, len(side), 1), strict=True):
            fill, on_fill = band_of(colour, self.theme)
            painter.save()
            painter.setClipRect(share if len(side) > 1 else paint.grown(share, 2))
            paint.box(painter, paint.grown(step, -1), 10, fill, paint.pen(INKS[colour].deep, 2))
            painter.restore()
            homes = paint.around(QPointF(share.center().x(), step.bottom() - 15), 20 * needed, 20)
            draw_homes(painter, homes, at_home(game, [colour]), needed, on_fill)
            share.setBottom(step.top())
            self._draw_player(painter, share, colour, end)
        rank = step.adjusted(0, 2, 0, -24)
        if not is_numbered:
            if place == 1:
                with paint.transformed(painter, rank.center(), rank.height() / 115):
                    draw_cup(painter)
            return
        if len(side) > 1:
            rank, on_fill = paint.inside(paint.grown(rank, -4), 1), INK
            paint.disc(painter, rank.center(), rank.width() / 2, WHITE, paint.pen(INK, 2))
        paint.write(painter, rank, number(place), on_fill, rank.height() * 0.75, bold=True)

    def _draw_player(
        self, painter: QPainter, room: QRectF, colour: Colour, end: BoardPicture
    ) -> None:
        """Draw a face above its name, at the foot of that room."""
        has_won, words = colour in end.game.winners, end.names[colour]
        is_long = lettering.width(words, bold=True) * lettering.SMALLEST_TEXT > room.width() - 4
        name = paint.rows(paint.grown(room, -2), None, 56 if is_long and " " in words else 30)[1]
        ink = card_surface(self.theme).ink
        # Regular letters are narrower, and a whole name matters more than a bold one.
        bold = _longest_word(words) <= name.width()
        paint.write(painter, name, words, ink, 24, bold=bold, among=end.all_names)
        side = min(name.top() - room.top() - 34, room.width(), 200 if has_won else _SMALL_FACE)
        face = paint.around(QPointF(room.center().x(), name.top() - side / 2), side)
        mood = Emotion.CHEER if has_won else Emotion.CALM
        draw_portrait(painter, face, end.portraits[colour], colour, mood)
        if has_won:
            _draw_crown(painter, QPointF(face.center().x(), face.top() + side * 0.16), side / 150)

    def _draw_award(self, painter: QPainter, line: QRectF, award: Award, end: BoardPicture) -> None:
        ink, side, holders = card_surface(self.theme).ink, line.height(), award.holders
        paint.box(painter, line, 12, paint.faded(ink, 0.07))
        icon, title, who = paint.columns(line, side + 8, None, max(210, (side + 2) * len(holders)))
        _draw_feat(painter, paint.around(icon.center(), side - 8), award.feat)
        paint.write(painter, title, wording.feat(award), ink, align=paint.LEFT)
        for holder in holders:
            face = QRectF(who.left(), who.top(), side, side)
            draw_portrait(painter, face, end.portraits[holder], holder)
            who.setLeft(face.right() + 2)
        who.adjust(4, 0, -4, 0)
        if len(holders) == 1:
            name, among = end.names[holders[0]], end.all_names
            paint.write(painter, who, name, ink, bold=True, align=paint.LEFT, among=among)
        elif not holders:
            paint.write(painter, who, tr("nobody"), ink, align=paint.LEFT)


def _longest_word(name: str) -> float:
    """Return the width of the name's longest word in the smallest bold letters."""
    widths = (lettering.width(word, bold=True) for word in name.split())
    return max(widths, default=0) * lettering.SMALLEST_TEXT


def _columns(podium: QRectF, end: BoardPicture) -> dict[tuple[Colour, ...], QRectF]:
    """Return each side's column. The second stands left of the first, and winners get more room.

    So does a long name, but no more than a winner.
    """
    game = end.game
    sides = ranked_sides(game)
    if sides[1][0] not in game.winners:
        sides[:2] = sides[1], sides[0]
    room = paint.at_most(paint.grown(podium, -12, 0), 200 * len(game.players))
    usual = 0.85 * room.width() / len(game.players)
    long = {colour for colour in game.colours if _longest_word(end.names[colour]) > usual}
    widths = (1.25 if side[0] in game.winners or long & {*side} else 1 for side in sides)
    return dict(zip(sides, paint.columns(room, *widths, gap=6), strict=True))


def _draw_rays(painter: QPainter, podium: QRectF, x: float, ink: str) -> None:
    ray = paint.faded(ink, 0.13)
    with paint.transformed(painter, QPointF(x, podium.top() + 105)):
        painter.setClipRect(podium.translated(-x, -podium.top() - 105))
        for _ in range(12):
            paint.polygon(painter, ray, (0, 0), (600, -80), (600, 80))
            painter.rotate(30)


def _draw_crown(painter: QPainter, base: QPointF, scale: float) -> None:
    with paint.transformed(painter, base, scale, angle=7):
        tips = left, top, right = (-28, -27), (0, -36), (28, -27)
        shape(painter, GOLD, (-22, 0), left, (-11, -15), top, (11, -15), right, (22, 0))
        for x, y in tips:
            oval(painter, GOLD, x, y, 4, 4)
        oval(painter, palette.BRIGHT_RED, 0, -9, 4, 4, edge=0)


def _draw_feat(painter: QPainter, rect: QRectF, feat: AwardKind) -> None:
    if feat is AwardKind.CAPTURES:
        draw_burst(painter, paint.grown(rect, 2), palette.ORANGE)
        paint.disc(painter, rect.center(), rect.width() * 0.2, GOLD)
    elif feat is AwardKind.SIXES:
        die.draw_face(painter, paint.grown(rect, -2), SIX)
    else:
        with paint.transformed(painter, rect.center()):
            shape(painter, MIST, (-11, -15), (11, -15), (2, 0), (11, 15), (-11, 15), (-2, 0))
            shape(painter, DEEP_GOLD, (-8, 13.5), (0, 4), (8, 13.5), edge=0)
            shape(painter, DEEP_GOLD, (-4, -7), (0, -1), (4, -7), edge=0)


class WinsSoFar(Part[BoardPicture]):
    """This shows each side's wins at this table, in the die's tray. A quiz has the cup there."""

    bleed = 0

    def draw(self, painter: QPainter, rect: QRectF, state: BoardPicture) -> None:
        used = paint.at_most(paint.grown(rect, -6, -7), height=150)
        if state.game.is_quiz:
            with paint.transformed(painter, used.center(), used.height() / 110):
                draw_cup(painter)
            return
        most, sides = max(state.score.values()), state.game.sides
        for side, (faces, count) in zip(sides, _score_places(used, state.game), strict=True):
            wins, size = state.score[side[0]], min(faces.height(), faces.width() / len(side) * 1.1)
            for order, colour in enumerate(side):
                shift = QPointF((order - (len(side) - 1) / 2) * size * 0.8, 0)
                face = paint.around(faces.center() + shift, size)
                draw_portrait(painter, face, state.portraits[colour], colour)
            ink = palette.LIGHT_YELLOW if wins == most else WHITE
            paint.write(painter, count, number(wins), ink, 40, bold=True)


def _score_places(room: QRectF, game: Game) -> list[list[QRectF]]:
    """Return each side's place for its faces and for its wins: in one row, or else in three."""
    count = len(game.sides)
    if len(game.players) <= _FACES_IN_A_ROW:
        return [paint.rows(cell, 4, 3.4) for cell in paint.grid(room, count, 1, 4)]
    across = -(-count // 3)
    cells = paint.grid(paint.at_most(room, 130 * across), across, 3, 2)
    # The gap between the cells shows which face a number belongs to.
    return [
        paint.columns(paint.at_most(cell, 120 if game.rules.partners else 92), 3, 2)
        for cell in cells[:count]
    ]
