"""Lets a parent or a teacher make or change a board."""

import re
from collections.abc import Iterable
from dataclasses import replace
from decimal import Decimal
from functools import partial
from pathlib import Path

import msgspec
from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication, QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QWidget,
)

from igroteka.controllers.common import dialogs, file_dialogs
from igroteka.controllers.common.editing_dialog import EditingDialog
from igroteka.controllers.common.import_dialog import ImportDialog, ListKind
from igroteka.controllers.deal.prize_rows import PrizeRows
from igroteka.desktop.storage import files
from igroteka.generated.deal.ui_board_dialog import Ui_DealBoardDialog
from igroteka.models import deal
from igroteka.models.deal import Board, Cause, Unreadable, WordsOnly
from igroteka.models.deal.board import SIZES
from igroteka.models.deal.prize_list.guess import guess
from igroteka.models.deal.prize_list.headings import Role
from igroteka.models.deal.prize_list.prizes import prizes_in, typed_prizes, typed_words
from igroteka.models.tables.amounts import currency_code, is_plain_money
from igroteka.models.tables.table import Layout
from igroteka.views import errors
from igroteka.views.deal import board_wording
from igroteka.views.wording import file_wording
from igroteka.views.wording.text import figure, tr


class BoardDraft(msgspec.Struct, frozen=True):
    name: str
    currency: str
    rounds: str
    swap: bool
    prizes: dict[int, tuple[str, str]]
    """This holds the amount and the label of each row that is not empty."""
    size: int
    """`rounds` is meant for this many prizes."""
    has_amounts: bool = True
    is_chores: bool = False


