"""Show the family's faces, of which one is chosen."""

import math
from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.models.person import Person
from igroteka.views.challenges.page import cards
from igroteka.views.challenges.page.cards import Door
from igroteka.views.challenges.page.scene import Drawing, Tile
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing import palette
from igroteka.views.faces.expressions import Emotion
from igroteka.views.faces.portraits import draw_face
from igroteka.views.wording.text import one_line, tr

_SHADES = (cards.BLUE, cards.RED, cards.GREEN, cards.PURPLE)
_LARGEST = (270, 310)


def tiles(members: Sequence[Person], *, has_results: bool) -> list[Tile]:
    room, foot = paint.rows(cards.BODY, None, 76, gap=cards.GAP)
    *places, last = _places(room if has_results else cards.BODY, len(members) + 1)
    names = tuple(one_line(member.name) for member in members)
    found = []
    for index, (member, name, place) in enumerate(zip(members, names, places, strict=True)):
        face = partial(draw_face, face=member.face, mood=Emotion.CHEER)
        draw = partial(_draw_member, _SHADES[index % len(_SHADES)], face, name, names)
        found.append(Tile(place, draw, name, member))
    label = tr("New player")
    draw = partial(_draw_member, cards.PLAIN if members else cards.GREEN, _draw_plus, label, None)
    found.append(Tile(last, draw, label, Door.NEW_MEMBER))
    if has_results:
        found.append(cards.hall_button(paint.at_most(foot, 340)))
    return found


def title(members: Sequence[Person]) -> str:
    return tr("Who are you?") if members else tr("Pick a face, and win trophies!")


def _places(room: QRectF, count: int) -> list[QRectF]:
    """Arrange that many cards in centred rows of about equal length."""
    down = 1 if count <= 4 else 2 if count <= 10 else 3
    across = math.ceil(count / down)
    width, height = map(min, (room.width() / across, room.height() / down), _LARGEST)
    height = min(height, width * 1.35)
    places = []
    for index in range(count):
        row, column = divmod(index, across)
        in_row = min(across, count - row * across)
        offset = QPointF((column - (in_row - 1) / 2) * width, (row - (down - 1) / 2) * height)
        places.append(paint.around(room.center() + offset, width - cards.GAP, height - cards.GAP))
    return places


def _draw_member(
    shades: cards.CardColours,
    face: Drawing,
    name: str,
    among: tuple[str, ...] | None,
    painter: QPainter,
    rect: QRectF,
) -> None:
    cards.draw_card(painter, rect, shades)
    above, band = paint.rows(paint.grown(rect, -8), None, min(52, rect.height() / 4.2), gap=4)
    face(painter, above)
    paint.box(painter, band, 14, paint.faded(palette.NIGHT, 0.6))
    paint.write(painter, paint.grown(band, -6, 0), name, palette.WHITE, 32, bold=True, among=among)


def _draw_plus(painter: QPainter, rect: QRectF) -> None:
    draw_face(painter, rect, None)
    with paint.transformed(painter, rect.center(), paint.inside(rect, 1).width() / 100):
        paint.disc(painter, QPointF(32, 32), 16, palette.GOLD, paint.pen(palette.OUTLINE, 2))
        for stroke in (((24, 32), (40, 32)), ((32, 24), (32, 40))):
            paint.polyline(painter, paint.pen(palette.OUTLINE, 4.5), *stroke)
