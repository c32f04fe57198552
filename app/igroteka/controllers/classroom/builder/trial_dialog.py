"""The teacher builds a trial in steps: its kind, its devices or its givens, and its words."""

import html
from collections.abc import Sequence
from functools import partial
from typing import Any

import msgspec
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialogButtonBox, QLabel, QLineEdit, QSizePolicy, QWidget

from igroteka.controllers.classroom.builder import problems  # noqa: F401
from igroteka.controllers.classroom.builder.draft_page import SharedDraft
from igroteka.controllers.classroom.builder.problem_form import (
    FORMS,
    Entries,
    Mistake,
    ProblemForm,
    blaming,
)
from igroteka.controllers.classroom.limited_text import LimitedText
from igroteka.controllers.common.editing_dialog import EditingDialog
from igroteka.generated.classroom.ui_trial_dialog import Ui_TrialDialog
from igroteka.models.deal import Board
from igroteka.models.lab.apparatus import Apparatus
from igroteka.models.lab.devices.bag import Bag
from igroteka.models.lab.devices.coin import Coin
from igroteka.models.lab.devices.die import Die
from igroteka.models.lab.draft import Draft
from igroteka.models.lab.inquiry import LONGEST_NAME, LONGEST_WORDS, Inquiry
from igroteka.models.lab.problem import Problem
from igroteka.models.lab.problems import PROBLEMS
from igroteka.models.lab.typed import read_words
from igroteka.views.classroom.lab import wording
from igroteka.views.classroom.lab.cards import DevicesPicture
from igroteka.views.classroom.lab.task import TaskExhibit
from igroteka.views.classroom.problem_view import example_of, view_of_problem
from igroteka.views.drawing.inks import Inks
from igroteka.views.theme import Theme
from igroteka.views.widgets.controls import PictureButton
from igroteka.views.wording.text import one_line, tr

DEVICES_KIND = ""
"""This kind of trial is made of devices. Any other is known by its word problem's tag."""
# In characters. The footer keeps its height, so that the controls above it stay where they are.
_LONGEST_TITLE, _TWO_LINES, _THREE_LINES = 48, 110, 170
_KINDS_ACROSS = 3
_CAPTION_MARGIN = 12


class TrialEntries(msgspec.Struct, frozen=True):
    """These hold all that is entered, for every kind, so that trying another loses nothing."""

    kind: str
    devices: Inquiry
    forms: tuple[tuple[str, Entries], ...]
    name: str
    words: str


