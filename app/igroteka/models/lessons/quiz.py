"""Check a teacher's own questions, make a quiz of them, and shuffle it."""

import re
from collections.abc import Iterable
from enum import Enum, auto

from igroteka.models import deal
from igroteka.models.chance import SEEDS, Chance
from igroteka.models.lessons.lesson import AGES, LONGEST_OWN_QUESTION, Lesson, Step
from igroteka.models.lessons.settings import OwnQuestion

LONGEST_CHOICE, LONGEST_ANSWER, LONGEST_EXPLANATION = 120, 300, 300
MOST_LINES = 8
"""A text has at most this many lines. With these limits a slide can be read from the back row."""
MINUTES_EACH = 2

_ABOUT_OTHER_CHOICES = re.compile(
    r"\b(above|all of|none of|both|neither|сите|сето|ниед\w+|ниту|двете|двата|двајцата|наведен\w+"
    r"|të gjitha|asnj\w+|të dy\w*|mësipërm\w*)\b|^\W*\w\W+(and|or|и|или|dhe|ose)\W+\w\W*$",
    re.IGNORECASE,
)


class Fault(Enum):
    """This says why a question cannot be asked as it stands."""

    NO_QUESTION = auto()
    QUESTION_TOO_LONG = auto()
    TOO_FEW_CHOICES = auto()
    BLANK_CHOICE = auto()
    CHOICE_TOO_LONG = auto()
    SAME_CHOICE_TWICE = auto()
    NO_RIGHT_CHOICE = auto()
    SEVERAL_RIGHT_CHOICES = auto()
    NO_ANSWER = auto()
    NOT_A_NUMBER = auto()
    ANSWER_TOO_LONG = auto()
    EXPLANATION_TOO_LONG = auto()
    TOO_MANY_LINES = auto()
    FIELD_OF_ANOTHER_KIND = auto()


def fault(question: str, own: OwnQuestion) -> Fault | None:
    """Return the first thing that is wrong with a question, in the order in which it is typed."""
    kind, choices, answer = own.kind, own.choices, own.written_answer
    texts = (question, *choices, answer, own.explanation)
    found = {
        Fault.NO_QUESTION: not question.strip(),
        Fault.QUESTION_TOO_LONG: len(question) > LONGEST_OWN_QUESTION,
        Fault.TOO_FEW_CHOICES: len(choices) < kind.choice_counts[0],
        Fault.BLANK_CHOICE: not all(map(str.strip, choices)),
        Fault.CHOICE_TOO_LONG: any(len(each) > LONGEST_CHOICE for each in choices),
        Fault.SAME_CHOICE_TWICE: len(set(map(str.strip, choices))) < len(choices),
        Fault.NO_RIGHT_CHOICE: choices and not own.right,
        Fault.SEVERAL_RIGHT_CHOICES: kind.has_one_right_choice and len(own.right) > 1,
        Fault.NO_ANSWER: kind.has_written_answer and not answer.strip(),
        Fault.NOT_A_NUMBER: not kind.accepts(answer),
        Fault.ANSWER_TOO_LONG: len(answer) > LONGEST_ANSWER,
        Fault.EXPLANATION_TOO_LONG: len(own.explanation) > LONGEST_EXPLANATION,
        Fault.TOO_MANY_LINES: any(len(text.splitlines()) > MOST_LINES for text in texts),
        Fault.FIELD_OF_ANOTHER_KIND: len(choices) not in kind.choice_counts
        or (answer and not kind.has_written_answer),
    }
    return next((each for each, is_so in found.items() if is_so), None)


def step(question: str, own: OwnQuestion) -> Step:
    return Step(own, question, minutes=MINUTES_EACH)


def new_quiz(key: str, title: str, steps: Iterable[Step]) -> Lesson:
    """Return a lesson of those questions. Its ages, board and banker are never used."""
    return Lesson(
        key, title, "", (AGES[0], AGES[-1]), deal.BOARDS["short"], "standard", tuple(steps)
    )


def shuffled(quiz: Lesson, chance: Chance, *, questions: bool, choices: bool) -> Lesson:
    """Return the quiz with its questions, their choices, or both in another order."""
    steps = quiz.steps
    if choices:
        steps = tuple(
            _with_shuffled_choices(each, Chance(chance.below(SEEDS, "choices", at)))
            for at, each in enumerate(steps)
        )
    return quiz.changed(steps=chance.shuffled(steps) if questions else steps)


def _with_shuffled_choices(asked: Step, chance: Chance) -> Step:
    """Shuffle the choices, unless one of them means the others, as "all of the above" does."""
    own = asked.own
    if not (own and own.kind.shuffles_choices):
        return asked
    if any(map(_ABOUT_OTHER_CHOICES.search, own.choices)):
        return asked
    order = chance.shuffled(range(len(own.choices)))
    right = tuple(now for now, was in enumerate(order) if was in own.right)
    moved = own.changed(choices=tuple(own.choices[was] for was in order), right=right)
    return asked.changed(setting=moved)
