"""Marks on the track: the last move, the move pointed at, and where each face would lead."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from igroteka.models.ludo import Board, Colour
from igroteka.models.ludo.events import Moved
from igroteka.views import painting as paint
from igroteka.views.ludo.die import draw_face
from igroteka.views.ludo.geometry import Geometry
from igroteka.views.ludo.inks import INK, INKS
from igroteka.views.ludo.picture import FaceOdds
from igroteka.views.part import Part


class TrailState(NamedTuple):
    board: Board
    moved: Moved


class LastMove(Part[TrailState]):
    """Lies under the pawns. Its rectangle is the board, which is too large to cache."""

    cached = False

    def draw(self, painter: QPainter, rect: QRectF, state: TrailState) -> None:
        geometry, colour, move = Geometry(rect, state.board), state.moved.colour, state.moved.move
        cell, inks = geometry.cell, INKS[colour]
        dashes = paint.pen(inks.deep, cell * 0.06, Qt.PenStyle.DotLine)
        source = geometry.place(colour, move.piece, move.source)
        paint.disc(painter, source, cell * 0.27, inks.pale, dashes)
        *passed, target = (geometry.place(colour, move.piece, step) for step in move.path)
        for point in passed:
            paint.disc(painter, point, cell * 0.09, inks.main, paint.pen(inks.deep, 1))
        paint.disc(painter, target, cell * 0.5, inks.pale, paint.pen(inks.deep, cell * 0.07))


class Preview(Part[TrailState]):
    """Lies over the pawns, so that it can cross out a victim."""

    cached = False

    def draw(self, painter: QPainter, rect: QRectF, state: TrailState) -> None:
        geometry, colour, move = Geometry(rect, state.board), state.moved.colour, state.moved.move
        points = [geometry.place(colour, move.piece, step) for step in move.path]
        draw_path(painter, points, geometry.cell, colour, captures=move.victim is not None)


def draw_path(
    painter: QPainter, points: list[QPointF], cell: float, colour: Colour, *, captures: bool = False
) -> None:
    *passed, target = points
    for point in passed:
        paint.disc(painter, point, cell * 0.16, INKS[colour].main, paint.pen(INK, cell * 0.045))
    for ink, width in ((INK, 0.2), (INKS[colour].light, 0.11)):
        paint.disc(painter, target, cell * 0.5, None, paint.pen(ink, cell * width))
    for ink, width in ((INK, 0.17), ("white", 0.09)) if captures else ():
        paint.use(painter, None, paint.pen(ink, cell * width))
        cross = paint.around(target, cell * 0.5)
        painter.drawLine(cross.topLeft(), cross.bottomRight())
        painter.drawLine(cross.topRight(), cross.bottomLeft())


class ReachState(NamedTuple):
    board: Board
    colour: Colour
    faces: tuple[FaceOdds, ...]


class Reach(Part[ReachState]):
    """A small die on each square that its face would reach."""

    cached = False

    def draw(self, painter: QPainter, rect: QRectF, state: ReachState) -> None:
        geometry = Geometry(rect, state.board)
        faces_at: dict[int, list[int]] = {}
        for odds in state.faces:
            for move in odds.moves:
                faces_at.setdefault(move.target, []).append(odds.face)
        for step, faces in faces_at.items():
            side = geometry.cell * (0.58 if len(faces) == 1 else 0.45)
            across = min(2, len(faces))
            down = (len(faces) + 1) // 2
            area = paint.around(geometry.place(state.colour, 0, step), side * across, side * down)
            for face, place in zip(faces, paint.grid(area, across, down), strict=False):
                draw_face(painter, place, face)
