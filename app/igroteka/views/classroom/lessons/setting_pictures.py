"""A small picture of what a step is about."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models import ludo
from igroteka.models.lessons.settings import AtRound, OnTheBench, Position, Setting
from igroteka.views.classroom.lab.apparatus import draw_trial
from igroteka.views.deal import drawings
from igroteka.views.drawing import painting as paint
from igroteka.views.ludo import board
from igroteka.views.ludo.geometry import Geometry
from igroteka.views.ludo.pawn import draw_pawn
from igroteka.views.theme import Look
from igroteka.views.widgets.illustration import Drawing

_BOARD_SIDE = 600
_PAWN = 1.35
"""In cells. Larger than in a game, so that a piece shows on so small a board."""


def picture(setting: Setting) -> Drawing:
    match setting:
        case Position():
            return partial(_draw_position, setting.game())
        case OnTheBench(inquiry):
            return lambda painter, rect: draw_trial(painter, rect, inquiry.apparatus)
        case AtRound(round=number):
            return drawings.calling if number else drawings.choosing
    return drawings.ending


def _draw_position(game: ludo.Game, painter: QPainter, rect: QRectF) -> None:
    square = paint.inside(rect, 1)
    geometry = Geometry(QRectF(0, 0, _BOARD_SIDE, _BOARD_SIDE), game.rules.board)
    painter.save()
    painter.translate(square.topLeft())
    painter.scale(square.width() / _BOARD_SIDE, square.width() / _BOARD_SIDE)
    board.draw_board(painter, geometry, Look.LIGHT)
    for player in game.players:
        for piece, step in enumerate(player.pieces):
            place = geometry.place(player.colour, piece, step)
            draw_pawn(painter, place, geometry.cell * _PAWN, player.colour)
    painter.restore()
