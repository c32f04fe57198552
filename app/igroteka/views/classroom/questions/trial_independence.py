"""This view compares two events of one trial."""

from PySide6.QtCore import QT_TR_NOOP

from igroteka.models.lessons.answer import Answer
from igroteka.models.lessons.questions import trial_independence as kinds
from igroteka.views.classroom.lab.explanations.two_way import TwoWayExhibit
from igroteka.views.classroom.lab.runs import Runs
from igroteka.views.classroom.questions.trial_setting import TrialView
from igroteka.views.drawing.exhibit import Exhibit


class AreIndependentView(TrialView):
    kind = kinds.AreIndependent
    is_worked_on_a_tree = True
    title = QT_TR_NOOP("Are the events independent?")
    wording = QT_TR_NOOP("Are “{first}” and “{second}” independent?")

    def explain(self, runs: Runs, answer: Answer) -> Exhibit:
        return TwoWayExhibit(runs.current.analysis)
