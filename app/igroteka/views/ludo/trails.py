"""Mark the last move, the move pointed at, and where each face of the die would lead."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF

from igroteka.models.ludo import Board, Colour
from igroteka.models.ludo.events import Moved
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import WHITE
from igroteka.views.ludo.colours import INK
from igroteka.views.ludo.die import draw_face
from igroteka.views.ludo.geometry import Geometry
from igroteka.views.ludo.inks import INKS
from igroteka.views.ludo.picture import FaceOdds
from igroteka.views.scene.part import Part


class TrailState(NamedTuple):
    geometry: Geometry
    moved: Moved

    def places(self) -> list[QPointF]:
        """Return the point where the move starts, and then each square of its path."""
        colour, move = self.moved.colour, self.moved.move
        return [self.geometry.place(colour, move.piece, step) for step in (move.source, *move.path)]


class Trail(Part[TrailState]):
    """A trail shows the path of a move. It covers only those squares, so it repaints little."""

    bleed = 0
    cached = False

    def show_move(self, geometry: Geometry, moved: Moved | None) -> None:
        state = TrailState(geometry, moved) if moved else None
        if state and state != self.state:
            self.place(paint.grown(QPolygonF(state.places()).boundingRect(), geometry.cell * 0.65))
        self.state = state

    def places(self, state: TrailState) -> list[QPointF]:
        return [place - self.pos() for place in state.places()]


class LastMove(Trail):
    """This shows the path of the last move, under the pawns."""

    def draw(self, painter: QPainter, rect: QRectF, state: TrailState) -> None:
        cell, inks = state.geometry.cell, INKS[state.moved.colour]
        source, *passed, target = self.places(state)
        dashes = paint.pen(inks.deep, cell * 0.06, Qt.PenStyle.DotLine)
        paint.disc(painter, source, cell * 0.27, inks.pale, dashes)
        for point in passed:
            paint.disc(painter, point, cell * 0.09, inks.main, paint.pen(inks.deep, 1))
        paint.disc(painter, target, cell * 0.5, inks.pale, paint.pen(inks.deep, cell * 0.07))


class Preview(Trail):
    """This shows the path of a possible move. It lies over the pawns, to cross out a victim."""

    def draw(self, painter: QPainter, rect: QRectF, state: TrailState) -> None:
        colour, captures = state.moved.colour, bool(state.moved.move.victims)
        draw_path(painter, self.places(state)[1:], state.geometry.cell, colour, captures=captures)


def draw_path(
    painter: QPainter, points: list[QPointF], cell: float, colour: Colour, *, captures: bool = False
) -> None:
    *passed, target = points
    for point in passed:
        paint.disc(painter, point, cell * 0.16, INKS[colour].main, paint.pen(INK, cell * 0.045))
    for ink, width in ((INK, 0.2), (INKS[colour].light, 0.11)):
        paint.disc(painter, target, cell * 0.5, None, paint.pen(ink, cell * width))
    for ink, width in ((INK, 0.17), (WHITE, 0.09)) if captures else ():
        paint.use(painter, None, paint.pen(ink, cell * width))
        cross = paint.around(target, cell * 0.5)
        painter.drawLine(cross.topLeft(), cross.bottomRight())
        painter.drawLine(cross.topRight(), cross.bottomLeft())


class ReachState(NamedTuple):
    board: Board
    colour: Colour
    faces: tuple[FaceOdds, ...]


class Reach(Part[ReachState]):
    """This draws a small die on each square that its face would reach."""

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
            area = paint.around(geometry.centre(state.colour, step), side * across, side * down)
            for face, place in zip(faces, paint.grid(area, across, down), strict=False):
                draw_face(painter, place, face)
