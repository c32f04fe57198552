"""Mark a move that a blockade stops, and a move that was played instead of a better one."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF
from PySide6.QtWidgets import QGraphicsScene

from igroteka.models.ludo import Blockade, Colour, Move
from igroteka.models.ludo.board import PIECES
from igroteka.models.ludo.events import Moved
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import BRIGHT_RED, WHITE
from igroteka.views.ludo.colours import INK
from igroteka.views.ludo.geometry import Geometry
from igroteka.views.ludo.trails import Trail, TrailState
from igroteka.views.scene.part import Part
from igroteka.views.wording.text import tr

_LABEL_HEIGHT, _LABEL_MARGIN = 34, 14


def _draw_dashes(painter: QPainter, points: Sequence[QPointF], cell: float) -> None:
    """Draw a dashed line from the edge of the first square to the edge of the last."""
    first, last = QLineF(points[0], points[1]), QLineF(points[-1], points[-2])
    for line in (first, last):
        line.setLength(cell * 0.4)
    way = QPolygonF([first.p2(), *points[1:-1], last.p2()])
    paint.use(painter, None, paint.pen(INK, cell * 0.17))
    painter.drawPolyline(way)
    paint.use(painter, None, paint.pen(WHITE, cell * 0.08, Qt.PenStyle.DashLine))
    painter.drawPolyline(way)


class Played(Trail):
    """This draws the move that was played as a dashed line to a square frame."""

    def draw(self, painter: QPainter, rect: QRectF, state: TrailState) -> None:
        cell, places = state.geometry.cell, self.places(state)
        _draw_dashes(painter, places, cell)
        frame = paint.around(places[-1], cell * 1.04)
        paint.box(painter, frame, 3, None, paint.pen(INK, cell * 0.17))
        paint.box(painter, frame, 3, None, paint.pen(WHITE, cell * 0.08, Qt.PenStyle.DashLine))


class Stopped(Trail):
    """This draws a move as far as the blockade that stops it, and a no-entry sign there."""

    def draw(self, painter: QPainter, rect: QRectF, state: TrailState) -> None:
        cell, places = state.geometry.cell, self.places(state)
        _draw_dashes(painter, places, cell)
        back = QLineF(places[-1], places[-2])
        back.setLength(cell * 0.58)
        paint.disc(painter, back.p2(), cell * 0.33, INK)
        paint.disc(painter, back.p2(), cell * 0.27, BRIGHT_RED, paint.pen(WHITE, cell * 0.05))
        paint.box(painter, paint.around(back.p2(), cell * 0.34, cell * 0.11), 1, WHITE)


class LabelState(NamedTuple):
    words: str
    is_light: bool
    tip: QPointF
    """The label's line points here, measured from its corner."""


class Label(Part[LabelState]):
    """This shows a word beside a square."""

    bleed = 40
    cached = False

    def attach(
        self,
        geometry: Geometry,
        square: QPointF,
        words: str,
        spared: Sequence[QRectF],
        *,
        is_light: bool = False,
    ) -> None:
        """Put the label on the side of the square where it hides least of `spared`."""
        cell = geometry.cell
        width = lettering.width(words, bold=True) * lettering.SMALLEST_TEXT + 2 * _LABEL_MARGIN
        across, down = cell * 0.75 + width / 2, cell * 0.95 + _LABEL_HEIGHT / 2
        offsets = [(x * across, y * down) for y in (0, -1, 1) for x in (0, 1, -1) if x or y]
        places = (paint.around(square + QPointF(*each), width, _LABEL_HEIGHT) for each in offsets)

        def harm(place: QRectF) -> tuple[bool, int]:
            hidden = (place & each for each in spared)
            return not geometry.area.contains(place), round(
                sum(each.width() * each.height() for each in hidden)
            )

        place = min(places, key=harm)
        edge = QLineF(square, _nearest_in(place, square))
        edge.setLength(cell * 0.56)
        self.place(place)
        self.state = LabelState(words, is_light, edge.p2() - place.topLeft())

    def draw(self, painter: QPainter, rect: QRectF, state: LabelState) -> None:
        fill, ink = (WHITE, INK) if state.is_light else (INK, WHITE)
        for colour, width in ((WHITE, 7), (INK, 4)):
            paint.use(painter, None, paint.pen(colour, width))
            painter.drawLine(_nearest_in(paint.grown(rect, -12), state.tip), state.tip)
        paint.box(painter, rect, 16 if state.is_light else 4, fill, paint.pen(ink, 2.5))
        paint.write(painter, paint.grown(rect, -6, -1), state.words, ink, bold=True)


def _nearest_in(rect: QRectF, point: QPointF) -> QPointF:
    x = min(max(point.x(), rect.left()), rect.right())
    return QPointF(x, min(max(point.y(), rect.top()), rect.bottom()))


class MoveMarks:
    def __init__(self, scene: QGraphicsScene, layer: float) -> None:
        self.played = Played(scene, layer - 1)
        self.stopped = [Stopped(scene, layer - 1) for _ in range(PIECES)]
        self.played_label, self.better_label, self.blockade_label = (
            Label(scene, layer + 1) for _ in range(3)
        )

    @property
    def label_areas(self) -> list[QRectF]:
        labels = (self.played_label, self.better_label, self.blockade_label)
        return [label.area for label in labels if label.state]

    def compare(
        self,
        geometry: Geometry,
        turn: Colour,
        better: Move | None,
        played: Move | None,
        pawns: Sequence[QRectF],
    ) -> None:
        """Draw the move played, and name both. The better one is drawn as any move to come."""
        self.played.show_move(geometry, Moved(turn, played) if played else None)
        self.played_label.state = self.better_label.state = None
        if played is None:
            return
        moves = [move for move in (played, better) if move]
        spared = [*pawns, *(each for move in moves for each in _squares(geometry, turn, move))]
        target = geometry.place(turn, played.piece, played.target)
        self.played_label.attach(geometry, target, tr("Played", "move"), spared)
        if better:
            target, spared = (
                geometry.place(turn, better.piece, better.target),
                [*spared, *[self.played_label.area] * 4],
            )
            self.better_label.attach(geometry, target, tr("Better", "move"), spared, is_light=True)

    def show_blocked(
        self,
        geometry: Geometry,
        turn: Colour,
        blocked: Mapping[int, tuple[int, Blockade]],
        pawns: Sequence[QRectF],
    ) -> None:
        """Mark the stopped moves. `blocked` gives each piece's step and the blockade in its way."""
        ways: dict[int, Move] = {}
        for piece, (step, blockade) in blocked.items():
            target = geometry.board.step(turn, blockade.square)
            assert target is not None
            ways.setdefault(step, Move(piece, step, target))
        moves = list(ways.values())
        for index, trail in enumerate(self.stopped):
            trail.show_move(geometry, Moved(turn, moves[index]) if index < len(moves) else None)
        if moves:
            spared = [*pawns, *(each for move in moves for each in _squares(geometry, turn, move))]
            wall = geometry.centre(turn, moves[0].target)
            self.blockade_label.attach(geometry, wall, tr("Blockade"), spared)
        else:
            self.blockade_label.state = None


def _squares(geometry: Geometry, colour: Colour, move: Move) -> list[QRectF]:
    places = TrailState(geometry, Moved(colour, move)).places()
    return [paint.around(place, geometry.cell) for place in places]
