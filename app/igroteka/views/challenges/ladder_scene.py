"""This scene shows the ladder's characters on their rungs, and the chosen one on a card."""

from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.models.challenges.ladder import RUNGS, Rung, Score
from igroteka.models.faces import Face
from igroteka.views.challenges import ladder_wording as wording
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing import palette
from igroteka.views.faces.expressions import Emotion
from igroteka.views.faces.portraits import GOLDEN, draw_face
from igroteka.views.ludo import board
from igroteka.views.ludo.characters import draw_portrait
from igroteka.views.ludo.colours import INK, INKS, band_of, card_surface
from igroteka.views.ludo.match_score import MatchNote, draw_score
from igroteka.views.ludo.shapes import draw_card
from igroteka.views.scene.confetti import Confetti
from igroteka.views.scene.game_scene import GameScene
from igroteka.views.scene.part import Part

_BUTTONS = 64
_CLIMBER = 72
"""The person's face has a strip of this width beside the ladder."""


class LadderPicture(NamedTuple):
    face: Face | None
    beaten: tuple[Rung, ...]
    next_rung: Rung | None
    chosen: Rung
    score: Score | None
    """This is None for a rung that the person has not reached."""


class _RungState(NamedTuple):
    rung: Rung
    is_beaten: bool
    is_reached: bool
    is_chosen: bool
    is_pointed_at: bool


class _RungPlate(Part[_RungState]):
    def draw(self, painter: QPainter, rect: QRectF, state: _RungState) -> None:
        rung, (paper, ink) = state.rung, card_surface(self.theme)
        if state.is_chosen:
            paper, ink = band_of(rung.colour, self.theme)
        elif not state.is_reached:
            paper, ink = palette.DARK_BROWN, palette.LINEN
        paint.shadow(painter, rect, 14, 4)
        rim = paint.pen(palette.WHITE, 4) if state.is_chosen else paint.pen(palette.TAN, 2)
        paint.box(painter, rect, 14, paper, rim)
        face, name, medal = paint.columns(paint.grown(rect, -8, 2), rect.height() + 4, None, 54)
        draw_portrait(painter, face, rung.level, rung.colour)
        name.adjust(8, 0, 0, 0)
        paint.write(painter, name, wording.name(rung), ink, 30, bold=True, align=paint.LEFT)
        if state.is_beaten:
            paint.use(painter, palette.GOLD, paint.pen(palette.BRONZE, 2))
            painter.drawPolygon(paint.star(medal.center() + QPointF(0, 2), 5, 25, 12))
        else:
            paint.write(painter, medal, str(rung.number), ink, 30)
        if state.is_pointed_at:
            paint.focus_ring(painter, paint.grown(rect, 2), 16)


class _Climber(Part[tuple[Face | None, Emotion]]):
    def draw(self, painter: QPainter, rect: QRectF, state: tuple[Face | None, Emotion]) -> None:
        draw_face(painter, rect, *state, GOLDEN)


class _CardState(NamedTuple):
    rung: Rung
    headline: str
    speech: str
    detail: str
    match: MatchNote | None


class _Card(Part[_CardState]):
    def draw(self, painter: QPainter, rect: QRectF, state: _CardState) -> None:
        rung, ink = state.rung, card_surface(self.theme).ink
        fill, on_fill = band_of(rung.colour, self.theme)
        draw_card(painter, rect, self.theme)
        band, rest = paint.rows(rect, 76, None)
        paint.box(painter, band, 18, fill)
        painter.fillRect(paint.rows(band, 1, 1)[1], fill)
        paint.write(painter, paint.grown(band, -16, -4), state.headline, on_fill, 44, bold=True)
        inner = rest.adjusted(20, 16, -20, -_BUTTONS - 30)
        speech, face, detail, score = paint.rows(inner, 116, None, 112, 62, gap=8)
        paint.plate(painter, speech, 24, palette.WHITE, palette.WHITE, INKS[rung.colour].deep, 3)
        with paint.transformed(painter, QPointF(speech.center().x() - 104, speech.bottom())):
            paint.polygon(painter, palette.WHITE, (-16, -3), (22, 34), (16, -3))
            paint.polyline(
                painter, paint.pen(INKS[rung.colour].deep, 3), (-14, 0), (22, 34), (16, 0)
            )
        paint.write(painter, paint.grown(speech, -16, -6), state.speech, INK, 32, wrap=True)
        draw_portrait(painter, paint.at_most(face, 230), rung.level, rung.colour)
        paint.write(painter, detail, state.detail, ink, 27, wrap=True)
        if state.match:
            draw_score(painter, score, state.match, ink)


