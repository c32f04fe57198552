"""These views look back on a briefcase game that is over."""

from dataclasses import replace
from fractions import Fraction
from typing import ClassVar

from PySide6.QtCore import QT_TR_NOOP

from igroteka.models import deal
from igroteka.models.deal import Figures
from igroteka.models.deal.game import Offer
from igroteka.models.deal.money import mean
from igroteka.models.lessons.answer import Answer, Values
from igroteka.models.lessons.practice import LEVELS
from igroteka.models.lessons.questions import briefcase_ending as kinds
from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.exhibits.lines import WorkingLine, WorkingLines
from igroteka.views.classroom.exhibits.luck import LuckExhibit
from igroteka.views.classroom.lab.runs import Runs
from igroteka.views.classroom.questions import key_lines
from igroteka.views.classroom.questions.briefcase_settings import EndingView, game_of
from igroteka.views.classroom.questions.sheet_needs import FOR_THE_MEAN, RoundFigure, WorkSpace
from igroteka.views.drawing.exhibit import Exhibit
from igroteka.views.drawing.formula import EQUALS, MINUS, TIMES, Stacked, comes_to, sign_for
from igroteka.views.drawing.table import TableExhibit
from igroteka.views.wording.text import figure, number, percent, tr

_OFFER, _SHARE = 2, 3
"""The offers and their shares stand in these columns."""


def _round(offer: Offer) -> str:
    return tr("round {number}").format(number=offer.round)


class _OffersView(EndingView):
    """It lists the offers, as a chart does not tell apart those that lie close together."""

    has_shares: ClassVar[bool] = False
    """The answer adds each offer's share of the mean."""

    def givens(self, solved: Solved, names: tuple[str, ...], runs: Runs | None) -> Exhibit:
        if not game_of(solved).offers:
            return super().givens(solved, names, runs)
        return replace(self._offers(game_of(solved)), hidden=(_SHARE,))

    def explain(self, game: deal.Game, answer: Answer, names: tuple[str, ...]) -> Exhibit:
        values = answer.right.values if isinstance(answer.right, Values) else ()
        lit = frozenset(each - 1 for each in values if isinstance(each, int))
        return replace(self._offers(game), lit=lit)

    def _offers(self, game: deal.Game, *, with_shares: bool = False) -> TableExhibit:
        shown, rows = _SHARE + (self.has_shares or with_shares), []
        headings = tr("Round"), tr("Mean"), tr("Offer"), tr("Share", "of the offer in the mean")
        for offer in game.offers:
            figures = Figures.of(offer)
            share = "–" if figures.share is None else percent(figures.share)
            row = number(offer.round), figure(figures.mean), figure(offer.amount), share
            rows.append(row[:shown])
        return TableExhibit(headings[:shown], tuple(rows))


class HighestOfferView(_OffersView):
    kind = kinds.HighestOffer
    title = QT_TR_NOOP("The highest offer")
    wording = QT_TR_NOOP("In which round was the offer highest?")

    def work_space(self, solved: Solved) -> WorkSpace:
        return WorkSpace.NONE if solved.level in LEVELS[:-1] else WorkSpace.BOX

    def givens(self, solved: Solved, names: tuple[str, ...], runs: Runs | None) -> Exhibit:
        """At the highest level, pupils must find each offer from its share of the mean."""
        if solved.level < LEVELS[-1]:
            return super().givens(solved, names, runs)
        return replace(self._offers(game_of(solved), with_shares=True), hidden=(_OFFER,))

    def working(self, solved: Solved, names: tuple[str, ...], runs: Runs | None) -> Exhibit:
        table = super().working(solved, names, runs)
        if solved.level < LEVELS[-1] or not isinstance(table, TableExhibit):
            return table
        return replace(self._offers(game_of(solved), with_shares=True), lit=table.lit)

    def fresh_givens(self, solved: Solved) -> str:
        if solved.level < LEVELS[-1]:
            return super().fresh_givens(solved)
        offers = "; ".join(
            tr("{share} of {mean}").format(share=percent(each.share or 0), mean=figure(each.mean))
            for each in map(Figures.of, game_of(solved).offers)
        )
        return tr("Round by round, the offers were {offers}.").format(offers=offers)

    def printed_working(self, solved: Solved) -> str:
        offers = game_of(solved).offers
        products = (
            f"{percent(each.share or 0)} {TIMES} {figure(each.mean)} = {figure(each.offer or 0)}"
            for each in map(Figures.of, offers if solved.level == LEVELS[-1] else ())
        )
        ranked = sorted(offers, key=lambda each: each.amount, reverse=True)
        named = (f"{figure(each.amount)} ({_round(each)})" for each in ranked)
        ordered = tr("From the highest down: {offers}").format(offers="; ".join(named))
        return key_lines.lines("; ".join(products), ordered)


