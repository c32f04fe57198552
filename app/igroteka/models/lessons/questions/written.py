"""These are the kinds of question that a teacher writes."""

import re

from igroteka.models.lessons.questions.base import WrittenQuestion

MOST_CHOICES = 6


class MultipleChoice(WrittenQuestion):
    """One of its choices is right, or several are."""

    key = "choice"
    choice_counts = range(2, MOST_CHOICES + 1)
    shuffles_choices = True
    usual_seconds = 30


class TrueOrFalse(WrittenQuestion):
    """Its two choices are the words for true and for false, in the language of the question."""

    key = "true_or_false"
    choice_counts = range(2, 3)
    has_one_right_choice = True
    usual_seconds = 20


class NumberQuestion(WrittenQuestion):
    """Its answer stays as it was typed, so it may be a fraction or a root, or have a unit."""

    key = "number"
    has_written_answer = True

    def accepts(self, answer: str) -> bool:
        return any(map(str.isnumeric, answer)) or bool(re.search("[π∞]", answer))


class OpenQuestion(WrittenQuestion):
    """The teacher judges what the class says against a model answer."""

    key = "open"
    has_written_answer = True
