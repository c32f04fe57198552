"""Put lessons, their answers and their pupils into words."""

from PySide6.QtCore import QDate, QLocale

from igroteka.models.deal import Board
from igroteka.models.lessons import report
from igroteka.models.lessons.answer import Percent, Probability, Quantity, Values, Word
from igroteka.models.lessons.settings import BriefcaseRound, Setting
from igroteka.models.lessons.sitting import Sitting
from igroteka.models.spreadsheet import Day
from igroteka.views.classroom.lab.wording import value_name
from igroteka.views.drawing import formula
from igroteka.views.drawing.formula import Formula
from igroteka.views.wording.text import figure, one_line, percent, tr


def day(day: Day) -> str:
    return QLocale().toString(QDate(*day), tr("d MMM yyyy", "how Qt writes a date"))


def class_name(sitting: Sitting) -> str:
    return one_line(sitting.class_name) or tr("No class")


def pupil_name(sitting: Sitting, place: int) -> str:
    if not sitting.lists_pupils:
        return tr("The whole team")
    return sitting.pupils[place].name or tr("Pupil {number}").format(number=place + 1)


def team_name(team: int) -> str:
    return tr("Team {number}").format(number=team + 1)


def progress(sitting: Sitting) -> str:
    if sitting.is_finished:
        return tr("Finished")
    return tr("Step {step} of {steps}").format(
        step=sitting.step + 1, steps=len(sitting.lesson.steps)
    )


def pupils(count: int) -> str:
    return tr("{count} pupil(s)", "", count).format(count=count)


def offer_name(number: int) -> str:
    return tr("Offer {number}").format(number=number)


def how_far_to_play(setting: Setting, board: Board) -> str:
    if isinstance(setting, BriefcaseRound):
        words = tr("We play on to the offer of round {round}.")
        return words.format(round=setting.round_on(board))
    return tr("We play the game to its end.")


def summary(sitting: Sitting) -> str:
    share = report.share_right(sitting)
    if share is None:
        return tr("The lesson is over")
    return tr("Of all the hands raised, {share} were right").format(share=percent(share))


def written(quantity: Quantity) -> str:
    return formula.spoken(in_full(quantity))


def as_a_choice(quantity: Quantity) -> Formula:
    """Write the quantity as briefly as possible. A chance stays as counted, and is not reduced."""
    match quantity:
        case Probability(ratio):
            return [
                formula.reduced(ratio.value) if ratio.value in (0, 1) else formula.stacked(ratio)
            ]
        case Percent(value):
            return [percent(value, 0 if (value * 100).denominator == 1 else 1)]
        case Values(values):
            return ["; ".join(map(value_name, values))]
        case Word():
            return [_word(quantity)]
    return [figure(quantity.value)]


def in_full(quantity: Quantity) -> Formula:
    """Write a chance as a fraction, a decimal and a percentage. Mark a rounded number with ≈."""
    if isinstance(quantity, Probability):
        return formula.all_forms(quantity.ratio)
    places = 3 if isinstance(quantity, Percent) else 2
    if (
        isinstance(quantity, Values | Word)
        or formula.sign_for(quantity.value, places) == formula.EQUALS
    ):
        return as_a_choice(quantity)
    return [formula.NEARLY, *as_a_choice(quantity)]


def _word(word: Word) -> str:
    return {
        Word.YES: tr("Yes"),
        Word.NO: tr("No"),
        Word.NO_MODE: tr("There is no mode"),
        Word.ALL_ALIKE: tr("All are equally likely"),
        Word.BELOW: tr("Below"),
        Word.EQUAL: tr("Equal"),
        Word.ABOVE: tr("Above"),
        Word.DEAL: tr("Deal"),
        Word.NO_DEAL: tr("No deal"),
        Word.EITHER: tr("Both are as good"),
        Word.LOSES: tr("The player loses in the long run"),
        Word.FAIR: tr("The game is fair"),
        Word.GAINS: tr("The player gains in the long run"),
    }[word]
