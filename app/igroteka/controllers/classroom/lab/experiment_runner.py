"""This runner runs one of the five experiments on the two games."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import TypeVar

from igroteka.controllers.classroom import menus
from igroteka.controllers.classroom.blackboard_page import BlackboardPage, Slide
from igroteka.controllers.classroom.lab.runner import AnyView, Runner, View, refused_count
from igroteka.controllers.classroom.menus import Act, Cards
from igroteka.controllers.common import file_dialogs
from igroteka.models import deal, lab, ludo
from igroteka.models.deal.board import with_amounts
from igroteka.models.lab import MAX_TRIALS, SHORT_SEEDS, Experiment, Key, Snapshot
from igroteka.models.lab.results import ALL_EQUAL
from igroteka.models.lab.typed import Guess, is_a_guess, read_trials
from igroteka.views.classroom.lab import experiment_results, experiment_wording, wording
from igroteka.views.classroom.lab.cards import MenuCard
from igroteka.views.deal import wording as deal_wording
from igroteka.views.drawing.exhibit import Exhibit, Notice
from igroteka.views.ludo.wording import preset
from igroteka.views.scene.prompt import Option, Prompt, Typing
from igroteka.views.widgets.notes_view import Note
from igroteka.views.wording import numpy_wording
from igroteka.views.wording.text import tr

T = TypeVar("T")
_MOST_CHOICES = 24
_A_CHANCE = "a chance"


class ExperimentRunner(Runner):
    def __init__(self, page: BlackboardPage, experiment: Experiment) -> None:
        super().__init__(page, View.COUNTS)
        self.experiment = experiment
        self.snapshot: Snapshot | None = None
        self.guess: Key | None = None
        self.guessed_chance: Guess | None = None
        """Where the bars are shares, the class may also guess how high the highest will be."""
        self._trials, self._preset = experiment.default_trials, "standard"
        self._is_refused = False
        self.job.finished.connect(page.refresh)
        self.job.refused.connect(self._explain_refusal)

    @property
    def views(self) -> Sequence[View]:
        return (View.COUNTS, View.FREQUENCY, View.INTERVALS, View.TABLE, View.CONCLUSION)

    def card_of(self, view: AnyView) -> MenuCard:
        card = super().card_of(view)
        titles: dict[AnyView, str] = {
            View.COUNTS: tr("The average prize"),
            View.FREQUENCY: tr("As a table"),
        }
        is_renamed = self.experiment.board and view in titles
        return card._replace(title=titles[view]) if is_renamed else card

    def note_guess(self, guess: Guess | None) -> None:
        self.guessed_chance = guess

    def own_slide(self) -> Slide:
        question, is_running = experiment_wording.question(self.experiment), self.job.is_running
        run = menus.button(tr("Stop") if is_running else tr("Run"), self._run_or_stop)
        guess = menus.button(tr("Guess"), self._ask_for_guess)
        default = self.next_view()
        if self.snapshot is None and not is_running:
            default = Option(wording.trials(self._trials), self._run_or_stop)
        details = [question.trial]
        if self.experiment.takes_preset:
            details.append(tr("Rules") + f": {preset(self._preset)}.")
        if self.guess is not None:
            details.append(experiment_wording.our_guess(self.guess))
        prompt = Prompt(
            question.title,
            " ".join(details),
            (guess, run, *self.menu_buttons()),
            default,
            Typing.COUNT,
            self._run_typed,
        )
        notes = [Note(tr("Next step"), default.label)]
        if self.snapshot and self.snapshot.trials and not is_running:
            notes.insert(0, Note(tr("Conclusion"), experiment_wording.conclusion(self.snapshot)))
        return Slide(prompt, self._exhibit(), notes, is_running)

    def own_cards(self) -> Cards:
        experiment = self.experiment
        ask = partial(self.page.open_number_pad, tr("How many trials?"))
        cards: dict[MenuCard, Act] = {menus.card(tr("Any number of trials"), "trials"): ask}
        if experiment.takes_preset:
            cards[menus.card(tr("Rules"), "rules")] = self._ask_for_rules
        if (board := experiment.board) and (banker := experiment.banker):
            cards[menus.card(tr("Board"), "briefcase")] = partial(self._ask_for_board, banker)
            cards[menus.card(tr("Banker"), "phone")] = partial(self._ask_for_banker, board)
        if self.snapshot and not self.job.is_running:
            cards[menus.card(tr("Save for Excel"), "export")] = partial(self._export, self.snapshot)
        return cards

    def _exhibit(self) -> Exhibit:
        experiment, snapshot = self.experiment, self.snapshot
        if self._is_refused:
            return Notice(tr("This experiment cannot run"), numpy_wording.reason())
        if self.view is View.COUNTS:
            return experiment_results.chart(experiment, snapshot, self.guessed_chance)
        if not (snapshot and snapshot.trials):
            return Notice(tr("No trial has been counted yet"), tr("Run the experiment first."))
        if self.view is View.FREQUENCY:
            return experiment_results.results_table(snapshot)
        if self.view is View.INTERVALS:
            return experiment_results.chart(
                experiment, snapshot, self.guessed_chance, intervals=True
            )
        if self.view is View.TABLE:
            return experiment_results.exact_table(snapshot)
        trials = wording.trials(snapshot.trials)
        if self.job.is_running:
            return Notice(trials, tr("The conclusion comes when the run ends."))
        verdict = "" if self.guess is None else experiment_wording.verdict(self.guess, snapshot)
        return Notice(experiment_wording.conclusion(snapshot), f"{trials}. {verdict}")

    def _run_or_stop(self) -> None:
        if self.job.is_running:
            self.job.cancel()
        else:
            seed = self.page.services.new_chance().seed % SHORT_SEEDS
            self.snapshot = None
            self.stream(partial(self.experiment.run, self._trials, seed, self._preset), self._take)
        self.show(View.COUNTS)

    def _run_typed(self, text: str) -> str:
        if is_a_guess(text) and not self.experiment.board:
            return self.take_guess(text)
        trials = read_trials(text)
        if trials is None:
            return refused_count(MAX_TRIALS)
        self.job.cancel()
        self._trials = trials
        self._run_or_stop()
        return ""

    def _take(self, snapshot: Snapshot) -> None:
        self.snapshot = snapshot
        self.page.refresh()

    def _explain_refusal(self) -> None:
        self._is_refused = True
        self.page.refresh()

    def _ask(
        self,
        headline: Callable[[], str],
        keys: Collection[T],
        name: Callable[[T], str],
        current: T | None,
        take: Callable[[T], None],
        page: int = 0,
    ) -> None:
        def cards() -> Cards:
            choices = {
                MenuCard(key, name(key), is_current=key == current): partial(take, key)
                for key in keys
            }
            turn_to = partial(self._ask, headline, keys, name, current, take)
            return menus.paged(choices, page, turn_to, _MOST_CHOICES)

        self.open_menu(headline, cards)

    def _ask_for_guess(self) -> None:
        def name(key: Key) -> str:
            return tr("Guess its chance") if key == _A_CHANCE else experiment_wording.key_name(key)

        keys = (*self.experiment.keys, ALL_EQUAL, *[_A_CHANCE] * (not self.experiment.board))
        self._ask(lambda: tr("Which will be highest?"), keys, name, self.guess, self._set_guess)

    def _ask_for_rules(self) -> None:
        self._ask(lambda: tr("Rules"), ludo.PRESETS, preset, self._preset, self._set_rules)

    def _ask_for_board(self, banker: str) -> None:
        boards = (*deal.BOARDS.values(), *with_amounts(self.page.services.library.boards.all()))
        take = partial(self._set_game, banker=banker)
        self._ask(lambda: tr("Board"), boards, deal_wording.board_name, self.experiment.board, take)

    def _ask_for_banker(self, board: deal.Board) -> None:
        current, take = self.experiment.banker, partial(self._set_game, board)
        self._ask(lambda: tr("Banker"), deal.BANKERS, deal_wording.level, current, take)

    def _set_guess(self, guess: Key) -> None:
        if guess == _A_CHANCE:
            self.ask_for_a_chance(tr("What is the chance of the most frequent result?"))
        else:
            self.guess = guess
        self.show(self.view)

    def _set_rules(self, name: str) -> None:
        self._preset = name
        self._begin(self.experiment)

    def _set_game(self, board: deal.Board, banker: str) -> None:
        self._begin(lab.deal_round(board, banker))

    def _begin(self, experiment: Experiment) -> None:
        self.job.cancel()
        self.experiment, self.snapshot, self.guess = experiment, None, None
        self.guessed_chance = None
        self.show(View.COUNTS)

    def _export(self, snapshot: Snapshot) -> None:
        rows = experiment_wording.sheet(snapshot)
        file_dialogs.export_table(self.page, self.page.services.writer, self.experiment.key, rows)
