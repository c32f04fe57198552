"""Lists the moves, and lets the user look back over the game."""

from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QListWidgetItem, QWidget

from igroteka.controllers.play.panel import Panel
from igroteka.controllers.play.session import GameSession, State
from igroteka.generated.play.ui_moves_panel import Ui_MovesPanel
from igroteka.views.wording.game_wording import Wording
from igroteka.views.wording.text import number, tr


class MovesPanel(Panel):
    def __init__(self, session: GameSession[Any], wording: Wording, parent: QWidget) -> None:
        super().__init__(session, parent)
        self.ui = ui = self.set_up(Ui_MovesPanel())
        self._listed: list[object] = []
        """Each row's position is kept, to find where undo has changed the game."""
        self._wording = wording
        ui.slider.valueChanged.connect(session.browse)
        ui.moves.currentRowChanged.connect(lambda row: session.browse(row + 1))
        ui.previous.clicked.connect(lambda: session.browse(session.position - 1))
        ui.next.clicked.connect(lambda: session.browse(session.position + 1))
        ui.replay.clicked.connect(self._replay)

    def refresh(self) -> None:
        if not self.isVisible():
            return
        ui, session = self.ui, self.session
        known = session.match.history.position if session.shows_the_past else session.position
        with QSignalBlocker(ui.moves), QSignalBlocker(ui.slider):
            self._list(known)
            ui.moves.setCurrentRow(session.position - 1)
            ui.slider.setMaximum(known)
            ui.slider.setValue(session.position)
        ui.previous.setEnabled(session.position > 0)
        ui.next.setEnabled(session.shows_the_past)
        ui.replay.setEnabled(known > 0)
        ui.replay.setText(tr("Pause") if session.state is State.REPLAYING else tr("Replay"))

    def retranslate(self) -> None:
        self.reset()
        super().retranslate()

    def _list(self, count: int) -> None:
        match, listed = self.session.match, self._listed
        while listed and (len(listed) > count or listed[-1] is not match.history.at(len(listed))):
            listed.pop()
            self.ui.moves.takeItem(len(listed))
        for position in range(len(listed) + 1, count + 1):
            game = match.history.at(position)
            sentences = filter(None, (self._wording.event(event, match) for event in game.events))
            item = QListWidgetItem(f"{number(position)}. " + "\N{LINE SEPARATOR}".join(sentences))
            item.setTextAlignment(Qt.AlignmentFlag.AlignTop)
            self.ui.moves.addItem(item)
            listed.append(game)

    def reset(self) -> None:
        self._listed.clear()
        with QSignalBlocker(self.ui.moves):
            self.ui.moves.clear()

    def _replay(self) -> None:
        if self.session.state is State.REPLAYING:
            self.session.browse(self.session.position)
        else:
            self.session.replay()
