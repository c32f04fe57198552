"""Ask a class fresh questions like the one of its step. Nothing of them is kept in the sitting."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject

from igroteka.controllers.classroom import menus
from igroteka.controllers.classroom.blackboard_page import BlackboardPage, Slide
from igroteka.controllers.classroom.lessons.class_tools import ClassTools, with_row
from igroteka.controllers.classroom.lessons.progress import SittingProgress
from igroteka.controllers.classroom.lessons.step_slide import StepPhase, step_slide
from igroteka.controllers.classroom.lessons.vote_counter import Ballot, VoteCounter
from igroteka.controllers.common.page import Viewers
from igroteka.desktop.job import Job
from igroteka.models.lab.run import Run
from igroteka.models.lessons import practice
from igroteka.models.lessons.lesson import Step
from igroteka.models.lessons.questions.base import TrialQuestion
from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.lab.choice_row import ChoiceRowState
from igroteka.views.classroom.lab.runs import Runs
from igroteka.views.classroom.lessons import notes, wording
from igroteka.views.classroom.questions import worded
from igroteka.views.scene.prompt import Option
from igroteka.views.widgets.notes_view import Note
from igroteka.views.wording.text import tr

_REMEMBERED = 4
"""A fresh question repeats none of this many before it."""


class Practising(QObject):
    """While a question is `shown`, it covers the step, which stays just as the class left it."""

    def __init__(self, page: BlackboardPage, progress: SittingProgress, tools: ClassTools) -> None:
        super().__init__(progress)
        self._page, self._progress, self._tools = page, progress, tools
        self.job = Job(self)
        self.shown: Solved | None = None
        self._asked: list[Solved] = []
        self._level, self._phase, self._ballot = practice.LEVELS[0], StepPhase.QUESTION, Ballot()

    def buttons(self) -> list[Option]:
        """Return the button that asks a fresh question, if the class's step has one."""
        return self._button(tr("Another like this"), self._level)

    def stop(self) -> None:
        self.job.cancel()
        self.shown = None

    def slide(self) -> Slide:
        assert self.shown and self.shown.answer
        solved, answer, tools = worded(self.shown), self.shown.answer, self._tools
        is_answered = self._phase is StepPhase.ANSWER
        runs, kind = None, solved.step.setting.kind
        if isinstance(solved.subject, Run) and isinstance(kind, TrialQuestion):
            runs = Runs(solved.subject, shows_event=kind.is_about_the_event, counts_hits=False)
        where = tr("Practice · Level {level}").format(level=solved.level)
        slide = step_slide(solved, (), runs, where, is_answered=is_answered)
        texts = tuple(map(wording.choice_text, answer.choices))
        right = answer.choices.index(answer.right)
        counting = VoteCounter(tools, self._progress, texts, right, self._ballot)
        choices = ChoiceRowState(
            texts, are_shown=self._phase is not StepPhase.QUESTION, hands=counting.hands
        )
        back = menus.button(tr("Back"), partial(self._show, StepPhase.QUESTION))
        reveal = menus.button(tr("Answer"), partial(self._show, StepPhase.ANSWER))
        leave = menus.button(tr("Back to the lesson"), self._leave)
        if is_answered:
            choices = choices._replace(right=right)
            slide = with_row(slide, (back, *self._levels(), *self.buttons(), leave), leave)
        elif self._phase is StepPhase.VOTE:
            slide = with_row(slide, (back, *tools.buttons(), counting.button(), reveal), reveal)
            slide = slide._replace(prompt=counting.taking_keys(slide.prompt))
        else:
            vote = menus.button(tr("Vote"), partial(self._show, StepPhase.VOTE))
            slide = with_row(slide, (leave, *self._levels(), *tools.buttons(), reveal, vote), vote)
        note = Note(tr("Note"), tr("This question does not count for points or marks."))
        is_private = self._page.viewers is Viewers.CLASS_ON_OWN_SCREEN
        told_of = notes.for_the_teacher(
            solved.step, solved, is_private=is_private, is_answered=is_answered
        )
        slide = slide._replace(
            board=slide.board._replace(choices=choices),
            notes=[*(each for each in told_of if each.text), note],
        )
        return tools.applied_to(slide)

    def _levels(self) -> list[Option]:
        easier = self._button(tr("Easier"), self._level - 1)
        return [*easier, *self._button(tr("Harder"), self._level + 1)]

    def _button(self, label: str, level: int) -> list[Option]:
        sitting = self._progress.sitting
        like = practice.nearest(sitting.lesson, sitting.step) if self._progress.step else None
        if like is None or level not in practice.LEVELS:
            return []
        return [menus.button(label, partial(self._ask, like, level))]

    def _ask(self, like: Step, level: int) -> None:
        chance = self._page.services.new_chance()
        draw = partial(practice.fresh, like, level, chance, self._asked[-_REMEMBERED:])
        self.job.run(draw, partial(self._take, chance.seed))

    def _take(self, turn: int, solved: Solved) -> None:
        if solved.answer:
            self.shown = replace(solved, answer=solved.answer.turned(turn))
            self._asked.append(solved)
            self._level, self._ballot = solved.level, Ballot()
        self._tools.countdown.stop()
        self._show(StepPhase.QUESTION)

    def _show(self, phase: StepPhase) -> None:
        self._phase = phase
        self._tools.put_away()
        if phase is StepPhase.ANSWER:
            self._tools.countdown.stop()
        self._page.refresh()

    def _leave(self) -> None:
        self.stop()
        self._tools.countdown.stop()
        self._show(StepPhase.QUESTION)
