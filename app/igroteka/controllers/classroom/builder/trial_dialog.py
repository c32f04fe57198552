"""The teacher builds a trial in three steps: its devices, its event and its payoff."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialogButtonBox, QWidget

from igroteka.controllers.classroom.builder.draft_page import SharedDraft
from igroteka.controllers.common.editing_dialog import EditingDialog
from igroteka.generated.classroom.ui_trial_dialog import Ui_TrialDialog
from igroteka.models.deal import Board
from igroteka.models.lab.devices import DEVICES
from igroteka.models.lab.draft import Draft
from igroteka.models.lab.inquiry import LONGEST_NAME, Inquiry
from igroteka.views.classroom.lab import wording
from igroteka.views.wording.text import one_line, tr

# In characters. The footer keeps its height, so that the controls above it stay where they are.
_LONGEST_TITLE, _TWO_LINES, _THREE_LINES = 48, 110, 170


class TrialDialog(EditingDialog):
    """The dialog starts from that inquiry, or from one die. `boards` are the teacher's own."""

    built = Signal(object)
    """It carries a valid `Inquiry`, whose condition can happen."""

    def __init__(self, inquiry: Inquiry | None, boards: Sequence[Board], parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_TrialDialog())
        ui.buttons.button(QDialogButtonBox.StandardButton.Ok).setText(tr("&Build"))
        ui.name.setMaxLength(LONGEST_NAME)
        ui.name.setText(inquiry.name if inquiry else "")
        self._shared = SharedDraft(Draft.of(inquiry), self)
        ui.apparatus.boards += boards
        for page in (ui.apparatus, ui.events, ui.payoff):
            page.edit(self._shared)
        self.untouched = self.state
        self._show_sentence()
        ui.apparatus.add_buttons[DEVICES[0]].setFocus()

        self._shared.changed.connect(self._show_sentence)
        self._shared.refused.connect(self.tell)
        ui.name.textChanged.connect(self._show_sentence)
        ui.steps.currentChanged.connect(self._show_sentence)

    @property
    def state(self) -> Inquiry:
        return self._shared.value.inquiry(self.ui.name.text().strip())

    def restore(self, state: Inquiry) -> None:
        self._shared.change(lambda _: Draft.of(state))
        self.ui.name.setText(state.name)

    def say_quietly(self, text: str) -> None:
        """Put the text in the place of the trial's title, until the next change."""
        ui = self.ui
        ui.title.setText(text)
        ui.title.show()
        ui.sentence.setText(one_line(ui.sentence.text(), _TWO_LINES))

    def accept(self) -> None:
        self.built.emit(self.state)
        super().accept()

    def _show_sentence(self) -> None:
        ui, inquiry = self.ui, self.state
        ui.title.setText(one_line(wording.title(inquiry), _LONGEST_TITLE))
        question = wording.question(inquiry)
        ui.sentence.setText(one_line(question, _THREE_LINES))
        ui.sentence.setToolTip(question)
        ui.title.setVisible(len(question) <= _TWO_LINES)
        ui.problem.clear()
        ui.footer.setCurrentWidget(ui.summary)