class LadderScene(GameScene):
    goes_on_at_any_click = False

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.plates = {rung: _RungPlate(self) for rung in RUNGS}
        self.climber, self.card = _Climber(self, 1), _Card(self)
        self.confetti = Confetti(self, 2)
        self._picture: LadderPicture | None = None

    def show_position(self, picture: LadderPicture) -> None:
        self._picture = picture
        self.refresh()

    def perform(self, cue: Any, milliseconds: int) -> None:
        """Let the person climb up from the rung that is the cue, under confetti."""

        def frame(progress: float) -> None:
            start, end = self._place_beside(cue), self.climber.area
            self.climber.setY(start.top() + (end.top() - start.top()) * min(1, progress * 3))
            self.confetti.show_at(progress)

        self.animate(milliseconds, frame)

    def refresh(self) -> None:
        if (picture := self._picture) is None:
            return
        ladder, card = self._places()
        pointed = self.pointed_at.target if self.pointed_at else None
        for rung, place in zip(reversed(RUNGS), paint.grid(ladder, 1, len(RUNGS), 18), strict=True):
            is_beaten = rung in picture.beaten
            is_reached = is_beaten or rung == picture.next_rung
            state = _RungState(rung, is_beaten, is_reached, rung == picture.chosen, rung == pointed)
            self.plates[rung].show_in(place, state)
        mood = Emotion.CALM if picture.next_rung else Emotion.CHEER
        beside = self._place_beside(picture.next_rung or RUNGS[-1])
        self.climber.show_in(beside, (picture.face, mood))
        rung, prompt, score = picture.chosen, self.prompt, picture.score
        match = None if score is None else wording.match_note(rung, picture.face, score)
        self.card.show_in(
            card, _CardState(rung, prompt.headline, prompt.remark, prompt.detail, match)
        )
        self.confetti.place(ladder)
        self.lay_out_buttons(paint.rows(paint.grown(card, -20), None, _BUTTONS)[1])

    def place_of(self, target: Any) -> QRectF:
        return self.plates[target].area

    def place_of_item(self, key: Any) -> QRectF:
        return self.card.area if key is None else self.area_of(key)

    def draw_ground(self, painter: QPainter, rect: QRectF) -> None:
        board.draw_table(painter, rect, self.theme)
        ladder = self._places()[0]
        for x in (ladder.left() + 26, ladder.right() - 50):
            rail = QRectF(x, ladder.top() - 16, 24, rect.height())
            wood = paint.gradient(rail, palette.SAND, palette.TAN, across=True)
            paint.box(painter, rail, 10, wood, paint.pen(palette.DARK_BROWN, 2))

    def _places(self) -> tuple[QRectF, QRectF]:
        """Return the areas of the ladder and of the card."""
        room = paint.at_most(paint.grown(self.sceneRect(), -20, -24), 1100, 740)
        ladder, card = paint.columns(room, 5, 6, gap=26)
        return ladder.adjusted(_CLIMBER + 4, 0, 0, 0), card

    def _place_beside(self, rung: Rung) -> QRectF:
        plate = self.plates[rung].area
        return paint.around(QPointF(plate.left() - _CLIMBER / 2 - 6, plate.center().y()), _CLIMBER)
