"""Shows a file or pasted text as a grid, in which the teacher corrects the app's guess."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QBrush, QKeySequence, QPalette, QShortcut
from PySide6.QtWidgets import QDialogButtonBox, QHeaderView, QScroller, QTableWidgetItem, QWidget

from igroteka.controllers.common.form import Dialog
from igroteka.controllers.common.item_views import chosen, fill
from igroteka.controllers.common.role_box import RoleBox
from igroteka.desktop import accessibility
from igroteka.generated.common.ui_import_dialog import Ui_ImportDialog
from igroteka.models.tables.reading import read_file, read_text
from igroteka.models.tables.refusal import Unreadable
from igroteka.models.tables.table import Layout, LayoutGuess, Table, column_name, filled_columns
from igroteka.views.widgets import zoom
from igroteka.views.wording import table_wording
from igroteka.views.wording.text import one_line, tr

_ROW_HEIGHT, _FINGER = 32, 44
_MOST_FAULTS = 3


@dataclass(frozen=True)
class ListKind:
    """Holds all that the dialog knows about one kind of list, such as prizes or pupils."""

    title: str
    accept_text: str
    role_names: Mapping[Enum, str]
    guess: Callable[[Sequence[Table]], LayoutGuess]
    summary: Callable[[Layout], str]
    """This says what a layout gives, or raises `Unreadable`."""
    refusal: Callable[[Unreadable], str]
    as_written: bool = False
    """This is true if the cells are to be read as they were written, and not tidied."""
    faults: Callable[[Layout], Mapping[int, str]] = lambda _: {}
    """This says, by row number, why a row is left out though the rest can be used."""


class ImportDialog(Dialog):
    """The grid's header has a box for each column's role, and its first column the ticks."""

    imported = Signal(object)
    """This carries the `Layout` that the teacher accepted."""

    def __init__(self, kind: ListKind, source: bytes | str, parent: QWidget) -> None:
        """Read a file's bytes or pasted text. Raise `Unreadable` if it holds no table."""
        tables, spellings = (
            read_file(source, as_written=kind.as_written)
            if isinstance(source, bytes)
            else (read_text(source, as_written=kind.as_written), {})
        )
        self._guess = kind.guess(tables)
        if not any(table.rows for table in tables):
            # This raises the refusal that suits the kind of list.
            kind.summary(self._guess.likely[0])
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_ImportDialog())
        self._kind, self._spellings = kind, spellings
        self.role_boxes: dict[int, RoleBox] = {}
        self.setWindowTitle(kind.title)
        self._accept = ui.buttons.button(QDialogButtonBox.StandardButton.Ok)
        self._accept.setText(kind.accept_text)
        ui.grid.horizontalHeader().setResizeContentsPrecision(100)
        # Qt turns a finger into the left button. Only this gesture keeps a swipe from also ticking.
        QScroller.grabGesture(
            ui.grid.viewport(), QScroller.ScrollerGestureType.LeftMouseButtonGesture
        )
        samples = table_wording.samples(spellings).items()
        fill(ui.letters, {page: f"{word} (Windows-{page[2:]})" for page, word in samples}, None)
        for widget in (ui.letters, ui.letters_label):
            widget.setVisible(bool(spellings))
        self._offer_tables()
        ui.tables.currentIndexChanged.connect(self._show_table)
        ui.letters.currentIndexChanged.connect(self._change_letters)
        ui.grid.cellClicked.connect(self._toggle)
        space = QShortcut(QKeySequence(Qt.Key.Key_Space), ui.grid)
        space.setContext(Qt.ShortcutContext.WidgetShortcut)
        space.activated.connect(lambda: self._toggle(ui.grid.currentRow()))

    def fit(self) -> None:
        super().fit()
        # The colours and the sizes are known only once the style sheet is applied.
        self._show_choice()
        self._fit_grid()
        self.ui.grid.setFocus()

    def accept(self) -> None:
        super().accept()
        self.imported.emit(self.choice)

    def _offer_tables(self) -> None:
        """List each sheet, or each way to cut the text, with its best layout."""
        ui = self.ui
        layouts: dict[Table, Layout] = {}
        for layout in (*self._guess.likely, *self._guess.others):
            layouts.setdefault(layout.table, layout)
        self._layouts = list(layouts.values())
        fill(ui.tables, dict(enumerate(table_wording.table_names(list(layouts)))), 0)
        ui.tables_label.setText(tr("&Sheet") if self._layouts[0].table.sheet else tr("&Columns"))
        for widget in (ui.tables, ui.tables_label):
            widget.setVisible(len(layouts) > 1)
        self._show_table()

    def _change_letters(self) -> None:
        """Read the text in other letters. What the teacher has chosen so far stays."""
        before = self.choice
        is_changed = before != self._guess.likely[0]
        text = self._spellings[chosen(self.ui.letters)]
        self._guess = self._kind.guess(read_text(text, as_written=self._kind.as_written))
        self._offer_tables()
        for index, layout in enumerate(self._layouts if is_changed else ()):
            table = layout.table
            if (table.split, table.joins_groups) == (before.table.split, before.table.joins_groups):
                self._layouts[index] = replace(before, table=table)
                self.ui.tables.setCurrentIndex(index)
                self._show_table()

    def _show_table(self) -> None:
        grid, self.choice = self.ui.grid, self._layouts[chosen(self.ui.tables)]
        rows = self.choice.table.rows
        columns = sorted({*filled_columns(rows), *self.choice.roles})
        grid.clearSpans()
        grid.setRowCount(0)
        grid.setRowCount(len(rows))
        grid.setColumnCount(len(columns) + 1)
        grid.setHorizontalHeaderLabels([""] * grid.columnCount())
        roles: dict[Enum | None, str] = {None: tr("Leave out")}
        roles.update(self._kind.role_names.items())
        for box in self.role_boxes.values():
            box.hide()
            box.deleteLater()
        self.role_boxes, previous = {}, self.ui.letters
        for place, column in enumerate(columns, 1):
            box = self.role_boxes[column] = RoleBox(grid, place)
            box.setAccessibleName(tr("Column {name}").format(name=column_name(column)))
            fill(box, roles, self.choice.roles.get(column))
            box.currentIndexChanged.connect(partial(self._change_role, column))
            box.show()
            QWidget.setTabOrder(previous, box)
            previous = box
        QWidget.setTabOrder(previous, grid)
        for place, row in enumerate(rows):
            texts = [str(row.number or ""), *(one_line(row[column], 40) for column in columns)]
            for at, text in enumerate(texts):
                if text or at == 0:
                    item = QTableWidgetItem(text)
                    item.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)
                    if at and self.choice.taken and row.number not in self.choice.taken:
                        # A long heading must not push the other columns out of view.
                        item.setSizeHint(QSize(0, 0))
                    grid.setItem(place, at, item)
            if row.filled == columns[:1] != columns and row.number not in self.choice.taken:
                # A title lies across the columns, so that it does not widen the first one.
                grid.setSpan(place, 1, 1, len(columns))
        grid.setCurrentCell(0, 0)
        self._show_choice()
        self._fit_grid()

    def _fit_grid(self) -> None:
        grid = self.ui.grid
        height = _FINGER if self.property("touch") else round(_ROW_HEIGHT * zoom.of(self))
        grid.verticalHeader().setDefaultSectionSize(height)
        header = grid.horizontalHeader()
        header.setStretchLastSection(False)
        header.resizeSections(QHeaderView.ResizeMode.ResizeToContents)
        needed = {box.section: box.sizeHint().width() for box in self.role_boxes.values()}
        for place in range(grid.columnCount()):
            # Qt's measure leaves out the padding that the style sheet gives to each cell.
            width = max(grid.columnWidth(place), needed.get(place, 0))
            grid.setColumnWidth(place, width + height // 2)
        heights = (box.sizeHint().height() for box in self.role_boxes.values())
        header.setFixedHeight(max([height, *heights]) + 1)
        header.setStretchLastSection(True)

    def _change_role(self, column: int, _index: int) -> None:
        roles = {**self.choice.roles, column: chosen(self.role_boxes[column])}
        self.choice = replace(self.choice, roles={at: role for at, role in roles.items() if role})
        self._show_choice()
        self._fit_grid()

    def _toggle(self, place: int) -> None:
        if place >= 0:
            number = self.choice.table.rows[place].number
            if number not in self._faults:
                self.choice = replace(self.choice, taken=self.choice.taken ^ {number})
            self._show_choice()

    def _named_faults(self) -> list[str]:
        """Return the causes of a few rows that cannot be used, from the current row down."""
        rows, place = self.choice.table.rows, max(0, self.ui.grid.currentRow())
        numbers = (row.number for row in (*rows[place:], *rows[:place]))
        return [self._faults[each] for each in numbers if each in self._faults][:_MOST_FAULTS]

    def _show_choice(self) -> None:
        """Tick the rows that are taken, strike out all else, and say what comes of it."""
        ui, layout = self.ui, self.choice
        self._layouts[chosen(ui.tables)] = layout
        self._faults = self._kind.faults(layout)
        layout = replace(layout, taken=layout.taken.difference(self._faults))
        muted = self.palette().brush(QPalette.ColorRole.PlaceholderText)
        struck = ui.grid.font()
        struck.setStrikeOut(True)
        for place, row in enumerate(layout.table.rows):
            is_taken = row.number in layout.taken
            if tick := ui.grid.item(place, 0):
                tick.setCheckState(Qt.CheckState.Checked if is_taken else Qt.CheckState.Unchecked)
            for at, column in enumerate(self.role_boxes, 1):
                if item := ui.grid.item(place, at):
                    is_used = is_taken and column in layout.roles
                    item.setForeground(QBrush() if is_used else muted)
                    item.setData(Qt.ItemDataRole.FontRole, None if is_used else struck)
        warnings = self._named_faults()
        try:
            summary = self._kind.summary(self.choice)
        except Unreadable as error:
            summary = ""
            warnings.append(self._kind.refusal(error))
        self._accept.setEnabled(bool(summary))
        self._accept.setDefault(True)
        sheets = [each.table.sheet for each in self._guess.likely]
        if len(set(sheets)) > 1:
            warnings.append(
                tr("The workbook has several sheets. Check that this is the right one.")
            )
        if summary and (layout.is_doubtful or sheets.count(layout.table.sheet) > 1):
            warnings.append(tr("The list can be read in more than one way. Check this one."))
        if self._spellings:
            warnings.append(tr("The file does not say which letters it uses. Check them."))
        notes = filter(None, (summary, table_wording.left_out_counts(layout)))
        ui.summary.setText("\n".join(notes))
        ui.problem.setText("\n".join(warnings))
        ui.problem.setVisible(bool(warnings))
        accessibility.announce(ui.summary, " ".join((*warnings, summary)))
