"""Show the amounts still in play, either as they are or with the favourable ones counted."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models import deal
from igroteka.models.lab.analysis import Ratio
from igroteka.models.lessons.questions.briefcase_chances import least_big
from igroteka.views.classroom.exhibits.lines import WorkingLines
from igroteka.views.classroom.exhibits.result import GAP, Result, WorkedExhibit
from igroteka.views.classroom.exhibits.tiles import NumberTile, Style, Tiles, draw_tile
from igroteka.views.classroom.lab.explanations.chance import draw_scale, likelihood
from igroteka.views.drawing import formula, lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.formula import EQUALS, Stacked
from igroteka.views.drawing.inks import Inks
from igroteka.views.wording.text import figure, money, number, tr

_KEY, _CARD, _SCALE, _LINES = 42, 116, 168, 200
"""These are heights in scene units."""
_TEXT_OVER_A_SCALE = 26


@dataclass(frozen=True)
class AmountsExhibit:
    game: deal.Game
    marks_big: bool = False
    working: "WorkedExhibit | FavourableExhibit | LinesUnderAmounts | None" = None
    """If this working is to follow, the tiles stand where it will have them."""

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        if self.working:
            tiles, (above, card, *scale) = self.working.tiles, self.working.places(rect)
        else:
            tiles, scale = _plain(self.game), []
            above, card = paint.rows(rect, None, _CARD, gap=GAP)
        if tiles.tiles:
            tiles.draw(painter, above, inks, _styles(self.game, self.marks_big))
        for place in scale:
            draw_scale(painter, place, (), inks)
        if self.marks_big:
            key, card = paint.rows(card, _KEY, None, gap=GAP)
            for box, tile in zip(paint.columns(key, 1, 1, gap=GAP), self._key(), strict=True):
                draw_tile(painter, box, tile, 28, inks)
        givens = self._givens()
        boxes = paint.columns(card, *map(lettering.width, givens), gap=3 * GAP)
        for box, text, ink in zip(boxes, givens, (inks.text, inks.accent), strict=False):
            paint.write(painter, box, text, ink, 34, bold=True)

    def sentences(self) -> Sequence[str]:
        key = [tile.text for tile in self._key() if self.marks_big]
        return [*self._givens(), "; ".join(_written(self.game)), *key]

    def _givens(self) -> list[str]:
        game = self.game
        givens = [tr("Closed briefcases: {numbers}").format(numbers=len(game.closed_amounts))]
        if game.offer is not None:
            offer = money(game.offer, game.board.currency)
            givens.append(tr("Offer: {amount}").format(amount=offer))
        return givens

    def _key(self) -> tuple[NumberTile, NumberTile]:
        amount = figure(least_big(self.game.board))
        return (
            NumberTile(tr("Small: under {amount}").format(amount=amount)),
            NumberTile(tr("Big: from {amount}").format(amount=amount), Style.SOLID),
        )


@dataclass(frozen=True)
class FavourableExhibit:
    game: deal.Game
    favourable: frozenset[int]
    """These are indexes into the game's `closed_amounts`."""

    @property
    def tiles(self) -> Tiles:
        counted = {place: number(count) for count, place in enumerate(sorted(self.favourable), 1)}
        styled = [
            NumberTile(text, Style.LIT, counted[place]) if place in counted else NumberTile(text)
            for place, text in enumerate(_written(self.game))
        ]
        return Tiles(styled)

    def places(self, rect: QRectF) -> list[QRectF]:
        """Return the places of the tiles, of the card, and of the scale if there is room for it."""
        spare = max(1, rect.height() - _CARD - _SCALE - 2 * GAP)
        places = paint.rows(rect, spare, _CARD, _SCALE, gap=GAP)
        if self.tiles.size_in(places[0]) < _TEXT_OVER_A_SCALE:
            return WorkedExhibit(self.tiles, self._result()).places(rect)
        return places

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        above, card, *scale = self.places(rect)
        self.tiles.draw(painter, above, inks)
        self._result().draw(painter, card, inks)
        mark = formula.spoken([formula.stacked(self._chance)])
        for place in scale:
            draw_scale(painter, place, [(mark, self._chance.value)], inks)

    def sentences(self) -> Sequence[str]:
        written = _written(self.game)
        amounts = "; ".join(written[place] for place in sorted(self.favourable)) or tr("none")
        word = likelihood(self._chance.value)
        return [
            tr("Favourable amounts: {amounts}").format(amounts=amounts),
            *self._result().sentences(),
            tr("On the scale from 0 to 1: {word}.").format(word=word),
        ]

    @property
    def _chance(self) -> Ratio:
        return Ratio(len(self.favourable), len(self.game.closed_amounts))

    def _result(self) -> Result:
        forms = formula.all_forms(self._chance)
        words = Stacked(tr("favourable", "amounts"), tr("all", "amounts"))
        offer = self.game.offer
        given = "" if offer is None else tr("Offer: {amount}").format(amount=figure(offer))
        return Result(tr("Chance"), [[words, EQUALS, *forms], forms], given=given)


@dataclass(frozen=True)
class LinesUnderAmounts:
    """This shows lines of working under the amounts, of which the big ones are marked."""

    game: deal.Game
    lines: WorkingLines

    @property
    def tiles(self) -> Tiles:
        return _plain(self.game)

    def places(self, rect: QRectF) -> list[QRectF]:
        return paint.rows(rect, None, _LINES, gap=GAP)

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        above, below = self.places(rect)
        self.tiles.draw(painter, above, inks, _styles(self.game, marks_big=True))
        self.lines.draw_in(painter, paint.grid(below, len(self.lines.lines), 1, GAP), inks)

    def sentences(self) -> Sequence[str]:
        return self.lines.sentences()


def _plain(game: deal.Game) -> Tiles:
    return Tiles([*map(NumberTile, _written(game))])


def _styles(game: deal.Game, marks_big: bool) -> list[Style]:
    big = least_big(game.board)
    are_marked = (marks_big and amount >= big for amount in game.closed_amounts)
    return [Style.SOLID if is_marked else Style.PLAIN for is_marked in are_marked]


def _written(game: deal.Game) -> list[str]:
    return [figure(amount) for amount in game.closed_amounts]
