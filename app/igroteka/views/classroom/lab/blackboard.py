"""The blackboard is the classroom's scene. It has a headline, an exhibit or cards, and buttons."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from igroteka.views.classroom.device_view import centred_rows
from igroteka.views.classroom.lab import question_layout, team_strip
from igroteka.views.classroom.lab.cards import CardPart, CardState, MenuCard
from igroteka.views.classroom.lab.choice_row import ChoiceRow, ChoiceRowState
from igroteka.views.classroom.lab.question_layout import HEADLINE, THIN_LINE
from igroteka.views.classroom.lab.team_strip import StripState, TeamKey, TeamScore, TeamStrip
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import Exhibit, TappableExhibit
from igroteka.views.drawing.inks import Inks
from igroteka.views.scene import corner
from igroteka.views.scene.button import QuietButton
from igroteka.views.scene.corner import Corner, CornerNote
from igroteka.views.scene.game_scene import GameScene
from igroteka.views.scene.part import ExhibitPart, Part
from igroteka.views.scene.prompt import Option, Prompt

Frames = Callable[[float], Exhibit]
"""An animation gives the exhibit for each moment from 0 to 1."""

_MARGIN = 20
_BUTTONS_HIGH = 50
_BUTTON_TEXT, _LEAST_BUTTON, _BUTTON_GAP = 22, 44, 5
_ROOMY_BUTTON = 1.5
"""A button grows to this many times the width that its label needs."""
_DETAIL_HIGH = 50
_LARGEST_CARD = (380, 250)
_DOORS_HIGH, _TILES_ACROSS, _LARGEST_TILE = 150, 3, (380, 100)
_MOST_IN_ROWS = (3, 8, 12, 24, math.inf)
"""One row takes this many cards, two rows the next number, and so on."""


class BoardNote(NamedTuple):
    corner: CornerNote = CornerNote()
    is_question: bool = False
    """The headline is a question, and keeps its place. A thin line above it has the detail."""
    is_beside: bool = False
    """A question's exhibit stands at the left, and leaves a part of its rectangle to the words."""
    choices: ChoiceRowState | None = None
    """These stand in a row under a question's exhibit."""
    is_whole: bool = False
    """The exhibit shows the question itself, so only the thin line stands above it."""
    teams: tuple[TeamScore, ...] = ()
    """These stand in a strip, in which an option with a `TeamKey` marks one.

    The strip lies under the exhibit, or under `is_question` in the row of buttons.
    """
    doors: int = 0
    """This many cards stand above the detail, which then heads a list of the others as tiles."""

    @property
    def has_a_question(self) -> bool:
        return self.is_question or self.is_whole


class _HeadlinePart(Part[str]):
    def draw(self, painter: QPainter, rect: QRectF, state: str) -> None:
        paint.write(painter, rect, state, Inks.of(self.theme).text, HEADLINE, bold=True, wrap=True)


class _Detail(NamedTuple):
    text: str
    is_thin: bool


class _DetailPart(Part[_Detail]):
    def draw(self, painter: QPainter, rect: QRectF, state: _Detail) -> None:
        size, align = (26, paint.LEFT) if state.is_thin else (30, paint.CENTRE)
        paint.write(painter, rect, state.text, Inks.of(self.theme).muted, size, align=align)


