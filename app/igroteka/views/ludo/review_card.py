"""During a review this card takes the place of the turn card."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QGraphicsScene

from igroteka.models.ludo import Colour
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import DARK_GREEN, DARK_SLATE, GOLD, GREEN_BLACK, OCHRE, WHITE
from igroteka.views.faces.expressions import Emotion
from igroteka.views.ludo.colours import card_surface
from igroteka.views.ludo.die import draw_face
from igroteka.views.ludo.picture import BoardPicture, ReviewNote
from igroteka.views.ludo.players import Avatar, PortraitPart
from igroteka.views.ludo.shapes import draw_card
from igroteka.views.scene.confetti import Confetti
from igroteka.views.scene.part import Part, hide
from igroteka.views.scene.prompt import Option, Prompt

_BAND, _FACE, _BUTTON, _GAP, _NAME = 96, 112, 56, 10, 46
_AWARD = 200


class SheetState(NamedTuple):
    headline: str
    words: str
    is_praise: bool
    face: int | None
    has_award: bool = False
    """A new trophy takes the place of the face, and the words move down."""


class ReviewSheet(Part[SheetState]):
    """Draws the review's card. Praise is deep green and gold, unlike any player's colour."""

    def draw(self, painter: QPainter, rect: QRectF, state: SheetState) -> None:
        band, top, words, _ = _zones(rect, state.has_award)
        draw_card(painter, rect, self.theme)
        ink = WHITE if state.is_praise else card_surface(self.theme).ink
        if state.is_praise:
            paint.plate(painter, paint.grown(rect, -2), 17, DARK_GREEN, GREEN_BLACK, GOLD, 6)
            _draw_stars(painter, top)
        else:
            paint.box(painter, band, 18, DARK_SLATE)
            painter.fillRect(paint.rows(band, 1, 1)[1], DARK_SLATE)
        paint.write(
            painter, band.adjusted(14, 12, -14, -4), state.headline, WHITE, 36, bold=True, wrap=True
        )
        if state.face:
            draw_face(painter, paint.around(top.center() + QPointF(60, 0), 72), state.face)
        paint.write(
            painter,
            words,
            lettering.with_numbers_attached(state.words),
            ink,
            34 if rect.width() > 300 else 28,
            wrap=True,
        )


def _draw_stars(painter: QPainter, rect: QRectF) -> None:
    paint.use(painter, GOLD, paint.pen(OCHRE, 1.5))
    for side in (-1, 1):
        for across, down, radius in ((76, -34, 13), (92, 2, 21), (74, 38, 11)):
            middle = rect.center() + QPointF(side * across, down)
            painter.drawPolygon(paint.star(middle, 5, radius, radius * 0.46))


class FaceTile(Part[tuple[str, bool, tuple[str, ...]]]):
    """This lies under a face that can be chosen. It has the name, and a ring while pointed at."""

    def draw(
        self, painter: QPainter, rect: QRectF, state: tuple[str, bool, tuple[str, ...]]
    ) -> None:
        name, is_pointed_at, all_names = state
        ink = card_surface(self.theme).ink
        paint.box(painter, rect, 14, paint.faded(ink, 0.08))
        line = paint.grown(paint.rows(rect, None, _NAME)[1], -4, 0)
        paint.write(painter, line, name, ink, 24, bold=True, among=all_names)
        if is_pointed_at:
            paint.focus_ring(painter, rect, 14)


class ReviewCard:
    def __init__(self, scene: QGraphicsScene, layer: float) -> None:
        self.sheet = ReviewSheet(scene, layer)
        self.tiles = {colour: FaceTile(scene, layer + 1) for colour in Colour}
        self.faces = {colour: PortraitPart(scene, layer + 2) for colour in Colour}
        self.confetti = Confetti(scene, layer + 1)

    def place(self, area: QRectF) -> None:
        self.sheet.place(area)
        self.confetti.place(paint.grown(_zones(area)[1], 8))

    def places_for_buttons(self, count: int) -> list[QRectF]:
        """Place the last two buttons in the bottom row, where they stay, and the others above."""
        above, below = paint.grid(_zones(self.sheet.area)[3], 1, 2, _GAP)
        first = paint.grid(above, count - 2, 1, _GAP) if count > 2 else []
        return first + paint.grid(below, min(count, 2), 1, _GAP)

    @property
    def place_of_award(self) -> QRectF:
        return _zones(self.sheet.area, has_award=True)[1]

    def clear(self) -> None:
        hide(self.sheet, self.confetti, *self.tiles.values(), *self.faces.values())

    def show(
        self,
        note: ReviewNote,
        picture: BoardPicture,
        prompt: Prompt,
        pointed_at: Option | None,
        has_award: bool,
    ) -> None:
        """Show the prompt, with the face of the player whom it is about or the faces to choose."""
        _, top, words, buttons = _zones(self.sheet.area)
        face = None if note.is_praise else picture.game.face
        self.sheet.state = SheetState(
            prompt.headline, prompt.detail, note.is_praise, face, has_award
        )
        offered = [each.target for each in prompt.options if isinstance(each.target, Colour)]
        room = top | words | buttons.adjusted(0, 0, 0, -_BUTTON - _GAP)
        across = 2 if len(offered) > 3 else 1
        tiles = paint.grid(room, across, max(1, -(-len(offered) // across)), _GAP)
        places = {}
        for colour, tile in self.tiles.items():
            if colour in offered:
                is_pointed_at = pointed_at is not None and pointed_at.target == colour
                state = picture.names[colour], is_pointed_at, picture.all_names
                tile.show_in(tiles[offered.index(colour)], state)
                places[colour] = paint.inside(tile.area.adjusted(6, 6, -6, -_NAME), 1)
            else:
                tile.state = None
        if note.who and not has_award:
            places[note.who] = paint.around(top.center() - QPointF(48 * bool(face), 0), _FACE)
        mood = Emotion.CHEER if note.is_praise else Emotion.CALM
        for colour, portrait in self.faces.items():
            if colour in places:
                portrait.show_in(places[colour], Avatar(picture.portraits[colour], colour, mood))
            else:
                portrait.state = None


def _zones(card: QRectF, has_award: bool = False) -> list[QRectF]:
    """Return the places of the headline, the face, the words and the buttons."""
    band, rest = paint.rows(card, _BAND, None)
    inner = paint.grown(rest, -14, -12)
    top, buttons = (_AWARD, _BUTTON) if has_award else (_FACE, 2 * _BUTTON + _GAP)
    return [band, *paint.rows(inner, top, None, buttons, gap=6)]
