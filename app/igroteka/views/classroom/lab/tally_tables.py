"""Tallies are shown as a table of groups, over a row of sums that stays in sight."""

from itertools import product

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from igroteka.models.lab.tally import TallySheet
from igroteka.views.classroom.lab import wording
from igroteka.views.theme import Theme
from igroteka.views.widgets import zoom
from igroteka.views.wording.text import number, tr

_CELL = 44
_PADDING = 22


def column_names(sheet: TallySheet) -> list[str]:
    return [wording.column_name(sheet.analysis.inquiry, column) for column in sheet.columns]


class TallyTables:
    """Fills both tables, and tints the columns that belong to the event."""

    def __init__(
        self, groups: QTableWidget, sums: QTableWidget, sheet: TallySheet, *, tints_event: bool
    ) -> None:
        self._groups, self._sums, self._sheet = groups, sums, sheet
        self._tints_event = tints_event
        self._names = [*column_names(sheet), tr("Total")]
        for table, rows in ((groups, sheet.rows), (sums, 1)):
            table.setRowCount(rows)
            table.setColumnCount(len(self._names))
            table.setHorizontalHeaderLabels(self._names)
            for header in (table.horizontalHeader(), table.verticalHeader()):
                header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
                header.setSectionsClickable(False)
                header.setMinimumSectionSize(0)
                header.setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
            for row, column in product(range(rows), range(len(self._names))):
                table.setItem(row, column, self._new_item(table, column))
        sums.horizontalHeader().hide()
        sums.setVerticalHeaderLabels([tr("All", "all groups")])
        groups.horizontalScrollBar().valueChanged.connect(sums.horizontalScrollBar().setValue)

    def refresh(self, current: tuple[int, int], typed: str | None) -> None:
        """Show the counts, and in the current cell whatever has been typed there."""
        for row, counts in enumerate(self._sheet.cells):
            for column, count in enumerate([*counts, sum(counts)]):
                _cell(self._groups, row, column).setText(number(count) if any(counts) else "")
        for column, count in enumerate([*self._sheet.sums, sum(self._sheet.sums)]):
            _cell(self._sums, 0, column).setText(number(count))
        if typed is not None:
            _cell(self._groups, *current).setText(typed)
        self.fit()

    def _new_item(self, table: QTableWidget, column: int) -> QTableWidgetItem:
        item, columns = QTableWidgetItem(), self._sheet.columns
        item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        colours = Theme.of(table).colours
        if column == len(columns):
            item.setFlags(Qt.ItemFlag.ItemIsEnabled)
            item.setBackground(QColor(colours.window))
        elif self._tints_event and self._sheet.is_hit(column):
            item.setBackground(QColor(colours.notice))
        return item

    def fit(self) -> None:
        """Give both tables the same columns, wide enough for their texts and filling the room."""
        groups, sums = self._groups, self._sums
        cell, padding = (round(each * zoom.of(groups)) for each in (_CELL, _PADDING))
        width_of = sums.fontMetrics().horizontalAdvance
        side = max(cell, sums.verticalHeader().sizeHint().width())
        for table in (groups, sums):
            table.verticalHeader().setFixedWidth(side)
            table.verticalHeader().setDefaultSectionSize(cell)
        sums.setFixedHeight(cell + 2 * sums.frameWidth())
        widths = [
            max(cell, width_of(name) + padding // 2, width_of(_cell(sums, 0, at).text()) + padding)
            for at, name in enumerate(self._names)
        ]
        spare, rest = divmod(max(0, groups.viewport().width() - sum(widths)), len(widths))
        widths[-1] += rest
        for column, width in enumerate(widths):
            groups.setColumnWidth(column, width + spare)
            sums.setColumnWidth(column, width + spare)
        sums.setMaximumWidth(side + groups.viewport().width() + 2 * sums.frameWidth())


def _cell(table: QTableWidget, row: int, column: int) -> QTableWidgetItem:
    item = table.item(row, column)
    assert item is not None
    return item
