"""Set up the game, position or trial of a sitting's current step, and work out its answer."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject

from igroteka.controllers.classroom.blackboard_page import BlackboardPage
from igroteka.controllers.classroom.lab.trial_runner import TrialRunner
from igroteka.controllers.classroom.lessons.progress import SittingProgress
from igroteka.desktop.job import Job
from igroteka.models.lab.analysis import Analysis, ImpossibleCondition, analyse
from igroteka.models.lab.inquiry import Inquiry
from igroteka.models.lab.run import Run
from igroteka.models.lab.tally import Tally, carried, pool
from igroteka.models.lessons.lesson import Step
from igroteka.models.lessons.settings import BriefcaseSetting, LabTrial
from igroteka.models.lessons.sitting import KeptRun
from igroteka.models.lessons.solving import Solved, preview, solve
from igroteka.views.classroom.lab.runs import Runs


class Subjects(QObject):
    """`leave_runner` is what a trial's runner calls to go back to the question."""

    def __init__(
        self, page: BlackboardPage, progress: SittingProgress, leave_runner: Callable[[], object]
    ) -> None:
        super().__init__(progress)
        self._page, self._progress, self._leave_runner = page, progress, leave_runner
        self._job = Job(self)
        self._solved: Solved | None = None
        self._unsolved: Solved | None = None
        """This is shown for a step of the briefcase game if its answer cannot be worked out."""
        self._runners: dict[int, TrialRunner] = {}
        """Each trial is filed under the index of the first step that has it."""
        self.runner: TrialRunner | None = None
        self._job.refused.connect(self._go_without_an_answer)
        page.updated.connect(self._keep_the_run)

    @property
    def is_working(self) -> bool:
        return self._job.is_running or bool(self.runner and self.runner.job.is_running)

    @property
    def solved(self) -> Solved | None:
        """Return the step with its answer for the trials so far, or None until it is set up."""
        solved, runner = self._solved, self.runner
        if solved and runner and solved.step.setting.kind.depends_on_the_class:
            solved = solve(solved.step, runner.run)
        if solved and solved.answer:
            return replace(solved, answer=self._progress.sitting.arranged(solved.answer))
        return solved

    @property
    def runs(self) -> Runs | None:
        return self.runner.runs if self.runner else None

    def set_up(self) -> None:
        """Begin on the sitting's step, unless its game has yet to get there."""
        self.stop()
        self._solved = self.runner = None
        progress, step = self._progress, self._progress.step
        if step is None or progress.awaits_play:
            return
        setting = step.setting
        if isinstance(setting, LabTrial):
            inquiry = setting.loaded(progress.sitting.chance("secret"))
            self._job.run(partial(_solve_trial, step, inquiry), self._take)
        elif isinstance(setting, BriefcaseSetting):
            game = setting.position(progress.match.history)
            self._unsolved = Solved(step, game, None)
            self._job.run(partial(solve, step, game), self._take)
        else:
            self._take(preview(progress.sitting.lesson, step))

    def stop(self) -> None:
        self._job.cancel()
        for runner in self._runners.values():
            runner.stop()

    def _take(self, solved: Solved) -> None:
        setting = solved.step.setting
        if isinstance(setting, LabTrial) and isinstance(solved.subject, Run):
            self.runner = self._runner_for(setting, solved.subject.analysis)
            self.runner.serve(setting.kind)
            if not self._restore_the_run(self.runner) and setting.kind.makes_trials:
                self.runner.grow_to(setting.trials)
        self._solved = solved
        self._page.refresh()

    def _keep_the_run(self) -> None:
        """Store the run that an answer came from, so that no quit or later trial changes it."""
        solved, runner, sitting = self._solved, self.runner, self._progress.sitting
        if not (solved and runner and runner.run.course) or self.is_working:
            return
        if solved.step.setting.kind.depends_on_the_class:
            kept = KeptRun.of(runner.run)
            self._progress.keep(sitting.changed(runs=sitting.runs | {sitting.step: kept}))

    def _restore_the_run(self, runner: TrialRunner) -> bool:
        """Go back to the step's stored run. Return False if there is none, or if it is damaged."""
        sitting = self._progress.sitting
        if kept := sitting.runs.get(sitting.step):
            with suppress(ValueError):
                # The groups' tallies may have been corrected at another step.
                if kept.is_real:
                    kept = KeptRun.of(pool(runner.analysis, runner.tallies))
                if kept != KeptRun.of(runner.run):
                    runner.go_back_to(kept.run(runner.analysis))
                return bool(runner.run.trials)
        return False

    def _go_without_an_answer(self) -> None:
        """Show the step without its answer, which needs numpy. The user has been told of that."""
        if self._unsolved:
            self._take(self._unsolved)

    def _runner_for(self, setting: LabTrial, analysis: Analysis) -> TrialRunner:
        sitting = self._progress.sitting
        inquiries = [step.setting.trial for step in sitting.lesson.steps]
        first = inquiries.index(setting.inquiry)
        if first not in self._runners:
            runner = TrialRunner(self._page, analysis, ("tallies", sitting.id, first), sitting.id)
            runner.setParent(self)
            runner.explains, runner.then = False, self._leave_runner
            runner.tallied.connect(partial(self._keep_tallies, first, analysis))
            self._runners[first] = runner
        runner = self._runners[first]
        tallies = sitting.tallies.get(first, self._carried(first, analysis))
        if tallies != tuple(runner.tallies):
            runner.pool(tallies)
        return runner

    def _carried(self, first: int, analysis: Analysis) -> tuple[Tally, ...]:
        """Return the latest tallies of an earlier trial that tell about this one too."""
        sitting = self._progress.sitting
        *earlier, own = (step.setting.trial for step in sitting.lesson.steps[: first + 1])
        for at, old in reversed(list(enumerate(earlier))):
            is_alike = old and own and old.apparatus == own.apparatus and at in sitting.tallies
            if old and is_alike and (found := carried(sitting.tallies[at], old, analysis)):
                return tuple(found)
        return ()

    def _keep_tallies(self, first: int, analysis: Analysis, tallies: Sequence[Tally]) -> None:
        sitting = self._progress.sitting
        # Carried tallies that were only looked at go on following the step that they came from.
        if first not in sitting.tallies and tuple(tallies) == self._carried(first, analysis):
            return
        self._progress.keep(sitting.changed(tallies=sitting.tallies | {first: tuple(tallies)}))


def _solve_trial(step: Step, inquiry: Inquiry) -> Solved:
    try:
        return solve(step, Run(analyse(inquiry)))
    except ImpossibleCondition:
        return Solved(step, None, None)
