"""This base class shows a trial of the lab."""

from typing import ClassVar

from igroteka.models.lab.analysis import Analysis
from igroteka.models.lab.inquiry import Bet
from igroteka.models.lab.run import Run
from igroteka.models.lab.sample_space import SampleSpace
from igroteka.models.lessons.answer import Answer, Number
from igroteka.models.lessons.lesson import LONGEST_QUESTION
from igroteka.models.lessons.questions.base import QuestionKind, TrialQuestion
from igroteka.models.lessons.settings import LabTrial
from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.devices import draw_trial
from igroteka.views.classroom.exhibits.apparatus import ApparatusExhibit
from igroteka.views.classroom.exhibits.lines import Captioned
from igroteka.views.classroom.lab import results
from igroteka.views.classroom.lab import wording as lab_wording
from igroteka.views.classroom.lab.explanations.chance import ChanceExhibit
from igroteka.views.classroom.lab.explanations.space import SpaceExhibit
from igroteka.views.classroom.lab.explanations.tree import TreeExhibit
from igroteka.views.classroom.lab.givens import givens as told_of
from igroteka.views.classroom.lab.runs import Runs
from igroteka.views.classroom.questions.base import QuestionView
from igroteka.views.classroom.questions.sheet_needs import WorkSpace
from igroteka.views.drawing import formula
from igroteka.views.drawing.exhibit import Exhibit
from igroteka.views.widgets.illustration import Drawing
from igroteka.views.wording.text import figure, one_line, tr

_MOST_PRIZES = 36
_LONGEST_AXIS = 8


class TrialView(QuestionView[LabTrial]):
    kind: ClassVar[type[QuestionKind]] = TrialQuestion
    # A trial is told in words, which need the room.
    has_picture_in_editor = False
    is_worked_on_a_tree: ClassVar[bool] = False
    """Pupils draw a tree if the trial has several stages and the sheet has no grid for it."""

    def explain(self, runs: Runs, answer: Answer) -> Exhibit:
        """Show how the answer is found. By default, count the outcomes on a grid or a tree."""
        analysis = runs.current.analysis
        is_flat = analysis.trial.stages == 1 or are_two_dice(analysis)
        if analysis.space and (is_flat or not analysis.tree):
            return SpaceExhibit(analysis)
        return TreeExhibit(analysis) if analysis.tree else ChanceExhibit(analysis)

    def show_run(self, runs: Runs) -> Exhibit:
        """Show the trials that have been made, while the question is still open."""
        return results.CountsExhibit(runs)

    def states_the_condition(self) -> bool:
        """Return whether the condition needs a sentence of its own, as {event} is not named."""
        return False

    def question(self) -> str:
        inquiry = self.setting.inquiry
        filled = self.words()[1].format(
            event=lab_wording.event_with_condition(inquiry),
            first=lab_wording.event_name(inquiry.event),
            second=lab_wording.event_name(inquiry.second or inquiry.event),
            measure=lab_wording.sentence(lab_wording.measure_name(inquiry.event.measure)),
            trials=lab_wording.trials(self.setting.trials),
            terms=lab_wording.question(inquiry).removesuffix(".") + ".",
        )
        if inquiry.condition and self.states_the_condition():
            given = tr("We know that {condition}.")
            filled = f"{given.format(condition=lab_wording.event_name(inquiry.condition))} {filled}"
        return one_line(filled, LONGEST_QUESTION)

    def full_question(self) -> str:
        return f"{lab_wording.title(self.setting.inquiry)}. {self.question()}"

    def setting_name(self) -> str:
        return tr("A trial of the lab")

    def thumbnail(self) -> Drawing:
        return lambda painter, rect: draw_trial(painter, rect, self.setting.inquiry.apparatus)

    def why_no_answer(self, solved: Solved) -> str:
        if solved.subject is not None:
            return tr("The event is impossible, or too rare to wait for.")
        if self.kind.depends_on_the_class:
            return tr("It comes from the trials that the class makes.")
        return tr("The secret die is loaded anew for each class.")

    def givens(self, solved: Solved, names: tuple[str, ...], runs: Runs | None) -> Exhibit | None:
        if runs is None:
            return None
        if runs.current.trials > 1:
            return self.show_run(runs)
        analysis = runs.current.analysis
        things, told = ApparatusExhibit(analysis.inquiry.apparatus), told_of(analysis)
        return Captioned(things, " ".join(told)) if told else things

    def working(self, solved: Solved, names: tuple[str, ...], runs: Runs | None) -> Exhibit:
        assert runs is not None and solved.answer is not None
        return self.explain(runs, solved.answer)

    def printed_givens(self, solved: Solved) -> str:
        inquiry, run = self.setting.inquiry, solved.subject
        if not isinstance(run, Run):
            return tr("Answer for the trials that the class has made.")
        if isinstance(inquiry.payoff, Bet):
            return lab_wording.question(inquiry)
        if not inquiry.payoff or len(run.analysis.amounts) > _MOST_PRIZES:
            return ""
        gains = "; ".join(
            f"{lab_wording.value_name(value)}: {lab_wording.signed(amount)}"
            for value, amount in run.analysis.amounts.items()
        )
        return tr("What the player gains: {gains}.").format(gains=gains)

    def work_space(self, solved: Solved) -> WorkSpace:
        run = solved.subject
        if self.is_worked_on_a_tree and isinstance(run, Run) and not printed_grid(solved):
            has_tree = run.analysis.tree is not None and run.analysis.trial.stages > 1
            return WorkSpace.TREE if has_tree else WorkSpace.LINES
        return WorkSpace.LINES


def are_two_dice(analysis: Analysis) -> bool:
    stages = analysis.inquiry.stages
    return len(stages) == 2 and all(each.has_faces for each in stages)


def printed_grid(solved: Solved) -> SampleSpace | None:
    """Return the outcomes for the sheet's grid, which only two small, fair dice get."""
    if not isinstance(solved.subject, Run) or not (space := solved.subject.analysis.space):
        return None
    is_small = max(map(len, space.axes)) <= _LONGEST_AXIS
    return space if are_two_dice(solved.subject.analysis) and is_small and space.is_even else None


def number_result(answer: Answer) -> tuple[str, str]:
    """Return the sign and the number that end the calculation of an answer."""
    assert isinstance(answer.right, Number)
    return formula.sign_for(answer.right.value, 2), figure(answer.right.value)
