"""These questions weigh the banker's offer against the closed amounts."""

from dataclasses import replace
from decimal import Decimal
from fractions import Fraction
from typing import ClassVar

from igroteka.models import deal
from igroteka.models.attitude import Attitude
from igroteka.models.deal import Figures
from igroteka.models.lab.analysis import Ratio
from igroteka.models.lessons.answer import Answer, Percent, Word, measured, one_of
from igroteka.models.lessons.questions.base import RoundQuestion
from igroteka.models.lessons.questions.briefcase_chances import CountedChance


class BeatsOffer(CountedChance):
    key = "beats-offer"
    needs_an_offer = True

    def is_favourable(self, amount: Decimal, game: deal.Game) -> bool:
        return amount > (game.offer or 0)

    def usual_mistake(self, right: Ratio, game: deal.Game) -> Ratio:
        return Ratio(right.above, right.rest.above)


class AtMostOffer(CountedChance):
    key = "not-beats-offer"
    needs_an_offer = True

    def is_favourable(self, amount: Decimal, game: deal.Game) -> bool:
        return amount <= (game.offer or 0)


class OfferShare(RoundQuestion):
    key = "offer-share"
    needs_an_offer = True

    def answer(self, game: deal.Game) -> Answer | None:
        if (share := Figures.of(game).share) is None:
            return None
        of_largest = Fraction(game.offer or 0) / Fraction(game.closed_amounts[-1])
        wrong = (of_largest, abs(1 - share), 1 / share, Fraction(1, 2), Fraction(1))
        return measured(Percent(share), *map(Percent, wrong))


class OfferIsFair(RoundQuestion):
    key = "offer-is-fair"
    needs_an_offer = True

    def answer(self, game: deal.Game) -> Answer:
        figures, offer = Figures.of(game), Fraction(game.offer or 0)
        words = (Word.BELOW, Word.EQUAL, Word.ABOVE)
        right, usual = (
            words[1 + (offer > each) - (offer < each)] for each in (figures.mean, figures.median)
        )
        return one_of(right, usual, words)


class AdviceQuestion(RoundQuestion):
    """It asks whether a player with some attitude to risk should deal."""

    attitude: ClassVar[Attitude]
    needs_an_offer = is_slow = True

    def answer(self, game: deal.Game) -> Answer | None:
        if game.offer is None or not deal.can_advise(game):
            return None
        words = (Word.DEAL, Word.NO_DEAL, Word.EITHER)
        advice = {each: deal.advise(game, each.exponent) for each in Attitude}
        own = advice[self.attitude]
        right = Word.EITHER if own.is_a_tie else words[not own.take]
        offer, figures = Fraction(game.offer), Figures.of(game)
        # Pupils go by what most briefcases hold, or apply the attitude to the mean, undoing it.
        judged = figures.middle if self.attitude is Attitude.NEUTRAL else (figures.mean,)
        usual = Word.DEAL if offer > judged[-1] else Word.NO_DEAL if offer < judged[0] else None
        return replace(one_of(right, usual, words), advice=tuple(advice.items()))


class NeutralAdvice(AdviceQuestion):
    key = "neutral-advice"
    attitude = Attitude.NEUTRAL


class CautiousAdvice(AdviceQuestion):
    key = "cautious-advice"
    attitude = Attitude.CAUTIOUS


class BoldAdvice(AdviceQuestion):
    key = "bold-advice"
    attitude = Attitude.BOLD
