"""The board, the banker and the teams."""

from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QWidget

from igroteka.controllers.deal.board_dialog import BoardDialog
from igroteka.controllers.form import fill
from igroteka.controllers.plugin import SetupDialog
from igroteka.controllers.services import Services
from igroteka.generated.ui_deal_setup_dialog import Ui_DealSetupDialog
from igroteka.models.deal import BANKERS, BOARDS, Board
from igroteka.models.deal.game import TEAMS
from igroteka.models.deal.setup import TEACHER, Setup
from igroteka.models.deal.shelf import Shelf
from igroteka.models.match import Lineup, Seat
from igroteka.views.deal import wording
from igroteka.views.text import tr

_BANKERS = (*BANKERS, TEACHER)


class DealSetupDialog(SetupDialog):
    def __init__(self, services: Services, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = Ui_DealSetupDialog()
        self.set_up(ui)
        self._shelf = services.store("boards", Shelf())
        self._boards: list[Board] = []
        last: Lineup[Setup] = services.settings.lineup(Setup.kind)
        self.names: list[QLineEdit] = [getattr(ui, f"name_{team}") for team in TEAMS]
        for edit, seat in zip(self.names, last.seats, strict=False):
            edit.setText(seat.name)
        self.start_button = ui.buttons.button(QDialogButtonBox.StandardButton.Ok)
        self.start_button.setText(tr("Start"))
        self.start_button.setFocus()
        self._list_boards(last.setup.board)
        fill(ui.banker, {name: wording.level(name) for name in _BANKERS}, last.setup.banker)
        counts = {count: tr("{count} team(s)", "", count).format(count=count) for count in TEAMS}
        fill(ui.teams, counts | {1: tr("One player")}, last.setup.teams)
        self._show_names()

        ui.teams.currentIndexChanged.connect(self._on_teams)
        ui.board.currentIndexChanged.connect(self._enable)
        ui.new_board.clicked.connect(lambda: self._edit(None))
        ui.edit_board.clicked.connect(lambda: self._edit(self.board))

    @property
    def board(self) -> Board:
        return self._boards[self.ui.board.currentIndex()]

    def accept(self) -> None:
        teams = TEAMS[self.ui.teams.currentIndex()]
        setup = Setup(
            self.board, _BANKERS[self.ui.banker.currentIndex()], self.board.amounts, teams
        )
        seats = tuple(Seat(edit.text().strip()) for edit in self.names[:teams])
        super().accept()
        self.lined_up.emit(Lineup(setup, seats))

    def _list_boards(self, current: Board | None) -> None:
        names = {
            board: wording.board_name(board)
            for board in (*BOARDS.values(), *self._shelf.value.boards)
        }
        self._boards = list(names)
        fill(self.ui.board, names, current)
        self._enable()

    def _enable(self) -> None:
        self.ui.edit_board.setEnabled(self.board not in BOARDS.values())

    def _show_names(self) -> None:
        teams = TEAMS[self.ui.teams.currentIndex()]
        for team, edit in zip(TEAMS, self.names, strict=True):
            name = wording.role_name(str(team) if teams > 1 else "")
            edit.setVisible(team <= teams)
            edit.setPlaceholderText(name)
            edit.setAccessibleName(name)

    def _on_teams(self) -> None:
        self._show_names()
        self.fit()

    def _edit(self, old: Board | None) -> None:
        def keep(new: Board | None) -> None:
            self._shelf.change(
                lambda shelf: shelf.without(old).holding(new) if new else shelf.without(old)
            )
            self._list_boards(new)

        dialog = BoardDialog(old, self)
        dialog.edited.connect(keep)
        dialog.open()
