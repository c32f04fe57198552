"""This scene shows a game of Ludo."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QEasingCurve, QEvent, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsSceneMouseEvent

from igroteka.models.looks import BoardLook
from igroteka.models.ludo import GARAGE, Blockade, Colour, Game, Move, Rules
from igroteka.models.ludo.board import FACES, Piece
from igroteka.models.ludo.events import Captured, Moved, Rolled, TurnPassed
from igroteka.views import errors
from igroteka.views.drawing import painting as paint
from igroteka.views.ludo import board, charts, gestures, layout, turn_wording, wording
from igroteka.views.ludo.die import DieState
from igroteka.views.ludo.ending import Standings, WinsSoFar
from igroteka.views.ludo.geometry import Geometry
from igroteka.views.ludo.markings import Markings
from igroteka.views.ludo.match_score import MatchNote, MatchScore
from igroteka.views.ludo.picture import (
    BoardPicture,
    Celebration,
    ChanceNote,
    Cheering,
    LooksNote,
    ReviewNote,
    RollOffCue,
    Spinning,
    TableNote,
    Target,
    Teasing,
)
from igroteka.views.ludo.pieces import Pieces
from igroteka.views.ludo.players import PlayerParts, TurnFrame
from igroteka.views.ludo.review_card import ReviewCard
from igroteka.views.ludo.roll_off import RollOffShow
from igroteka.views.ludo.spots import steps_of
from igroteka.views.ludo.turn_card import BUTTONS_IN_A_ROW, ClockCard, TurnCard
from igroteka.views.scene.confetti import Confetti
from igroteka.views.scene.game_scene import GameScene
from igroteka.views.scene.prompt import Option, Overlay, Prompt
from igroteka.views.wording.text import tr

_TUMBLE_MS = 520
_HINT_HEIGHT = 290
_CARD = 1500
_POINTING = (QEvent.Type.GraphicsSceneMouseMove, QEvent.Type.GraphicsSceneMousePress)
_SETTLE = QEasingCurve(QEasingCurve.Type.OutBack)


class LudoScene(GameScene):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.roll_off = RollOffShow(self)
        self.pieces = Pieces(self)
        self.turn_card = TurnCard(self)
        self.players = {colour: PlayerParts(self, colour) for colour in Colour}
        self.turn_frame = TurnFrame(self, layer=-2)
        self.clock = ClockCard(self)
        self.markings = Markings(self, self.pieces)
        self.review_card = ReviewCard(self, _CARD)
        self.histogram = charts.HistogramCard(self)
        self.odds = charts.OddsCard(self)
        self.standings = Standings(self, _CARD)
        self.score = WinsSoFar(self, layer=1)
        self.match_score = MatchScore(self, layer=1)
        self.confetti = Confetti(self, _CARD + 1)

        self._picture: BoardPicture | None = None
        """What is shown runs behind the model while cues are acted out."""
        self._laid_out_for: object = None
        self._review = ReviewNote()
        self._die = DieState()
        self._board_look = BoardLook.WOOD
        self._refused: int | None = None
        """This is the blocked piece that is pointed at, or that was tapped or typed last."""

    def show_position(self, picture: BoardPicture) -> None:
        self.finish_animation()
        self.roll_off.clear()
        self._picture, self._refused, self.turn_card.taunt.state = picture, None, None
        self.pieces.steps = steps_of(picture.game)
        self._die = DieState(picture.game.face)
        self.refresh()

    def perform(self, cue: object, milliseconds: int) -> None:
        if isinstance(cue, RollOffCue):
            self.roll_off.perform(cue, milliseconds)
            return
        self.finish_animation()
        self._picture = self._picture and self._picture.after(cue)
        self.turn_card.taunt.state = wording.teasing() if isinstance(cue, Teasing) else None
        match cue:
            case Spinning():
                self.animate(_TUMBLE_MS if milliseconds else 0, self._tumble, loops=-1)
            case Rolled(_, face):
                self.animate(milliseconds, lambda progress: self._land(face, progress))
            case Moved(colour, move):
                self._hop({(colour, move.piece): [move.source, *move.path]}, milliseconds)
            case Captured():
                ways = {(each.colour, each.piece): [each.step, GARAGE] for each in cue.victims}
                self._hop(ways, milliseconds)
            case Teasing(capture):
                self.animate(
                    milliseconds, partial(gestures.sulk, self.players, self.pieces, capture)
                )
            case Cheering():
                side = [self.players[each] for each in self._game.rules.side(cue.colour)]
                self.animate(milliseconds, partial(gestures.cheer, side, self.pieces, cue))
            case Celebration(ending, with_confetti):
                self.show_position(ending)
                self.animate(milliseconds if with_confetti else 0, self.confetti.show_at)
            case TurnPassed():
                self._die = DieState()
        self.refresh()

    def refresh(self) -> None:
        picture = self._picture
        if picture is None:
            return
        game, note, table = picture.game, self.note(ChanceNote), self.note(TableNote)
        review = self.note(ReviewNote)
        has_award = self.award.state is not None
        if review.is_open:
            # The review's card needs the whole column.
            note = note._replace(histogram=False, odds=None)
        match = self.note(MatchNote)
        # A match has no clock, so its score takes that place.
        has_clock = bool(table.clock or match.own) and not (game.is_over or review.is_open)
        cards = has_clock, note.histogram, bool(note.odds), has_award and not review.is_open
        shape = (self.sceneRect(), game.rules, {c: picture.names[c] for c in game.colours}, cards)
        if shape != self._laid_out_for:
            self._laid_out_for = shape
            self._lay_out(*shape)
        looks = self.note(LooksNote)
        if looks.board is not self._board_look:
            self._board_look = looks.board
            self.invalidate(self.sceneRect(), GameScene.SceneLayer.BackgroundLayer)
        self.turn_card.dress_dice(looks.die_of(game.current.colour))

        for colour, player in self.players.items():
            player.show(picture, (note.chances or {}).get(colour), colour in table.helped)
        self.turn_frame.frame(self.pieces.geometry, None if game.is_over else picture.to_play)
        self.clock.state = table if has_clock and table.clock else None
        self._refresh_board()
        headline = tr("The game is over") if review.is_open else self.prompt.headline
        self.standings.state = (picture, headline, not match.own) if game.is_over else None
        shows_score = game.is_over and not review.is_open
        self.score.state = picture if shows_score and not match.own else None
        self.match_score.show_in(
            self.clock.area if has_clock else self.turn_card.tray,
            (match, has_clock) if match.own and (has_clock or shows_score) else None,
        )
        by_face = zip(*(player.tally for player in game.players), strict=True)
        self.histogram.state = tuple(map(sum, by_face)) if note.histogram else None
        self.odds.state = note.odds
        self._show_review(picture, review)
        if review.is_open:
            return
        # At the end the standings carry the headline.
        over = match.headline or _over_the_score(game)
        prompt = Prompt(over, self.prompt.detail) if game.is_over else self.prompt
        if not self.shows_controls and len(prompt.options) > len(prompt.buttons):
            # It says what to click, which only the teacher can do.
            prompt = replace(prompt, detail="")
        if self._refused in game.blocked:
            owner = picture.names[game.blocked[self._refused].colour]
            prompt = replace(prompt, detail=turn_wording.stopped_by(owner))
        has_no_die = game.is_over or self._awaits_a_question or self.turn_card.taunt.state
        die = None if has_no_die else self._die
        self.turn_card.show(picture.to_play, prompt, die, self.pointed_at)
        row = Standings.button_row(self.standings.area)
        self.lay_out_buttons(row if game.is_over else self.turn_card.button_place)

    def places_for_buttons(self, area: QRectF) -> list[QRectF]:
        if self._review.is_open:
            return self.review_card.places_for_buttons(len(self.prompt.buttons))
        if self._awaits_a_question:
            return self.turn_card.places_between_rounds()
        if area == self.turn_card.button_place and len(self.prompt.buttons) > BUTTONS_IN_A_ROW:
            return self.turn_card.places_for_three()
        return super().places_for_buttons(area)

    def place_of(self, target: Any) -> QRectF:
        if isinstance(target, Colour):
            return self.review_card.tiles[target].area
        if isinstance(target, Move):
            return self.pieces.place_of((self._turn, target.piece))
        return self.turn_card.real_faces[target].area if target in FACES else self.turn_card.tray

    def place_of_item(self, key: Any) -> QRectF:
        return self.turn_card.tray if key is Target.DIE else self.pieces.pawns[key].area

    def target_at(self, point: QPointF) -> Any:
        moves = self._moves
        if len({move.source for move in moves}) == 1 and self.turn_card.tray.contains(point):
            return moves[0]
        if not self.pieces.geometry.area.contains(point):
            return super().target_at(point)
        piece = self._own_piece_at(point) if moves else None
        return None if piece is None else self._game.move_of(piece)

    def seat_at(self, point: QPointF) -> int | None:
        if self._picture is None or self._picture.game.is_over:
            return None
        seated = enumerate(self._game.colours)
        return next((seat for seat, each in seated if self.players[each].has_name_at(point)), None)

    def takes_double_click(self, option: Option) -> bool:
        return option.target is Target.SPINNING_DIE

    def draw_ground(self, painter: QPainter, rect: QRectF) -> None:
        board.draw_table(painter, rect, self.theme, self._board_look)
        if self._picture:
            board.draw_board(painter, self.pieces.geometry, self.theme, self._board_look)

    def event(self, event: QEvent) -> bool:
        with errors.reported():
            if event.type() == QEvent.Type.GraphicsSceneLeave:
                self._refuse(None)
            elif isinstance(event, QGraphicsSceneMouseEvent) and event.type() in _POINTING:
                self._refuse(self._blocked_at(event.scenePos()))
        return super().event(event)

    def set_overlay(self, overlay: Overlay) -> None:
        if (overlay.selected, overlay.typed) != (self.overlay.selected, self.overlay.typed):
            self._refused = next((n for n in self._blocked if str(n + 1) == overlay.typed), None)
        super().set_overlay(overlay)

    def _option_under(self, event: QGraphicsSceneMouseEvent) -> Option | None:
        # A finger on a blocked piece does not mean the piece next to it.
        if self._blocked_at(event.scenePos()) is not None:
            return None
        option, selected = super()._option_under(event), self.overlay.selected
        is_touch = event.source() != Qt.MouseEventSource.MouseEventNotSynthesized
        # A finger covers a whole stack, so its second tap means the piece that the first one chose.
        if is_touch and option and selected and self.area_of(option) == self.area_of(selected):
            return selected
        return option

    def _own_piece_at(self, point: QPointF) -> int | None:
        piece = self.pieces.at(point, self._turn)
        return piece[1] if piece and piece[0] == self._turn else None

    def _blocked_at(self, point: QPointF) -> int | None:
        piece = self._own_piece_at(point) if self._blocked else None
        return piece if piece in self._blocked else None

    def _refuse(self, piece: int | None) -> None:
        if piece != self._refused:
            self._refused = piece
            self.refresh()

    @property
    def _game(self) -> Game:
        assert self._picture is not None
        return self._picture.game

    @property
    def _awaits_a_question(self) -> bool:
        return self._game.awaits_answers and bool(self.prompt.buttons)

    @property
    def _turn(self) -> Colour:
        return self._game.mover.colour

    @property
    def _blocked(self) -> Mapping[int, Blockade]:
        return self._game.blocked if self._picture else {}

    @property
    def _moves(self) -> list[Move]:
        return [option.target for option in self.prompt.options if isinstance(option.target, Move)]

    def _lay_out(
        self, area: QRectF, rules: Rules, names: Mapping[Colour, str], cards: tuple[bool, ...]
    ) -> None:
        clock, histogram, odds, award = cards
        places = layout.arrange(area, rules.board, clock=clock, histogram=histogram, odds=odds)
        places = places.with_award(beside_charts=histogram or odds) if award else places
        self.award.place(places.award)
        self.pieces.geometry = geometry = Geometry.of(places.board, rules, tuple(names))
        self.invalidate(area, GameScene.SceneLayer.BackgroundLayer)
        for colour, name in names.items():
            self.players[colour].lay_out(geometry, name)
        self.clock.place(places.clock)
        self.turn_card.lay_out(places.turn)
        column = paint.around(places.turn.center(), places.turn.width(), places.board.height())
        self.review_card.place(column)
        below_die = QRectF(places.turn)
        below_die.setTop(self.turn_card.tray.bottom() + 6)
        below_die.setHeight(max(below_die.height(), _HINT_HEIGHT))
        below_die.setBottom(min(below_die.bottom(), places.board.bottom()))
        self.hint.place(below_die)
        self.histogram.place(places.histogram)
        self.odds.place(places.odds)
        self.standings.place(places.board)
        self.confetti.place(self.standings.area)
        self.score.place(self.turn_card.tray)

    def _refresh_board(self) -> None:
        assert self._picture is not None
        names = (area for player in self.players.values() for area in player.covered)
        self.markings.show(self._picture, self._moves, self._refused, names)

    def _show_review(self, picture: BoardPicture, review: ReviewNote) -> None:
        is_new, self._review = review != self._review, review
        if not review.is_open:
            self.review_card.clear()
            return
        self.turn_card.show(None, Prompt(), None, None)
        has_award = review.is_praise and self.award.state is not None
        self.award.place(self.review_card.place_of_award if has_award else QRectF())
        self.review_card.show(review, picture, self.prompt, self.pointed_at, has_award)
        self.lay_out_buttons(self.review_card.sheet.area)
        if is_new:
            self.animate(review.confetti_ms * review.is_praise, self.review_card.confetti.show_at)

    def _tumble(self, progress: float) -> None:
        # It ends askew, so that even without animation a spinning die differs from a waiting one.
        self._die = self.turn_card.die.state = DieState(turns=progress + 0.07, tumbles=progress < 1)

    def _land(self, face: int, progress: float) -> None:
        turns = (_SETTLE.valueForProgress(progress) - 1) * 0.2
        self._die = self.turn_card.die.state = DieState(face, turns)

    def _hop(self, ways: Mapping[Piece, Sequence[int]], milliseconds: int) -> None:
        hop = self.pieces.hop(ways)

        def frame(progress: float) -> None:
            hop(progress)
            if progress == 1:
                self._refresh_board()

        self.animate(milliseconds, frame)


def _over_the_score(game: Game) -> str:
    return tr("The game is over") if game.is_quiz else tr("Wins so far")
