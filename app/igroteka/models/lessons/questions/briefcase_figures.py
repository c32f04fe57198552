"""These questions ask for an average or the range of the closed amounts."""

from collections.abc import Sequence
from fractions import Fraction

from igroteka.models import deal
from igroteka.models.deal import Figures
from igroteka.models.lessons.answer import (
    MOST_CHOICES,
    Answer,
    MoneyAmount,
    Values,
    Word,
    measured,
    one_of,
)
from igroteka.models.lessons.questions.base import RoundQuestion


class Mean(RoundQuestion):
    key = "mean"

    def answer(self, game: deal.Game) -> Answer:
        of = Figures.of(game)
        return _money(of, of.mean, _midrange(of), of.median, Fraction(of.total))


class MeanWithoutLargest(RoundQuestion):
    key = "mean-without-largest"

    def answer(self, game: deal.Game) -> Answer:
        of = Figures.of(game)
        rest = of.without_largest
        return _money(of, rest.mean, Fraction(rest.total) / of.count, of.mean, rest.median)


class Median(RoundQuestion):
    key = "median"

    def answer(self, game: deal.Game) -> Answer:
        of = Figures.of(game)
        middle = [Fraction(each) for each in of.middle]
        return _money(of, of.median, of.mean, _midrange(of), also=middle)


class Range(RoundQuestion):
    key = "range"

    def answer(self, game: deal.Game) -> Answer:
        of = Figures.of(game)
        smallest, largest = Fraction(of.closed[0]), Fraction(of.closed[-1])
        return _money(of, largest - smallest, largest, largest + smallest, _midrange(of))


class ModeOfAmounts(RoundQuestion):
    key = "mode"

    def answer(self, game: deal.Game) -> Answer:
        closed = game.closed_amounts
        modes = Figures(closed).modes
        right = Values(modes) if modes else Word.NO_MODE
        # One of several modes would be half right.
        spread = dict.fromkeys((closed[-1], closed[len(closed) // 2], closed[0]))
        wrong = [Values((each,)) for each in spread if each not in modes]
        named = [each for each in (right, *wrong) if isinstance(each, Values)][: MOST_CHOICES - 1]
        named.sort(key=lambda each: closed.index(each.values[0]))
        largest = Values(closed[-1:])
        return one_of(right, largest if largest in named else None, (*named, Word.NO_MODE))

    def is_the_same_in_every_game(self, board: deal.Board) -> bool:
        return len(set(board.amounts)) == len(board.amounts)


class ExpectedAmount(RoundQuestion):
    key = "expected"

    def answer(self, game: deal.Game) -> Answer:
        of = Figures.of(game)
        return _money(of, of.mean, of.median, _midrange(of), Fraction(of.closed[-1]) / of.count)


def _midrange(of: Figures) -> Fraction:
    return (Fraction(of.closed[0]) + Fraction(of.closed[-1])) / 2


def _money(of: Figures, right: Fraction, *wrong: Fraction, also: Sequence[Fraction] = ()) -> Answer:
    """Return an answer in money. The first of the wrong amounts is the usual mistake."""
    fillers = Fraction(of.closed[0]), Fraction(of.closed[-1]), right * 2
    known = [MoneyAmount(each) for each in also]
    return measured(MoneyAmount(right), *map(MoneyAmount, (*wrong, *fillers)), also=known)
