"""Show the score of a match of several games, between the faces of its two sides."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.models.faces import Portrait
from igroteka.models.ludo import Colour
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import WHITE
from igroteka.views.ludo.characters import draw_portrait
from igroteka.views.ludo.colours import card_surface
from igroteka.views.ludo.shapes import draw_card
from igroteka.views.scene.part import Part

Portraits = Sequence[tuple[Portrait, Colour]]


class MatchNote(NamedTuple):
    """This tells the scene the players and the score of a match. It is empty for a lone game."""

    own: Portraits = ()
    others: Portraits = ()
    score: tuple[int, int] = (0, 0)
    headline: str = ""
    """The turn card has this headline once the game is over."""


class MatchScore(Part[tuple[MatchNote, bool]]):
    """Draws the match's score: on a card if the state's flag is set, or else in the die's tray."""

    def draw(self, painter: QPainter, rect: QRectF, state: tuple[MatchNote, bool]) -> None:
        note, is_on_a_card = state
        if is_on_a_card:
            draw_card(painter, rect, self.theme)
        ink = card_surface(self.theme).ink if is_on_a_card else WHITE
        draw_score(painter, paint.grown(rect, -8, -3), note, ink)


def draw_score(painter: QPainter, rect: QRectF, note: MatchNote, ink: str) -> None:
    """Draw the score between the sides, or below them where there is height for it."""
    if rect.height() > 120:
        faces, figures = paint.rows(paint.at_most(rect, height=180), 3, 2)
        left, right = paint.grid(faces, 2, 1, 8)
    else:
        left, figures, right = paint.grid(paint.at_most(rect, 6.6 * rect.height()), 3, 1)
    for room, side in ((left, note.own), (right, note.others)):
        size = min(room.height(), room.width() / (0.3 + 0.7 * len(side)))
        for order, (who, colour) in enumerate(side):
            shift = QPointF((order - (len(side) - 1) / 2) * size * 0.7, 0)
            draw_portrait(painter, paint.around(room.center() + shift, size), who, colour)
    won, lost = note.score
    paint.write(painter, figures, f"{won} : {lost}", ink, figures.height() * 0.72, bold=True)
