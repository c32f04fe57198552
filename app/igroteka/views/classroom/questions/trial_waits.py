"""These views show the wait until the event of a trial happens."""

from fractions import Fraction

from PySide6.QtCore import QT_TR_NOOP

from igroteka.models.lab.devices.die import Die
from igroteka.models.lessons.answer import Answer, Probability
from igroteka.models.lessons.questions import trial_waits as kinds
from igroteka.models.lessons.solving import Solved
from igroteka.views.classroom.exhibits.lines import Captioned, WorkingLine, WorkingLines
from igroteka.views.classroom.lab.bars import Bar, Bars
from igroteka.views.classroom.lab.runs import Runs
from igroteka.views.classroom.questions import key_lines
from igroteka.views.classroom.questions.sheet_needs import WorkSpace
from igroteka.views.classroom.questions.trial_setting import (
    CalculationView,
    TrialView,
    analysis_of,
    number_result,
)
from igroteka.views.drawing import formula
from igroteka.views.drawing.exhibit import Exhibit
from igroteka.views.drawing.formula import EQUALS, MINUS, TIMES, stacked
from igroteka.views.wording.text import as_percent, number, percent, places_for, tr


class SecondTryView(CalculationView):
    kind = kinds.SecondTry
    keeps_the_devices = rings_the_event = True
    title = QT_TR_NOOP("First success on the second try")
    wording = QT_TR_NOOP(
        "What is the chance that the event “{event}” first happens on the second try?"
    )

    def explain(self, runs: Runs, answer: Answer) -> WorkingLines:
        assert isinstance(answer.right, Probability)
        hit = runs.current.analysis.chance
        product = (stacked(hit.rest), TIMES, stacked(hit), EQUALS, stacked(answer.right.ratio))
        first = WorkingLine(tr("The first try misses"), (stacked(hit.rest),))
        second = WorkingLine(tr("The second try hits"), (stacked(hit),))
        return WorkingLines((first, second, WorkingLine(tr("Along a path, multiply"), product)))

    def work_space(self, solved: Solved) -> WorkSpace:
        return WorkSpace.TREE


class EvenWaitView(TrialView):
    kind = kinds.EvenWait
    keeps_the_devices = rings_the_event = True
    title = QT_TR_NOOP("Tries until it is likely")
    wording = QT_TR_NOOP(
        "How many tries make it more likely than not that “{event}” happens at least once?"
    )

    def explain(self, runs: Runs, answer: Answer) -> Exhibit:
        hit = runs.current.analysis.chance
        chances = kinds.chances_within(hit)
        bars = [
            Bar(number(tries), float(chance), as_percent(chance), tries == len(chances))
            for tries, chance in enumerate(chances, 1)
        ]
        miss = formula.spoken([stacked(hit.rest)])
        caption = tr("At least once in n tries: 1 − ({miss})ⁿ").format(miss=miss)
        return Captioned(Bars(tr("Tries"), tuple(bars[-10:])), caption)

    def printed_working(self, solved: Solved) -> str:
        """Give the last number of tries that falls short of a half, and the first above it."""
        hit = analysis_of(solved).chance
        miss, half = formula.reduced(hit.rest.value), Fraction(1, 2)
        tried = []
        for tries, chance in list(enumerate(kinds.chances_within(hit), 1))[-2:]:
            power = formula.Indexed(miss, str(tries))
            worked = formula.spoken(["1", MINUS, power, *formula.comes_to_percent(chance)])
            weighed = key_lines.compared(worked, percent(half), float(chance - half))
            tried.append(f"n = {number(tries)}: {weighed}")
        return key_lines.lines(self.named_chance(solved), "; ".join(tried))


class MeanWaitView(CalculationView):
    kind = kinds.MeanWait
    keeps_the_devices = rings_the_event = True
    title = QT_TR_NOOP("Average wait")
    wording = QT_TR_NOOP("How many tries does the wait for the event “{event}” take on average?")

    def explain(self, runs: Runs, answer: Answer) -> WorkingLines:
        hit = stacked(runs.current.analysis.chance)
        division = ("1", ":", hit, *number_result(answer))
        wait = WorkingLine(tr("Tries for each hit, in the long run"), division)
        return WorkingLines((WorkingLine(tr("The chance in one trial"), (hit,)), wait))


def _frequency(share: Fraction) -> str:
    """Write a share so that one which rounds to the chance reads like it: 40%, and not 40.0%."""
    return as_percent(round(share, places_for(share)))


class AfterMissesView(TrialView):
    kind = kinds.AfterMisses
    rings_the_event = True
    title = QT_TR_NOOP("Chance after five misses")
    wording = QT_TR_NOOP(
        "The event “{event}” has failed to happen five times in a row. What is its chance"
        " on the next try?"
    )

    @property
    def shows_our_rolls(self) -> bool:
        inquiry = self.setting.inquiry
        return inquiry.apparatus == (Die(),) and inquiry.event.value == "6"

    def explain(self, runs: Runs, answer: Answer) -> Exhibit:
        found = kinds.hits_after_misses(runs.current.analysis.chance)
        bars = tuple(
            Bar(number(misses), float(each.value), _frequency(each.value), misses == kinds.MISSES)
            for misses, each in enumerate(found)
            if each.below
        )
        hits, cases = map(number, found[-1])
        caption = tr(
            "The computer made {tries} tries. "
            "{cases} came after five misses, and {hits} of those were hits."
        ).format(tries=number(kinds.LONG_RUN), cases=cases, hits=hits)
        return Captioned(Bars(tr("Hits after at least this many misses in a row"), bars), caption)

    def printed_working(self, solved: Solved) -> str:
        why = tr("Earlier tries change nothing, so the chance is that of any one try.")
        return key_lines.lines(why, self.named_chance(solved))
