"""The Ludo scene."""

import math
from typing import Any

from PySide6.QtCore import QEasingCurve, QLineF, QObject, QPointF, QRect, QRectF
from PySide6.QtGui import QPainter

from igroteka.models.ludo import GARAGE, Colour, Game, Move
from igroteka.models.ludo.board import FACES, PIECES
from igroteka.models.ludo.events import Captured, Moved, Rolled, TurnPassed
from igroteka.views import painting as paint
from igroteka.views.ludo import board, cards, charts, layout, trails
from igroteka.views.ludo.die import Die, DieState
from igroteka.views.ludo.geometry import Geometry
from igroteka.views.ludo.pawn import Pawn, PawnState
from igroteka.views.ludo.picture import (
    BetterMoveNote,
    ChancesNote,
    HistogramNote,
    OddsNote,
    Picture,
    Spinning,
    Target,
)
from igroteka.views.prompt import Option
from igroteka.views.scene import GameScene

Piece = tuple[Colour, int]

_TUMBLE_MS = 520
_OVER_PAWNS, _IN_THE_AIR, _CARD = 1200, 1300, 1500
_SETTLE = QEasingCurve(QEasingCurve.Type.OutBack)


class LudoScene(GameScene):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pawns = {(colour, piece): Pawn(self) for colour in Colour for piece in range(PIECES)}
        self.plates = {colour: cards.Plate(self, layer=-1) for colour in Colour}
        self.player_cards = [cards.PlayerCard(self) for _ in Colour]
        self.turn_card = cards.TurnCard(self)
        self.die = Die(self, layer=1)
        self.real_faces = {face: Die(self, layer=1) for face in FACES}
        self.last_move = trails.LastMove(self, layer=-1)
        self.preview = trails.Preview(self, _OVER_PAWNS)
        self.reach = trails.Reach(self, _OVER_PAWNS)
        self.histogram = charts.Histogram(self)
        self.odds = charts.Odds(self)
        self.standings = cards.Standings(self, _CARD)

        self._picture: Picture | None = None
        self._geometry: Geometry | None = None
        # What is shown runs behind the model while cues are acted out.
        self.steps: dict[Piece, int] = {}
        self._turn = Colour.RED
        self._die = DieState()
        self._trail: Moved | None = None
        self._airborne: Piece | None = None
        self._tally = [0] * len(FACES)

    def present(self, picture: Picture) -> None:
        self.finish_animation()
        self._picture, game = picture, picture.game
        self.steps = {
            (player.colour, piece): step
            for player in game.players
            for piece, step in enumerate(player.pieces)
        }
        self._turn, self._trail, self._die = (
            game.current.colour,
            game.last_move,
            DieState(game.face),
        )
        self._tally = [sum(each) for each in zip(*(p.tally for p in game.players), strict=True)]
        self.refresh()

    def perform(self, cue: object, milliseconds: int) -> None:
        self.finish_animation()
        match cue:
            case Spinning():
                self.animate(_TUMBLE_MS if milliseconds else 0, self._tumble, loops=-1)
            case Rolled(face=face):
                self._tally[face - 1] += 1
                self.animate(milliseconds, lambda progress: self._land(face, progress))
            case Moved(colour=colour, move=move):
                self._trail = None
                self._fly((colour, move.piece), [move.source, *move.path], milliseconds)
                self._trail = cue
            case Captured(victim=victim):
                self._fly((victim.colour, victim.piece), [victim.step, GARAGE], milliseconds)
            case TurnPassed(to=colour):
                self._turn, self._die = colour, DieState()
        self.refresh()

    def refresh(self) -> None:
        if self._picture is None:
            return
        game = self._picture.game
        odds: OddsNote = self.notes.get(OddsNote, OddsNote())
        histogram: HistogramNote = self.notes.get(HistogramNote, HistogramNote())
        places = layout.arrange(self.sceneRect(), histogram=histogram.shown, odds=odds.shown)
        geometry = Geometry(places.board, game.rules.board)
        if geometry != self._geometry:
            self._geometry = geometry
            self.invalidate(self.sceneRect(), GameScene.SceneLayer.BackgroundLayer)
        self._refresh_pawns(geometry)
        self._refresh_trails(geometry, odds)
        self._refresh_players(self._picture, geometry, places.players)
        self._refresh_turn(places.turn)
        self._refresh_standings(self._picture, places.board)
        self.histogram.place(places.histogram or QRectF())
        self.histogram.state = tuple(self._tally) if histogram.shown else None
        self.odds.place(places.odds or QRectF())
        self.odds.state = odds if odds.shown else None

    def place_of(self, target: Any) -> QRectF:
        if isinstance(target, Move):
            return self.pawns[self._turn, target.piece].area
        return self.real_faces[target].area if target in FACES else self._tray

    def target_at(self, point: QPointF) -> Any:
        """Pawns are tall and overlap, so a click goes to the one whose middle is nearest."""
        if self._geometry is None or not self._geometry.area.contains(point):
            return super().target_at(point)
        point += QPointF(0, self._geometry.cell * 0.12)
        distances = {
            piece: QLineF(point, self.pawns[piece].area.center()).length() for piece in self.steps
        }
        nearest = min(distances, key=distances.__getitem__)
        option = self._option_of(nearest)
        return option.target if option and distances[nearest] < self._geometry.cell * 0.8 else None

    def takes_double_click(self, option: Option) -> bool:
        return option.target is Target.SPINNING_DIE

    def drawBackground(self, painter: QPainter, rect: QRectF | QRect) -> None:
        board.draw_table(painter, paint.grown(self.sceneRect(), 2), self.look)
        if self._geometry:
            board.draw_board(painter, self._geometry, self.look)

    @property
    def _tray(self) -> QRectF:
        return cards.TurnCard.places(self.turn_card.area, 0).tray

    def _option_of(self, piece: Piece) -> Option | None:
        for option in self.prompt.options if piece[0] == self._turn else ():
            if isinstance(option.target, Move) and option.target.source == self.steps[piece]:
                return option
        return None

    def _refresh_pawns(self, geometry: Geometry) -> None:
        better = self.notes.get(BetterMoveNote, BetterMoveNote()).move
        for piece, pawn in self.pawns.items():
            if piece not in self.steps:
                pawn.state = None
                continue
            option = self._option_of(piece)
            numbered = option if option and option.number == piece[1] + 1 else None
            advised = better is not None and piece == (self._turn, better.piece)
            pawn.state = PawnState(
                piece[0],
                movable=option is not None,
                number=numbered.number if numbered else None,
                pointed_at=advised or (numbered is not None and numbered == self.pointed_at),
            )
            if piece != self._airborne:
                foot = geometry.place(*piece, self.steps[piece])
                pawn.place(paint.around(foot, geometry.cell))
                pawn.setZValue(1000 * foot.y() / self.height() + (100 if option else 0))

    def _refresh_trails(self, geometry: Geometry, odds: OddsNote) -> None:
        for part in (self.last_move, self.preview, self.reach):
            part.place(geometry.area)
        trail = None if self._airborne else self._trail
        self.last_move.state = trails.TrailState(geometry.board, trail) if trail else None
        target = self.pointed_at.target if self.pointed_at else None
        better = self.notes.get(BetterMoveNote, BetterMoveNote()).move
        move = target if isinstance(target, Move) else better
        pointed = Moved(self._turn, move) if move else None
        self.preview.state = trails.TrailState(geometry.board, pointed) if pointed else None
        reach = trails.ReachState(geometry.board, self._turn, odds.faces)
        self.reach.state = reach if odds.faces else None

    def _refresh_players(self, picture: Picture, geometry: Geometry, column: QRectF | None) -> None:
        chances = self.notes.get(ChancesNote, ChancesNote()).chances or {}
        for colour, plate in self.plates.items():
            plate.place(geometry.garage(colour))
            name = picture.names.get(colour)
            has_turn = colour == self._turn and not picture.game.is_over
            plate.state = (
                cards.PlateState(colour, name, has_turn, chances.get(colour)) if name else None
            )
        colours = picture.game.colours if column else ()
        for card in self.player_cards[len(colours) :]:
            card.state = None
        if column:
            used = paint.around(
                column.center(), column.width(), min(column.height(), 124 * len(colours))
            )
            places = paint.grid(used, 1, len(colours), gap=12)
            for colour, card, place in zip(colours, self.player_cards, places, strict=False):
                card.place(place)
                card.state = self._player_state(picture, colour)

    def _player_state(self, picture: Picture, colour: Colour) -> cards.PlayerState:
        game: Game = picture.game
        return cards.PlayerState(
            colour,
            picture.names[colour],
            picture.roles[colour],
            at_home=game.player(colour).at_home(game.rules.board),
            needed=game.rules.home_to_win,
            has_turn=colour == self._turn,
        )

    def _refresh_turn(self, area: QRectF) -> None:
        prompt = self.prompt
        buttons = 0 if self._picture and self._picture.game.is_over else len(prompt.buttons)
        places = cards.TurnCard.places(area, buttons)
        self.turn_card.place(area)
        self.turn_card.state = cards.TurnState(self._turn, prompt.headline, prompt.detail, buttons)
        if buttons or not prompt.buttons:
            self.lay_out_buttons(places.buttons, stacked=True)

        typed = any(option.target in FACES for option in prompt.options)
        pointed = self.pointed_at.target if self.pointed_at else None
        for face, place in zip(FACES, paint.grid(paint.grown(places.tray, -4), 3, 2), strict=True):
            self.real_faces[face].place(paint.inside(place, 1))
            self.real_faces[face].state = DieState(face, focused=pointed == face) if typed else None
        self.die.place(paint.inside(paint.grown(places.tray, -6), 1))
        self.die.state = None if typed else self._die._replace(focused=isinstance(pointed, Target))

    def _refresh_standings(self, picture: Picture, over: QRectF) -> None:
        game, card = picture.game, self.standings
        if not game.is_over:
            card.state = None
            return
        area = paint.around(
            over.center(), 560, card.HEAD + card.ROW * len(game.players) + card.FOOT
        )
        players = tuple(self._player_state(picture, colour) for colour in game.standings)
        card.place(area)
        card.state = cards.StandingsState(self.prompt.headline, players)
        self.lay_out_buttons(QRectF(area.left() + 24, area.bottom() - 82, area.width() - 48, 62))

    def _show_die(self, state: DieState) -> None:
        self._die = self.die.state = state

    def _tumble(self, progress: float) -> None:
        # It ends askew, so that even without animation a spinning die differs from a waiting one.
        self._show_die(DieState(turns=progress + 0.07))

    def _land(self, face: int, progress: float) -> None:
        self._show_die(DieState(face, turns=(_SETTLE.valueForProgress(progress) - 1) * 0.2))

    def _fly(self, piece: Piece, steps: list[int], milliseconds: int) -> None:
        """Hop from each of the steps to the next."""
        pawn = self.pawns[piece]
        self.steps[piece] = steps[-1]

        def frame(progress: float) -> None:
            assert self._geometry is not None
            if progress == 1:
                self._airborne = None
                self.refresh()
                return
            self._airborne = piece
            hop, share = divmod(progress * (len(steps) - 1), 1)
            start, end = (self._geometry.place(*piece, step) for step in steps[int(hop) :][:2])
            height = math.sin(share * math.pi) * min(90, QLineF(start, end).length() * 0.4)
            foot = start + (end - start) * share - QPointF(0, height)
            pawn.place(paint.around(foot, self._geometry.cell))
            pawn.setZValue(_IN_THE_AIR)

        self.animate(milliseconds, frame)