class BoardDialog(EditingDialog):
    edited = Signal(object)
    """This carries the new board, or None if the board is to be deleted."""

    def __init__(
        self, board: Board | None, parent: QWidget, *, needs_amounts: bool = False
    ) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_DealBoardDialog())
        self._size, self._needs_amounts = 0, needs_amounts
        self.prizes = PrizeRows(ui, self)
        self.prizes.changed.connect(self._on_prizes)
        ui.delete_board.setVisible(board is not None)
        ui.currency.setCurrentText(board.currency if board and not board.words_only else "MKD")
        ui.amounts.setChecked(not board.words_only if board else needs_amounts)
        ui.amounts.setVisible(not needs_amounts)
        if board:
            ui.name.setText(board.name)
            ui.swap.setChecked(board.swap)
            ui.chores.setChecked(board.is_chores)
            amounts = (None if board.words_only else amount for amount in board.amounts)
            self._fill((amount, board.label(tier)) for tier, amount in enumerate(amounts))
            self._show_rounds(board.rounds)
        self._on_prizes()
        self.untouched = self.state
        self.prizes.focus(self._size, on_amount=needs_amounts)
        # Text boxes would take a dropped file for its address.
        for box in (ui.name, ui.rounds, ui.currency, *ui.currency.findChildren(QWidget)):
            box.setAcceptDrops(False)

        self.prizes.list_pasted.connect(self._paste)
        QShortcut(QKeySequence.StandardKey.Paste, self).activated.connect(self._paste)
        ui.more.toggled.connect(ui.extras.setVisible)
        ui.paste.clicked.connect(self._paste)
        ui.import_file.clicked.connect(self._ask_for_file)
        ui.delete_board.clicked.connect(self._delete)

    @property
    def state(self) -> BoardDraft:
        ui = self.ui
        boxes = ui.name.text(), ui.currency.currentText(), ui.rounds.text(), ui.swap.isChecked()
        kind = ui.amounts.isChecked(), ui.chores.isChecked()
        return BoardDraft(*boxes, self.prizes.typed, self._size, *kind)

    def restore(self, state: BoardDraft) -> None:
        ui = self.ui
        ui.name.setText(state.name)
        ui.currency.setCurrentText(state.currency)
        ui.swap.setChecked(state.swap)
        ui.amounts.setChecked(state.has_amounts or self._needs_amounts)
        ui.chores.setChecked(state.is_chores)
        self.prizes.fill(state.prizes.get(row, ("", "")) for row in range(SIZES[-1]))
        if state.size == self._size:
            ui.rounds.setText(state.rounds)
        self.prizes.focus(self._size, on_amount=self._needs_amounts)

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
            tr("If you do not save it, it will be lost."),
            {tr("&Save"): self.accept, tr("&Discard"): self.discard},
        ).open()

    def accept(self) -> None:
        ui = self.ui
        self._take_numbers_for_amounts()
        try:
            board = self._typed_board()
        except Unreadable as error:
            self._refuse(error)
            return
        try:
            rounds = tuple(map(int, re.split(r"[\s,;]+", ui.rounds.text().strip(" ,;"))))
            board = replace(board, rounds=rounds, swap=ui.swap.isChecked())
        except ValueError:
            ui.more.setChecked(True)
            ui.rounds.setFocus()
            words = tr("The rounds must be whole numbers that add up to {count}.")
            self.tell(words.format(count=sum(board.rounds)))
            return
        self.edited.emit(board)
        super().accept()

    def _take_numbers_for_amounts(self) -> None:
        """Move a list of nothing but sums to the amounts, or 100 could rank below 20."""
        typed = self.prizes.typed.values()
        if typed and all(not amount and is_plain_money(name) for amount, name in typed):
            self.ui.amounts.setChecked(True)
            self.prizes.fill((name, "") for _, name in typed)

    def _typed_board(self) -> Board:
        """Return the board with the proposed rounds, or raise `Unreadable`."""
        ui, rows = self.ui, {index + 1: texts for index, texts in self.prizes.typed.items()}
        name = ui.name.text().strip() or ui.name.placeholderText()
        if ui.amounts.isChecked():
            found = typed_prizes(rows)
            currency = found.currency or ui.currency.currentText().strip()
            return deal.make_board(name, found.prizes, currency_code(currency) or currency)
        labels = typed_words({number: label for number, (_, label) in rows.items()})
        return deal.make_word_board(name, labels, chores=ui.chores.isChecked())

    def _refuse(self, error: Unreadable) -> None:
        """Name the cause, and put the cursor where it can be mended."""
        typed, has_amounts = self.prizes.typed, self.ui.amounts.isChecked()
        if error.row:
            self.prizes.focus(
                error.row - 1, on_amount=has_amounts and error.cause is not Cause.LABEL_TOO_LONG
            )
            self.tell(board_wording.refusal(error))
        else:
            empty = next((index for index in range(SIZES[-1]) if index not in typed), 0)
            self.prizes.focus(
                empty, on_amount=has_amounts and not any(name for _, name in typed.values())
            )
            few = tr("The list is too short. It needs at least {least}.").format(least=SIZES[0])
            self.tell(board_wording.refusal(error) if has_amounts else few)

    def _fill(self, prizes: Iterable[tuple[Decimal | None, str]]) -> None:
        self.prizes.fill(("" if each is None else figure(each), label) for each, label in prizes)

    def _on_prizes(self) -> None:
        ui, size = self.ui, len(self.prizes.typed)
        ui.problem.hide()
        ui.chores.setVisible(not self._needs_amounts)
        ui.chores.setEnabled(not ui.amounts.isChecked())
        for widget in (ui.currency, ui.currency_label):
            widget.setVisible(ui.amounts.isChecked())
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
            tr("&Replace the prizes") if self.prizes.typed else tr("&Use these prizes"),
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
            ui.amounts.setChecked(self._needs_amounts)
            self.prizes.focus(0, on_amount=self._needs_amounts)
            if self._needs_amounts:
                self.tell(tr("Type an amount beside each label."))
        else:
            ui.amounts.setChecked(True)
            self._fill(found.prizes)
            ui.currency.setCurrentText(found.currency or ui.currency.currentText())
            name = found.title or name
        ui.name.setText(ui.name.text() or name)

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
