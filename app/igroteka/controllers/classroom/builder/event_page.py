"""The teacher chooses a trial's event here, and a second event or a condition."""

from functools import partial

from PySide6.QtCore import QSizeF
from PySide6.QtWidgets import QWidget

from igroteka.controllers.classroom.builder.draft_page import DraftPage, SharedDraft
from igroteka.generated.classroom.ui_event_page import Ui_EventPage
from igroteka.models.lab.inquiry import Event
from igroteka.views.classroom.devices import draw_trial

_PICTURE = QSizeF(400, 200)


class EventPage(DraftPage):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_EventPage())
        self._last_second: Event | None = None
        ui.alone.clicked.connect(lambda: self._use(None, is_conditional=False))
        ui.compared.clicked.connect(lambda: self._use(self._second(), is_conditional=False))
        ui.conditional.clicked.connect(lambda: self._use(self._second(), is_conditional=True))

    def edit(self, shared: SharedDraft) -> None:
        super().edit(shared)
        self.ui.first.edit(shared)
        self.ui.second.edit(shared)

    def refresh(self) -> None:
        ui, draft = self.ui, self.draft
        self._last_second = draft.second or self._last_second
        ui.alone.setChecked(draft.second is None)
        ui.compared.setChecked(draft.second is not None and not draft.is_conditional)
        ui.conditional.setChecked(draft.is_conditional)
        ui.second_card.setVisible(draft.second is not None)
        ui.compared_note.setVisible(not draft.is_conditional)
        ui.conditional_note.setVisible(draft.is_conditional)
        ui.picture.setVisible(draft.second is None)
        ui.picture.show_drawing(partial(draw_trial, apparatus=draft.apparatus), _PICTURE)

    def _second(self) -> Event:
        return self._last_second or self.draft.possible.second_event()

    def _use(self, second: Event | None, *, is_conditional: bool) -> None:
        self.shared.change(lambda draft: draft.with_second(second, is_conditional=is_conditional))
