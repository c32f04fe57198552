"""This base class shows a position of Ludo."""

import re
from functools import partial
from typing import ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models import deal, ludo
from igroteka.models.lab.analysis import Ratio
from igroteka.models.lessons.questions.base import QuestionKind, RollQuestion
from igroteka.models.lessons.settings import LudoPosition
from igroteka.models.lessons.solving import Solved
from igroteka.models.ludo.board import FACES
from igroteka.models.ludo.odds import Odds
from igroteka.views.classroom.exhibits.position import PositionExhibit
from igroteka.views.classroom.lab.cards import CardPicture, Pawns
from igroteka.views.classroom.lab.runs import Runs
from igroteka.views.classroom.questions import key_lines
from igroteka.views.classroom.questions.base import QuestionView
from igroteka.views.classroom.questions.sheet_needs import SideFigure, WorkSpace
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import Exhibit
from igroteka.views.ludo import board, outline
from igroteka.views.ludo.geometry import Geometry
from igroteka.views.ludo.pawn import draw_pawn
from igroteka.views.ludo.wording import role_name
from igroteka.views.theme import Theme
from igroteka.views.widgets.illustration import Drawing
from igroteka.views.wording.text import tr

_BOARD_SIDE = 600
_PAWN = 1.35
"""This is in cells, and larger than in a game, so that a piece shows on so small a board."""


class RollView(QuestionView[LudoPosition]):
    kind: ClassVar[type[QuestionKind]] = RollQuestion
    is_beside_the_words = True
    needed_rules: ClassVar[tuple[object, ...]] = ()
    """Families play by different rules, so a pupil is told those that matter here."""
    counts_the_rest: ClassVar[bool] = False
    """The event is the opposite of a simpler one, so the key takes that one's chance from 1."""

    def rules(self) -> str:
        needed = (tr(str(rule)) for rule in self.needed_rules)
        return " ".join((tr("One roll only."), *needed)) if self.setting.ask else ""

    def question(self) -> str:
        return super().question().format(player=role_name(self.setting.sides[0].colour))

    def setting_name(self) -> str:
        return tr("A Ludo position")

    def gallery_label(self, board: deal.Board) -> str:
        return tr("Choose…")

    def thumbnail(self) -> Drawing:
        return partial(_draw_position, self.setting.game())

    def card_picture(self) -> CardPicture:
        return Pawns(tuple(side.colour for side in self.setting.sides))

    def preview_remark(self, solved: Solved) -> str:
        return tr("For this position, under the standard rules.")

    def givens(self, solved: Solved, names: tuple[str, ...], runs: Runs | None) -> Exhibit:
        # A teacher may have reworded the question, and left the player out.
        player = re.escape(role_name(self.setting.sides[0].colour))
        is_named = re.search(rf"\b{player}\b", solved.step.question, re.IGNORECASE)
        return PositionExhibit(
            self.setting.game(), rules=self.rules(), says_whose_turn=not is_named
        )

    def working(self, solved: Solved, names: tuple[str, ...], runs: Runs | None) -> Exhibit:
        assert solved.answer is not None
        return PositionExhibit(self.setting.game(), solved.answer.favourable)

    def printed_instructions(self, solved: Solved) -> tuple[str, ...]:
        board = tr(
            "On a Ludo board, it is the dark pieces’ turn. Pieces start on the arrow by their"
            " garage, and the squares with their symbol are their home."
        )
        once = [tr("One roll only.")] if self.setting.ask else []
        return board, *once, *(tr(str(rule)) for rule in self.needed_rules)

    def printed_givens(self, solved: Solved) -> str:
        return ""

    def printed_picture(self) -> SideFigure:
        roller = self.setting.sides[0].colour
        return SideFigure(520, partial(outline.draw_position, self.setting.game(), roller))

    def printed_working(self, solved: Solved) -> str:
        """Say what each counted face allows."""
        assert solved.answer is not None
        odds, is_rest = Odds.of(self.setting.game()), self.counts_the_rest
        deeds = (
            (odds.capture, tr("{face} captures")),
            (odds.enter, tr("{face} brings a piece out")),
            (odds.home, tr("{face} gets a piece home")),
            (odds.playable, tr("{face} moves a piece")),
        )
        names = [
            next((words for faces, words in deeds if face in faces), "{face}").format(face=face)
            for face in FACES
            if (face in solved.answer.favourable) != is_rest
        ]
        return key_lines.by_counting(Ratio(len(names), len(FACES)), names, is_rest=is_rest)

    def work_space(self, solved: Solved) -> WorkSpace:
        return WorkSpace.DIE_FACES


def _draw_position(game: ludo.Game, painter: QPainter, rect: QRectF) -> None:
    square = paint.inside(rect, 1)
    geometry = Geometry(QRectF(0, 0, _BOARD_SIDE, _BOARD_SIDE), game.rules.board)
    with paint.transformed(painter, square.topLeft(), square.width() / _BOARD_SIDE):
        board.draw_board(painter, geometry, Theme.LIGHT)
        for player in game.players:
            for piece, step in enumerate(player.pieces):
                place = geometry.place(player.colour, piece, step)
                draw_pawn(painter, place, geometry.cell * _PAWN, player.colour)
