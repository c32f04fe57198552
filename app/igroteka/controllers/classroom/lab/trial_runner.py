"""This runner runs a trial, and explains it."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal

from igroteka.controllers.classroom import menus
from igroteka.controllers.classroom.blackboard_page import BlackboardPage, Slide
from igroteka.controllers.classroom.lab.runner import AnyView, OwnView, Runner, View, refused_count
from igroteka.controllers.classroom.lab.tally_dialog import TallyDialog
from igroteka.controllers.classroom.menus import Act, Cards
from igroteka.controllers.common import file_dialogs
from igroteka.controllers.common.dialogs import MessageDialog
from igroteka.models.lab.analysis import Analysis
from igroteka.models.lab.run import MOST_TRIALS, Run
from igroteka.models.lab.tally import Tally, pool
from igroteka.models.lab.typed import Guess, is_a_guess, read_trials
from igroteka.models.lessons.questions.base import TrialQuestion
from igroteka.views.classroom.lab import notes, results, wording
from igroteka.views.classroom.lab.cards import MenuCard
from igroteka.views.classroom.lab.explanations.chance import ChanceExhibit
from igroteka.views.classroom.lab.explanations.conclusion import ConclusionExhibit
from igroteka.views.classroom.lab.explanations.expected import expected_exhibit
from igroteka.views.classroom.lab.explanations.space import SpaceExhibit
from igroteka.views.classroom.lab.explanations.tree import TreeExhibit
from igroteka.views.classroom.lab.explanations.two_way import TwoWayExhibit
from igroteka.views.classroom.lab.graph import GraphExhibit
from igroteka.views.classroom.lab.runs import Runs
from igroteka.views.classroom.lab.task import GUESS, AboveTheGuess, TaskExhibit, UnderTheTask
from igroteka.views.classroom.problem_view import Explanation, view_of_problem
from igroteka.views.drawing.exhibit import Exhibit, Notice
from igroteka.views.scene.prompt import Option, Prompt, Typing
from igroteka.views.widgets.notes_view import Note
from igroteka.views.wording.text import number, tr

_STEPS = (1, 10, 100, 1000)
_MOST_KEPT = 3


class TrialRunner(Runner):
    tallied = Signal(object)
    """The teacher has changed the groups' tallies."""

    def __init__(
        self, page: BlackboardPage, analysis: Analysis, key: object, owner: str = ""
    ) -> None:
        """Prepare the trial. Half-typed tallies are kept under `key`, and erased with `owner`."""
        super().__init__(page, View.TRIAL)
        self.analysis, self._key, self._owner = analysis, key, owner
        self.ready = ""
        """If the trial is one of the gallery's, this is its key, which gives it its title."""
        self.runs = Runs(Run(analysis))
        self.tallies: Sequence[Tally] = ()
        self._goal = 0
        """This many trials have been asked for. The run may still be catching up."""
        self._seed = 0
        """It decides the details with which a word problem acts its last trial out."""
        self.job.finished.connect(self._catch_up)

    @property
    def run(self) -> Run:
        return self.runs.current

    @property
    def views(self) -> Sequence[AnyView]:
        inquiry = self.analysis.inquiry
        is_offered = {
            # A lesson shows the task with its question.
            View.TASK: self.explains and bool(inquiry.words or inquiry.problem),
            View.SPACE: not inquiry.problem,
            View.FREQUENCY: self.runs.shows_event,
            View.GRAPH: self.runs.shows_event,
            View.TREE: self.analysis.tree is not None,
            View.TWO_WAY: self.analysis.table is not None and not inquiry.problem,
            # A word problem's own explanations give its mean.
            View.EXPECTED: bool(self.analysis.terms) and not self.analysis.inquiry.problem,
        } | dict.fromkeys((View.INTERVALS, View.TABLE), False)
        views: list[AnyView] = [view for view in View if is_offered.get(view, True)]
        views += map(OwnView, range(len(self._explanations)))
        return sorted(views, key=lambda view: view.value)

    @property
    def _explanations(self) -> Sequence[Explanation]:
        problem = self.analysis.inquiry.problem
        return view_of_problem(problem).explanations(self.analysis) if problem else ()

    def card_of(self, view: AnyView) -> MenuCard:
        if isinstance(view, OwnView):
            own = self._explanations[view.index]
            return menus.card(own.title, own.icon)
        tells = self.analysis.inquiry.has_secret and view.explains and view is not View.CONCLUSION
        return view.card()._replace(caption=tr("Gives it away") if tells else "")

    def is_worth_a_stop(self, view: AnyView) -> bool:
        if isinstance(view, OwnView):
            return self._explanations[view.index].is_a_stop
        analysis = self.analysis
        if analysis.inquiry.has_secret:
            # Each of the others would give the weights away before the class has concluded.
            return view is View.CONCLUSION or not view.explains
        return {
            View.SPACE: analysis.space is not None,
            View.TREE: analysis.trial.stages > 1,
            View.EXPECTED: analysis.inquiry.payoff is not None,
        }.get(view, True)

    def note_guess(self, guess: Guess | None) -> None:
        self.runs = self.runs._replace(guess=guess)
        if self.run.trials and View.GRAPH in self.views:
            self.view = View.GRAPH

    def show(self, view: AnyView) -> None:
        is_told = view is View.CONCLUSION and not self.analysis.inquiry.has_secret
        if view is View.CHANCE or is_told or isinstance(view, OwnView):
            self.runs = self.runs._replace(shows_exact=True)
        super().show(view)

    def own_slide(self) -> Slide:
        steps = (menus.button(f"+{number(n)}", partial(self.add, n), repeats=True) for n in _STEPS)
        inquiry, default = self.analysis.inquiry, self._next_step()
        exhibit, options = self._exhibit(), [*steps, *self.menu_buttons()]
        if self.explains and not self._goal and self.view in (View.TASK, View.TRIAL):
            exhibit = AboveTheGuess(exhibit, self.runs.guess, takes_room=self.view is View.TASK)
            options.append(Option(wording.our_guess(self.runs.guess), self.ask_for_guess, GUESS))
        states_event = self.runs.shows_event and self.view is not View.TASK
        prompt = Prompt(
            wording.ready_title(self.ready) if self.ready else wording.title(inquiry),
            wording.question(inquiry) if states_event else "",
            tuple(options),
            default,
            Typing.COUNT,
            self._add_typed,
        )
        own = [*notes.for_the_teacher(self.analysis), Note(tr("Next step"), default.label)]
        return Slide(prompt, exhibit, own, self.job.is_running)

    def own_cards(self) -> Cards:
        ask = partial(self.page.open_number_pad, tr("How many more trials?"))
        cards: dict[MenuCard, Act] = {
            menus.card(tr("Any number of trials"), "trials"): ask,
            menus.card(tr("Up to a million"), "plus"): partial(self.add, MOST_TRIALS),
            menus.card(tr("Compare with a new run"), "beside"): self._start_another,
            menus.card(tr("Start again"), "undo"): self._start_again,
            menus.card(tr("The groups’ tallies"), "tally"): self.ask_for_tallies,
        }
        if self.explains:
            cards[menus.card(tr("Our guess"), "question")] = self.ask_for_guess
        if self.run.course:
            cards[menus.card(tr("Save for Excel"), "export")] = self._export
        if self.analysis.inquiry.has_secret and not self.page.shows_notes:
            cards[menus.card(tr("Peek at the weights"), "reveal")] = self._tell_the_secret
        return cards

    def stop(self) -> None:
        super().stop()
        self._goal = self.run.trials

    def add(self, count: int) -> None:
        """Make that many more trials. A single one is acted out."""
        if self.run.is_real:
            self._begin_beside()
        if self._goal == MOST_TRIALS:
            self.page.player_input.remark(_full())
            return
        self._goal = min(MOST_TRIALS, self._goal + count)
        if count == 1 and not self.job.is_running:
            before = self.run
            generator, problem = (
                self.page.services.new_chance().generator(),
                self.analysis.inquiry.problem,
            )
            (after,) = before.extended(1, generator)
            self._seed = generator.getrandbits(32)
            self.runs = self.runs._replace(current=after)
            self.show(View.TRIAL)
            milliseconds = view_of_problem(problem).acting_ms if problem else None
            self.page.act_out(partial(self._frame, before, after), milliseconds)
            return
        if not self.job.is_running:
            self._catch_up()
        shows_growth = self.view in (View.FREQUENCY, View.GRAPH, View.CONCLUSION)
        self.show(self.view if shows_growth else View.COUNTS)

    def serve(self, kind: TrialQuestion) -> None:
        """Show only what neither answers a lesson's question nor points at a wrong answer."""
        shows_event, counts_hits = kind.is_about_the_event, not kind.depends_on_the_class
        self.runs = self.runs._replace(shows_event=shows_event, counts_hits=counts_hits)
        if self.view not in self.views:
            self.view = View.COUNTS

    def grow_to(self, trials: int) -> None:
        """Make the run at least that long, without acting a trial out."""
        if trials > self._goal:
            if self.run.is_real:
                self._begin_beside()
            self._goal, self.view = trials, View.COUNTS
            if not self.job.is_running:
                self._catch_up()

    def go_back_to(self, run: Run) -> None:
        """Replace all the runs by this one."""
        self._begin(run, earlier=[])
        self.view = View.COUNTS

    def _begin(self, run: Run, earlier: Sequence[Run]) -> None:
        """Begin a run beside the latest of these. The groups' stays, as it cannot be made again."""
        kept = [each for each in earlier if each.course]
        if len(kept) > _MOST_KEPT:
            kept.remove(next(each for each in kept if not each.is_real))
        self.job.cancel()
        self.runs, self._goal = self.runs._replace(current=run, earlier=tuple(kept)), run.trials

    def _begin_beside(self) -> None:
        self._begin(Run(self.analysis), (*self.runs.earlier, self.run))

    def _catch_up(self) -> None:
        if missing := self._goal - self.run.trials:
            generator = self.page.services.new_chance().generator()
            self.stream(partial(self.run.extended, missing, generator), self._take)
        else:
            self.page.refresh()

    def _take(self, run: Run) -> None:
        self.runs = self.runs._replace(current=run)
        self.page.refresh()

    def ask_for_guess(self) -> None:
        self.ask_for_a_chance(tr("What chance does the class guess?"))

    def _add_typed(self, text: str) -> str:
        if is_a_guess(text):
            return self.take_guess(text)
        room = MOST_TRIALS if self.run.is_real else MOST_TRIALS - self._goal
        count = read_trials(text, room)
        if count is None:
            return refused_count(room) if room else _full()
        self.add(count)
        return ""

    def _next_step(self) -> Option:
        """Return what Page Down does: run to the next round number, or show the next view."""
        goal = next((step for step in _STEPS if step > self._goal), None)
        if goal and self.view in (View.TASK, View.TRIAL, View.COUNTS) and not self.run.is_real:
            return Option(wording.trials(goal), partial(self.add, goal - self._goal))
        return self.next_view()

    def _exhibit(self) -> Exhibit:
        runs, run, analysis = self.runs, self.run, self.analysis
        if isinstance(self.view, OwnView):
            return self._explanations[self.view.index].exhibit()
        if self.view is View.FREQUENCY and not run.course:
            advice = tr("Run some with +1, +10 or +100.")
            return Notice(tr("No trial has been counted yet"), advice)
        exhibits: dict[View, Callable[[], Exhibit]] = {
            View.TASK: lambda: TaskExhibit(analysis.inquiry),
            View.TRIAL: lambda: results.TrialExhibit(run, None, 1, runs.shows_event, self._seed),
            View.COUNTS: lambda: results.counts_chart(runs),
            View.FREQUENCY: lambda: results.FrequencyExhibit(run),
            View.GRAPH: lambda: GraphExhibit(runs),
            View.SPACE: lambda: SpaceExhibit(analysis),
            View.TREE: lambda: TreeExhibit(analysis),
            View.CHANCE: lambda: ChanceExhibit(analysis),
            View.TWO_WAY: lambda: TwoWayExhibit(analysis),
            View.EXPECTED: lambda: expected_exhibit(analysis),
            View.CONCLUSION: lambda: ConclusionExhibit(run),
        }
        exhibit = exhibits[self.view]()
        return exhibit if self.view.explains or self.view is View.TASK else self._worded(exhibit)

    def _worded(self, exhibit: Exhibit) -> Exhibit:
        words = self.analysis.inquiry.words
        return UnderTheTask(exhibit, words) if words and self.explains else exhibit

    def _start_another(self) -> None:
        self._begin_beside()
        self.show(View.GRAPH if self.view is View.GRAPH else View.COUNTS)

    def _start_again(self) -> None:
        """Discard the runs and the guess. The groups' tallies stay in their dialog."""
        self._begin(Run(self.analysis), earlier=[])
        self.runs = self.runs._replace(shows_exact=False, guess=None)
        self.show(self.views[0])

    def ask_for_tallies(self) -> None:
        window, shows_event = self.page.window(), self.runs.shows_event
        dialog = TallyDialog(self.analysis, self.tallies, window, shows_event=shows_event)
        dialog.owner = self._owner
        dialog.keep_drafts(self.page.services, self._key)
        dialog.pooled.connect(self.pool)
        dialog.pooled.connect(self.tallied)
        dialog.open()

    def pool(self, tallies: Sequence[Tally]) -> None:
        """Show the groups' run, or raise ValueError for tallies that cannot be this trial's."""
        simulated = [run for run in (*self.runs.earlier, self.run) if not run.is_real]
        self._begin(pool(self.analysis, tallies), simulated)
        self.tallies = tallies
        self.show(View.COUNTS)

    def _frame(self, before: Run, after: Run, progress: float) -> Exhibit:
        counted = before if progress < 1 else None
        shows_event = self.runs.shows_event
        return self._worded(results.TrialExhibit(after, counted, progress, shows_event, self._seed))

    def _export(self) -> None:
        rows = results.sheet(self.run)
        file_dialogs.export_table(self.page, self.page.services.writer, tr("Trials"), rows)

    def _tell_the_secret(self) -> None:
        MessageDialog(self.page.window(), *notes.secret(self.analysis.inquiry)).open()


def _full() -> str:
    words = tr("A run holds at most {trials}. Start a new one under More.")
    return words.format(trials=wording.trials(MOST_TRIALS))
