"""Decide what is marked on the board: the pieces that can move, paths, dice and tags."""

from collections.abc import Iterable, Sequence
from itertools import chain

from PySide6.QtCore import QRectF

from igroteka.models.ludo import Colour, Move
from igroteka.models.ludo.coach import Advice
from igroteka.models.ludo.events import Moved
from igroteka.views.ludo import chance_tags
from igroteka.views.ludo.helper_arrow import HelperArrow, HelpersMove
from igroteka.views.ludo.move_marks import (
    CrossedOut,
    LastMove,
    MoveMarks,
    Preview,
    Reach,
    TrailState,
)
from igroteka.views.ludo.picture import BoardPicture, ChanceNote, ReviewNote
from igroteka.views.ludo.pieces import Pieces
from igroteka.views.ludo.tags import Tags, TagText
from igroteka.views.scene.game_scene import GameScene

_UNDER_RINGS, _OVER_RINGS, _OVER_PAWNS = 0.4, 0.7, 1200
"""The rings lie under the pawns. Only a victim's cross and the small dice lie over those."""


class Markings:
    """The markings follow the scene's notes, its hint and the move that is looked at."""

    def __init__(self, scene: GameScene, pieces: Pieces) -> None:
        self._scene, self._pieces = scene, pieces
        self.last_move = LastMove(scene, layer=-1)
        self.preview = Preview(scene, _OVER_RINGS)
        self.crossed_out = CrossedOut(scene, _OVER_PAWNS)
        self.move_marks = MoveMarks(scene, _UNDER_RINGS - 0.2, _OVER_RINGS)
        self.helper_arrow = HelperArrow(scene, _OVER_RINGS + 0.1)
        self.reach = Reach(scene, _OVER_PAWNS)
        self.tags = Tags(scene, _UNDER_RINGS)

    def show(
        self,
        picture: BoardPicture,
        offered: Sequence[Move],
        refused: int | None,
        spared: Iterable[QRectF],
    ) -> None:
        """Show the pieces with their markings. `refused` is a blocked piece that is pointed at."""
        scene, pieces, game = self._scene, self._pieces, picture.game
        geometry, turn = pieces.geometry, game.mover.colour
        review, odds = scene.note(ReviewNote), scene.note(ChanceNote).odds
        target = scene.looked_at.target if scene.looked_at else None
        helped = scene.note(HelpersMove).move
        move = target if isinstance(target, Move) else review.move or helped
        # The review names the pieces that it speaks of, so they carry their numbers.
        moves = [each for each in (review.move, review.played) if each] or offered
        pieces.show(picture, moves, move)
        self.helper_arrow.point_at(scene.place_of(helped) if helped else None, geometry.area)
        last_move = None if pieces.airborne or review.move else game.last_move
        self.last_move.show_move(geometry, last_move)
        self.preview.show_move(geometry, Moved(turn, move) if move else None)
        self.crossed_out.show_move(geometry, Moved(turn, move) if move and move.victims else None)
        self.reach.show_in(geometry.area, odds.game if odds and not odds.rolled else None)

        # All blocked ways show when no move is left, and else only that of the piece pointed at.
        blocked = game.blocked
        if game.legal_moves:
            blocked = {piece: wall for piece, wall in blocked.items() if piece == refused}
        captions = self.move_marks.show_blocked(pieces, turn, blocked)
        compared = move if move == review.move else None
        captions += self.move_marks.compare(geometry, turn, compared, review.played)
        self._show_tags(captions, turn, spared)

    def _show_tags(self, captions: list[TagText], turn: Colour, spared: Iterable[QRectF]) -> None:
        """Show the captions, and after them those of a hint and of the risks."""
        scene, pieces = self._scene, self._pieces
        review, note = scene.note(ReviewNote), scene.note(ChanceNote)
        marked = [review.move, review.played, scene.note(HelpersMove).move]
        if isinstance(scene.hint_marks, Advice):
            marked.append(scene.hint_marks.move)
            if note.for_a_class:
                captions += chance_tags.of_a_hint(pieces, turn, scene.hint_marks)
        # Risks would distract from the review's two moves.
        if note.risks and not review.move:
            captions += chance_tags.of_risks(pieces, note.risks)
        trails = [TrailState(pieces.geometry, Moved(turn, move)) for move in marked if move]
        trails += [each.state for each in self.move_marks.stopped if each.state]
        spared = chain(
            spared,
            (area for trail in trails for area in trail.covered()),
            self.reach.covered() if captions else [],
            [] if self.helper_arrow.state is None else [self.helper_arrow.area],
        )
        self.tags.show(captions, pieces, spared)
