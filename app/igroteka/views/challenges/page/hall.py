"""Show everybody who has played, ranked by their wins, beside the ten highest prizes."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from igroteka.models.deal.top_ten import PLACES, TopTenEntry, top_tens
from igroteka.models.faces import Face
from igroteka.models.match import Outcome
from igroteka.models.statistics import Contender, Standing, Statistics
from igroteka.views.challenges.page import cards
from igroteka.views.challenges.page.cards import Door
from igroteka.views.challenges.page.scene import Tile
from igroteka.views.deal import wording as deal_wording
from igroteka.views.drawing import lettering, palette
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.palette import GOLD, NIGHT, PALE_BLUE, WHITE
from igroteka.views.faces.expressions import Emotion
from igroteka.views.faces.portraits import draw_face
from igroteka.views.ludo import wording as ludo_wording
from igroteka.views.wording.text import money, one_line, tr

_MOST_NAMES = 2
_ROLE_NAMES = {"deal": deal_wording.role_name, "ludo": ludo_wording.role_name}
_MEDALS = {
    1: (GOLD, palette.DEEP_GOLD),
    2: (palette.MIST, palette.DARK_STEEL),
    3: (palette.SAND, palette.TAN),
}


class _Line(NamedTuple):
    number: int
    names: str
    result: str
    face: Face | None
    target: Contender | None = None


def name_of(player: Contender) -> str:
    """Return the player's name, or for a guest that of the seat."""
    role_name = _ROLE_NAMES.get(player.game, str)
    return one_line(player.name or role_name(player.role))


def prize_words(outcome: Outcome) -> str:
    return one_line(outcome.prize_name) or money(outcome.prize or 0, outcome.currency)


def tiles(known: Statistics, ranking: Sequence[Standing], page: int, currency: int) -> list[Tile]:
    """Show one page of the ranking and one currency's top ten. Both indexes wrap round."""
    lists = sorted(top_tens(known.records).values(), key=len, reverse=True)
    left, right = paint.columns(cards.BODY, 1, 1, gap=28)
    first = page % max(1, -(-len(ranking) // PLACES)) * PLACES
    wins = [
        _Line(
            each.place,
            name_of(each.player),
            cards.out_of(each.won, each.played),
            known.faces.get(each.player.name),
            each.player,
        )
        for each in ranking[first : first + PLACES]
    ]
    more = Door.MORE_PLAYERS if len(ranking) > PLACES else None
    if not lists:
        title = tr("Games won") if ranking else tr("Finish a game to get on the list!")
        return _list(paint.at_most(cards.BODY, 620), title, wins, more, tr("More players"))
    prizes = [
        _Line(
            place,
            _winners(known, each),
            prize_words(each.winners[0]),
            known.faces.get(known.name_of(each.winners[0])),
        )
        for place, each in enumerate(lists[currency % len(lists)], 1)
    ]
    other = Door.OTHER_CURRENCY if len(lists) > 1 else None
    return [
        *_list(left, tr("Games won"), wins, more, tr("More players")),
        *_list(right, tr("Top prizes, won without help"), prizes, other, tr("Other currency")),
    ]


def _list(
    room: QRectF, title: str, lines: Sequence[_Line], more: Door | None, more_words: str
) -> list[Tile]:
    top, *places = paint.rows(room, 1.15, *[1] * PLACES, gap=6)
    words, turn = paint.columns(top, None, 64, gap=8) if more else (top, top)

    def draw_title(painter: QPainter, rect: QRectF) -> None:
        paint.write(painter, rect, title, GOLD, 30, bold=True)

    found = [Tile(words, draw_title, title)]
    if more:
        found.append(Tile(turn, _draw_turn, more_words, more, repeats=True))
    names = tuple(line.names for line in lines)
    for line, place in zip(lines, places, strict=False):
        spoken = f"{line.number}: {line.names}, {line.result}"
        found.append(Tile(place, partial(_draw_line, line, names), spoken, line.target))
    return found + [Tile(place, _draw_empty_line) for place in places[len(lines) :]]


def _winners(known: Statistics, entry: TopTenEntry) -> str:
    names = [name_of(known.player("deal", each)) for each in entry.winners]
    first = ", ".join(names[:_MOST_NAMES])
    if (more := len(names) - _MOST_NAMES) > 0:
        return tr("{names} and {count} more").format(names=first, count=more)
    return first


def _draw_turn(painter: QPainter, rect: QRectF) -> None:
    cards.draw_card(painter, rect, cards.PLAIN)
    cards.draw_arrow(painter, paint.grown(rect, -10), WHITE)


def _draw_empty_line(painter: QPainter, rect: QRectF) -> None:
    paint.box(painter, rect, rect.height() / 2, paint.faded(WHITE, 0.05))


def _draw_line(line: _Line, names: tuple[str, ...], painter: QPainter, rect: QRectF) -> None:
    radius, medal = rect.height() / 2, _MEDALS.get(line.number)
    rim = medal[1] if medal else palette.DENIM
    paint.plate(painter, rect, radius, palette.INDIGO, palette.DARK_NAVY, rim, 2)
    badge = paint.around(QPointF(rect.left() + radius, rect.center().y()), rect.height())
    paint.disc(painter, badge.center(), radius, paint.gradient(badge, *medal) if medal else NIGHT)
    paint.write(painter, badge, str(line.number), NIGHT if medal else PALE_BLUE, 24, bold=True)
    portrait, words = paint.columns(rect.adjusted(2 * radius + 4, 0, -14, 0), rect.height(), None)
    draw_face(painter, portrait, line.face, Emotion.CHEER if line.number == 1 else Emotion.CALM)
    wide = min(words.width() * 0.62, lettering.width(line.result, bold=True) * 24 + 4)
    left, right = paint.columns(words.adjusted(6, 0, 0, 0), None, wide, gap=8)
    paint.write(painter, left, line.names, WHITE, 25, bold=True, align=paint.LEFT, among=names)
    ink = GOLD if medal else WHITE
    paint.write(painter, right, line.result, ink, 24, bold=True, align=paint.RIGHT)
