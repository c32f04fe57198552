"""Each team or player has a tile, which shows how it has answered the banker."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.models.faces import Face
from igroteka.views.deal import wording
from igroteka.views.deal.colours import DARK_GOLD, DULL_GOLD, LAVENDER
from igroteka.views.deal.picture import StudioPicture, TeamPicture, TeamTarget
from igroteka.views.drawing import lettering, palette
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.lettering import SMALLEST_TEXT
from igroteka.views.faces.expressions import Emotion
from igroteka.views.faces.portraits import GOLDEN, draw_face
from igroteka.views.scene.part import Part
from igroteka.views.scene.prompt import Option, Prompt
from igroteka.views.wording.text import tr

_BADGE = 30
_TWO_LINES = 44
"""In a lower tile, the name and the prize stand side by side."""


class TileStatus(Enum):
    IN = auto()
    ANSWERS = auto()
    """The teams answer or open one after another, and it is this one's turn."""
    MARKED = auto()
    """The tile has been tapped, but the choice is not confirmed yet."""
    DEALS = auto()
    OUT = auto()
    """A quiz's team that has dealt at an earlier offer stands like this."""
    AWAY = auto()
    """The player is absent. The tile keeps its place, so that no other moves."""


# Top, bottom, rim and text. Marked is light and the rest are dark, so that it shows without hue.
COLOURS = {
    TileStatus.IN: (palette.INDIGO, palette.NAVY, LAVENDER, palette.WHITE),
    TileStatus.ANSWERS: (palette.WHITE, palette.MIST, LAVENDER, palette.NIGHT),
    TileStatus.MARKED: (palette.MINT, palette.LIGHT_GREEN, palette.PALE_GREEN, palette.GREEN_BLACK),
    TileStatus.DEALS: (palette.LIGHT_YELLOW, palette.AMBER, palette.CREAM, palette.NIGHT),
    TileStatus.OUT: (palette.NIGHT, palette.NIGHT, DARK_GOLD, DULL_GOLD),
    TileStatus.AWAY: (palette.NIGHT, palette.NIGHT, palette.NIGHT, LAVENDER),
}


class TileState(NamedTuple):
    standing: TileStatus
    name: str = ""
    """A player without a name is drawn as a figure."""
    number: str = ""
    status: str = ""
    rivals: tuple[str, ...] = ()
    pointed_at: bool = False
    face: Face | None = None


def states(picture: StudioPicture, prompt: Prompt, pointed: Option | None) -> dict[int, TileState]:
    """Return the tiles in their order, by team. Nameless players are grouped, to be counted."""
    names, result = tuple(team.name for team in picture.teams), {}
    goes_last = [picture.is_counted and _dealt_earlier(team, picture) for team in picture.teams]
    for index in sorted(range(len(names)), key=goes_last.__getitem__):
        team, option = picture.teams[index], prompt.option_for(TeamTarget(index))
        standing = TileStatus.MARKED if option and option.marked else TileStatus.IN
        if index == picture.on_turn and picture.left_to_open and not picture.has_faces:
            standing = TileStatus.ANSWERS
        elif team.prize is not None:
            standing = TileStatus.DEALS
        elif team.is_away:
            standing = TileStatus.AWAY
        elif team.answers_now or (index == picture.on_turn and picture.left_to_open):
            standing = TileStatus.ANSWERS
        elif team.swaps:
            standing = TileStatus.MARKED
        state = TileState(standing, pointed_at=option is not None and option == pointed)
        if picture.is_counted:
            state = state._replace(number=str(option.number) if option else "")
        elif picture.is_crowded:
            number = str(index + 1) if picture.crowd_fills_the_stage else ""
            state = state._replace(name=team.name, number=number, rivals=names)
            if team.prize is not None:
                state = state._replace(status=wording.status(team, picture))
        else:
            status = wording.status(team, picture)
            if option and option.marked:
                status = tr("Swaps") if picture.asks_swap else tr("Deal")
            elif team.face and status in (tr("Playing"), "?"):
                # The face and the colour say as much, and a long name can have both lines.
                status = ""
            status = tr("absent") if team.is_away else status
            state = state._replace(name=team.name, status=status, rivals=names, face=team.face)
        result[index] = state
    return result


def _dealt_earlier(team: TeamPicture, picture: StudioPicture) -> bool:
    has_just_dealt = picture.offer_stands and team.dealt_in == picture.round
    return picture.at_once and team.prize is not None and not has_just_dealt


class LonePlayer(Part[tuple[Face, Emotion]]):
    """One who plays alone has no tile, and stands beside their briefcase."""

    def draw(self, painter: QPainter, rect: QRectF, state: tuple[Face, Emotion]) -> None:
        draw_face(painter, rect, *state, GOLDEN)


