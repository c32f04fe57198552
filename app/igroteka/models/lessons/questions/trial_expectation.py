"""These questions ask what a trial gives in the long run."""

from fractions import Fraction

from igroteka.models.lab.analysis import Analysis
from igroteka.models.lab.inquiry import Bet, Inquiry
from igroteka.models.lab.run import Run
from igroteka.models.lessons.answer import Answer, Word, numbers, one_of
from igroteka.models.lessons.questions.base import TrialQuestion


class ExpectedValue(TrialQuestion):
    key = "expected"

    def suits(self, inquiry: Inquiry) -> bool:
        return inquiry.payoff is not None or inquiry.event.measure.gives_numbers(inquiry.apparatus)

    def answer(self, run: Run, trials: int) -> Answer | None:
        analysis, payoff = run.analysis, run.analysis.inquiry.payoff
        if analysis.expected is None:
            return None
        terms = analysis.terms
        likeliest = Fraction(max(terms, key=lambda term: term.chance.above).amount)
        first, gain = Fraction(terms[0].amount), Fraction(terms[-1].amount)
        if isinstance(payoff, Bet):
            gain = Fraction(payoff.if_yes) * analysis.chance.value
        return numbers(analysis.expected, _unweighted_mean(analysis), gain, likeliest, 0, first)


class GameIsFair(TrialQuestion):
    key = "is-fair"

    def suits(self, inquiry: Inquiry) -> bool:
        return inquiry.payoff is not None

    def answer(self, run: Run, trials: int) -> Answer | None:
        if run.analysis.expected is None:
            return None
        words = (Word.LOSES, Word.FAIR, Word.GAINS)
        means = run.analysis.expected, _unweighted_mean(run.analysis)
        right, usual = (words[1 + (each > 0) - (each < 0)] for each in means)
        return one_of(right, usual, words)


def _unweighted_mean(analysis: Analysis) -> Fraction:
    """Return what pupils get who take all payoffs to be equally likely."""
    amounts = [Fraction(term.amount) for term in analysis.terms]
    return sum(amounts, Fraction(0)) / len(amounts)
