"""Lets a teacher make or change a board."""

import re
from collections.abc import Iterable
from decimal import Decimal
from functools import partial
from pathlib import Path

import msgspec
from PySide6.QtCore import QMimeData, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QHeaderView,
    QLineEdit,
    QTableWidgetItem,
    QWidget,
)

from igroteka.controllers.common import dialogs, file_dialogs
from igroteka.controllers.common.editing_dialog import EditingDialog
from igroteka.controllers.common.import_dialog import ImportDialog, ListKind
from igroteka.desktop.storage import files
from igroteka.generated.deal.ui_board_dialog import Ui_DealBoardDialog
from igroteka.models import deal
from igroteka.models.deal import Board, Cause, Unreadable, WordsOnly
from igroteka.models.deal.board import SIZES
from igroteka.models.deal.prize_list.guess import guess
from igroteka.models.deal.prize_list.headings import Role
from igroteka.models.deal.prize_list.prizes import prizes_in, typed_prizes
from igroteka.models.tables.amounts import currency_code
from igroteka.models.tables.table import Layout
from igroteka.views import errors
from igroteka.views.deal import board_wording
from igroteka.views.wording import file_wording
from igroteka.views.wording.text import figure, tr

_AMOUNT, _LABEL = range(2)


class BoardDraft(msgspec.Struct, frozen=True):
    name: str
    currency: str
    rounds: str
    swap: bool
    prizes: dict[int, tuple[str, str]]
    """This holds the amount and the label of each row that is not empty."""
    size: int
    """`rounds` is meant for this many prizes. A cell being edited is not yet counted."""


