"""The blackboard is the classroom's scene. It has a headline, an exhibit or cards, and buttons."""

import math
from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from igroteka.views.classroom.device_view import centred_rows
from igroteka.views.classroom.lab import team_strip
from igroteka.views.classroom.lab.cards import CardPart, CardState, MenuCard
from igroteka.views.classroom.lab.team_strip import StripState, TeamKey, TeamScore, TeamStrip
from igroteka.views.classroom.lessons.pupils import PupilKey, TeamsExhibit
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import Exhibit
from igroteka.views.drawing.inks import Inks
from igroteka.views.scene.game_scene import GameScene
from igroteka.views.scene.part import ExhibitPart, Part
from igroteka.views.scene.prompt import Option

Frames = Callable[[float], Exhibit]
"""An animation gives the exhibit for each moment from 0 to 1."""

_MARGIN = 20
_BUTTONS_HIGH = 68
_BUTTON_TEXT = 26
_HEADLINE = 42
_DETAIL_HIGH = 50
_THIN_LINE = 40
_BADGE_WIDE = 130
_MOST_FOR_THE_SQUARE = 0.62
_LARGEST_CARD = (380, 250)
_MOST_IN_ROWS = (3, 8, 12, 24, math.inf)
"""One row takes this many cards, two rows the next number, and so on."""


class BoardNote(NamedTuple):
    badge: str = ""
    """The badge shows a few characters that change often, such as a timer's."""
    is_beside: bool = False
    """The exhibit stands at the left, and leaves `beside` of its rectangle to the words."""
    is_whole: bool = False
    """The exhibit shows the question itself, so only a thin line above it has the prompt's detail.
    """
    teams: tuple[TeamScore, ...] = ()
    """These stand in a strip under the exhibit. An option with a `TeamKey` marks one."""


def beside(rect: QRectF) -> tuple[QRectF, QRectF, QRectF]:
    """Return the square for a tall exhibit, the place for words beside it, and the rest below."""
    side = min(rect.height(), rect.width() * _MOST_FOR_THE_SQUARE)
    square = QRectF(rect.left(), rect.center().y() - side / 2, side, side)
    words, rest = paint.rows(rect.adjusted(side + 20, 0, 0, 0), 3, 2)
    return square, words, rest


class _Headline(NamedTuple):
    headline: str
    detail: str
    detail_high: float
    badge: str


class _HeadlinePart(Part[_Headline]):
    def draw(self, painter: QPainter, rect: QRectF, state: _Headline) -> None:
        inks = Inks.of(self.look)
        above, below = paint.rows(rect, None, state.detail_high)
        paint.write(painter, above, state.headline, inks.text, _HEADLINE, bold=True, wrap=True)
        if state.badge:
            badge = QRectF(below.right() - _BADGE_WIDE, below.bottom() - 42, _BADGE_WIDE, 42)
            paint.box(painter, badge, 10, inks.lit)
            paint.write(painter, badge, state.badge, inks.on_lit, 40, bold=True)
            below = paint.grown(below, -_BADGE_WIDE - 8, 0)
        paint.write(painter, below, state.detail, inks.muted, 30)


