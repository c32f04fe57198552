"""Show the amounts still in play, either as they are or with the favourable ones counted."""

from collections.abc import Sequence
from dataclasses import dataclass

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models import deal
from igroteka.models.lab.analysis import Ratio
from igroteka.models.lessons.questions.briefcase_chances import least_big
from igroteka.views.classroom.exhibits.result import GAP, Result, WorkedExhibit
from igroteka.views.classroom.exhibits.tiles import Style, Tile, Tiles, draw_tile
from igroteka.views.classroom.lab.explanations.chance import draw_scale, likelihood
from igroteka.views.drawing import formula, lettering
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.formula import EQUALS, Stacked
from igroteka.views.drawing.inks import Inks
from igroteka.views.wording.text import figure, money, number, short_money, tr

_HEADING, _KEY, _CARD, _SCALE = 56, 42, 116, 168
"""These are heights in scene units."""
_TEXT_OVER_A_SCALE = 26


@dataclass(frozen=True)
class AmountsExhibit:
    game: deal.Game
    marks_big: bool = False

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        heading, rect = paint.rows(rect, _HEADING, None, gap=GAP)
        givens = self._givens()
        boxes = paint.columns(heading, *map(lettering.width, givens), gap=3 * GAP)
        for box, text, ink in zip(boxes, givens, (inks.text, inks.accent), strict=False):
            paint.write(painter, box, text, ink, 38, bold=True)
        if self.marks_big:
            rect, key = paint.rows(rect, None, _KEY, gap=GAP)
            for box, tile in zip(paint.columns(key, 1, 1, gap=GAP), self._key(), strict=True):
                draw_tile(painter, box, tile, 28, inks)
        big = least_big(self.game.board)
        tiles = [
            Tile(text, Style.SOLID if self.marks_big and amount >= big else Style.PLAIN)
            for amount, text in zip(self.game.closed_amounts, _written(self.game), strict=True)
        ]
        if tiles:
            Tiles(tiles).draw(painter, rect, inks)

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

    def _key(self) -> tuple[Tile, Tile]:
        amount = figure(least_big(self.game.board))
        return (
            Tile(tr("Small: under {amount}").format(amount=amount)),
            Tile(tr("Big: from {amount}").format(amount=amount), Style.SOLID),
        )


@dataclass(frozen=True)
class FavourableExhibit:
    game: deal.Game
    favourable: frozenset[int]
    """These are indexes into the game's `closed_amounts`."""

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        counted = {place: number(count) for count, place in enumerate(sorted(self.favourable), 1)}
        styled = [
            Tile(text, Style.LIT, counted[place]) if place in counted else Tile(text)
            for place, text in enumerate(_written(self.game))
        ]
        tiles = Tiles(styled)
        spare = max(1, rect.height() - _CARD - _SCALE - 2 * GAP)
        above, card, scale = paint.rows(rect, spare, _CARD, _SCALE, gap=GAP)
        if tiles.size_in(above) < _TEXT_OVER_A_SCALE:
            WorkedExhibit(tiles, self._result()).draw(painter, rect, inks)
            return
        tiles.draw(painter, above, inks)
        self._result().draw(painter, card, inks)
        mark = formula.spoken([formula.stacked(self._chance)])
        draw_scale(painter, scale, [(mark, self._chance.value)], inks)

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
        return Result(tr("Chance"), [[words, EQUALS, *forms], forms])


def _written(game: deal.Game) -> list[str]:
    return [short_money(amount, game.board.currency) for amount in game.closed_amounts]
