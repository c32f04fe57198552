"""These views count the outcomes of a trial, or how often something happens."""

import math

from PySide6.QtCore import QT_TR_NOOP

from igroteka.models.lab.analysis import Ratio
from igroteka.models.lab.run import Run
from igroteka.models.lessons.answer import Answer, Values
from igroteka.models.lessons.questions import trial_counts as kinds
from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.exhibits.lines import Captioned, WorkingLine, WorkingLines
from igroteka.views.classroom.lab import results
from igroteka.views.classroom.lab import wording as lab_wording
from igroteka.views.classroom.lab.bars import MOST_BARS, Bar, Bars
from igroteka.views.classroom.lab.runs import Runs
from igroteka.views.classroom.questions import key_lines
from igroteka.views.classroom.questions.sheet_needs import WorkSpace
from igroteka.views.classroom.questions.trial_setting import (
    CalculationView,
    TrialView,
    analysis_of,
    are_two_dice,
    number_result,
)
from igroteka.views.drawing import formula
from igroteka.views.drawing.exhibit import Exhibit
from igroteka.views.drawing.formula import EQUALS, TIMES, stacked
from igroteka.views.drawing.table import TableExhibit
from igroteka.views.wording.text import number, tr

_MOST_PAIRS = 48


class OutcomeCountView(TrialView):
    kind = kinds.OutcomeCount
    grid_gives_it_away = True
    title = QT_TR_NOOP("Number of outcomes")
    wording = QT_TR_NOOP("How many different outcomes does this trial have?")

    def explain(self, runs: Runs, answer: Answer) -> Exhibit:
        analysis = runs.current.analysis
        if not are_two_dice(analysis) or analysis.trial.size > _MOST_PAIRS:
            sizes = [len(each.device.weights) for each in analysis.inquiry.stages]
            if len(sizes) == 1 or math.prod(sizes) != analysis.trial.size:
                return super().explain(runs, answer)
            factors = [part for each in sizes for part in (TIMES, number(each))][1:]
            line = WorkingLine(tr("Number of outcomes"), (*factors, *number_result(answer)))
            return WorkingLines((line,))
        # The pairs are listed without their sums, which a later question may ask about.
        first, second = ([*map(str, each.device.weights)] for each in analysis.inquiry.stages)
        rows = tuple((one, *(f"({one}, {other})" for other in second)) for one in first)
        product = (str(len(first)), TIMES, str(len(second)), EQUALS, str(analysis.trial.size))
        return Captioned(TableExhibit(("", *second), rows), formula.spoken(product))

    def printed_working(self, solved: Solved) -> str:
        analysis = analysis_of(solved)
        sizes, size = (
            [len(each.device.weights) for each in analysis.inquiry.stages],
            analysis.trial.size,
        )
        if sizes[1:] and math.prod(sizes) == size:
            worked = f"{f' {TIMES} '.join(map(number, sizes))} = {number(size)}"
        else:
            worked = f"{number(size)} ({key_lines.outcomes(analysis.outcomes)})"
        return tr("Number of outcomes") + f": {worked}"

    def work_space(self, solved: Solved) -> WorkSpace:
        return WorkSpace.DOTS


class LikeliestView(TrialView):
    kind = kinds.Likeliest
    title = QT_TR_NOOP("The most likely result")
    wording = QT_TR_NOOP("{measure}: which result is the most likely?")
    states_the_condition = True

    def why_no_answer(self, solved: Solved) -> str:
        if solved.subject is None:
            return super().why_no_answer(solved)
        return tr("The trial has only one value, or too many that tie.")

    def explain(self, runs: Runs, answer: Answer) -> Exhibit:
        """Draw the exact chance of each value, or of the likeliest ones if there are too many."""
        analysis = runs.current.analysis
        best = answer.right.values if isinstance(answer.right, Values) else ()
        ways = analysis.ways
        kept = set(sorted(ways, key=ways.__getitem__, reverse=True)[:MOST_BARS])
        bars = []
        for value in (each for each in ways if each in kept):
            chance, name = analysis.chance_of(value), lab_wording.short_name(value)
            written = formula.spoken([stacked(chance)])
            bars.append(Bar(name, float(chance.value), written, value in best))
        return Bars(lab_wording.measure_name(analysis.inquiry.event.measure), tuple(bars))

    def printed_working(self, solved: Solved) -> str:
        """Rank the values by their chances or, for a secret die, by how often they came."""
        assert isinstance(solved.subject, Run)
        run = solved.subject
        is_tried = run.analysis.inquiry.has_secret and run.counts
        ways = run.counts if is_tried else run.analysis.ways
        name = lab_wording.value_name
        ranked, total = sorted(ways, key=ways.__getitem__, reverse=True), sum(ways.values())
        shares = [
            key_lines.times(name(each), ways[each])
            if is_tried
            else f"P({name(each)}) = {key_lines.fraction(Ratio(ways[each], total))}"
            for each in ranked[: key_lines.MOST_LISTED]
        ]
        shares += ["…"] * (len(ranked) > len(shares))
        return tr("From the most likely down: {values}").format(values="; ".join(shares))

    def printed_method(self) -> str:
        return tr("The best guess is the result that has come up most often.")


class RelativeFrequencyView(TrialView):
    kind = kinds.RelativeFrequency
    has_chance_scale = True
    title = QT_TR_NOOP("Relative frequency")
    wording = QT_TR_NOOP("What is the relative frequency of the event “{event}” so far?")

    def explain(self, runs: Runs, answer: Answer) -> Exhibit:
        return results.FrequencyExhibit(runs.current)

    def fresh_question(self, solved: Solved) -> str:
        return self.filled(
            tr("What is the relative frequency of the event “{event}” in these trials?")
        )

    def printed_working(self, solved: Solved) -> str:
        assert isinstance(solved.subject, Run)
        run = solved.subject
        hits = [
            count for value, count in run.counts.items() if count and run.analysis.is_hit(value)
        ]
        added = f"({' + '.join(map(number, hits))})/{number(run.trials)} = "
        is_a_sum = 1 < len(hits) <= key_lines.MOST_LISTED
        return f"{self.printed_method()} = {added * is_a_sum}{key_lines.fraction(run.frequency)}"

    def printed_method(self) -> str:
        return tr("Relative frequency = times the event happened ÷ number of trials")


class ExpectedCountView(CalculationView):
    kind = kinds.ExpectedCount
    keeps_the_devices = True
    rings_the_event = True
    title = QT_TR_NOOP("Expected number of times")
    wording = QT_TR_NOOP("In {trials}, how often would you expect the event “{event}”?")

    def explain(self, runs: Runs, answer: Answer) -> WorkingLines:
        hit, trials = stacked(runs.current.analysis.chance), self.setting.trials
        words = tr("Expected in {trials}").format(trials=lab_wording.trials(trials))
        product = WorkingLine(words, (number(trials), TIMES, hit, *number_result(answer)))
        return WorkingLines((WorkingLine(tr("The chance in one trial"), (hit,)), product))
