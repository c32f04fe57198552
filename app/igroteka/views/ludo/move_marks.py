"""Mark moves on the board: made, possible or stopped, and where each face of the die leads."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPolygonF
from PySide6.QtWidgets import QGraphicsScene

from igroteka.models.ludo import Blockade, Colour, Game, Move
from igroteka.models.ludo.board import PIECES
from igroteka.models.ludo.events import Moved
from igroteka.models.ludo.odds import Odds
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import DARK_GREEN, WHITE
from igroteka.views.ludo.colours import INK, INKS
from igroteka.views.ludo.die import draw_face
from igroteka.views.ludo.geometry import Geometry, overlap
from igroteka.views.ludo.pieces import Pieces
from igroteka.views.ludo.shapes import draw_cross, draw_no_entry_sign
from igroteka.views.ludo.tags import TagStyle, TagText
from igroteka.views.scene.part import Part
from igroteka.views.wording.text import tr

_BETTER, _DARK = TagStyle(DARK_GREEN, WHITE), TagStyle(INK, WHITE)


class TrailState(NamedTuple):
    geometry: Geometry
    moved: Moved

    def places(self) -> list[QPointF]:
        """Return the point where the move starts, and then each square of its path."""
        colour, move = self.moved.colour, self.moved.move
        return [self.geometry.place(colour, move.piece, step) for step in (move.source, *move.path)]

    def covered(self) -> list[QRectF]:
        """Return what the marks on the path and round its end may cover."""
        *passed, target = self.places()
        cell = self.geometry.cell
        return [*(paint.around(at, cell * 0.45) for at in passed), paint.around(target, cell * 1.2)]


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
    """This shows the path of a possible move, under the pawns."""

    def draw(self, painter: QPainter, rect: QRectF, state: TrailState) -> None:
        draw_path(painter, self.places(state)[1:], state.geometry.cell, state.moved.colour)


class CrossedOut(Trail):
    """This crosses out the piece that a possible move would capture."""

    def draw(self, painter: QPainter, rect: QRectF, state: TrailState) -> None:
        _cross_out(painter, self.places(state)[-1], state.geometry.cell)


def draw_path(
    painter: QPainter, points: list[QPointF], cell: float, colour: Colour, *, captures: bool = False
) -> None:
    *passed, target = points
    for point in passed:
        paint.disc(painter, point, cell * 0.16, INKS[colour].main, paint.pen(INK, cell * 0.045))
    for ink, width in ((INK, 0.2), (INKS[colour].light, 0.11)):
        paint.disc(painter, target, cell * 0.5, None, paint.pen(ink, cell * width))
    if captures:
        _cross_out(painter, target, cell)


def _cross_out(painter: QPainter, square: QPointF, cell: float) -> None:
    draw_cross(painter, paint.around(square, cell * 0.5), (INK, cell * 0.17), (WHITE, cell * 0.09))


class Reach(Part[Game]):
    """This draws a small die on each square that its face would reach, or beside a piece there."""

    cached = False

    def covered(self) -> list[QRectF]:
        """Return where the dice lie in the scene."""
        return [place for _, place in _dice(self.area, self.state)] if self.state else []

    def draw(self, painter: QPainter, rect: QRectF, state: Game) -> None:
        for face, place in _dice(rect, state):
            draw_face(painter, place, face)


def _dice(board: QRectF, game: Game) -> Iterator[tuple[int, QRectF]]:
    """Yield each face with its place, on every square that it would reach."""
    geometry, colour = Geometry.of(board, game.rules, game.colours), game.mover.colour
    faces_at: dict[int, list[int]] = {}
    for face, moves in Odds.of(game).moves.items():
        for move in moves:
            faces_at.setdefault(move.target, []).append(face)
    standing = [
        paint.around(geometry.place(player.colour, piece, step), geometry.cell * 0.8)
        for player in game.players
        for piece, step in enumerate(player.pieces)
    ]
    taken = [
        *standing,
        *(paint.around(geometry.centre(colour, n), geometry.cell) for n in faces_at),
    ]
    for step, faces in faces_at.items():
        centre = geometry.centre(colour, step)
        is_occupied = any(each.contains(centre) for each in standing)
        side = geometry.cell * (0.58 if len(faces) == 1 and not is_occupied else 0.45)
        across, down = min(2, len(faces)), (len(faces) + 1) // 2
        area = paint.around(centre, side * across, side * down)
        if is_occupied:
            area = _beside_the_piece(area, geometry, taken)
            taken.append(area)
        yield from zip(faces, paint.grid(area, across, down), strict=False)


def _beside_the_piece(dice: QRectF, geometry: Geometry, taken: Sequence[QRectF]) -> QRectF:
    """Move dice off the piece on their square, to the side where they hide least."""
    across = geometry.piece_size * 0.41 + dice.width() / 2
    down = geometry.piece_size * 0.43 + dice.height() / 2
    # A piece's head rises above its square, so no place lies straight above.
    sides = (1, 0), (-1, 0), (0, 1), (1, 1), (-1, 1), (1, -1), (-1, -1)
    places = [dice.translated(x * across, y * down) for x, y in sides]
    track = [
        paint.around(geometry.square(square), geometry.cell * 0.8)
        for square in range(geometry.board.track)
    ]

    def harm(place: QRectF) -> int:
        outside = overlap(place, place) - overlap(place, geometry.area)
        return round(10 * (overlap(place, *taken) + outside) + overlap(place, *track))

    return min(places, key=harm)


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
        back.setLength(cell * 0.78)
        paint.disc(painter, back.p2(), cell * 0.33, INK)
        draw_no_entry_sign(painter, back.p2(), cell * 0.27)


class MoveMarks:
    """This marks the stopped moves, and in a review the move that was played."""

    def __init__(self, scene: QGraphicsScene, played_layer: float, stopped_layer: float) -> None:
        self.played = Played(scene, played_layer)
        self.stopped = [Stopped(scene, stopped_layer) for _ in range(PIECES)]

    def compare(
        self, geometry: Geometry, mover: Colour, better: Move | None, played: Move | None
    ) -> list[TagText]:
        """Draw the move played, and return the names of both. `Preview` draws the better one."""
        self.played.show_move(geometry, Moved(mover, played) if played else None)
        named = (better, tr("Better", "move"), _BETTER), (played, tr("Played", "move"), _DARK)
        return [
            TagText(geometry.place(mover, move.piece, move.target), word, style)
            for move, word, style in named
            if move and played
        ]

    def show_blocked(
        self, pieces: Pieces, mover: Colour, blocked: Mapping[int, Blockade]
    ) -> list[TagText]:
        """Mark each of those pieces' ways up to the blockade that stops it, and return its name."""
        geometry = pieces.geometry
        ways: dict[int, Move] = {}
        for piece, blockade in blocked.items():
            step, target = pieces.steps[mover, piece], geometry.board.step(mover, blockade.square)
            assert target is not None
            ways.setdefault(step, Move(piece, step, target))
        moves = list(ways.values())
        for trail, move in zip_longest(self.stopped, moves):
            trail.show_move(geometry, Moved(mover, move) if move else None)
        walls = (geometry.centre(mover, move.target) for move in moves[:1])
        return [TagText(wall, tr("Blockade"), _DARK) for wall in walls]
