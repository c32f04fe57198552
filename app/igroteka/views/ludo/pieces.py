"""Place the pawns, mark those that can move, and make them hop."""

import math
from collections.abc import Callable, Mapping, Sequence
from itertools import zip_longest

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtWidgets import QGraphicsScene

from igroteka.models.ludo import GARAGE, Board, Colour, Game, Move
from igroteka.models.ludo.board import PIECES, Piece
from igroteka.models.ludo.highlights import Highlights
from igroteka.views.faces.expressions import Emotion
from igroteka.views.ludo.geometry import Geometry
from igroteka.views.ludo.pawn import Pawn, PawnState, Ring
from igroteka.views.ludo.picture import BoardPicture
from igroteka.views.ludo.spots import Spot, alone, groups, spots
from igroteka.views.ludo.stacks import Stack, StackState

# Standing pawns take layers up to _STANDING, the nearer in front.
_STANDING, _MOVABLE, _KEYS, _IN_THE_AIR = 1000, 100, 1150, 1300
_RINGS = 0.5
_HIGHEST_HOP = 90
_PICKED = 1.2
"""The piece that would leave a shared square is drawn this many times as large."""


class Pieces:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.geometry = Geometry(QRectF(), Board(48))
        self.pawns = {(colour, piece): Pawn(scene) for colour in Colour for piece in range(PIECES)}
        self.rings = [Ring(scene, _RINGS) for _ in range(PIECES)]
        self.stacks = [Stack(scene, _KEYS) for _ in range(len(self.pawns) // 2)]
        self.steps: dict[Piece, int] = {}
        """This gives each piece's step as shown, which runs behind the model during cues."""
        self.airborne: tuple[Piece, ...] = ()
        self._arranged_for: object = None
        self._groups: list[list[Piece]] = []
        self._spots: dict[Piece, Spot] = {}

    @property
    def key_areas(self) -> list[QRectF]:
        """Return where the numbers stand by which the pieces of a stack can be chosen."""
        return [stack.keys for stack in self.stacks if stack.keys]

    def show(self, picture: BoardPicture, moves: Sequence[Move], pointed_at: Move | None) -> None:
        self._arrange()
        turn = picture.game.mover.colour
        movable = {(turn, move.piece) for move in moves}
        # Any pawn in the garage stands for the one that would enter.
        sources = {(turn, move.source) for move in moves}
        shared = [group for group in self._groups if len(group) > 1]
        stacked = {piece for group in shared for piece in group}
        picked = (turn, pointed_at.piece) if pointed_at else None
        for piece, pawn in self.pawns.items():
            if piece not in self.steps:
                pawn.state = None
                continue
            (colour, index), spot, step = piece, self._spots[piece], self.steps[piece]
            state = PawnState(colour, mood=self._mood(picture.highlights, piece))
            # On a shared square, the ring and the keys are those of the whole square.
            if piece not in stacked:
                number = index + 1 if piece in movable else None
                can_move, waits = (colour, step) in sources, step == GARAGE
                state = PawnState(colour, can_move, number, piece == picked, state.mood, waits)
            elif piece == picked:
                spot = Spot(spot.foot, spot.size * _PICKED)
            pawn.state = state
            if not self.airborne:
                self._stand(piece, spot, _MOVABLE if state.movable else 0)
        for index, ring in enumerate(self.rings):
            worn = self.pawns[turn, index].state
            # Of the pawns in the garage, only the one that would enter has a number.
            if worn and (worn.number or worn.pointed_at):
                ring.show_in(self._spots[turn, index].area, worn)
                ring.setZValue(_RINGS + worn.pointed_at / 10)
            else:
                ring.state = None
        self._show_stacks(picture.game, shared, movable, picked)

    def nudge(self, piece: Piece, offset: QPointF) -> None:
        """Move a pawn off its square, for a shake or a jump."""
        self._arrange()
        self.pawns[piece].place(self._spots[piece].area.translated(offset))

    def place_of(self, piece: Piece) -> QRectF:
        """Return the piece's whole square, however many pieces stand on it."""
        return alone(self.geometry, piece, self.steps[piece]).area

    def at(self, point: QPointF, wanted: Colour) -> Piece | None:
        """Pawns are tall and overlap, so a click goes to the square whose middle is nearest.

        There it goes to the nearest piece of the `wanted` colour, if that has one on the square.
        """
        foot = point + QPointF(0, self.geometry.cell * 0.12)

        def to_square(group: list[Piece]) -> float:
            return QLineF(foot, self.place_of(group[0]).center()).length()

        def to_piece(piece: Piece) -> tuple[bool, float]:
            spot = self._spots[piece]
            middle = spot.foot - QPointF(0, spot.size * 0.12)
            return piece[0] != wanted, QLineF(point, middle).length()

        self._arrange()
        group = min(self._groups, key=to_square)
        return min(group, key=to_piece) if to_square(group) < self.geometry.cell * 0.8 else None

    def hop(self, ways: Mapping[Piece, Sequence[int]]) -> Callable[[float], None]:
        """Send pieces along their steps, and return what draws that at a progress from 0 to 1.

        Those left behind close up during the first hop, and those ahead make room during the last.
        The ways are planned anew if the window changes its size meanwhile.
        """
        before = dict(self.steps)
        staying = {piece: step for piece, step in before.items() if piece not in ways}
        self.steps.update({piece: way[-1] for piece, way in ways.items()})
        hops = max(map(len, ways.values())) - 1
        drawn_for: Geometry | None = None
        tracks: dict[Piece, list[Spot]] = {}

        def plan(board: Geometry) -> dict[Piece, list[Spot]]:
            first, between, last = spots(board, before), spots(board, staying), self._spots
            found = {
                piece: [first[piece], *[between[piece]] * (hops - 1), last[piece]]
                for piece in staying
                if not first[piece] == between[piece] == last[piece]
            }
            for piece, way in ways.items():
                passed = (alone(board, piece, step) for step in way[1:-1])
                found[piece] = [first[piece], *passed, last[piece]]
            return found

        def frame(progress: float) -> None:
            nonlocal drawn_for, tracks
            self.airborne = tuple(ways) if progress < 1 else ()
            if self.geometry is not drawn_for:
                self._arrange()
                drawn_for, tracks = self.geometry, plan(self.geometry)
                for piece in staying.keys() - tracks.keys():
                    self._stand(piece, self._spots[piece])
            if not self.airborne:
                return
            hop, share = divmod(progress * hops, 1)
            for piece, track in tracks.items():
                start, end = track[int(hop) :][:2]
                spot = start.towards(end, share)
                if piece in ways:
                    height = min(_HIGHEST_HOP, QLineF(start.foot, end.foot).length() * 0.4)
                    lift = math.sin(share * math.pi) * height
                    self.pawns[piece].place(spot.area.translated(0, -lift))
                    self.pawns[piece].setZValue(_IN_THE_AIR)
                else:
                    self._stand(piece, spot)

        return frame

    def _arrange(self) -> None:
        if (self.geometry, self.steps) != self._arranged_for:
            self._arranged_for = (self.geometry, dict(self.steps))
            self._groups = groups(self.geometry, self.steps)
            self._spots = spots(self.geometry, self.steps)

    def _stand(self, piece: Piece, spot: Spot, raised: float = 0) -> None:
        nearness = spot.foot.y() / self.geometry.area.bottom()
        self.pawns[piece].place(spot.area)
        self.pawns[piece].setZValue(_STANDING * nearness + raised)

    def _show_stacks(
        self, game: Game, shared: Sequence[list[Piece]], movable: set[Piece], picked: Piece | None
    ) -> None:
        walls = {each.square: each.colour for each in game.blockades}
        for stack, group in zip_longest(self.stacks, shared):
            if group is None:
                stack.clear()
                continue
            square = self.geometry.board.square(group[0][0], self.steps[group[0]])
            # A piece forms no blockade until it has landed.
            landed = [piece for piece in group if piece not in self.airborne]
            state = StackState(
                walls[square] if square in walls and len(landed) > 1 else None,
                tuple(index + 1 for colour, index in group if (colour, index) in movable),
                picked[1] + 1 if picked and picked in group else None,
            )
            others = (spot.figure for piece, spot in self._spots.items() if piece not in group)
            stack.show_on(self.place_of(group[0]), state, self.geometry.area, others)

    def _mood(self, highlights: Highlights, piece: Piece) -> Emotion:
        (colour, index), step = piece, self.steps[piece]
        if step != GARAGE:
            return Emotion.CHEER if self.geometry.board.is_home(step) else Emotion.CALM
        if index in highlights[colour].lost_pieces:
            return Emotion.SULK
        return Emotion.IMPATIENT if highlights[colour].waits_long else Emotion.CALM
