"""These views count the ways in which the briefcases could have been opened."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import permutations

from PySide6.QtCore import QT_TR_NOOP, QRectF
from PySide6.QtGui import QPainter

from igroteka.models import deal
from igroteka.models.lab.arrangements import Arrangements
from igroteka.models.lessons.answer import Answer
from igroteka.models.lessons.questions import briefcase_openings as kinds
from igroteka.models.lessons.questions.briefcase_chances import least_big
from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.exhibits.tiles import NumberTile, Style, Tiles
from igroteka.views.classroom.lab.explanations.counting import (
    SlotsExhibit,
    chance_calculation,
    chance_steps,
    count_forms,
)
from igroteka.views.classroom.lab.runs import Runs
from igroteka.views.classroom.questions.briefcase_settings import RoundView, game_of
from igroteka.views.drawing import formula
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.exhibit import Exhibit
from igroteka.views.drawing.inks import Inks
from igroteka.views.wording.text import figure, tr

_MOST_ORDERED = 3
"""The orders of more briefcases than this are too many to list beside the slots."""


@dataclass(frozen=True)
class _Rows:
    """Each row of tiles stands under its heading."""

    rows: tuple[tuple[str, tuple[NumberTile, ...]], ...]

    def sentences(self) -> Sequence[str]:
        return [heading for heading, _ in self.rows]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        places = paint.grid(paint.at_most(rect, 1100, 420), 1, len(self.rows), 16)
        for (heading, tiles), place in zip(self.rows, places, strict=True):
            line, room = paint.rows(place, 44, None)
            paint.write(painter, line, heading, inks.text, 32)
            Tiles(tiles).draw(painter, room, inks)


class OpeningView(RoundView):
    def told(self, game: deal.Game) -> str:
        """Return all the figures that the question needs."""
        words = tr("Briefcases in all: {all}. One is ours, and of the others we open {count}.")
        return words.format(all=len(game.briefcases), count=len(kinds.opened(game)))

    def fresh_question(self, solved: Solved) -> str:
        return f"{self.told(game_of(solved))} {self.question()}"

    def printed_givens(self, solved: Solved) -> str:
        return "" if solved.is_fresh else super().printed_givens(solved)

    def printed_example(self, solved: Solved) -> str:
        return self.told(game_of(solved))


class OpeningOrdersView(OpeningView):
    kind = kinds.OpeningOrders
    title = QT_TR_NOOP("Ways to open, in order")
    wording = QT_TR_NOOP("In how many ways can they be opened, one after another?")

    def givens(self, solved: Solved, names: tuple[str, ...], runs: Runs | None) -> Exhibit:
        game = game_of(solved)
        own = (NumberTile(str(game.own), Style.SOLID),)
        others = tuple(
            NumberTile(str(each.number), Style.LIT if each.is_open else Style.PLAIN)
            for each in game.briefcases
            if each.number != game.own
        )
        heading = tr("The others: {all}. Opened: {count}")
        heading = heading.format(all=len(others), count=len(kinds.opened(game)))
        return _Rows(((tr("Our briefcase"), own), (heading, others)))

    def arrangements(self, game: deal.Game) -> Arrangements:
        assert isinstance(self.setting.kind, kinds.OpeningOrders)
        return self.setting.kind.arrangements(game)

    def explain(self, game: deal.Game, answer: Answer) -> SlotsExhibit:
        return SlotsExhibit(self.arrangements(game))

    def printed_working(self, solved: Solved) -> str:
        return formula.spoken(count_forms(self.arrangements(game_of(solved)))[0])


class OpenedSetsView(OpeningOrdersView):
    kind = kinds.OpenedSets
    title = QT_TR_NOOP("Sets of opened briefcases")
    wording = QT_TR_NOOP("How many different sets can be opened, if the order does not matter?")

    def explain(self, game: deal.Game, answer: Answer) -> SlotsExhibit:
        slots, numbers = super().explain(game, answer), [each.number for each in kinds.opened(game)]
        if not 1 < len(numbers) <= _MOST_ORDERED:
            return slots
        orders = tuple(" ".join(map(str, each)) for each in permutations(numbers))
        return SlotsExhibit(slots.arrangements, aside=(tr("All these are one set"), orders))


class OpenedMixView(OpeningView):
    kind = kinds.OpenedMix
    title = QT_TR_NOOP("Chance of this mix")
    wording = QT_TR_NOOP("What was the chance of opening exactly this many big and small amounts?")

    def told(self, game: deal.Game) -> str:
        if not (problem := kinds.mix_of(game)):
            return ""
        big, small = problem.pools
        words = tr("We opened {k} of the {n} big amounts, and {j} of the {m} small ones.")
        return words.format(k=big.taken, n=big.size, j=small.taken, m=small.size)

    def printed_givens(self, solved: Solved) -> str:
        if solved.is_fresh:
            return ""
        halves = tr("Amounts from {amount} up are big, and the rest small.")
        least = figure(least_big(game_of(solved).board))
        return f"{super().printed_givens(solved)} {halves.format(amount=least)}"

    def printed_example(self, solved: Solved) -> str:
        return tr("Example, not your class’s game: {told}").format(told=self.told(game_of(solved)))

    def why_no_answer(self, solved: Solved) -> str:
        return tr("All the amounts of this board are the same.")

    def givens(self, solved: Solved, names: tuple[str, ...], runs: Runs | None) -> Exhibit:
        game, rows = game_of(solved), []
        least, gone = least_big(game.board), {each.tier for each in kinds.opened(game)}
        headings = (
            tr("Big amounts: {all}. Opened: {count}"),
            tr("Small amounts: {all}. Opened: {count}"),
        )
        for heading, is_big in zip(headings, (True, False), strict=True):
            tiles = tuple(
                NumberTile(figure(amount), Style.LIT if tier in gone else Style.PLAIN)
                for tier, amount in enumerate(game.board.amounts)
                if (amount >= least) == is_big
            )
            count = sum(tile.style is Style.LIT for tile in tiles)
            rows += [(heading.format(all=len(tiles), count=count), tiles)] * bool(tiles)
        return _Rows(tuple(rows))

    def explain(self, game: deal.Game, answer: Answer) -> Exhibit:
        problem = kinds.mix_of(game)
        assert problem is not None
        return chance_steps(problem)

    def printed_working(self, solved: Solved) -> str:
        problem = kinds.mix_of(game_of(solved))
        return chance_calculation(problem) if problem else ""
