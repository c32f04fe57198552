"""Tallies are shown as a table of groups, over a row of sums that stays in sight."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QColor, QFontMetrics
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem

from igroteka.models.lab.tally import TallySheet
from igroteka.views import errors
from igroteka.views.classroom.lab import wording
from igroteka.views.theme import Look
from igroteka.views.widgets import zoom
from igroteka.views.wording.text import number, tr

_CELL = 44
_PADDING = 22


class TallyTables(QObject):
    """This widget holds both tables, and tints the columns that belong to the event."""

    def __init__(
        self, groups: QTableWidget, sums: QTableWidget, sheet: TallySheet, *, tints_event: bool
    ) -> None:
        super().__init__(groups)
        self._groups, self._sums, self._sheet = groups, sums, sheet
        self._tints_event = tints_event
        names = [wording.column_name(each) for each in sheet.columns]
        self._names = [*names, tr("Total")]
        for table, rows in ((groups, sheet.rows), (sums, 1)):
            table.setRowCount(rows)
            table.setColumnCount(len(self._names))
            table.setHorizontalHeaderLabels(self._names)
            for header in (table.horizontalHeader(), table.verticalHeader()):
                header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
                header.setSectionsClickable(False)
                header.setMinimumSectionSize(0)
                header.setDefaultAlignment(Qt.AlignmentFlag.AlignCenter)
            for row in range(rows):
                for column in range(len(self._names)):
                    table.setItem(row, column, self._new_item(table, column))
        sums.horizontalHeader().hide()
        sums.setVerticalHeaderLabels([tr("All", "all groups")])
        groups.horizontalScrollBar().valueChanged.connect(sums.horizontalScrollBar().setValue)
        self._viewport = groups.viewport()
        self._viewport.installEventFilter(self)

    def refresh(self) -> None:
        sheet = self._sheet
        for row in range(sheet.rows):
            counts = [sheet.count(row, column) for column in range(len(sheet.columns))]
            for column, count in enumerate([*counts, sheet.trials_of(row)]):
                _cell(self._groups, row, column).setText(number(count) if any(counts) else "")
        for column, count in enumerate([*sheet.sums, sum(sheet.sums)]):
            _cell(self._sums, 0, column).setText(number(count))
        self._fit()

    def show_typed(self, row: int, column: int, text: str) -> None:
        _cell(self._groups, row, column).setText(text)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        with errors.reported():
            if event.type() == QEvent.Type.Resize:
                self._fit()
        return False

    def _new_item(self, table: QTableWidget, column: int) -> QTableWidgetItem:
        item, columns = QTableWidgetItem(), self._sheet.columns
        item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
        colours = Look.of(table).colours
        if column == len(columns):
            item.setFlags(Qt.ItemFlag.ItemIsEnabled)
            item.setBackground(QColor(colours.window))
        elif self._tints_event and self._sheet.is_hit(column):
            item.setBackground(QColor(colours.notice))
        return item

    def _fit(self) -> None:
        """Give both tables the same columns, wide enough for their texts and filling the room."""
        groups, sums = self._groups, self._sums
        cell, padding = (round(each * zoom.of(groups)) for each in (_CELL, _PADDING))
        metrics = QFontMetrics(sums.font())
        side = max(cell, sums.verticalHeader().sizeHint().width())
        for table in (groups, sums):
            table.verticalHeader().setFixedWidth(side)
            table.verticalHeader().setDefaultSectionSize(cell)
        sums.setFixedHeight(cell + 2 * sums.frameWidth())
        widths = [
            max(
                cell,
                metrics.horizontalAdvance(self._names[column]) + padding // 2,
                metrics.horizontalAdvance(_cell(sums, 0, column).text()) + padding,
            )
            for column in range(len(self._names))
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