class TrialDialog(EditingDialog):
    """The dialog changes that inquiry, or first asks for a kind. `boards` are the teacher's own."""

    built = Signal(object)
    """It carries a valid `Inquiry`, whose condition can happen."""

    def __init__(self, inquiry: Inquiry | None, boards: Sequence[Board], parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_TrialDialog())
        ui.buttons.button(QDialogButtonBox.StandardButton.Ok).setText(tr("&Build"))
        ui.name.setMaxLength(LONGEST_NAME)
        ui.name.setText(inquiry.name if inquiry else "")
        self._words = LimitedText(ui.words, ui.words_room, LONGEST_WORDS)
        self._words.show(inquiry.words if inquiry else "")
        self._titles = [ui.steps.tabText(index) for index in range(ui.steps.count())]
        problem = inquiry.problem if inquiry else None
        self._shared = SharedDraft(Draft.of(None if problem else inquiry), self)
        ui.apparatus.boards += boards
        for page in (ui.apparatus, ui.events, ui.payoff):
            page.edit(self._shared)
        self.tiles: dict[str, PictureButton] = {}
        self.forms: dict[str, ProblemForm[Any]] = {}
        self._filled: dict[str, tuple[Entries, Problem]] = {}
        """An untouched form gives its problem back, so a ready one keeps its translated story."""
        uses = tr("The sum of two dice; two balls from a bag")
        self._add_tile(DEVICES_KIND, tr("Dice, coins and bags"), uses, Die(), Coin(), Bag.preset())
        for model in PROBLEMS:
            if isinstance(problem, model):
                self._add_form(problem)
            elif model in FORMS and FORMS[model].is_a_kind:
                self._add_form(example_of(model))
        self._choose(_tag(problem) if problem else DEVICES_KIND)
        if inquiry is None:
            ui.steps.setCurrentWidget(ui.kinds)
            self.tiles[DEVICES_KIND].setFocus()
        self.untouched = self.state
        self._show_sentence()

        self._shared.changed.connect(self._show_sentence)
        self._shared.refused.connect(self.tell)
        ui.name.textChanged.connect(self._show_sentence)
        ui.words.textChanged.connect(self._show_sentence)
        ui.steps.currentChanged.connect(self._show_sentence)
        for form in self.forms.values():
            form.changed.connect(self._show_sentence)

    @property
    def state(self) -> TrialEntries:
        forms = tuple((kind, form.entries) for kind, form in self.forms.items())
        name = self.ui.name.text().strip()
        return TrialEntries(self._kind, self._shared.value.inquiry(), forms, name, self._words.text)

    @property
    def is_changed(self) -> bool:
        """Return whether anything is entered. A look at another kind's example is no change."""
        assert isinstance(self.untouched, TrialEntries)
        return msgspec.structs.replace(self.untouched, kind=self._kind) != self.state

    def restore(self, state: TrialEntries) -> None:
        if state.devices.problem or {state.kind, *dict(state.forms)} - set(self.tiles):
            raise ValueError("the draft is of a kind that is not on offer")
        self._shared.change(lambda _: Draft.of(state.devices))
        for kind, entries in state.forms:
            self.forms[kind].restore(entries)
        self.ui.name.setText(state.name)
        self._words.show(state.words)
        self._choose(state.kind)

    def say_quietly(self, text: str) -> None:
        """Put the text in the place of the trial's title, until the next change."""
        ui = self.ui
        ui.title.setText(text)
        ui.title.show()
        ui.sentence.setText(one_line(ui.sentence.text(), _TWO_LINES))

    def accept(self) -> None:
        try:
            inquiry = self._read()
        except Mistake as mistake:
            control, ui = mistake.control, self.ui
            ui.steps.setCurrentWidget(ui.last_step if control is ui.words else ui.forms)
            control.setFocus()
            if isinstance(control, QLineEdit):
                control.selectAll()
            self.tell(mistake.cause)
        else:
            self.built.emit(inquiry)
            super().accept()

    def _read(self) -> Inquiry:
        """Return the trial that is entered, or raise `Mistake`."""
        name, words = self.ui.name.text().strip(), read_words(self._words.text)
        if fault := self._words.fault(words):
            raise Mistake(fault, self.ui.words)
        if (form := self.forms.get(self._kind)) is None:
            return self._shared.value.inquiry(name, words)
        with blaming(form):
            entries, shown = self._filled[self._kind]
            problem = shown if form.entries == entries else form.read()
            inquiry = Inquiry((problem,), name=name, words=words)
        if inquiry.condition and not inquiry.condition.among:
            raise Mistake(tr("Its condition can never happen."), form)
        return inquiry

    def _add_form(self, problem: Problem) -> None:
        form = self.forms[_tag(problem)] = FORMS[type(problem)](self)
        form.fill(problem)
        form.watch()
        self._filled[_tag(problem)] = form.entries, problem
        self.ui.forms.addWidget(form)
        view = view_of_problem(problem)
        self._add_tile(_tag(problem), view.kind_name(), view.uses(), problem)

    def _add_tile(self, kind: str, name: str, uses: str, *pictured: Apparatus) -> None:
        tile = PictureButton(self.ui.kinds)
        tile.setText(name)
        tile.setProperty("role", "tile")
        tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        tile.show_drawing(partial(DevicesPicture(pictured).draw, inks=Inks.of(Theme.of(self))))
        tile.clicked.connect(lambda: self._choose(kind))
        tile.setAccessibleDescription(uses)
        label = QLabel(uses, self.ui.kinds, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
        label.setAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop)
        label.setProperty("role", "muted")
        label.setContentsMargins(_CAPTION_MARGIN, 0, _CAPTION_MARGIN, 0)
        grid, (row, column) = self.ui.kind_grid, divmod(len(self.tiles), _KINDS_ACROSS)
        grid.addWidget(tile, 2 * row, column)
        grid.addWidget(label, 2 * row + 1, column)
        grid.setRowStretch(2 * row, 1)
        grid.setColumnStretch(column, 1)
        self.tiles[kind] = tile

    def _choose(self, kind: str) -> None:
        """Show the steps of that kind, numbered anew, and go to the first of them."""
        ui, form, self._kind = self.ui, self.forms.get(kind), kind
        shown = [
            ui.kinds,
            *([ui.forms] if form else [ui.apparatus, ui.events, ui.payoff]),
            ui.last_step,
        ]
        if form:
            ui.forms.setCurrentWidget(form)
        for index, title in enumerate(self._titles):
            ui.steps.setTabVisible(index, ui.steps.widget(index) in shown)
            if ui.steps.widget(index) in shown:
                ui.steps.setTabText(index, f"&{shown.index(ui.steps.widget(index)) + 1}  {title}")
        ui.steps.setCurrentWidget(shown[1])
        self._focus_in(form or ui.apparatus)
        self._show_sentence()

    def _focus_in(self, page: QWidget) -> None:
        """Put the cursor into the page's first control, so that typing overwrites the example."""
        control: QWidget | None = page
        while (control := control and control.nextInFocusChain()) and control is not page:
            is_a_stop = control.focusPolicy() & Qt.FocusPolicy.TabFocus and control.isEnabled()
            if is_a_stop and page.isAncestorOf(control) and control.isVisibleTo(page):
                control.setFocus(Qt.FocusReason.TabFocusReason)
                if isinstance(control, QLineEdit):
                    control.selectAll()
                return

    def _show_sentence(self) -> None:
        ui, is_choosing = self.ui, self.ui.steps.currentWidget() is self.ui.kinds
        ui.buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(not is_choosing)
        try:
            inquiry = self._read()
        except Mistake as mistake:
            ui.slide.show_slide(None)
            ui.problem.setText(mistake.cause)
            ui.footer.setCurrentWidget(ui.problem)
            return
        title = one_line(wording.title(inquiry), _LONGEST_TITLE)
        question = "" if is_choosing else wording.question(inquiry)
        ui.title.setText(question and title)
        ui.sentence.setText(one_line(question, _THREE_LINES))
        ui.sentence.setToolTip(f"<qt>{html.escape(question)}</qt>" if question else "")
        ui.title.setVisible(len(question) <= _TWO_LINES)
        ui.slide.show_slide(TaskExhibit(inquiry), title)
        ui.problem.clear()
        ui.footer.setCurrentWidget(ui.summary)


def _tag(problem: Problem) -> str:
    return str(problem.__struct_config__.tag)
