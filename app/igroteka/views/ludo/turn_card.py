"""The turn card says whose turn it is and what to do, and holds the die."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from igroteka.models.looks import DieLook
from igroteka.models.ludo import Colour
from igroteka.models.ludo.board import FACES
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import GOLD, LEMON, WHITE
from igroteka.views.ludo.colours import DARK_FELT, FELT, INK, band_of, card_surface
from igroteka.views.ludo.die import DiePart, DieState
from igroteka.views.ludo.picture import TableNote, Target
from igroteka.views.ludo.shapes import draw_burst, draw_card
from igroteka.views.scene.part import Part
from igroteka.views.scene.prompt import Option, Prompt

BUTTONS_IN_A_ROW = 2
_LOWEST_BUTTON = 54
"""This makes 44 pixels on a screen of 800 × 600, which a finger can hit."""


class TurnCardBackground(Part[bool]):
    def draw(self, painter: QPainter, rect: QRectF, state: bool) -> None:
        draw_card(painter, rect, self.theme)
        tray = _zones(rect)[1]
        paint.box(painter, tray, 14, paint.gradient(tray, DARK_FELT, FELT))


class Band(Part[tuple[Colour | None, str]]):
    """This shows the headline on the colour of the player whose turn it is, if there is one."""

    bleed = 0

    def draw(self, painter: QPainter, rect: QRectF, state: tuple[Colour | None, str]) -> None:
        colour, headline = state
        fill, ink = band_of(colour, self.theme) if colour else (DARK_FELT, WHITE)
        paint.box(painter, rect, 18, fill)
        painter.fillRect(paint.rows(rect, 1, 1)[1], fill)
        paint.write(painter, paint.grown(rect, -12, -3), headline, ink, 40, bold=True, wrap=True)


class TurnDetail(Part[str]):
    bleed = 0

    def draw(self, painter: QPainter, rect: QRectF, state: str) -> None:
        words = lettering.with_numbers_attached(state)
        paint.write(painter, rect, words, card_surface(self.theme).ink, 32, wrap=True)


class TrayNote(Part[str]):
    """Between a quiz's rounds the detail stands in the tray, as the buttons need its place."""

    bleed = 0

    def draw(self, painter: QPainter, rect: QRectF, state: str) -> None:
        paint.write(painter, rect, state, WHITE, 28, wrap=True)


class Taunt(Part[str]):
    """The words with which a capture is teased take the die's place, where no piece can stand."""

    bleed = 4

    def draw(self, painter: QPainter, rect: QRectF, state: str) -> None:
        draw_burst(painter, rect, LEMON)
        words = paint.around(rect.center(), rect.width() * 0.64, rect.height() * 0.52)
        paint.write(painter, words, state, INK, 40, bold=True, wrap=True)


class ClockCard(Part[TableNote]):
    """This shows the time that is left, and in the last round says so instead."""

    def draw(self, painter: QPainter, rect: QRectF, state: TableNote) -> None:
        paper, ink = (GOLD, INK) if state.is_last_round else card_surface(self.theme)
        paint.shadow(painter, rect, 18)
        paint.box(painter, rect, 18, paper)
        dial, words = paint.columns(paint.grown(rect, -10, -3), 36, None)
        with paint.transformed(painter, dial.center()):
            paint.disc(painter, QPointF(), 14, None, paint.pen(ink, 3))
            paint.polyline(painter, paint.pen(ink, 3), (0, -8), (0, 0), (6, 4))
        paint.write(painter, words, state.clock, ink, 32, bold=True)


class TurnCard:
    """The card is made of several parts, so that new words repaint little."""

    def __init__(self, scene: QGraphicsScene) -> None:
        self.paper = TurnCardBackground(scene)
        self.band = Band(scene, layer=1)
        self.detail = TurnDetail(scene, layer=1)
        self.note = TrayNote(scene, layer=1)
        self.die = DiePart(scene, layer=1)
        self.taunt = Taunt(scene, layer=1)
        self.real_faces = {face: DiePart(scene, layer=1) for face in FACES}
        self.tray = self.button_place = self._below_tray = QRectF()

    def lay_out(self, area: QRectF) -> None:
        """Place the parts. The die's tray never moves, so that the die cannot dodge a click."""
        band, self.tray, self._below_tray = _zones(area)
        self.paper.place(area)
        self.paper.state = True
        self.band.place(band)
        self.taunt.place(paint.grown(self.tray, -4))
        for face, place in zip(FACES, paint.grid(paint.grown(self.tray, -4), 3, 2), strict=True):
            self.real_faces[face].place(paint.inside(place, 1))
        height = max(_LOWEST_BUTTON, min(self._below_tray.height() / 2, 66))
        self.button_place = self._below_tray.adjusted(0, self._below_tray.height() - height, 0, 0)

    def dress_dice(self, look: DieLook) -> None:
        for die in (self.die, *self.real_faces.values()):
            die.dress(look)

    def places_for_three(self) -> list[QRectF]:
        """Place three buttons: two in the row, and the third in the tray beside the die."""
        beside = self._halves_of_tray()[1]
        third = paint.around(beside.center(), beside.width(), self.button_place.height())
        return [*paint.grid(self.button_place, BUTTONS_IN_A_ROW, 1, 18), third]

    def places_between_rounds(self) -> list[QRectF]:
        """Place the way to a quiz's next question above Undo, which stays where it was."""
        above = self._below_tray.adjusted(0, 4, 0, -self.button_place.height() - 10)
        return [paint.at_most(above, height=90), self.button_place]

    def _halves_of_tray(self) -> list[QRectF]:
        return paint.grid(paint.grown(self.tray, -6), 2, 1, 6)

    def show(
        self, colour: Colour | None, prompt: Prompt, die: DieState | None, pointed_at: Option | None
    ) -> None:
        """Show the prompt. Leave room for its buttons."""
        self.band.state = (colour, prompt.headline)
        is_in_tray = colour is None and die is None
        self.note.show_in(paint.grown(self.tray, -8), prompt.detail if is_in_tray else None)
        self.detail.state = None if is_in_tray else prompt.detail or None
        taken = self.button_place.height() + 4 if prompt.buttons else 0
        self.detail.place(self._below_tray.adjusted(0, 0, 0, -taken))
        shares_tray = len(prompt.buttons) > BUTTONS_IN_A_ROW
        room = self._halves_of_tray()[0] if shares_tray else paint.grown(self.tray, -6)
        self.die.place(paint.inside(room, 1))
        real = any(option.target in FACES for option in prompt.options)
        target = pointed_at.target if pointed_at else None
        for face, part in self.real_faces.items():
            part.state = DieState(face, focused=target == face) if real else None
        is_focused = isinstance(target, Target)
        self.die.state = die._replace(focused=is_focused) if die and not real else None


def _zones(card: QRectF) -> tuple[QRectF, QRectF, QRectF]:
    band, tray, rest = paint.rows(card, 20, 38, 42)
    return band, tray.adjusted(12, 10, -12, 0), rest.adjusted(12, 6, -12, -10)
