"""Tells a teacher who prepares a step what its answer is, or why it has none."""

from typing import NamedTuple

from igroteka.models import deal
from igroteka.models.deal.advice import MOST_CLOSED, first_advised_round
from igroteka.models.lessons.asks import OfAmounts, OfTrial
from igroteka.models.lessons.lesson import LONGEST_QUESTION, Step
from igroteka.models.lessons.of_briefcases import ATTITUDES
from igroteka.models.lessons.settings import AtRound, AtTheEnd, OnTheBench, Setting
from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.lab import wording as lab_wording
from igroteka.views.classroom.lessons import ask_wording, wording
from igroteka.views.drawing import formula
from igroteka.views.wording.text import figure, number, one_line, tr

_MOST_LISTED = 7


class Preview(NamedTuple):
    answer: str
    usual: str
    remark: str


def preview(solved: Solved) -> Preview:
    answer, ask = solved.answer, solved.step.setting.ask
    if ask is None:
        return Preview(tr("A question to talk about"), "", tr("The app shows no answer to it."))
    if solved.subject is None:
        why = (
            tr("It comes from the trials that the class makes.")
            if ask is OfTrial.FREQUENCY
            else tr("The secret die is loaded anew for each class.")
        )
        return Preview(tr("Worked out in the lesson"), "", why)
    if answer is None:
        return Preview(tr("No answer here"), "", _why_none(solved))
    right = tr("Answer: {answer}").format(answer=formula.spoken(wording.in_full(answer.right)))
    usual = ""
    if answer.usual:
        wrong = formula.spoken(wording.as_a_choice(answer.usual))
        usual = tr("Usual wrong answer: {answer}").format(answer=wrong)
    return Preview(right, usual, _about(solved))


def worked_out(setting: Setting) -> str:
    """Return the question that the app answers, whatever the step's own wording says."""
    if setting.ask is None:
        return ""
    trial = f"{lab_wording.title(setting.inquiry)}. " if isinstance(setting, OnTheBench) else ""
    return tr("The app works out: {question}").format(
        question=trial + ask_wording.question(setting)
    )


def beside_the_wording(step: Step) -> str:
    own = tr("Your question: {question}").format(question=one_line(step.question, LONGEST_QUESTION))
    return f"{own}\n\n{worked_out(step.setting)}"


def _about(solved: Solved) -> str:
    match solved.step.setting, solved.subject:
        case AtRound(), deal.Game() as game if game.offer is not None:
            closed = game.closed_amounts
            if len(closed) > _MOST_LISTED:
                words = tr("For an example game. Offer: {offer}. Closed briefcases: {count}.")
                return words.format(offer=figure(game.offer), count=number(len(closed)))
            return tr("For an example game. Offer: {offer}. Left: {amounts}.").format(
                offer=figure(game.offer), amounts="; ".join(map(figure, closed))
            )
        case AtRound(), _:
            return tr("For the whole board, before any briefcase is opened.")
        case AtTheEnd(), _:
            return tr("For an example game. Each class gets the answer of its own game.")
        case OnTheBench(), _:
            return ""
    return tr("For this position, under the standard rules.")


def _why_none(solved: Solved) -> str:
    match solved.step.setting, solved.subject:
        case AtRound(ask), deal.Game() as game if ask in ATTITUDES:
            words = tr(
                "Advice needs at most {count} closed briefcases: choose offer {number} or later."
            )
            return words.format(count=MOST_CLOSED, number=first_advised_round(game.board))
        case AtRound(OfAmounts.SMALL_AFTER_SMALL), _:
            return tr("No small amount is left in the example game.")
        case AtRound(), _:
            return tr("Only zeros are left in the example game.")
        case AtTheEnd(), _:
            return tr("The example game has no two different offers to compare.")
        case OnTheBench(ask=OfTrial.LIKELIEST), _:
            return tr("The trial has only one value, or too many that tie.")
    return tr("The event is impossible, or too rare to wait for.")
