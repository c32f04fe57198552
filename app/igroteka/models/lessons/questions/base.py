"""The base classes of the kinds of question. There is one for each type of setting."""

from random import Random
from typing import Any, ClassVar, Self

from igroteka.models import deal, ludo
from igroteka.models.lab.inquiry import Inquiry
from igroteka.models.lab.run import Run
from igroteka.models.lessons.answer import Answer, Probability, Word
from igroteka.models.lessons.fresh import briefcases, positions, trials


class QuestionKind:
    """A subclass that sets a `key` is registered in the `kinds` of its base class.

    The base classes themselves stand for a question to talk about, which has no key and no answer.
    """

    key: ClassVar[str | None] = None
    """Files store this as a setting's `ask`."""
    kinds: ClassVar[dict[str | None, Self]]
    """This holds one instance of each kind that belongs to the same setting, by key."""
    is_slow: ClassVar[bool] = False
    """The answer takes too long to be worked out for many example games."""
    depends_on_the_class: ClassVar[bool] = False
    """The answer depends on the game that the class plays, or on the trials that it makes."""
    needs_trials: ClassVar[bool] = False
    """The step must give a number of trials."""
    can_be_tried: ClassVar[bool] = False
    """Making trials helps with the question, so the class is offered that."""
    verdicts: ClassVar[tuple[Word, ...]] = ()
    """If the answer is a word, each of these is the answer of fresh questions equally often."""
    has_one_answer: ClassVar[bool] = False
    """Fresh numbers never change the answer, so a sheet should ask it only once."""

    def __init_subclass__(cls) -> None:
        if QuestionKind in cls.__bases__:
            cls.kinds = {}
        elif "key" not in vars(cls):
            return
        kinds: dict[str | None, Any] = cls.kinds
        if cls.key in kinds:
            raise TypeError(f"two kinds of question have the key {cls.key!r}")
        kinds[cls.key] = cls()

    def is_the_same_in_every_game(self, board: deal.Board) -> bool:
        """Return whether no shuffle of the board could change the answer."""
        return False

    def is_sensible(self, answer: Answer, level: int) -> bool:
        """Return whether fresh numbers with this answer are kept. Otherwise `draw` is asked again.

        By default a chance is neither 0 nor 1, and the usual mistake gives a wrong answer.
        """
        if isinstance(answer.right, Probability) and answer.right.value in (0, 1):
            return False
        return answer.usual is not None


class RoundQuestion(QuestionKind):
    """Such a question asks about the closed briefcases, before the game or at an offer."""

    depends_on_the_class = True
    needs_an_offer: ClassVar[bool] = False

    def answer(self, game: deal.Game) -> Answer | None:
        """Return the answer with its wrong choices, or None if this position has none."""
        return None

    def draw(self, level: int, rng: Random) -> deal.Game:
        """Return a position with fresh numbers, at a level from 1 to 3."""
        return briefcases.position(briefcases.amounts(level, rng), level, rng)


class EndingQuestion(QuestionKind):
    """Such a question asks about a finished briefcase game in which an offer was made."""

    depends_on_the_class = True

    def answer(self, game: deal.Game) -> Answer | None:
        """Return the answer with its wrong choices, or None if this game has none."""
        return None

    def draw(self, level: int, rng: Random) -> deal.Game:
        """Return a finished game with fresh numbers, at a level from 1 to 3."""
        return briefcases.ending(level, rng)


class RollQuestion(QuestionKind):
    """Such a question asks about the next roll in a position of Ludo."""

    def answer(self, game: ludo.Game) -> Answer | None:
        return None

    def draw(self, level: int, rng: Random) -> positions.Position:
        """Return a fresh position, at a level from 1 to 3."""
        return positions.chase(level, rng)


class TrialQuestion(QuestionKind):
    """Such a question asks about a trial of the lab."""

    makes_trials: ClassVar[bool] = True
    """The step's trials are made when the step begins."""
    can_be_tried = True
    is_about_the_event: ClassVar[bool] = True
    """The trial's event matters. Otherwise, highlighting it would point at a wrong answer."""

    def suits(self, inquiry: Inquiry) -> bool:
        """Return whether the trial has all that this question needs."""
        return not (self.key and inquiry.problem and inquiry.problem.has_own_questions)

    def answer(self, run: Run, trials: int) -> Answer | None:
        """Return the answer, or None if there is none. `trials` is the step's own number."""
        return None

    def draw(self, like: Inquiry, level: int, rng: Random) -> Inquiry:
        """Return a trial with the same idea and fresh numbers, at a level from 1 to 3."""
        return trials.like(like.apparatus[0], like, level, rng)

    def draw_run(self, inquiry: Inquiry, level: int, rng: Random) -> tuple[Run, int]:
        """Return the run of a fresh trial, and the step's number of trials. Most have none."""
        return Run(trials.analysed(inquiry)), 0


class WrittenQuestion(QuestionKind):
    """A teacher has written it, in any subject, together with its answer."""

    choice_counts: ClassVar[range] = range(1)
    """A finished question has one of these numbers of choices."""
    has_one_right_choice: ClassVar[bool] = False
    has_written_answer: ClassVar[bool] = False
    shuffles_choices: ClassVar[bool] = False
    usual_seconds: ClassVar[int] = 60

    def accepts(self, answer: str) -> bool:
        """Return whether that text, which is not blank, can be the written answer."""
        return True
