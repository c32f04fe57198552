"""Show the roll-off, in which the players roll to see who starts."""

import math
from collections import ChainMap

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.models.ludo import Colour
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import GOLD
from igroteka.views.faces.expressions import Emotion
from igroteka.views.ludo import board, characters
from igroteka.views.ludo.colours import band_of, card_surface
from igroteka.views.ludo.die import DiePart, DieState
from igroteka.views.ludo.picture import LooksNote, RollOffCue
from igroteka.views.ludo.shapes import draw_card
from igroteka.views.scene.game_scene import GameScene
from igroteka.views.scene.part import Part
from igroteka.views.wording.text import tr

_LAYER = 1990


class RollOffShow(Part[RollOffCue]):
    """This covers the scene with a card and a die for each player."""

    bleed = 2

    def __init__(self, scene: GameScene) -> None:
        super().__init__(scene, _LAYER)
        self._scene = scene
        self.dice = [DiePart(scene, _LAYER + 1) for _ in Colour]
        scene.sceneRectChanged.connect(self._lay_out)

    @property
    def _looks(self) -> LooksNote:
        return self._scene.note(LooksNote)

    def clear(self) -> None:
        self.state = None
        for die in self.dice:
            die.state = None

    def perform(self, cue: RollOffCue, milliseconds: int) -> None:
        latest = ChainMap(*reversed(cue.rounds))

        def frame(progress: float) -> None:
            for seat, (die, colour) in enumerate(zip(self.dice, cue.picture.names, strict=False)):
                rolls = colour in cue.rounds[-1]
                tumbling = DieState(None, math.sin(progress * math.pi / 2) * (1 + seat % 2))
                die.dress(self._looks.die_of(colour))
                die.state = tumbling if rolls and not cue.has_landed else DieState(latest[colour])
                die.fade(1 if rolls else 0.3)

        self.state = cue
        self._lay_out()
        self._scene.animate(milliseconds, frame)

    def _lay_out(self) -> None:
        if cue := self.state:
            rect = self._scene.sceneRect()
            self.place(rect)
            for die, card in zip(self.dice, _places(rect, len(cue.picture.names)), strict=False):
                die.place(paint.inside(_card_rows(card)[-1], 1))

    def draw(self, painter: QPainter, rect: QRectF, state: RollOffCue) -> None:
        board.draw_table(painter, paint.grown(rect, self.bleed), self.theme, self._looks.board)
        ink = card_surface(self.theme).ink
        banner = paint.around(rect.center() - QPointF(0, 270), 900, 96)
        draw_card(painter, banner, self.theme)
        paint.write(painter, paint.grown(banner, -20, -6), state.headline, ink, 52, bold=True)
        note = paint.around(rect.center() + QPointF(0, 305), 900, 48)
        draw_card(painter, note, self.theme)
        paint.write(painter, paint.grown(note, -12, -2), how_to_skip(), ink, 24)
        picture, names = state.picture, state.picture.all_names
        for colour, card in zip(picture.names, _places(rect, len(names)), strict=True):
            (fill, on_fill), mood = band_of(colour, self.theme), Emotion.CALM
            if colour in state.leaders:
                paint.box(painter, paint.grown(card, 9), 26, GOLD)
                mood = Emotion.CHEER
            draw_card(painter, card, self.theme)
            face, band, _ = _card_rows(card)
            characters.draw_portrait(painter, face, picture.portraits[colour], colour, mood)
            paint.box(painter, band, 12, fill)
            room = paint.grown(band, -8, 0)
            paint.write(painter, room, picture.names[colour], on_fill, 30, bold=True, among=names)


def how_to_skip() -> str:
    return tr("The dice roll by themselves. Tap to skip.")


def _places(rect: QRectF, count: int) -> list[QRectF]:
    row = paint.around(rect.center() + QPointF(0, 30), min(rect.width() - 60, 270 * count), 430)
    return paint.grid(row, count, 1, gap=min(26, 110 / count))


def _card_rows(card: QRectF) -> list[QRectF]:
    return paint.rows(paint.grown(card, -12), 170, 56, 160, gap=10)
