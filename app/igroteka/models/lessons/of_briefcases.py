"""Answers about a briefcase game."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from decimal import Decimal
from fractions import Fraction

from igroteka.models import deal
from igroteka.models.attitude import Attitude
from igroteka.models.deal import Figures
from igroteka.models.deal.game import Offer
from igroteka.models.deal.money import mean
from igroteka.models.lab.analysis import Ratio, analyse
from igroteka.models.lab.apparatus import Bag
from igroteka.models.lab.inquiry import Aspect, Event, Inquiry, Measure, Relation
from igroteka.models.lessons import answer
from igroteka.models.lessons.answer import MOST_CHOICES, Answer, Money, Percent, Values, Word
from igroteka.models.lessons.asks import OfAmounts, OfEnding

SMALL, BIG = "blue", "red"
"""The colours of the balls that stand for small and big amounts, as on the ladder."""
ATTITUDES = {
    OfAmounts.NEUTRAL_ADVICE: Attitude.NEUTRAL,
    OfAmounts.CAUTIOUS_ADVICE: Attitude.CAUTIOUS,
    OfAmounts.BOLD_ADVICE: Attitude.BOLD,
}


def least_big(board: deal.Board) -> Decimal:
    """Where the upper half begins. Equal amounts stay together, as near the middle as they can."""
    amounts = board.amounts
    cuts = [at for at in range(1, len(amounts)) if amounts[at - 1] < amounts[at]]
    return amounts[min(cuts, key=lambda at: abs(2 * at - len(amounts)), default=0)]


def of_amounts(ask: OfAmounts, game: deal.Game) -> Answer | None:
    """None where the position has no answer, such as advice among too many closed briefcases."""
    if ask.needs_an_offer and game.offer is None:
        return None
    if ask in ATTITUDES:
        return _advice(game, ATTITUDES[ask])
    if ask in (OfAmounts.TWO_SMALL, OfAmounts.SMALL_AFTER_SMALL):
        return _two_draws(game, is_conditional=ask is OfAmounts.SMALL_AFTER_SMALL)
    if ask in (OfAmounts.OFFER_SHARE, OfAmounts.OFFER_IS_FAIR):
        return _offer(game, as_a_word=ask is OfAmounts.OFFER_IS_FAIR)
    return _counted(ask, game) or _average(ask, Figures.of(game))


def _counted(ask: OfAmounts, game: deal.Game) -> Answer | None:
    closed, board, offer = game.closed_amounts, game.board, game.offer or 0
    tests: dict[OfAmounts, Callable[[Decimal], bool]] = {
        OfAmounts.LARGEST: lambda amount: amount == closed[-1],
        OfAmounts.NOT_LARGEST: lambda amount: amount != closed[-1],
        OfAmounts.ABOVE_LARGEST: lambda amount: amount > closed[-1],
        OfAmounts.JACKPOT: lambda amount: amount == board.amounts[-1],
        OfAmounts.BIG: lambda amount: amount >= least_big(board),
        OfAmounts.BEATS_OFFER: lambda amount: amount > offer,
        OfAmounts.NOT_BEATS_OFFER: lambda amount: amount <= offer,
    }
    if ask not in tests:
        return None
    places = frozenset(place for place, amount in enumerate(closed) if tests[ask](amount))
    right = Ratio(len(places), len(closed))
    odds = Ratio(right.above, right.rest.above)
    at_the_start = Ratio(sum(map(tests[ask], board.amounts)), len(board.amounts))
    usual = {
        OfAmounts.LARGEST: Ratio(1, 2),
        OfAmounts.ABOVE_LARGEST: Ratio(1, len(closed)),
        OfAmounts.JACKPOT: at_the_start,
        OfAmounts.BIG: at_the_start,
        OfAmounts.BEATS_OFFER: odds,
    }.get(ask, right.rest)
    return replace(answer.chance(right, usual, odds), favourable=places)


def _average(ask: OfAmounts, figures: Figures) -> Answer:
    closed, count = figures.closed, figures.count
    smallest, largest = Fraction(closed[0]), Fraction(closed[-1])
    middle = (smallest + largest) / 2
    if ask is OfAmounts.MODE:
        return _mode(closed)
    rest = Figures(closed[:-1])
    right, *wrong = {
        OfAmounts.MEAN: (figures.mean, middle, figures.median, Fraction(figures.total)),
        OfAmounts.EXPECTED: (figures.mean, figures.median, middle, largest / count),
        OfAmounts.MEDIAN: (figures.median, figures.mean, Fraction(closed[count // 2]), middle),
        OfAmounts.RANGE: (largest - smallest, largest, largest + smallest, middle),
        OfAmounts.MEAN_WITHOUT_LARGEST: (
            rest.mean,
            Fraction(rest.total) / count,
            figures.mean,
            rest.median,
        ),
    }[ask]
    return answer.measured(Money(right), *map(Money, (*wrong, smallest, largest, right * 2)))


def _mode(closed: tuple[Decimal, ...]) -> Answer:
    counts = Counter(closed)
    most = max(counts.values())
    modes = tuple(amount for amount, times in counts.items() if times == most)
    right = Values(modes) if most > 1 else Word.NO_MODE
    # One of several modes would be half right.
    ends = [Values((each,)) for each in (closed[0], closed[-1]) if most == 1 or each not in modes]
    named = [each for each in (right, *ends) if isinstance(each, Values)]
    named.sort(key=lambda each: closed.index(each.values[0]))
    largest = Values(closed[-1:])
    return answer.one_of(right, largest if largest in named else None, (*named, Word.NO_MODE))


def _offer(game: deal.Game, *, as_a_word: bool) -> Answer | None:
    figures = Figures.of(game)
    offer = Fraction(figures.offer or 0)
    if not as_a_word:
        if figures.share is None:
            return None
        of_largest, rest = offer / Fraction(figures.closed[-1]), abs(1 - figures.share)
        wrong = (of_largest, rest, 1 / figures.share, Fraction(1, 2), Fraction(1))
        return answer.measured(Percent(figures.share), *map(Percent, wrong))

    def against(value: Fraction) -> Word:
        if offer == value:
            return Word.EQUAL
        return Word.BELOW if offer < value else Word.ABOVE

    words = (Word.BELOW, Word.EQUAL, Word.ABOVE)
    return answer.one_of(against(figures.mean), against(figures.median), words)


def _advice(game: deal.Game, attitude: Attitude) -> Answer | None:
    if game.offer is None or not deal.can_advise(game):
        return None
    words = (Word.DEAL, Word.NO_DEAL, Word.EITHER)
    advice = {each: deal.advise(game, each.exponent) for each in Attitude}
    right = Word.EITHER if advice[attitude].is_a_tie else words[not advice[attitude].take]
    offer, figures = Fraction(game.offer), Figures.of(game)
    # Pupils go by what most briefcases hold, or apply the attitude to the mean, which undoes it.
    judged = figures.middle if attitude is Attitude.NEUTRAL else (figures.mean,)
    usual = Word.DEAL if offer > judged[-1] else Word.NO_DEAL if offer < judged[0] else None
    found = answer.one_of(right, usual, words)
    return replace(found, advice=tuple(advice.items()))


def _two_draws(game: deal.Game, *, is_conditional: bool) -> Answer | None:
    """To one who cannot see into them, any two closed briefcases are two balls out of a bag."""
    count = len(game.closed_amounts)
    small = sum(amount < least_big(game.board) for amount in game.closed_amounts)
    if not small:
        never = Ratio(0, count * (count - 1))
        return None if is_conditional else answer.chance(never, None, Ratio(1, 4))
    one, both = Ratio(small, count), Ratio(small * (small - 1), count * (count - 1))
    if is_conditional:
        return answer.chance(Ratio(small - 1, count - 1), one, Ratio(small - 1, count), both)
    bag = Bag((count - small, small), times=2)
    inquiry = Inquiry((bag,), Event(Measure(Aspect.COUNT, counted=SMALL), Relation.IS, "2"))
    found = answer.chance(both, Ratio(small**2, count**2), one, Ratio(2, count))
    return replace(found, analysis=analyse(inquiry))


def of_ending(ask: OfEnding, game: deal.Game) -> Answer | None:
    if game.own_amount is None or not game.offers:
        return None
    if ask is OfEnding.LUCK:
        held, start = Fraction(game.own_amount), mean(game.board.amounts)
        slips = (held, start - held, held - Fraction(game.offers[-1].amount), Fraction(0))
        return answer.measured(Money(held - start), *map(Money, slips))
    highest = [offer.round for offer in game.offers if offer.amount == game.best_offer]
    if ask is OfEnding.HIGHEST_OFFER:
        return _rounds(game, highest, game.offers[-1].round)
    gaps = {offer.round: _points_from_fair(offer) for offer in game.offers}
    fairest = [each for each, gap in gaps.items() if gap == min(gaps.values())]
    return _rounds(game, fairest, None if {*fairest} & {*highest} else highest[0])


def _rounds(game: deal.Game, right: Sequence[int], usual: int | None) -> Answer | None:
    """Return an answer that names all the rounds that tie, so that none of them is called wrong."""
    wrong = [each for each in range(1, len(game.board.rounds) + 1) if each not in right]
    if not wrong:
        return None
    # Rounds that were not played come last, for a game that ended early.
    wrong.sort(key=lambda each: (each != usual, each > len(game.offers), abs(each - right[0])))
    choices = sorted([tuple(right), *((each,) for each in wrong[: MOST_CHOICES - 1])])
    mistaken = Values((usual,)) if usual and usual in wrong else None
    return answer.one_of(Values(tuple(right)), mistaken, map(Values, choices))


def _points_from_fair(offer: Offer) -> float:
    """Return how far the offer is from 100 % of the mean, in whole percents, as is asked."""
    share = Figures.of(offer).share
    return math.inf if share is None else abs(math.floor(share * 100 + Fraction(1, 2)) - 100)
