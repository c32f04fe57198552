"""These views show what a trial gives in the long run."""

from igroteka.models.lab.run import Run
from igroteka.models.lessons.answer import Answer
from igroteka.models.lessons.questions import trial_expectation as kinds
from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.lab.explanations.expected import ExpectedExhibit, TermsExhibit
from igroteka.views.classroom.lab.runs import Runs
from igroteka.views.classroom.questions.trial_setting import TrialView
from igroteka.views.drawing.exhibit import Exhibit
from igroteka.views.wording.text import tr


class _ExpectationView(TrialView):
    def explain(self, runs: Runs, answer: Answer) -> Exhibit:
        return ExpectedExhibit(runs.current.analysis)

    def printed_working(self, solved: Solved) -> str:
        assert isinstance(solved.subject, Run)
        return TermsExhibit(solved.subject.analysis.terms).calculation()


class ExpectedValueView(_ExpectationView):
    kind = kinds.ExpectedValue

    def words(self) -> tuple[str, str]:
        if self.setting.inquiry.payoff:
            return tr("Expected value"), tr("{terms} What is the expected value of one game?")
        return tr("Expected value"), tr("{measure}: what is the expected value?")

    def states_the_condition(self) -> bool:
        return not self.setting.inquiry.payoff


class GameIsFairView(_ExpectationView):
    kind = kinds.GameIsFair
    rings_the_event = True

    def words(self) -> tuple[str, str]:
        return tr("Is the game fair?"), tr("{terms} Is this game fair?")
