"""The lab's page shows either its gallery or the trial or experiment that is being run."""

from contextlib import suppress
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QWidget

from igroteka.controllers.classroom import menus
from igroteka.controllers.classroom.blackboard_page import BlackboardPage, Slide
from igroteka.controllers.classroom.builder.trial_dialog import TrialDialog
from igroteka.controllers.classroom.lab.experiment_runner import ExperimentRunner
from igroteka.controllers.classroom.lab.kept_tallies import Pooled, TrialKey, keep, pass_on
from igroteka.controllers.classroom.lab.trial_runner import TrialRunner
from igroteka.controllers.classroom.menus import Act, Cards
from igroteka.controllers.common.dialogs import MessageDialog, QuestionDialog
from igroteka.controllers.common.services import Services
from igroteka.desktop.job import Job
from igroteka.generated.classroom.ui_lab_page import Ui_LabPage
from igroteka.models.chance import Chance
from igroteka.models.deal.board import with_amounts
from igroteka.models.lab import EXPERIMENTS, Experiment, gallery
from igroteka.models.lab.analysis import Analysis, ImpossibleCondition, analyse
from igroteka.models.lab.inquiry import Inquiry
from igroteka.views.classroom.lab import wording
from igroteka.views.classroom.lab.cards import DevicesPicture, MenuCard, experiment_picture
from igroteka.views.classroom.lab.experiment_wording import question
from igroteka.views.wording.text import one_line, tr


class _Section(Enum):
    """The gallery is divided into these sections."""

    READY = auto()
    PROBLEMS = auto()
    GAMES = auto()
    OWN = auto()


