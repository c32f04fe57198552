"""This base class shows a trial of the lab."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from igroteka.models import deal
from igroteka.models.lab.analysis import Analysis
from igroteka.models.lab.apparatus import Apparatus
from igroteka.models.lab.inquiry import Bet, Prizes
from igroteka.models.lab.run import Run
from igroteka.models.lab.sample_space import SampleSpace
from igroteka.models.lessons.answer import Answer, PlainNumber
from igroteka.models.lessons.lesson import LONGEST_QUESTION
from igroteka.models.lessons.questions.base import QuestionKind, TrialQuestion
from igroteka.models.lessons.settings import LabTrial
from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.devices import draw_trial, view_of_device
from igroteka.views.classroom.exhibits.lines import Calculated, Captioned, SideBySide, WorkingLines
from igroteka.views.classroom.lab import results
from igroteka.views.classroom.lab import wording as lab_wording
from igroteka.views.classroom.lab.explanations.chance import ChanceExhibit
from igroteka.views.classroom.lab.explanations.space import SpaceExhibit
from igroteka.views.classroom.lab.explanations.tree import TreeExhibit
from igroteka.views.classroom.lab.notes import givens as told_of
from igroteka.views.classroom.lab.runs import Runs
from igroteka.views.classroom.lab.task import TaskExhibit
from igroteka.views.classroom.problem_view import view_of_problem
from igroteka.views.classroom.questions import key_lines
from igroteka.views.classroom.questions.base import QuestionView
from igroteka.views.classroom.questions.sheet_needs import SideFigure, WorkSpace
from igroteka.views.drawing import formula
from igroteka.views.drawing.exhibit import Exhibit
from igroteka.views.drawing.inks import PAPER, Inks
from igroteka.views.widgets.illustration import Drawing
from igroteka.views.wording.text import number, one_line, signed, tr

_MOST_PRIZES = 36
_LONGEST_AXIS = 8


class TrialView(QuestionView[LabTrial]):
    kind: ClassVar[type[QuestionKind]] = TrialQuestion
    keeps_the_devices: ClassVar[bool] = False
    """The working is narrow, so the trial's devices stay beside it."""
    is_worked_on_a_tree: ClassVar[bool] = False
    """Pupils draw a tree if the trial has several stages and the sheet has no grid for it."""
    asks_the_opposite: ClassVar[bool] = False
    """The key takes the event's chance from 1, so it must not find that by the same step."""
    states_the_condition: ClassVar[bool] = False
    """A condition needs a sentence of its own, as the wording does not name the {event}."""

    def explain(self, runs: Runs, answer: Answer) -> Exhibit:
        """Show how the answer is found. By default, count the outcomes on a grid or a tree."""
        analysis = runs.current.analysis
        if problem := analysis.inquiry.problem:
            return view_of_problem(problem).explanations(analysis)[0].exhibit()
        is_flat = analysis.trial.stages == 1 or are_two_dice(analysis)
        if analysis.space and (is_flat or not analysis.tree):
            return SpaceExhibit(analysis)
        return TreeExhibit(analysis) if analysis.tree else ChanceExhibit(analysis)

    def show_run(self, runs: Runs) -> Exhibit:
        """Show the trials that have been made, while the question is still open."""
        return results.counts_chart(runs)

    def question(self) -> str:
        words, condition = super().question(), self.setting.inquiry.condition
        known = tr("We know that {condition}.")
        return self.filled(f"{known} {words}" if condition and self.states_the_condition else words)

    def filled(self, words: str) -> str:
        """Put the trial's names into the {fields} of a question."""
        inquiry = self.setting.inquiry
        filled = words.format(
            condition=lab_wording.second_name(inquiry),
            event=lab_wording.event_with_condition(inquiry),
            first=lab_wording.first_name(inquiry),
            second=lab_wording.second_name(inquiry),
            measure=lab_wording.sentence(lab_wording.heading(inquiry)),
            trials=lab_wording.trials(self.setting.trials),
            terms=self._terms,
        )
        return one_line(filled, LONGEST_QUESTION)

    @property
    def _terms(self) -> str:
        return lab_wording.question(self.setting.inquiry).removesuffix(".") + "."

    def fresh_question(self, solved: Solved) -> str:
        """Leave out the stake of a game for prizes, as the givens list what each result gains."""
        has_prizes = isinstance(self.setting.inquiry.payoff, Prizes)
        return self.question().removeprefix(self._terms if has_prizes else "").strip()

    def full_question(self) -> str:
        return f"{lab_wording.title(self.setting.inquiry)}. {self.question()}"

    def setting_name(self) -> str:
        return tr("A trial of the lab")

    def gallery_label(self, board: deal.Board) -> str:
        return tr("Choose…")

    def thumbnail(self) -> Drawing:
        return lambda painter, rect: draw_trial(painter, rect, self.setting.inquiry.apparatus)

    def why_no_answer(self, solved: Solved) -> str:
        if solved.subject is not None:
            return tr("The event is impossible, or too rare to wait for.")
        if self.kind.depends_on_the_class:
            return tr("It comes from the trials that the class runs.")
        return tr("The mystery die is loaded differently for each class.")

    def givens(self, solved: Solved, names: tuple[str, ...], runs: Runs | None) -> Exhibit | None:
        if runs is None:
            return None
        if runs.current.trials > 1:
            return self.show_run(runs)
        return self._beside_the_devices(solved, runs, None)

    def working(self, solved: Solved, names: tuple[str, ...], runs: Runs | None) -> Exhibit:
        assert runs is not None and solved.answer is not None
        working = self.explain(runs, solved.answer)
        return (
            self._beside_the_devices(solved, runs, working) if self.keeps_the_devices else working
        )

    def _beside_the_devices(self, solved: Solved, runs: Runs, working: Exhibit | None) -> Exhibit:
        """Show the devices. A fresh question does not name them, so a caption does."""
        inquiry = self.setting.inquiry
        is_told = solved.is_fresh and not inquiry.problem
        shown = ApparatusExhibit(inquiry.apparatus) if is_told else _devices(runs)
        shown = SideBySide(shown, working) if self.keeps_the_devices else shown
        return Captioned(shown, self._told(solved, is_drawn=False)) if is_told else shown

    def printed_instructions(self, solved: Solved) -> tuple[str, ...]:
        signs = tr("In a game, + marks what the player wins, and − what the player loses.")
        return (signs,) if self.setting.inquiry.payoff else ()

    def printed_picture(self) -> SideFigure | None:
        first, *others = (view_of_device(each, PAPER) for each in self.setting.inquiry.apparatus)
        return SideFigure(290, first.draw) if first.is_drawn_on_sheet and not others else None

    def printed_givens(self, solved: Solved) -> str:
        return self._told(solved, is_drawn=self.printed_picture() is not None)

    def _told(self, solved: Solved, *, is_drawn: bool) -> str:
        if task := lab_wording.task(self.setting.inquiry):
            return f"{task} {self._printed_terms(solved)}".strip()
        apparatus = self.setting.inquiry.apparatus
        name = tr("The trial: {apparatus}.").format(apparatus=lab_wording.all_apparatus(apparatus))
        told = (view_of_device(each).sheet_text(is_drawn=is_drawn) for each in apparatus)
        return " ".join(filter(None, (name, *told, self._printed_terms(solved))))

    def _printed_terms(self, solved: Solved) -> str:
        inquiry, run = self.setting.inquiry, solved.subject
        if not isinstance(run, Run):
            return tr("Answer for the trials that the class has run.")
        if solved.is_fresh and run.trials:
            return _counts(run)
        if isinstance(inquiry.payoff, Bet):
            is_in_the_question = solved.is_fresh and self._terms in solved.step.question
            return "" if is_in_the_question else lab_wording.question(inquiry)
        if not inquiry.payoff or len(run.analysis.amounts) > _MOST_PRIZES:
            return ""
        gains = "; ".join(
            f"{lab_wording.value_name(value)}: {signed(amount)}"
            for value, amount in run.analysis.amounts.items()
        )
        return tr("What the player gains: {gains}.").format(gains=gains)

    def printed_working(self, solved: Solved) -> str:
        """By default, find the chance of the trial's event."""
        analysis = analysis_of(solved)
        if problem := analysis.inquiry.problem:
            exhibit = view_of_problem(problem).explanations(analysis)[0].exhibit()
            if isinstance(exhibit, Calculated):
                return exhibit.calculation()
            return " ".join(f"{each.removesuffix('.')}." for each in exhibit.sentences())
        has_paths = analysis.trial.stages > 1 and not printed_grid(solved)
        return key_lines.event_chance(
            analysis, along_paths=has_paths, may_count_the_rest=not self.asks_the_opposite
        )

    def named_chance(self, solved: Solved) -> str:
        """Name the trial's event and find its chance, where that is a step toward the answer."""
        event = lab_wording.sentence(lab_wording.event_with_condition(self.setting.inquiry))
        return f"{event.removesuffix('.')}. {TrialView.printed_working(self, solved)}"

    def printed_tree(self, solved: Solved) -> SideFigure | None:
        if not self.is_worked_on_a_tree or self.work_space(solved) is not WorkSpace.TREE:
            return None
        tree = TreeExhibit(analysis_of(solved)).printed()
        return SideFigure(*tree) if tree else None

    def work_space(self, solved: Solved) -> WorkSpace:
        run = solved.subject
        if not self.is_worked_on_a_tree or not isinstance(run, Run) or printed_grid(solved):
            return WorkSpace.BOX
        has_tree = run.analysis.tree is not None and run.analysis.trial.stages > 1
        return WorkSpace.TREE if has_tree else WorkSpace.BOX