class FairestOfferView(_OffersView):
    kind = kinds.FairestOffer
    has_shares = True
    round_figures = (*FOR_THE_MEAN, RoundFigure.OFFER_SHARE)
    title = QT_TR_NOOP("The fairest offer")
    wording = QT_TR_NOOP(
        "Rounded to whole percents, in which rounds was the offer closest to 100% of the mean?"
    )

    def printed_offer(self, offer: Offer) -> str:
        amount, average = figure(offer.amount), figure(mean(offer.closed))
        return tr("{offer} (mean {mean})").format(offer=amount, mean=average)

    def fresh_question(self, solved: Solved) -> str:
        return tr("In which round was the offer closest to 100% of the mean?")

    def printed_working(self, solved: Solved) -> str:
        shares = []
        for offer in game_of(solved).offers:
            if (share := (of := Figures.of(offer)).share) is not None:
                division = f"{figure(offer.amount)} {key_lines.division()} {figure(of.mean)}"
                shares.append(f"{division} {sign_for(share, 2)} {percent(share)} ({_round(offer)})")
        return "; ".join(shares)


class LuckOfNeverDealingView(EndingView):
    kind = kinds.LuckOfNeverDealing
    round_figures = FOR_THE_MEAN
    title = QT_TR_NOOP("The luck of playing to the end")
    wording = QT_TR_NOOP(
        "Luck is how far the expected value has moved when you stop. What was the luck of"
        " a player who refused every offer?"
    )

    def givens(self, solved: Solved, names: tuple[str, ...], runs: Runs | None) -> Exhibit:
        game = game_of(solved)
        if game.own_amount is None:
            return super().givens(solved, names, runs)
        start = WorkingLine(
            tr("The expected value at the start"), (figure(mean(game.board.amounts)),)
        )
        if solved.level > 1:
            amounts = "; ".join(map(figure, game.board.amounts))
            start = WorkingLine(tr("The amounts at the start"), (amounts,))
        held = WorkingLine(tr("Our briefcase held"), (figure(game.own_amount),))
        return WorkingLines((start, held), has_result=False)

    def explain(self, game: deal.Game, answer: Answer, names: tuple[str, ...]) -> Exhibit:
        return LuckExhibit(game, explains_never=True)

    def working(self, solved: Solved, names: tuple[str, ...], runs: Runs | None) -> Exhibit:
        """A made-up game has no players to compare, so its working is only the subtraction."""
        if not solved.is_fresh:
            return super().working(solved, names, runs)
        return self._subtraction(solved)

    def printed_working(self, solved: Solved) -> str:
        return key_lines.lines(*self._subtraction(solved).sentences())

    def _subtraction(self, solved: Solved) -> WorkingLines:
        amounts, held = game_of(solved).board.amounts, game_of(solved).own_amount or 0
        start = figure(mean(amounts))
        shared = (Stacked(figure(sum(amounts)), number(len(amounts))),)
        expected = (*shared, *comes_to(mean(amounts))) if solved.level != 1 else (start,)
        luck = (figure(held), MINUS, start, EQUALS, figure(Fraction(held) - mean(amounts)))
        first = WorkingLine(tr("The expected value at the start"), expected)
        return WorkingLines((first, WorkingLine(tr("Luck"), luck)))

    def printed_example(self, solved: Solved) -> str:
        game = game_of(solved)
        told = tr("Example, not your class’s game: the briefcase held {amount}.")
        return told.format(amount=figure(game.own_amount or 0))

    def fresh_givens(self, solved: Solved) -> str:
        """Above level 1, pupils must find the expected value at the start themselves."""
        game = game_of(solved)
        if solved.level > 1:
            words = tr("At the start the briefcases held {amounts}.")
            start = words.format(amounts="; ".join(map(figure, game.board.amounts)))
        else:
            start = tr("The expected value at the start") + f": {figure(mean(game.board.amounts))}."
        held = tr("In the end, our briefcase held {amount}.")
        return f"{start} {held.format(amount=figure(game.own_amount or 0))}"