class BoardDialog(EditingDialog):
    edited = Signal(object)
    """This carries the new board, or None if the board is to be deleted."""

    def __init__(self, board: Board | None, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_DealBoardDialog())
        self._size = 0
        ui.prizes.setRowCount(SIZES[-1])
        ui.prizes.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        ui.prizes.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        ui.action_paste.setShortcuts(QKeySequence.StandardKey.Paste)
        ui.delete_board.setVisible(board is not None)
        ui.currency.setCurrentText(board.currency if board else "MKD")
        if board:
            ui.name.setText(board.name)
            ui.swap.setChecked(board.swap)
            self._fill((amount, board.label(rung)) for rung, amount in enumerate(board.amounts))
            self._show_rounds(board.rounds)
        self.untouched = self.state
        # Text boxes would take a dropped file for its address.
        for box in (ui.name, ui.rounds, ui.currency, *ui.currency.findChildren(QWidget)):
            box.setAcceptDrops(False)

        ui.prizes.itemChanged.connect(self._propose_rounds)
        ui.prizes.itemDelegate().closeEditor.connect(self._after_editing)
        ui.action_paste.triggered.connect(self._paste)
        ui.action_clear.triggered.connect(self._clear_cells)
        ui.paste.clicked.connect(self._paste)
        ui.import_file.clicked.connect(self._ask_for_file)
        ui.delete_board.clicked.connect(self._delete)

    @property
    def state(self) -> BoardDraft:
        ui = self.ui
        boxes = ui.name.text(), ui.currency.currentText(), ui.rounds.text(), ui.swap.isChecked()
        return BoardDraft(*boxes, self._typed_rows(), self._size)

    def restore(self, state: BoardDraft) -> None:
        ui = self.ui
        ui.name.setText(state.name)
        ui.currency.setCurrentText(state.currency)
        ui.rounds.setText(state.rounds)
        ui.swap.setChecked(state.swap)
        self._size = state.size
        self._show_rows(state.prizes.get(row, ("", "")) for row in range(SIZES[-1]))

    def import_file(self, path: Path) -> None:
        """Show what a file is understood to hold, and take it if the teacher agrees."""
        try:
            data = files.read(path)
        except OSError as error:
            self.tell(file_wording.unreadable(error))
        else:
            self._import(data, path.stem)

    @errors.reported()
    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if file_dialogs.local_file(event.mimeData()) or event.mimeData().hasText():
            # As a copy: a move would take the list out of the document that it came from.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    @errors.reported()
    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self._import_data(event.mimeData())

    def ask_to_keep(self) -> None:
        dialogs.QuestionDialog(
            self,
            tr("Save this board?"),
            tr("What you have entered is lost unless it is saved."),
            {tr("&Save"): self.accept, tr("&Discard"): self.discard},
        ).open()

    def accept(self) -> None:
        ui = self.ui
        try:
            found = typed_prizes({row + 1: texts for row, texts in self._typed_rows().items()})
        except Unreadable as error:
            if error.row:
                column = _LABEL if error.cause is Cause.LABEL_TOO_LONG else _AMOUNT
                ui.prizes.setCurrentCell(error.row - 1, column)
            self.tell(board_wording.refusal(error))
            return
        prizes, typed = found.prizes, found.currency or ui.currency.currentText().strip()
        name = ui.name.text().strip() or ui.name.placeholderText()
        try:
            rounds = [int(word) for word in re.split(r"[\s,;]+", ui.rounds.text().strip(" ,;"))]
            board = deal.make_board(
                name, prizes, currency_code(typed) or typed, rounds, ui.swap.isChecked()
            )
        except ValueError:
            words = tr("The rounds must be whole numbers that add up to {count}.")
            self.tell(words.format(count=sum(deal.propose_rounds(len(prizes)))))
            return
        self.edited.emit(board)
        super().accept()

    def _text(self, row: int, column: int) -> str:
        """Return what the cell shows, also while it is being edited."""
        table = self.ui.prizes
        if (row, column) == (table.currentRow(), table.currentColumn()):
            for editor in table.viewport().findChildren(QLineEdit):
                if editor.isVisible():
                    return editor.text().strip()
        item = table.item(row, column)
        return item.text().strip() if item else ""

    def _typed_rows(self) -> dict[int, tuple[str, str]]:
        rows = ((self._text(row, _AMOUNT), self._text(row, _LABEL)) for row in range(SIZES[-1]))
        return {row: texts for row, texts in enumerate(rows) if any(texts)}

    def _fill(self, prizes: Iterable[tuple[Decimal | None, str]]) -> None:
        self._show_rows(("" if each is None else figure(each), label) for each, label in prizes)

    def _show_rows(self, rows: Iterable[tuple[str, str]]) -> None:
        table = self.ui.prizes
        with QSignalBlocker(table):
            table.clearContents()
            for row, (amount, label) in enumerate(rows):
                table.setItem(row, _AMOUNT, QTableWidgetItem(amount))
                table.setItem(row, _LABEL, QTableWidgetItem(label))
        self._propose_rounds()

    def _after_editing(self, editor: QWidget, how: QAbstractItemDelegate.EndEditHint) -> None:
        """Enter goes down a row, as in a spreadsheet."""
        table = self.ui.prizes
        if how is QAbstractItemDelegate.EndEditHint.SubmitModelCache:
            row = min(table.currentRow() + 1, table.rowCount() - 1)
            table.setCurrentCell(row, table.currentColumn())

    def _propose_rounds(self) -> None:
        size = len(self._typed_rows())
        if size != self._size:
            self._size = size
            self._show_rounds(deal.propose_rounds(size) if size in SIZES else ())

    def _show_rounds(self, rounds: Iterable[int]) -> None:
        self.ui.rounds.setText(", ".join(map(str, rounds)))

    def _paste(self) -> None:
        self._import_data(QGuiApplication.clipboard().mimeData() or QMimeData())

    def _import_data(self, data: QMimeData) -> None:
        if path := file_dialogs.local_file(data):
            self.import_file(path)
        else:
            self._import(data.text())

    def _import(self, source: bytes | str, name: str = "") -> None:
        self.ui.problem.hide()
        kind = ListKind(
            tr("Import a board"),
            tr("&Replace the prizes") if self._typed_rows() else tr("&Use these prizes"),
            {Role.AMOUNT: tr("Amount"), Role.LABEL: tr("Label"), Role.CURRENCY: tr("Currency")},
            guess,
            board_wording.summary,
            board_wording.refusal,
        )
        try:
            dialog = ImportDialog(kind, source, self)
        except Unreadable as error:
            self.tell(board_wording.refusal(error))
            return
        dialog.imported.connect(partial(self._take, name))
        dialog.open()

    def _take(self, name: str, layout: Layout) -> None:
        ui = self.ui
        try:
            found = prizes_in(layout)
        except WordsOnly as words:
            self._fill((None, label) for label in words.labels)
            ui.prizes.setCurrentCell(0, _AMOUNT)
            ui.prizes.setFocus()
            self.tell(tr("Type an amount beside each label."))
        else:
            self._fill(found.prizes)
            ui.currency.setCurrentText(found.currency or ui.currency.currentText())
            name = found.title or name
        ui.name.setText(ui.name.text() or name)

    def _clear_cells(self) -> None:
        for item in self.ui.prizes.selectedItems():
            item.setText("")

    def _ask_for_file(self) -> None:
        kinds = tr("Lists of prizes (*.xlsx *.xls *.ods *.csv *.tsv *.txt)")
        file_dialogs.ask_to_open(self, tr("Import a board"), kinds, self.import_file)

    def _delete(self) -> None:
        """Delete the board at the second click, because it cannot be brought back."""
        if self.ui.delete_board.isChecked():
            self.tell(tr("Click Delete again to delete this board for good."))
        else:
            self.discard()
            self.edited.emit(None)