class LabPage(BlackboardPage):
    left = Signal()

    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(services, parent)
        self.ui = ui = self.set_up(Ui_LabPage())
        self.runner: TrialRunner | ExperimentRunner | None = None
        """It stays while the gallery is open, so that a slip loses no run."""
        self._key: TrialKey = ""
        """This is the key of the trial that was opened last."""
        self._tallies = services.library.tallies
        self._shows_gallery = True
        self._section, self._section_page = _Section.READY, 0
        self._analysing = Job(self)
        ui.action_gallery.triggered.connect(self._toggle_gallery)
        ui.action_reveal.triggered.connect(self._reveal)
        self.addActions(self.findChildren(QAction))

    @property
    def is_working(self) -> bool:
        return self._analysing.is_running or bool(self.runner and self.runner.job.is_running)

    @property
    def calm_title(self) -> str:
        return tr("Probability lab") if self._shows_gallery or not self.runner else ""

    def slide(self) -> Slide:
        runner = None if self._shows_gallery else self.runner
        self.ui.action_reveal.setEnabled(runner is not None and runner.next_explanation is not None)
        return runner.slide() if runner else self._gallery()

    def leave(self) -> None:
        super().leave()
        self._analysing.cancel()
        if self.runner:
            self.runner.stop()

    def open_ready(self, key: str) -> None:
        inquiry = gallery.ready(self.services.new_chance())[key]
        # The mystery die stays loaded as it was for as long as it has tallies.
        if inquiry.has_secret and (kept := self._tallies.find(key, Pooled)):
            inquiry = kept.inquiry
        self._analyse(key, inquiry)

    def open_trial(self, inquiry: Inquiry) -> None:
        self._analyse(inquiry, inquiry)

    def open_experiment(self, experiment: Experiment) -> None:
        self._analysing.cancel()
        self._show_runner(ExperimentRunner(self, experiment))

    def _analyse(self, key: TrialKey, inquiry: Inquiry) -> None:
        def work() -> Analysis | None:
            with suppress(ImpossibleCondition):
                return analyse(inquiry)
            return None

        self._analysing.run(work, partial(self._open_analysis, key))

    def _open_analysis(self, key: TrialKey, analysis: Analysis | None) -> None:
        if not analysis:
            text = tr("Its condition can never happen.")
            MessageDialog(self.window(), tr("This trial cannot be run"), text).open()
            return
        self._key, runner = key, TrialRunner(self, analysis, ("tallies", key))
        runner.view = runner.views[0]
        runner.ready = key if isinstance(key, str) else ""
        if kept := self._tallies.find(key, Pooled):
            with suppress(ValueError):
                runner.pool(kept.groups)
        runner.tallied.connect(partial(keep, self._tallies, key, analysis.inquiry))
        self._show_runner(runner)

    def _show_runner(self, runner: TrialRunner | ExperimentRunner) -> None:
        self._close_runner()
        runner.then, runner.more = self._toggle_gallery, self._more
        self.runner, self._shows_gallery = runner, False
        self.refresh()

    def _close_runner(self) -> None:
        if self.runner:
            self.runner.stop()
            self.runner.deleteLater()
        self.runner = None

    def _reveal(self) -> None:
        if self.runner and (view := self.runner.next_explanation):
            self.runner.show(view)

    # The gallery.

    def _toggle_gallery(self) -> None:
        self._shows_gallery = not (self._shows_gallery and self.runner)
        self.refresh()

    def _open_section(self, section: _Section, page: int = 0) -> None:
        self._analysing.cancel()
        self._shows_gallery, self._section, self._section_page = True, section, page
        self.refresh()

    def _gallery(self) -> Slide:
        names = {
            _Section.READY: (tr("Ready-made trials"), tr("Choose a trial, or build your own")),
            _Section.PROBLEMS: (tr("Word problems"), tr("Choose a problem, or build your own")),
            _Section.GAMES: (tr("From the games"), tr("Questions about the two games")),
        }
        if self.services.library.trials.all():
            names[_Section.OWN] = (tr("My trials"), tr("The trials that you have built"))
        section = self._section if self._section in names else _Section.READY
        buttons = [
            menus.button(name, partial(self._open_section, each), repeats=True)
            for each, (name, _) in names.items()
        ]
        buttons.append(menus.button(tr("Build"), partial(self._build, None)))
        back = menus.button(tr("Back"), self._toggle_gallery if self.runner else self.left.emit)
        turn_to = partial(self._open_section, section)
        cards = menus.paged(self._cards(section), self._section_page, turn_to)
        detail = names[section][1]
        return Slide(menus.menu(tr("Probability lab"), cards, [*buttons, back], detail, back))

    def _cards(self, section: _Section) -> Cards:
        cards: dict[MenuCard, Act] = {}
        if section in (_Section.READY, _Section.PROBLEMS):
            # Only for the pictures: the mystery die is loaded anew when it is opened.
            for key, inquiry in gallery.ready(Chance(0)).items():
                if bool(inquiry.problem) == (section is _Section.PROBLEMS):
                    picture = DevicesPicture(inquiry.apparatus, inquiry.payoff)
                    card = MenuCard(key, wording.ready_title(key), picture)
                    cards[card] = partial(self.open_ready, key)
        elif section is _Section.GAMES:
            for key, each in EXPERIMENTS.items():
                card = MenuCard(key, question(each).title, experiment_picture(key))
                cards[card] = partial(self.open_experiment, each)
        else:
            for inquiry in reversed(self.services.library.trials.all()):
                picture = DevicesPicture(inquiry.apparatus, inquiry.payoff)
                card = MenuCard(inquiry, wording.card_title(inquiry), picture)
                cards[card] = partial(self.open_trial, inquiry)
        return cards

    # A teacher's own trials.

    def _more(self) -> Cards:
        cards: dict[MenuCard, Act] = {}
        if isinstance(self.runner, TrialRunner):
            inquiry = self.runner.analysis.inquiry
            cards[menus.card(tr("Change the trial"), "edit")] = partial(self._build, inquiry)
            if inquiry in self.services.library.trials.all():
                delete = partial(self._ask_to_delete, inquiry)
                cards[menus.card(tr("Delete the trial"), "delete")] = delete
        return cards | {menus.card(tr("Gallery"), "grid"): self._toggle_gallery}

    def _build(self, old: Inquiry | None) -> None:
        dialog = TrialDialog(old, with_amounts(self.services.library.boards.all()), self.window())
        dialog.keep_drafts(self.services, ("trial", self._key if old else None))
        dialog.built.connect(partial(self._keep, old))
        dialog.open()

    def _keep(self, old: Inquiry | None, new: Inquiry) -> None:
        """Store a built trial in place of the old one, or beside it if it has been renamed."""
        replaced = old if old and old.name in ("", new.name) else None
        self.services.library.trials.replace(replaced, new)
        # Tallies that do not count for the new trial stay, in case the change is taken back.
        if old and pass_on(self._tallies, self._key, new) and replaced:
            self._tallies.drop(replaced)
        self._section, self._section_page = _Section.OWN, 0
        self.open_trial(new)

    def _ask_to_delete(self, inquiry: Inquiry) -> None:
        headline = tr("Delete “{name}”?").format(name=one_line(wording.title(inquiry)))
        answers = {tr("Delete"): partial(self._delete, inquiry)}
        QuestionDialog(self.window(), headline, tr("This cannot be undone."), answers).open()

    def _delete(self, inquiry: Inquiry) -> None:
        self.services.library.trials.replace(inquiry, None)
        self._tallies.drop(inquiry)
        for editor in ("trial", "tallies"):
            self.services.library.drafts.drop((editor, inquiry))
        self._close_runner()
        self._open_section(_Section.OWN)
