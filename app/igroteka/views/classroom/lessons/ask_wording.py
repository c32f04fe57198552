"""What a step can be about and can ask, by name and as a question that a teacher may reword."""

from igroteka.models.lessons.asks import Ask, OfAmounts, OfEnding, OfRoll, OfTrial
from igroteka.models.lessons.editing import Kind
from igroteka.models.lessons.lesson import LONGEST_QUESTION
from igroteka.models.lessons.settings import OnTheBench, Position, Setting
from igroteka.views.classroom.lab import wording as lab_wording
from igroteka.views.ludo.wording import role_name
from igroteka.views.wording.text import one_line, tr


def kind_name(kind: Kind) -> str:
    return {
        Kind.START: tr("Briefcases, before the game"),
        Kind.OFFER: tr("Briefcases, at an offer"),
        Kind.ENDING: tr("Briefcases, at the end"),
        Kind.LUDO: tr("A Ludo position"),
        Kind.TRIAL: tr("A trial of the lab"),
    }[kind]


def offer_name(number: int) -> str:
    return tr("Offer {number}").format(number=number)


def name(ask: Ask | None) -> str:
    return _words(ask)[0]


def question(setting: Setting) -> str:
    words = _words(setting.ask)[1]
    if isinstance(setting, Position):
        return words.format(player=role_name(setting.sides[0].colour))
    if not isinstance(setting, OnTheBench):
        return words
    inquiry = setting.inquiry
    terms = lab_wording.question(inquiry).removesuffix(".") + "."
    if setting.ask is OfTrial.EXPECTED and inquiry.payoff:
        words = tr("{terms} What is the expected value of one game?")
    filled = words.format(
        event=lab_wording.event_with_condition(inquiry),
        first=lab_wording.event_name(inquiry.event),
        second=lab_wording.event_name(inquiry.second or inquiry.event),
        measure=lab_wording.sentence(lab_wording.measure_name(inquiry.event.measure)),
        trials=lab_wording.trials(setting.trials),
        terms=terms,
    )
    if inquiry.condition and "{measure}" in words:
        given = tr("We know that {condition}.")
        filled = f"{given.format(condition=lab_wording.event_name(inquiry.condition))} {filled}"
    return one_line(filled, LONGEST_QUESTION)


def _words(ask: Ask | None) -> tuple[str, str]:
    """The name and the question. Each kind has its own table, as two asks can be equal as text."""
    match ask:
        case OfAmounts():
            return _of_amounts()[ask]
        case OfEnding():
            return _of_ending()[ask]
        case OfRoll():
            return _of_roll()[ask]
        case OfTrial():
            return _of_trial()[ask]
    return tr("Nothing: we talk about it"), tr("What do you notice?")


def _of_amounts() -> dict[OfAmounts, tuple[str, str]]:
    return {
        OfAmounts.LARGEST: (
            tr("Chance of the largest"),
            tr("What is the chance that our briefcase holds the largest amount that is left?"),
        ),
        OfAmounts.NOT_LARGEST: (
            tr("Chance of not the largest"),
            tr(
                "What is the chance that our briefcase does not hold the largest "
                "amount that is left?"
            ),
        ),
        OfAmounts.ABOVE_LARGEST: (
            tr("An impossible event"),
            tr("What is the chance that we hold more than the largest amount that is left?"),
        ),
        OfAmounts.JACKPOT: (
            tr("Chance of the top prize"),
            tr("What is the chance that we hold the board’s top prize?"),
        ),
        OfAmounts.BIG: (
            tr("Chance of a big amount"),
            tr("What is the chance that we hold one of the big amounts?"),
        ),
        OfAmounts.TWO_SMALL: (
            tr("Two small amounts in a row"),
            tr("What is the chance that the next two briefcases both hold small amounts?"),
        ),
        OfAmounts.SMALL_AFTER_SMALL: (
            tr("A small amount after a small one"),
            tr(
                "Suppose the next briefcase holds a small amount. What is the chance "
                "that the one after it does too?"
            ),
        ),
        OfAmounts.MEAN: (
            tr("Mean"),
            tr("What is the mean of the amounts in the closed briefcases?"),
        ),
        OfAmounts.MEAN_WITHOUT_LARGEST: (
            tr("Mean without the largest"),
            tr("Suppose the largest amount is opened next. What is the mean of the rest?"),
        ),
        OfAmounts.MEDIAN: (
            tr("Median"),
            tr("What is the median of the amounts in the closed briefcases?"),
        ),
        OfAmounts.RANGE: (
            tr("Range"),
            tr("What is the range of the amounts in the closed briefcases?"),
        ),
        OfAmounts.MODE: (
            tr("Mode"),
            tr("What is the mode of the amounts in the closed briefcases?"),
        ),
        OfAmounts.EXPECTED: (
            tr("Expected value"),
            tr("What is the expected value of our briefcase?"),
        ),
        OfAmounts.BEATS_OFFER: (
            tr("Chance of more than the offer"),
            tr("What is the chance that our briefcase holds more than the offer?"),
        ),
        OfAmounts.NOT_BEATS_OFFER: (
            tr("Chance of at most the offer"),
            tr("What is the chance that our briefcase holds no more than the offer?"),
        ),
        OfAmounts.OFFER_SHARE: (
            tr("The offer as a percentage"),
            tr("What percentage of the expected value does the banker offer?"),
        ),
        OfAmounts.OFFER_IS_FAIR: (
            tr("Is the offer fair?"),
            tr("Is the offer below, equal to or above the expected value?"),
        ),
        OfAmounts.NEUTRAL_ADVICE: (
            tr("Advice for a neutral player"),
            tr("A player cares only for the average over many games. Deal or no deal?"),
        ),
        OfAmounts.CAUTIOUS_ADVICE: (
            tr("Advice for a cautious player"),
            tr("A cautious player values an amount x at √x. Deal or no deal?"),
        ),
        OfAmounts.BOLD_ADVICE: (
            tr("Advice for a bold player"),
            tr("A bold player values an amount x at x². Deal or no deal?"),
        ),
    }


