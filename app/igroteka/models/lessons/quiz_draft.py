"""A draft holds own questions as they stand in an editor, unfinished or not."""

from typing import Annotated, Any

import msgspec

from igroteka.models.lessons import quiz
from igroteka.models.lessons.lesson import MOST_STEPS, Minutes, Step
from igroteka.models.lessons.questions.base import WrittenQuestion
from igroteka.models.lessons.questions.written import MOST_CHOICES, MultipleChoice, TrueOrFalse
from igroteka.models.lessons.settings import MOST_SECONDS, OwnQuestion


class Choices(msgspec.Struct, frozen=True):
    texts: Annotated[tuple[str, ...], msgspec.Meta(max_length=MOST_CHOICES)] = ()
    right: tuple[int, ...] = ()

    @property
    def filled(self) -> tuple[str, ...]:
        """Return the texts without the blank ones at the end."""
        count = max((at for at, text in enumerate(self.texts, 1) if text), default=0)
        return self.texts[:count]


class QuestionDraft(msgspec.Struct, frozen=True, omit_defaults=True):
    """A question's draft keeps what was typed for every kind, so a change of kind loses nothing."""

    text: str = ""
    ask: str | None = MultipleChoice.key
    own_choices: Choices = Choices()
    truth_choices: Choices = Choices()
    """These are the words for true and for false, and which of them holds."""
    written_answer: str = ""
    explanation: str = ""
    picture: str = ""
    seconds: Annotated[int, msgspec.Meta(ge=0, le=MOST_SECONDS)] | None = None
    note: str = ""
    mistake: str = ""
    minutes: Minutes = quiz.MINUTES_EACH

    def __post_init__(self) -> None:
        if self.ask not in WrittenQuestion.kinds:
            raise ValueError(f"no kind of question is called {self.ask!r}")

    @classmethod
    def of(cls, step: Step) -> "QuestionDraft":
        own = step.own
        assert own is not None
        return cls(
            step.question,
            own.ask,
            written_answer=own.written_answer,
            explanation=own.explanation,
            picture=own.picture,
            seconds=own.seconds,
            note=step.note,
            mistake=step.mistake,
            minutes=step.minutes,
        ).with_choices(Choices(own.choices, own.right))

    def changed(self, **fields: Any) -> "QuestionDraft":
        return msgspec.structs.replace(self, **fields)

    @property
    def kind(self) -> WrittenQuestion:
        return WrittenQuestion.kinds[self.ask]

    @property
    def choices(self) -> Choices:
        """Return the choices that belong to its present kind."""
        if self.ask == TrueOrFalse.key:
            return self.truth_choices
        return self.own_choices if self.ask == MultipleChoice.key else Choices()

    def with_choices(self, choices: Choices) -> "QuestionDraft":
        field = "truth_choices" if self.ask == TrueOrFalse.key else "own_choices"
        return self.changed(**{field: choices})

    def with_choice(self, at: int, text: str) -> "QuestionDraft":
        texts = [*self.choices.texts, *[""] * MOST_CHOICES][:MOST_CHOICES]
        texts[at] = text
        return self.with_choices(Choices(Choices(tuple(texts)).filled, self.choices.right))

    def toggled(self, at: int) -> "QuestionDraft":
        """Return it with that choice marked right, or no longer so."""
        right = set(self.choices.right) ^ {at}
        if self.kind.has_one_right_choice:
            right &= {at}
        return self.with_choices(Choices(self.choices.texts, tuple(sorted(right))))

    def of_kind(self, ask: str | None, truth_words: tuple[str, str]) -> "QuestionDraft":
        """Return it as that kind. A true-or-false question without choices gets those words."""
        draft = self.changed(ask=ask)
        if ask == TrueOrFalse.key and not draft.choices.filled:
            return draft.with_choices(Choices(truth_words))
        return draft

    def next_one(self) -> "QuestionDraft":
        """Return a blank question of the same kind."""
        return QuestionDraft(ask=self.ask, truth_choices=Choices(self.truth_choices.texts))

    @property
    def is_blank(self) -> bool:
        typed = (self.text, self.written_answer, self.explanation, self.picture)
        return not any((*typed, *self.own_choices.texts))

    @property
    def own(self) -> OwnQuestion:
        """Return the setting, with only what belongs to the present kind."""
        texts = self.choices.filled
        right = tuple(at for at in range(len(texts)) if at in self.choices.right)
        answer = self.written_answer if self.kind.has_written_answer else ""
        return OwnQuestion(
            self.ask, texts, right, answer, self.explanation, self.picture, self.seconds
        )

    @property
    def step(self) -> Step:
        return Step(self.own, self.text, self.note, self.mistake, self.minutes)

    @property
    def fault(self) -> quiz.Fault | None:
        return quiz.fault(self.text, self.own)


class QuizDraft(msgspec.Struct, frozen=True):
    title: str
    questions: Annotated[tuple[QuestionDraft, ...], msgspec.Meta(max_length=MOST_STEPS)]
