"""Draw a sample of a die or a board, for choosing among them."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPainterPath

from igroteka.models.looks import BoardLook, DieLook
from igroteka.models.ludo.board import FOUR_COLOURS
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing import palette
from igroteka.views.ludo import board, colours, die, die_looks
from igroteka.views.ludo.board_looks import SCENERIES
from igroteka.views.theme import Theme

VEIL = paint.faded(palette.DARK_NAVY, 0.74)
"""This lies over whatever is not earned yet."""
_FRAME = QRectF(-48, -48, 96, 96)


def draw_look(
    painter: QPainter, rect: QRectF, look: DieLook | BoardLook, is_earned: bool = True
) -> None:
    """Draw it in the largest square that `rect` holds, as a shadow if it is not earned yet."""
    with paint.transformed(painter, rect.center(), paint.inside(rect, 1).width() / 100):
        if isinstance(look, DieLook):
            face = paint.around(QPointF(), 76)
            if is_earned:
                die_looks.draw_trimmings(painter, face, look)
            die.draw_face(painter, face, 5, look=look)
            outline = paint.grown(face, 1.6)
        else:
            _draw_table(painter, look)
            outline = paint.grown(_FRAME, 1.4)
        if not is_earned:
            paint.box(painter, outline, 15, VEIL)


def _draw_table(painter: QPainter, look: BoardLook) -> None:
    """Draw the table with the corner of a small board on it."""
    scenery, frame = SCENERIES.get(look), QPainterPath()
    frame.addRoundedRect(_FRAME, 14, 14)
    with paint.transformed(painter, QPointF()):
        painter.setClipPath(frame, Qt.ClipOperation.IntersectClip)
        with paint.transformed(painter, QPointF(), 0.4):
            board.draw_table(painter, paint.around(QPointF(), 240), Theme.LIGHT, look)
        shades = scenery.card(Theme.LIGHT) if scenery else (palette.CREAM, colours.STRAW)
        card = QRectF(-14, -14, 54, 54)
        paint.plate(painter, card, 6, *shades, scenery.rim if scenery else colours.BRICK, 2.5)
        garages = paint.grid(paint.grown(card, -5), 2, 2, 12)
        for colour, corner in zip(FOUR_COLOURS, (0, 1, 3, 2), strict=True):
            paint.box(painter, garages[corner], 4, colours.INKS[colour].main)
        if scenery:
            with paint.transformed(painter, QPointF(-25, -25), 1.05, -15):
                scenery.on_board[-1](painter)
    paint.box(painter, _FRAME, 14, None, paint.pen(palette.OUTLINE, 2.5))
