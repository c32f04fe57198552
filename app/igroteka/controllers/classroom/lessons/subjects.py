"""Sets up what each step of a sitting is about, and works its answer out."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from PySide6.QtCore import QObject

from igroteka.controllers.classroom.blackboard_page import BlackboardPage
from igroteka.controllers.classroom.lab.trial_bench import TrialBench
from igroteka.controllers.classroom.lessons.progress import Progress
from igroteka.desktop.job import Job
from igroteka.models.lab.analysis import Analysis, ImpossibleCondition, analyse
from igroteka.models.lab.inquiry import Inquiry
from igroteka.models.lab.run import Run
from igroteka.models.lab.tally import Tally, pool
from igroteka.models.lessons import game_positions
from igroteka.models.lessons.asks import OfTrial
from igroteka.models.lessons.lesson import Step
from igroteka.models.lessons.settings import OnTheBench, Position
from igroteka.models.lessons.sitting import KeptRun, KeptTally
from igroteka.models.lessons.solving import Solved, solve
from igroteka.views.classroom.lab import wording


class Subjects(QObject):
    """`leave_bench` is what a trial's bench calls to go back to the question."""

    def __init__(
        self, page: BlackboardPage, progress: Progress, leave_bench: Callable[[], object]
    ) -> None:
        super().__init__(progress)
        self._page, self._progress, self._leave_bench = page, progress, leave_bench
        self._job = Job(self)
        self._solved: Solved | None = None
        self._unsolved: Solved | None = None
        """What is shown of a game's step if its answer cannot be worked out."""
        self._benches: dict[int, TrialBench] = {}
        """By the first step that has their trial."""
        self.bench: TrialBench | None = None
        self._job.refused.connect(self._go_without_an_answer)
        page.updated.connect(self._keep_the_run)

    @property
    def is_working(self) -> bool:
        return self._job.is_running or bool(self.bench and self.bench.job.is_running)

    @property
    def solved(self) -> Solved | None:
        """None until the step is set up. A relative frequency follows the run."""
        solved, bench = self._solved, self.bench
        if solved and bench and solved.step.setting.ask is OfTrial.FREQUENCY:
            return solve(solved.step, bench.run)
        return solved

    def set_up(self) -> None:
        """Begin on the sitting's step, unless its game has yet to get there."""
        self.stop()
        self._solved = self.bench = None
        progress, step = self._progress, self._progress.step
        if step is None or progress.awaits_play:
            return
        setting = step.setting
        if isinstance(setting, OnTheBench):
            inquiry = setting.loaded(progress.sitting.chance("secret"))
            self._job.run(partial(_solve_trial, step, inquiry), self._take)
        elif isinstance(setting, Position):
            self._take(solve(step, setting.game()))
        else:
            game = game_positions.position(setting, progress.match.history)
            self._unsolved = Solved(step, game, None)
            self._job.run(partial(solve, step, game), self._take)

    def stop(self) -> None:
        self._job.cancel()
        for bench in self._benches.values():
            bench.stop()

    def _take(self, solved: Solved) -> None:
        setting = solved.step.setting
        if isinstance(setting, OnTheBench) and isinstance(solved.subject, Run):
            self.bench = self._bench_for(setting, solved.subject.analysis)
            self.bench.serve(setting.ask)
            if not self._restore_the_run(self.bench) and setting.ask is not OfTrial.EXPECTED_COUNT:
                self.bench.grow_to(setting.trials)
        self._solved = solved
        self._page.refresh()

    def _keep_the_run(self) -> None:
        """A relative frequency has to be the same after a quit, or after a later step's trials."""
        solved, bench, sitting = self._solved, self.bench, self._progress.sitting
        if not (solved and bench and bench.run.course) or self.is_working:
            return
        if solved.step.setting.ask is OfTrial.FREQUENCY:
            kept = KeptRun.of(bench.run, is_real=bench.runs.is_real)
            self._progress.keep(sitting.changed(runs=sitting.runs | {sitting.step: kept}))

    def _restore_the_run(self, bench: TrialBench) -> bool:
        """Return whether the step has a run of its own. A damaged one is made anew."""
        sitting = self._progress.sitting
        if kept := sitting.runs.get(sitting.step):
            with suppress(ValueError):
                # The groups' tallies may have been corrected at another step.
                if kept.is_real:
                    kept = KeptRun.of(pool(bench.analysis, bench.tallies), is_real=True)
                if kept != KeptRun.of(bench.run, is_real=bench.runs.is_real):
                    bench.go_back_to(kept.run(bench.analysis), is_real=kept.is_real)
                return bool(bench.run.trials)
        return False

    def _go_without_an_answer(self) -> None:
        """Advice needs numpy, and the window has said that this is missing."""
        if self._unsolved:
            self._take(self._unsolved)

    def _bench_for(self, setting: OnTheBench, analysis: Analysis) -> TrialBench:
        sitting = self._progress.sitting
        inquiries = [getattr(step.setting, "inquiry", None) for step in sitting.lesson.steps]
        first = inquiries.index(setting.inquiry)
        if first not in self._benches:
            title, key = partial(wording.title, analysis.inquiry), ("tallies", sitting.id, first)
            bench = TrialBench(self._page, analysis, title, key, sitting.id)
            bench.setParent(self)
            bench.explains, bench.then = False, self._leave_bench
            if kept := sitting.tallies.get(first):
                bench.pool([each.tally() for each in kept])
            bench.tallied.connect(partial(self._keep_tallies, first))
            self._benches[first] = bench
        return self._benches[first]

    def _keep_tallies(self, first: int, tallies: Sequence[Tally]) -> None:
        sitting, kept = self._progress.sitting, tuple(map(KeptTally.of, tallies))
        self._progress.keep(sitting.changed(tallies=sitting.tallies | {first: kept}))


def _solve_trial(step: Step, inquiry: Inquiry) -> Solved:
    try:
        return solve(step, Run(analyse(inquiry)))
    except ImpossibleCondition:
        return Solved(step, None, None)
