"""Draw a prepared Ludo position, and the faces of the die that are favourable in it."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.models import ludo
from igroteka.models.lab.analysis import Ratio
from igroteka.models.ludo.board import FACES
from igroteka.views.classroom.lab.question_layout import beside
from igroteka.views.drawing import formula, lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import draw_card
from igroteka.views.drawing.inks import Inks
from igroteka.views.ludo import board, wording
from igroteka.views.ludo.die import draw_face
from igroteka.views.ludo.geometry import Geometry
from igroteka.views.ludo.pawn import draw_pawn
from igroteka.views.ludo.spots import back_to_front
from igroteka.views.theme import Theme
from igroteka.views.wording.text import tr

_TURN_HIGH, _CHANCE_HIGH = 56, 76


@dataclass(frozen=True)
class PositionExhibit:
    """The board is drawn beside the question's words, and not under them."""

    game: ludo.Game
    favourable: frozenset[int] | None = None
    """It is None until the answer is shown."""
    rules: str = ""
    """These are the rules of Ludo that the question depends on."""
    says_whose_turn: bool = False
    """This is needed only beside a question that does not name the player."""

    def sentences(self) -> Sequence[str]:
        if self.favourable is not None:
            faces = ", ".join(map(str, sorted(self.favourable))) or tr("none")
            return [tr("Favourable faces: {faces}").format(faces=faces)]
        pieces = (
            f"{wording.colour_name(player.colour)}: {self._place(player.colour, step)}"
            for player in self.game.players
            for step in player.pieces
        )
        turn = self._turn() if self.says_whose_turn else ""
        return [*filter(None, [turn, self.rules]), *dict.fromkeys(pieces)]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        square, _, below = beside(rect)
        self.draw_board(painter, square, inks)
        if self.favourable is None:
            if self.says_whose_turn:
                turn, below = paint.rows(below, _TURN_HIGH, None)
                self._draw_turn(painter, turn, inks)
            paint.write(painter, below, self.rules, inks.text, 28, wrap=True)
            return
        faces, chance = paint.rows(below, None, _CHANCE_HIGH, gap=6)
        forms = formula.all_forms(Ratio(len(self.favourable), len(FACES)))
        formula.write(painter, chance, forms, inks.accent, 40, bold=True)
        cells = paint.grid(paint.inside(faces, 3 / 2), 3, 2, gap=6)
        for face, cell in zip(FACES, cells, strict=True):
            painter.save()
            if face in self.favourable:
                draw_card(painter, cell, inks, lit=True)
            else:
                painter.setOpacity(0.35)
            draw_face(painter, paint.inside(paint.grown(cell, -14), 1), face)
            painter.restore()

    def draw_board(self, painter: QPainter, square: QRectF, inks: Inks) -> None:
        geometry = Geometry.of(paint.grown(square, -4), self.game.rules)
        theme = Theme.DARK if inks == Inks.of(Theme.DARK) else Theme.CONTRAST
        board.draw_board(painter, geometry, theme)
        for colour, spot in back_to_front(geometry, self.game):
            draw_pawn(painter, spot.foot, spot.size, colour)

    def _draw_turn(self, painter: QPainter, turn: QRectF, inks: Inks) -> None:
        wide = min(turn.width(), lettering.width(self._turn(), bold=True) * 30 + _TURN_HIGH)
        line = paint.around(turn.center(), wide, _TURN_HIGH)
        pawn, words = paint.columns(line, _TURN_HIGH, wide - _TURN_HIGH)
        size = _TURN_HIGH * 0.75
        draw_pawn(painter, pawn.center() + QPointF(0, size * 0.25), size, self.game.current.colour)
        paint.write(painter, words, self._turn(), inks.text, 30, bold=True)

    def _turn(self) -> str:
        return tr("To roll: {player}").format(player=wording.role_name(self.game.current.colour))

    def _place(self, colour: ludo.Colour, step: int) -> str:
        """Say where a piece is. Squares are numbered alike for all colours, to give distances."""
        layout = self.game.rules.board
        if (square := layout.square(colour, step)) is not None:
            return tr("square {number} of {track}").format(number=square + 1, track=layout.track)
        if step == ludo.GARAGE:
            return tr("in the garage")
        return tr("home, place {number}").format(number=layout.lane.index(step) + 1)