def analysis_of(solved: Solved) -> Analysis:
    assert isinstance(solved.subject, Run)
    return solved.subject.analysis


def _counts(run: Run) -> str:
    """Tell how often each value came in a made-up run, or else how often the event happened."""
    if not run.counts:
        words = tr("The event: {hits} of {trials}") + "."
        return words.format(hits=number(run.frequency.above), trials=lab_wording.trials(run.trials))
    counts = (
        key_lines.times(lab_wording.value_name(value), count)
        for value in run.analysis.ways
        if (count := run.counts.get(value, 0))
    )
    words = tr("It was repeated {count} times. {measure}: {counts}.")
    measure = lab_wording.heading(run.analysis.inquiry)
    return words.format(count=number(run.trials), measure=measure, counts="; ".join(counts))


def _devices(runs: Runs) -> Exhibit:
    analysis = runs.current.analysis
    if lab_wording.task(analysis.inquiry):
        return TaskExhibit(analysis.inquiry, asks=False)
    things, told = ApparatusExhibit(analysis.inquiry.apparatus), told_of(analysis)
    return Captioned(things, " ".join(told)) if told else things


def are_two_dice(analysis: Analysis) -> bool:
    stages = analysis.inquiry.stages
    return len(stages) == 2 and all(each.has_faces for each in stages)