class Blackboard(GameScene):
    """The scene shows an `Exhibit`, or none, and draws each option whose target is a `MenuCard`."""

    # A teacher points at the board with a finger, and that must reveal nothing.
    goes_on_at_any_click = False

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.exhibit: Exhibit | None = None
        self._heading, self._shown = _HeadlinePart(self), ExhibitPart(self)
        self._strip = TeamStrip(self)
        self._cards: list[CardPart] = []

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
        room = paint.grown(self.sceneRect(), -_MARGIN, -10)
        buttons = room.adjusted(0, room.height() - _BUTTONS_HIGH - 4, 0, -4)
        middle = room.adjusted(0, 0, 0, -_BUTTONS_HIGH - 22)
        headline, pointed_at = prompt.headline, self.pointed_at and self.pointed_at.target
        if note.teams:
            middle, strip = paint.rows(middle.adjusted(0, 0, 0, 4), None, team_strip.HEIGHT, gap=10)
            self._strip.place(strip)
        self._strip.state = StripState(note.teams, pointed_at) if note.teams else None
        if note.is_whole:
            heading, middle = paint.rows(middle, _THIN_LINE, None, gap=4)
            headline, detail_high = "", heading.height()
        elif note.is_beside:
            heading = beside(middle)[1]
            is_long = len(prompt.detail) > len(prompt.headline)
            detail_high = heading.height() * (0.5 if is_long else 0.2)
        else:
            heading, detail_high = QRectF(middle), _detail_height(prompt.detail, room.width())
            heading.setHeight(_headline_height(prompt.headline, room.width()) + detail_high)
            middle.setTop(heading.bottom() + 8)
        self._heading.place(heading)
        self._heading.state = _Headline(headline, prompt.detail, detail_high, note.badge)
        self._shown.place(middle)
        if not self.is_animating:
            self._shown.state = self.exhibit
        if isinstance(self.exhibit, TeamsExhibit) and isinstance(pointed_at, PupilKey):
            self._shown.state = replace(self.exhibit, pointed_at=pointed_at)
        self._lay_out_cards(middle)
        self.lay_out_buttons(buttons)

    def draw_ground(self, painter: QPainter, rect: QRectF) -> None:
        painter.fillRect(rect, QColor(Inks.of(self.look).ground))

    def place_of(self, target: MenuCard | TeamKey | PupilKey) -> QRectF:
        if isinstance(target, PupilKey):
            teams, area = self.exhibit, self._shown.area
            return teams.place_of(target, area) if isinstance(teams, TeamsExhibit) else QRectF()
        if isinstance(target, TeamKey):
            return team_strip.places(self._strip.area, len(self.note(BoardNote).teams))[target.team]
        return self._cards[[option.target for option in self._card_options].index(target)].area

    def place_of_item(self, key: Any) -> QRectF:
        return self.area_of(key) if key in self.prompt.options else self._shown.area

    def places_for_buttons(self, area: QRectF) -> list[QRectF]:
        """Give each button the width that its label needs, so that a row of seven stays legible."""
        labels = (option.label for option in self.prompt.buttons)
        widths = [max(70, lettering.width(each, bold=True) * _BUTTON_TEXT) + 30 for each in labels]
        return paint.columns(paint.at_most(area, sum(widths) + 90 * len(widths)), *widths, gap=12)

    @property
    def _card_options(self) -> list[Option]:
        return [option for option in self.prompt.options if isinstance(option.target, MenuCard)]

    def _lay_out_cards(self, area: QRectF) -> None:
        options = self._card_options
        titles = tuple(option.label for option in options)
        for _ in options[len(self._cards) :]:
            self._cards.append(CardPart(self, 1))
            self._cards[-1].look = self.look
        places = _grid(area, len(options))
        for part, option, place in zip(self._cards, options, places, strict=False):
            assert isinstance(option.target, MenuCard)
            part.place(place)
            part.state = CardState(option.target, option == self.pointed_at, titles)
        for part in self._cards[len(options) :]:
            part.state = None


def _headline_height(headline: str, width: float) -> float:
    """Return the height of one line if the headline is legible in it, or else of several."""
    if lettering.width(headline, bold=True) * 34 <= width:
        return 54
    fitted = lettering.fit(headline, QSizeF(width, 140), _HEADLINE, bold=True, wrap=True)
    return fitted.size.height() + 8


def _detail_height(detail: str, width: float) -> float:
    """Return the height of the text under the headline, which may be a long question."""
    if lettering.width(detail) * lettering.SMALLEST_TEXT <= width:
        return _DETAIL_HIGH
    return lettering.fit(detail, QSizeF(width, 90), 26, wrap=True).size.height() + 6


def _grid(area: QRectF, count: int) -> list[QRectF]:
    """Arrange the cards in centred rows of about equal length."""
    if not count:
        return []
    down = next(rows for rows, most in enumerate(_MOST_IN_ROWS, 1) if count <= most)
    across = math.ceil(count / down)
    width, height = map(min, (area.width() / across, area.height() / down), _LARGEST_CARD)
    centres = centred_rows(area.center(), count, across, width, height)
    return [paint.around(centre, width - 14, height - 14) for centre in centres]