def _of_ending() -> dict[OfEnding, tuple[str, str]]:
    return {
        OfEnding.HIGHEST_OFFER: (
            tr("The highest offer"),
            tr("In which round was the offer highest?"),
        ),
        OfEnding.FAIREST_OFFER: (
            tr("The fairest offer"),
            tr(
                "Rounded to whole percents, in which rounds was the offer closest "
                "to 100% of the mean?"
            ),
        ),
        OfEnding.LUCK: (
            tr("The luck of never dealing"),
            tr(
                "Luck is how far the expected value has moved when you stop. What was the luck of "
                "a player who never dealt?"
            ),
        ),
    }


def _of_roll() -> dict[OfRoll, tuple[str, str]]:
    return {
        OfRoll.ENTER: (
            tr("Entering a piece"),
            tr("{player} is to roll. What is the chance that a new piece can come out?"),
        ),
        OfRoll.CAPTURE: (
            tr("A capture"),
            tr("{player} is to roll. What is the chance that a capture is possible?"),
        ),
        OfRoll.NO_CAPTURE: (
            tr("No capture"),
            tr("{player} is to roll. What is the chance that no capture is possible?"),
        ),
        OfRoll.CAPTURE_OR_ENTER: (
            tr("Capturing or entering"),
            tr(
                "{player} is to roll. What is the chance of being able to capture or "
                "to bring a new piece out?"
            ),
        ),
        OfRoll.HOME: (
            tr("Getting home"),
            tr("{player} is to roll. What is the chance that a piece can get home?"),
        ),
        OfRoll.NO_MOVE: (
            tr("No move at all"),
            tr("{player} is to roll. What is the chance that no move is possible?"),
        ),
    }


def _of_trial() -> dict[OfTrial, tuple[str, str]]:
    return {
        OfTrial.CHANCE: (
            tr("Chance of the event"),
            tr("What is the chance of the event “{event}”?"),
        ),
        OfTrial.COMPLEMENT: (
            tr("Chance of the complement"),
            tr("What is the chance that the event “{event}” does not happen?"),
        ),
        OfTrial.OUTCOMES: (
            tr("Number of outcomes"),
            tr("How many different outcomes does this trial have?"),
        ),
        OfTrial.LIKELIEST: (
            tr("The most likely result"),
            tr("{measure}: which result is the most likely?"),
        ),
        OfTrial.FREQUENCY: (
            tr("Relative frequency"),
            tr("What is the relative frequency of the event “{event}” so far?"),
        ),
        OfTrial.EXPECTED_COUNT: (
            tr("Expected number of times"),
            tr("In {trials}, how often would you expect the event “{event}”?"),
        ),
        OfTrial.EXPECTED: (tr("Expected value"), tr("{measure}: what is the expected value?")),
        OfTrial.IS_FAIR: (tr("Is the game fair?"), tr("{terms} Is this game fair?")),
        OfTrial.ARE_INDEPENDENT: (
            tr("Are the events independent?"),
            tr("Are “{first}” and “{second}” independent?"),
        ),
        OfTrial.SECOND_TRY: (
            tr("First success on the second try"),
            tr("What is the chance that the event “{event}” first happens on the second try?"),
        ),
        OfTrial.EVEN_WAIT: (
            tr("Tries to pass an even chance"),
            tr("How many tries does it take until the event “{event}” is more likely than not?"),
        ),
        OfTrial.MEAN_WAIT: (
            tr("Mean wait"),
            tr("How many tries does the wait for the event “{event}” take on average?"),
        ),
    }