def printed_grid(solved: Solved) -> SampleSpace | None:
    """Return the outcomes for the sheet's grid, which only two small, fair dice get."""
    if not isinstance(solved.subject, Run) or not (space := solved.subject.analysis.space):
        return None
    is_small = max(map(len, space.axes)) <= _LONGEST_AXIS
    return space if are_two_dice(solved.subject.analysis) and is_small and space.is_even else None


def number_result(answer: Answer) -> formula.Formula:
    """Return the sign and the number that end the calculation of an answer."""
    assert isinstance(answer.right, PlainNumber)
    return formula.comes_to(answer.right.value)


class CalculationView(TrialView):
    """The answer is worked out from the event's chance in a few lines. The key prints the last."""

    def explain(self, runs: Runs, answer: Answer) -> WorkingLines:
        raise NotImplementedError

    def printed_working(self, solved: Solved) -> str:
        assert isinstance(solved.subject, Run) and solved.answer is not None
        last = self.explain(Runs(solved.subject), solved.answer).calculation()
        return key_lines.lines(self.named_chance(solved), last)


@dataclass(frozen=True)
class ApparatusExhibit:
    apparatus: tuple[Apparatus, ...]

    def sentences(self) -> Sequence[str]:
        shown = (each for each in self.apparatus if not each.is_secret)
        return [
            lab_wording.all_apparatus(self.apparatus),
            *(view_of_device(each).contents() for each in shown),
        ]

    def draw(self, painter: QPainter, rect: QRectF, inks: Inks) -> None:
        draw_trial(painter, rect, self.apparatus)
