"""What a question on paper must be told, as there is no projector to look at."""

from functools import partial
from typing import NamedTuple

from igroteka.models import deal, ludo
from igroteka.models.deal.money import mean
from igroteka.models.lab.apparatus import Apparatus, Bag, Briefcases, Coin, Die, Spinner
from igroteka.models.lab.inquiry import Bet
from igroteka.models.lab.run import Run
from igroteka.models.lessons.asks import BY_HALVES, OfEnding
from igroteka.models.lessons.of_briefcases import least_big
from igroteka.models.lessons.settings import AtRound, OnTheBench, Setting
from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.lab import wording as lab_wording
from igroteka.views.classroom.lessons.ludo_rules import ludo_rules
from igroteka.views.classroom.paper import apparatus
from igroteka.views.classroom.paper.ludo import draw_position
from igroteka.views.ludo.wording import colour_name
from igroteka.views.widgets.illustration import Drawing
from igroteka.views.wording.text import figure, one_line, short_money, tr

_MOST_PRIZES = 36


class Picture(NamedTuple):
    side: float
    draw: Drawing


def words(solved: Solved) -> str:
    """Return what both sheets say under a question. It tells nothing of an example game."""
    setting, subject = solved.step.setting, solved.subject
    if isinstance(setting, OnTheBench):
        return _of_trial(setting, subject if isinstance(subject, Run) else None)
    if isinstance(subject, deal.Game):
        return _of_briefcases(setting, subject.board)
    assert isinstance(subject, ludo.Game)
    told = tr("To roll: {colour}. Pieces start on their arrow. The square places are the homes.")
    return f"{told.format(colour=colour_name(subject.current.colour))} {ludo_rules(setting.ask)}"


def example(solved: Solved) -> str:
    """Return as much of an example game as its answer needs."""
    game, ask = solved.subject, solved.step.setting.ask
    assert isinstance(game, deal.Game)
    written = partial(short_money, currency=one_line(game.board.currency))
    if game.offer is not None:
        told = tr("Example, not your class’s game: {amounts} are left, and the offer is {offer}.")
        amounts = "; ".join(map(written, game.closed_amounts))
        return told.format(amounts=amounts, offer=written(game.offer))
    if ask is OfEnding.LUCK:
        told = tr("Example, not your class’s game: the briefcase held {amount}.")
        return told.format(amount=written(game.own_amount or 0))
    offers = [written(offer.amount) for offer in game.offers]
    if ask is OfEnding.FAIREST_OFFER:
        offers = [
            tr("{offer} (mean {mean})").format(offer=offer, mean=written(mean(each.closed)))
            for offer, each in zip(offers, game.offers, strict=True)
        ]
    told = tr("Example, not your class’s game: the offers were {offers}.")
    return told.format(offers="; ".join(offers))


def picture(solved: Solved) -> Picture | None:
    if isinstance(solved.subject, ludo.Game):
        return Picture(620, partial(draw_position, solved.subject))
    if isinstance(setting := solved.step.setting, OnTheBench):
        first, *others = setting.inquiry.apparatus
        if apparatus.can_draw(first) and not others:
            return Picture(290, partial(apparatus.draw, first))
    return None


def _of_briefcases(setting: Setting, board: deal.Board) -> str:
    if not isinstance(setting, AtRound):
        told = [tr("Answer for the game that the class has played.")]
    elif setting.round:
        words = tr("Answer for the class’s game, at the offer of round {round}.")
        told = [words.format(round=setting.round_on(board))]
    else:
        told = [tr("Nothing has been opened yet, so use all the amounts of the board.")]
    if setting.ask in BY_HALVES:
        least = short_money(least_big(board), one_line(board.currency))
        told.append(
            tr("Amounts from {amount} up are big, and the rest small.").format(amount=least)
        )
    return " ".join(told)


def _of_trial(setting: OnTheBench, run: Run | None) -> str:
    inquiry = setting.inquiry
    is_drawn = len(inquiry.apparatus) == 1 and apparatus.can_draw(inquiry.apparatus[0])
    told = [_of_apparatus(each, is_drawn=is_drawn) for each in inquiry.apparatus]
    if run is None:
        told.append(tr("Answer for the trials that the class has made."))
    elif isinstance(inquiry.payoff, Bet):
        told.append(lab_wording.question(inquiry))
    elif inquiry.payoff and len(run.analysis.amounts) <= _MOST_PRIZES:
        gains = "; ".join(
            f"{lab_wording.value_name(value)}: {lab_wording.signed(amount)}"
            for value, amount in run.analysis.amounts.items()
        )
        told.append(tr("What the player gains: {gains}.").format(gains=gains))
    return " ".join(told)


def _of_apparatus(each: Apparatus, *, is_drawn: bool) -> str:
    name = tr("The trial: {apparatus}.").format(apparatus=lab_wording.apparatus_name(each))
    if isinstance(each, Coin) or (isinstance(each, Die) and (each.is_fair or each.secret)):
        return name
    if isinstance(each, Briefcases):
        return f"{name} ({'; '.join(map(figure, each.board.amounts))})"
    parts = []
    for thing, weight in each.device.weights.items():
        letter = f" ({lab_wording.initial(thing)})" if is_drawn and isinstance(thing, str) else ""
        parts.append(f"{lab_wording.thing_name(thing)}{letter}: {weight}")
    held = {
        Bag: tr("In the bag: {parts}."),
        Spinner: tr("Sizes of the sectors: {parts}."),
        Die: tr("Weights of the faces: {parts}."),
    }[type(each)]
    return f"{name} {held.format(parts=', '.join(parts))}"