class PlayerTile(Part[TileState]):
    def draw(self, painter: QPainter, rect: QRectF, state: TileState) -> None:
        top, bottom, rim, ink = COLOURS[state.standing]
        if state.standing is TileStatus.AWAY:
            painter.setOpacity(0.7)
        radius, inner = min(10, rect.height() / 4), paint.grown(rect, -4, -1)
        if state.name or rect.width() > 50:
            paint.plate(painter, rect, radius, top, bottom, rim, 1.5)
        if state.face:
            portrait, inner = paint.columns(inner, min(inner.height(), 46), None, gap=1)
            _draw_player(painter, paint.grown(portrait, 2), state)
        if not state.name:
            _draw_counted(painter, rect, state, ink)
        elif state.status and inner.height() < _TWO_LINES:
            wide = min(inner.width() / 2, lettering.width(state.status, bold=True) * SMALLEST_TEXT)
            name, status = paint.columns(inner, None, wide + 1, gap=5)
            paint.write(painter, name, state.name, ink, align=paint.LEFT, among=state.rivals)
            paint.write(painter, status, state.status, ink, bold=True)
        elif state.status:
            has_dealt = state.standing is TileStatus.DEALS
            name, status = paint.rows(inner, *((SMALLEST_TEXT, None) if has_dealt else (1, 1)))
            paint.write(painter, name, state.name, ink, bold=not state.face, among=state.rivals)
            size = 32 if has_dealt else SMALLEST_TEXT
            paint.write(painter, status, state.status, ink, size, bold=has_dealt)
        else:
            _draw_named(painter, inner, state, ink)
        painter.setOpacity(1)
        if state.pointed_at:
            paint.focus_ring(painter, rect, radius)


def _draw_player(painter: QPainter, rect: QRectF, state: TileState) -> None:
    cheers = state.standing in (TileStatus.MARKED, TileStatus.DEALS)
    draw_face(painter, rect, state.face, Emotion.CHEER if cheers else Emotion.CALM, GOLDEN)


def _draw_named(painter: QPainter, rect: QRectF, state: TileState, ink: str) -> None:
    runs_on = bool(state.number) and _runs_under_its_number(state.name, rect)
    if runs_on:
        paint.write(painter, rect, state.name, ink, align=paint.RIGHT, wrap=True)
        rect, _ = paint.rows(rect, 1, 1)
    if state.number:
        badge, rect = paint.columns(rect, _BADGE, rect.width() - _BADGE - 2, gap=2)
        if state.standing in (TileStatus.MARKED, TileStatus.DEALS):
            paint.disc(painter, badge.center(), 14, ink)
            with paint.transformed(painter, badge.center()):
                paint.polyline(painter, paint.pen(palette.WHITE, 3.5), (-7, 1), (-2, 6), (7, -5))
        elif state.standing is TileStatus.IN:
            paint.write(painter, badge, state.number, palette.PALE_BLUE)
    if not runs_on:
        size = max(22, min(30, rect.height() * 0.36))
        # Two large lines, where there is room, before one small one.
        paint.write(painter, rect, state.name, ink, size, wrap=True, among=state.rivals)


def _runs_under_its_number(name: str, rect: QRectF) -> bool:
    """Return whether the first name fits beside the number, and the surname only under it."""
    first, _, surname = name.rpartition(" ")
    upper, lower, whole = (lettering.width(each) * SMALLEST_TEXT for each in (first, surname, name))
    beside = rect.width() - _BADGE - 2
    return rect.height() >= _TWO_LINES and upper <= beside < lower <= rect.width() < whole


def _draw_counted(painter: QPainter, rect: QRectF, state: TileState, ink: str) -> None:
    if rect.width() > 50:
        rect = paint.grown(rect, -rect.height() * 0.08)
    if state.number:
        rect, below = paint.rows(rect, 2, 1)
        paint.write(painter, below, state.number, ink, max(22, below.height() * 0.9), bold=True)
    cheers = state.standing in (TileStatus.MARKED, TileStatus.DEALS)
    draw_figure(painter, rect, ink, cheers=cheers)


def draw_figure(painter: QPainter, rect: QRectF, ink: paint.Ink, *, cheers: bool = False) -> None:
    """Draw a head and shoulders, with both arms up if the player cheers."""
    rect = paint.inside(rect, 0.8)
    with paint.transformed(painter, rect.center(), rect.height() / 100):
        paint.disc(painter, QPointF(0, -24), 20, ink)
        if cheers:
            paint.box(painter, QRectF(-22, 2, 44, 44), 8, ink)
            for side in (-1, 1):
                arm = ((16 * side, 10), (36 * side, -6), (42 * side, -38))
                paint.polyline(painter, paint.pen(ink, 12), *arm)
        else:
            painter.drawChord(QRectF(-35, 2, 70, 88), 0, 180 * 16)
