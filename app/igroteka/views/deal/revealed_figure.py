"""Show a revealed figure in place of the stage, with a tab for each of the others."""

import math
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from igroteka.views.deal.lesson_wording import FigureKind
from igroteka.views.drawing import lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import Exhibit, draw_card
from igroteka.views.drawing.inks import Inks
from igroteka.views.scene.game_scene import GameScene
from igroteka.views.scene.part import ExhibitPart, Part, hide

_LAYER = 100
"""The figure lies over the stage, and under the hint and the buttons."""
_MARGIN, _GAP, _WIDEST = 14, 8, 1400
_HEADING, _TAB, _LOWEST_OVER_BUTTONS = 50, 68, 460
"""These are heights in scene units."""
_TABS_ACROSS = 5
_SHORTEST_TAB = 6.5
"""A tab is at least this many text heights wide."""


class TabKey(NamedTuple):
    """A tab's option has this as its target. The tab without a figure shows the stage again."""

    figure: FigureKind | None = None


class Tab(NamedTuple):
    key: TabKey
    name: str
    value: str = ""
    is_lit: bool = False


class WorkingNote(NamedTuple):
    """This holds only what the teacher has revealed. Without an exhibit, the stage is in view."""

    exhibit: Exhibit | None = None
    tabs: tuple[Tab, ...] = ()


class _Ground(Part[bool]):
    cached = False

    def draw(self, painter: QPainter, rect: QRectF, state: bool) -> None:
        painter.fillRect(paint.grown(rect, 2), QColor(Inks.of(self.theme).ground))


class _Heading(Part[tuple[str, str]]):
    def draw(self, painter: QPainter, rect: QRectF, state: tuple[str, str]) -> None:
        inks, (headline, detail) = Inks.of(self.theme), state
        lengths = (lettering.width(text, bold=True) + 2 for text in state)
        left, right = paint.columns(rect, *lengths, gap=2 * _GAP)
        paint.write(painter, left, headline, inks.text, 32, bold=True, align=paint.LEFT)
        paint.write(painter, right, detail, inks.text, 30, align=paint.RIGHT)


class _TabPart(Part[tuple[Tab, bool]]):
    """This draws a figure's tab. Its state is the tab, and whether that is pointed at."""

    def draw(self, painter: QPainter, rect: QRectF, state: tuple[Tab, bool]) -> None:
        inks, (tab, is_pointed_at) = Inks.of(self.theme), state
        draw_card(painter, rect, inks, lit=tab.is_lit)
        ink = inks.on_lit if tab.is_lit else inks.text
        if tab.key.figure is None:
            paint.box(painter, rect, 13, inks.text)
            ink = inks.ground
        inner = paint.grown(rect, -4, -3)
        if tab.value:
            name, value = paint.rows(inner, 1, 1)
            paint.write(painter, name, tab.name, ink)
            paint.write(painter, value, tab.value, ink, 28, bold=True)
        else:
            paint.write(painter, inner, tab.name, ink, 28, bold=True)
        if is_pointed_at:
            paint.focus_ring(painter, rect, 14)


class RevealedFigure:
    """This draws a `WorkingNote`. The buttons stay in place if that leaves it enough room."""

    def __init__(self, scene: GameScene) -> None:
        self._ground, self._heading = _Ground(scene, _LAYER), _Heading(scene, _LAYER + 1)
        self.shown = ExhibitPart(scene, _LAYER + 1)
        self._tabs = {key: _TabPart(scene, _LAYER + 1) for key in map(TabKey, (*FigureKind, None))}

    def place_of(self, key: TabKey) -> QRectF:
        return self._tabs[key].area

    def refresh(self, scene: GameScene, buttons: QRectF) -> None:
        note, whole = scene.note(WorkingNote), scene.sceneRect()
        covers = note.exhibit is not None
        if covers or self._ground.state:
            for item in scene.items():
                item.setVisible(not covers or item.zValue() >= _LAYER)
        room = paint.at_most(paint.grown(whole, -_MARGIN, -_GAP), _WIDEST)
        if covers and buttons.top() - room.top() < _LOWEST_OVER_BUTTONS:
            buttons = buttons.translated(0, room.bottom() - _GAP - buttons.bottom())
            scene.lay_out_buttons(buttons)
        lacking = _least_for(len(note.tabs)) + _GAP + 5 - (room.bottom() - buttons.bottom())
        if covers and 0 < lacking < _TAB / 2:
            # A small step up keeps the tabs below the buttons, and out of the exhibit's room.
            buttons = buttons.translated(0, -lacking)
            scene.lay_out_buttons(buttons)
        above, below = _round_the_buttons(room, buttons, len(note.tabs))
        heading, middle = paint.rows(above, _HEADING, None, gap=_GAP)
        self._ground.show_in(whole, covers or None)
        words = scene.prompt.headline, scene.prompt.detail
        self._heading.show_in(heading, words if covers else None)
        self.shown.show_in(middle, note.exhibit)
        pointed = scene.pointed_at.target if scene.pointed_at else None
        for tab, place in zip(note.tabs, _places(note.tabs, below), strict=True):
            self._tabs[tab.key].show_in(place, (tab, tab.key == pointed))
        hide(*(self._tabs[key] for key in self._tabs.keys() - {tab.key for tab in note.tabs}))


def _least_for(tabs: int) -> float:
    """Return the least height in which that many tabs can be read."""
    return math.ceil(tabs / _TABS_ACROSS) * _TAB * 0.9


def _round_the_buttons(room: QRectF, buttons: QRectF, tabs: int) -> tuple[QRectF, QRectF]:
    """Return the areas for the exhibit and for the tabs, keeping both clear of the buttons."""
    above, below = QRectF(room), QRectF(room)
    above.setBottom(buttons.top() - _GAP)
    below.setTop(buttons.bottom() + _GAP + 4)
    needed = math.ceil(tabs / _TABS_ACROSS) * _TAB
    if below.height() < _least_for(tabs):
        above, below = paint.rows(above, None, needed, gap=_GAP)
    return above, below


def _places(tabs: tuple[Tab, ...], area: QRectF) -> list[QRectF]:
    """Place the tabs by their names alone, so that none moves when a value appears."""
    if not tabs:
        return []
    down = math.ceil(len(tabs) / _TABS_ACROSS)
    across = math.ceil(len(tabs) / down)
    used = paint.at_most(area, height=down * (_TAB + _GAP))
    places = []
    for index, row in enumerate(paint.grid(used, 1, down, _GAP)):
        names = (tab.name for tab in tabs[index * across : (index + 1) * across])
        widths = (max(_SHORTEST_TAB, lettering.width(name)) + 0.5 for name in names)
        places += paint.columns(row, *widths, gap=_GAP)
    return places
