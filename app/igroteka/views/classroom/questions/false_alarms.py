"""These views ask about false alarms on a tree of whole people, which the answer fills in."""

from abc import abstractmethod
from typing import Any, ClassVar

from PySide6.QtCore import QT_TR_NOOP

from igroteka.models.lab.chance_tree import population
from igroteka.models.lab.problems.stages import Stages
from igroteka.models.lessons.questions import false_alarms as kinds
from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.lab import alarm_stories
from igroteka.views.classroom.lab.cards import CardPicture, DevicesPicture
from igroteka.views.classroom.lab.explanations.stage_trees import Shown, StagesTree
from igroteka.views.classroom.lab.runs import Runs
from igroteka.views.classroom.problem_view import view_of_problem
from igroteka.views.classroom.problems.stages import tree_of
from igroteka.views.classroom.questions.base import QuestionView
from igroteka.views.classroom.questions.briefcase_settings import RoundView, game_of
from igroteka.views.classroom.questions.sheet_needs import WorkSpace
from igroteka.views.classroom.questions.trial_setting import TrialView
from igroteka.views.drawing.exhibit import Exhibit
from igroteka.views.widgets.illustration import Drawing
from igroteka.views.wording.text import number, tr


class _OnATree(QuestionView[Any]):
    diagram_width = 1050
    counts_the_given: ClassVar[bool] = False
    """The question asks how many meet the condition, and not for a chance."""

    @abstractmethod
    def problem(self, solved: Solved) -> Stages | None: ...

    def tree(self, solved: Solved, *, is_blank: bool = False) -> StagesTree:
        problem = self.problem(solved)
        assert problem is not None
        counts = self.counts_the_given
        return tree_of(problem, Shown.PEOPLE, is_blank=is_blank, counts_the_given=counts)

    def working(self, solved: Solved, names: tuple[str, ...], runs: Runs | None) -> Exhibit:
        return self.tree(solved)

    def printed_diagram(self, solved: Solved, *, is_filled: bool) -> Drawing | None:
        """Give pupils a tree to fill in while they count. For a chance they draw their own."""
        is_given = (self.counts_the_given and solved.level < 3) or solved.level == 1
        if solved.answer and (is_filled or (is_given and not solved.is_example)):
            return self.tree(solved, is_blank=not is_filled).print
        return None

    def printed_working(self, solved: Solved) -> str:
        return self.tree(solved).calculation()

    def work_space(self, solved: Solved) -> WorkSpace:
        return WorkSpace.TREE


class _ScannerView(_OnATree, RoundView):
    def problem(self, solved: Solved) -> Stages | None:
        return kinds.scanner(game_of(solved))

    def card_picture(self) -> CardPicture:
        return DevicesPicture((Stages.preset(),))

    def why_no_answer(self, solved: Solved) -> str:
        return tr("All the closed briefcases hold the same amount.")

    def givens(self, solved: Solved, names: tuple[str, ...], runs: Runs | None) -> Exhibit:
        if solved.answer:
            return self.tree(solved, is_blank=True)
        return RoundView.givens(self, solved, names, runs)

    def printed_givens(self, solved: Solved) -> str:
        problem, story = self.problem(solved), alarm_stories.story("scanner")
        told = view_of_problem(problem).caption() if problem else ""
        if problem and self.counts_the_given:
            told += " " + story.how_many.format(count=_everybody(problem))
        return f"{super().printed_givens(solved)} {told}"


class ScannerBeepsView(_ScannerView):
    kind = kinds.ScannerBeeps
    counts_the_given = True
    title = QT_TR_NOOP("How often the scanner beeps")
    wording = QT_TR_NOOP(
        "We scan our briefcase for the largest amount in many such games. In how many does it beep?"
    )


class AfterTheBeepView(_ScannerView):
    kind = kinds.AfterTheBeep
    title = QT_TR_NOOP("The chance after a beep")
    wording = QT_TR_NOOP(
        "The scanner beeps at our briefcase. What is the chance that it holds the largest amount?"
    )


class _PeopleView(_OnATree, TrialView):
    def problem(self, solved: Solved | None = None) -> Stages:
        return kinds.stages_of(self.setting.inquiry)

    def givens(self, solved: Solved, names: tuple[str, ...], runs: Runs | None) -> Exhibit:
        if runs and runs.current.trials > 1 and self.kind.can_be_tried:
            return self.show_run(runs)
        return self.tree(solved, is_blank=True)

    def printed_givens(self, solved: Solved) -> str:
        return self.setting.inquiry.words or view_of_problem(self.problem()).caption()


class HowManyAlarmsView(_PeopleView):
    kind = kinds.HowManyAlarms
    counts_the_given = True
    title = QT_TR_NOOP("How many raise the alarm")

    def question(self) -> str:
        problem = self.problem()
        if problem.story and problem.given and problem.given.named == [(1, 0)]:
            return alarm_stories.story(problem.story).how_many.format(count=_everybody(problem))
        words = tr("In how many of {count} cases do you expect that {condition}?")
        return self.filled(words.replace("{count}", _everybody(problem)))


class TurnedRoundView(_PeopleView):
    kind = kinds.TurnedRound
    title = QT_TR_NOOP("The tree reversed")
    wording = QT_TR_NOOP("We know that {condition}. What is the chance that {first}?")


def _everybody(problem: Stages) -> str:
    return number(population(problem).size)