class Blackboard(GameScene):
    """The scene shows an `Exhibit`, or none, and draws each option whose target is a `MenuCard`."""

    # A teacher points at the board with a finger, and that must reveal nothing.
    goes_on_at_any_click = False
    button_type = QuietButton

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.exhibit: Exhibit | None = None
        self._heading, self._shown = _HeadlinePart(self), ExhibitPart(self)
        self._detail, self._corner = _DetailPart(self), Corner(self)
        self._strip, self._choices = TeamStrip(self), ChoiceRow(self)
        self._cards: list[CardPart] = []
        self._doors = QRectF()

    def show_position(self, picture: Exhibit | None) -> None:
        if picture != self.exhibit:
            self.finish_animation()
        self.exhibit = picture
        self.refresh()

    def perform(self, cue: Frames, milliseconds: int) -> None:
        def show(progress: float) -> None:
            self._shown.state = cue(progress)

        self.animate(milliseconds, show)

    def refresh(self) -> None:
        note, prompt = self.note(BoardNote), self.prompt
        room = paint.grown(self.sceneRect(), -_MARGIN, -2)
        middle, buttons = paint.rows(room, None, _BUTTONS_HIGH, gap=6)
        pointed_at = self.pointed_at and self.pointed_at.target
        if note.teams and note.is_question:
            strip, buttons = paint.columns(buttons, None, 130, gap=10)
            self._strip.place(strip)
        elif note.teams:
            middle, strip = paint.rows(middle, None, team_strip.HEIGHT, gap=10)
            self._strip.place(strip)
        self._strip.state = StripState(note.teams, pointed_at) if note.teams else None
        middle = self._lay_out_words(middle, note, prompt)
        self._shown.place(middle)
        if not self.is_animating:
            self._shown.state = self.exhibit
        if isinstance(self.exhibit, TappableExhibit):
            self._shown.state = self.exhibit.pointing_at(pointed_at)
        self._lay_out_cards(middle, note.doors)
        self.lay_out_buttons(buttons)

    def _lay_out_words(self, room: QRectF, note: BoardNote, prompt: Prompt) -> QRectF:
        """Place the headline, the detail, the corner and the choices. Return the room left."""
        width, choices = room.width(), note.choices
        if note.has_a_question:
            detail, room = paint.rows(room, THIN_LINE, None)
            heading = QRectF()
        else:
            doors = _DOORS_HIGH if note.doors else 0
            high = (
                _headline_height(prompt.headline, width),
                doors,
                _detail_height(prompt.detail, width),
            )
            heading, self._doors, detail, room = paint.rows(room.adjusted(0, 7, 0, -4), *high, None)
            room.adjust(0, 8, 0, 0)
        if note.is_question:
            heading, room, row = question_layout.places(
                room,
                prompt.headline,
                choices.height(width) if choices else 0,
                is_beside=note.is_beside,
            )
            self._choices.place(row)
        self._choices.state = choices if choices and choices.are_shown else None
        self._heading.show_in(heading, None if note.is_whole else prompt.headline)
        taken = corner.width_of(note.corner)
        corner_place = paint.at_most(detail, height=corner.HEIGHT)
        self._corner.show_in(corner_place.adjusted(width - corner.WIDTH, 0, 0, 0), note.corner)
        detail.adjust(0, 0, -taken, 0)
        self._detail.show_in(detail, _Detail(prompt.detail, note.has_a_question))
        return room

    def draw_ground(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, QColor(Inks.of(self.theme).ground))

    def place_of(self, target: object) -> QRectF:
        if not isinstance(target, MenuCard | TeamKey):
            shown, area = self.exhibit, self._shown.area
            return shown.place_of(target, area) if isinstance(shown, TappableExhibit) else QRectF()
        if isinstance(target, TeamKey):
            return team_strip.places(self._strip.area, len(self.note(BoardNote).teams))[target.team]
        return self._cards[[option.target for option in self._card_options].index(target)].area

    def place_of_item(self, key: Any) -> QRectF:
        return self.area_of(key) if key in self.prompt.options else self._shown.area

    def places_for_buttons(self, area: QRectF) -> list[QRectF]:
        """Give each button the width that its label needs. In a full row it takes two lines."""
        labels = [option.label for option in self.prompt.buttons]
        gaps = _BUTTON_GAP * (len(labels) - 1)
        widths = [_button_width(each, lines=1) for each in labels]
        if sum(widths) + gaps > area.width():
            widths = [_button_width(each, lines=2) for each in labels]
        row = paint.at_most(area, sum(widths) * _ROOMY_BUTTON + gaps)
        if self.note(BoardNote).has_a_question:
            # So the button that goes on is in one place throughout a step.
            row.moveRight(area.right())
        return paint.columns(row, *widths, gap=_BUTTON_GAP)

    @property
    def _card_options(self) -> list[Option]:
        return [option for option in self.prompt.options if isinstance(option.target, MenuCard)]

    def _lay_out_cards(self, area: QRectF, doors: int) -> None:
        options = self._card_options
        titles = tuple(option.label for option in options)
        for _ in options[len(self._cards) :]:
            self._cards.append(CardPart(self, 1))
            self._cards[-1].theme = self.theme
        if doors:
            places = _grid(self._doors, doors) + _tiles(area, len(options) - doors)
        else:
            places = _grid(area, len(options))
        for at, (part, option) in enumerate(zip(self._cards, options, strict=False)):
            assert isinstance(option.target, MenuCard)
            part.place(places[at])
            part.state = CardState(
                option.target, option == self.pointed_at, titles, 0 < doors <= at
            )
        for part in self._cards[len(options) :]:
            part.state = None


def _button_width(label: str, *, lines: int) -> float:
    words = label.split(" ")
    cuts = range(1, len(words) + 1) if lines > 1 else [len(words)]
    halves = ((" ".join(words[:cut]), " ".join(words[cut:])) for cut in cuts)
    length = min(max(lettering.width(half, bold=True) for half in each) for each in halves)
    return max(_LEAST_BUTTON, length * _BUTTON_TEXT + 12)


def _headline_height(headline: str, width: float) -> float:
    """Return the height of one line if the headline is legible in it, or else of several."""
    if lettering.width(headline, bold=True) * 34 <= width:
        return 54
    fitted = lettering.fit(headline, QSizeF(width, 140), HEADLINE, bold=True, wrap=True)
    return fitted.size.height() + 8


def _detail_height(detail: str, width: float) -> float:
    """Return the height of the text under the headline, which may be a long question."""
    if lettering.width(detail) * lettering.SMALLEST_TEXT <= width:
        return _DETAIL_HIGH
    return lettering.fit(detail, QSizeF(width, 90), 26, wrap=True).size.height() + 6


def _tiles(area: QRectF, count: int) -> list[QRectF]:
    (width, height), down = _LARGEST_TILE, math.ceil(count / _TILES_ACROSS)
    area = paint.at_most(area, _TILES_ACROSS * width, down * height)
    return paint.grid(area, _TILES_ACROSS, down, 6)[:count]


def _grid(area: QRectF, count: int) -> list[QRectF]:
    """Arrange the cards in centred rows of about equal length."""
    if not count:
        return []
    down = next(rows for rows, most in enumerate(_MOST_IN_ROWS, 1) if count <= most)
    across = math.ceil(count / down)
    width, height = map(min, (area.width() / across, area.height() / down), _LARGEST_CARD)
    centres = centred_rows(area.center(), count, across, width, height)
    return [paint.around(centre, width - 14, height - 14) for centre in centres]
