"""These views show the exact chance of a trial's event or its opposite, or compare two."""

from PySide6.QtCore import QT_TR_NOOP

from igroteka.models.lessons.answer import Answer
from igroteka.models.lessons.questions import trial_chances as kinds
from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.exhibits.lines import WorkingLine, WorkingLines
from igroteka.views.classroom.lab import wording as lab_wording
from igroteka.views.classroom.lab.explanations.two_way import TwoWayExhibit
from igroteka.views.classroom.lab.graph import GraphExhibit
from igroteka.views.classroom.lab.runs import Runs
from igroteka.views.classroom.questions.trial_setting import CalculationView, TrialView, analysis_of
from igroteka.views.drawing.exhibit import Exhibit
from igroteka.views.drawing.formula import EQUALS, MINUS, stacked
from igroteka.views.wording.text import as_percent, percent, tr


class EventChanceView(TrialView):
    """A step that has trials of its own is about how the relative frequency settles."""

    kind = kinds.EventChance
    is_worked_on_a_tree = rings_the_event = True
    title = QT_TR_NOOP("Chance of the event")
    wording = QT_TR_NOOP("What is the chance of the event “{event}”?")

    def fresh_question(self, solved: Solved) -> str:
        if not self.setting.trials:
            return self.question()
        words = tr("In very many trials, where does the relative frequency of “{event}” settle?")
        return self.filled(words)

    def working(self, solved: Solved, names: tuple[str, ...], runs: Runs | None) -> Exhibit:
        if solved.is_fresh and self.setting.trials:
            # A fresh question has no run to draw, so the chance is worked out.
            return EventChanceView(self.setting.changed(trials=0)).working(solved, names, runs)
        return super().working(solved, names, runs)

    def show_run(self, runs: Runs) -> Exhibit:
        return GraphExhibit(runs) if self.setting.trials else super().show_run(runs)

    def explain(self, runs: Runs, answer: Answer) -> Exhibit:
        if self.setting.trials:
            return GraphExhibit(runs._replace(shows_exact=True))
        return super().explain(runs, answer)


class ComplementView(CalculationView):
    kind = kinds.Complement
    keeps_the_devices = asks_the_opposite = True
    is_worked_on_a_tree = rings_the_event = True
    title = QT_TR_NOOP("Chance of the opposite event")
    wording = QT_TR_NOOP("What is the chance that the event “{event}” does not happen?")

    def explain(self, runs: Runs, answer: Answer) -> WorkingLines:
        analysis = runs.current.analysis
        chance, event = analysis.chance, lab_wording.event_with_condition(analysis.inquiry)
        hit, miss = (
            as_percent(each.value) if chance.is_too_long else stacked(each)
            for each in (chance, chance.rest)
        )
        rest = (percent(1) if chance.is_too_long else "1", MINUS, hit, EQUALS, miss)
        first = WorkingLine(lab_wording.sentence(event), (hit,))
        return WorkingLines((first, WorkingLine(tr("The opposite"), rest)))


class AreIndependentView(TrialView):
    kind = kinds.AreIndependent
    is_worked_on_a_tree = True
    title = QT_TR_NOOP("Are the events independent?")
    wording = QT_TR_NOOP("Are “{first}” and “{second}” independent?")

    def explain(self, runs: Runs, answer: Answer) -> Exhibit:
        return TwoWayExhibit(runs.current.analysis)

    def printed_working(self, solved: Solved) -> str:
        return TwoWayExhibit(analysis_of(solved)).calculation()
