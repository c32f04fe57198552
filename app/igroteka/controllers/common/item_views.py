"""Fills combo boxes and tables with plain text, and shares a table's width among its columns."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QEvent, QObject, QRect, QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QHeaderView, QTableWidget, QTableWidgetItem

from igroteka.controllers.common.form import SMALLEST_TARGET, EventWatcher
from igroteka.views.widgets import zoom

_PADDING = 1.6
"""A cell's left and right padding together are this many text heights."""


@dataclass(frozen=True)
class _Keys:
    """Wraps a box's keys, as Qt would turn enums into strings and tuples into lists."""

    keys: tuple[Any, ...]


def fill(box: QComboBox, choices: Mapping[Any, str], current: Any) -> None:
    """Offer these keys under these names, without emitting a signal."""
    box.setProperty("keys", _Keys(tuple(choices)))
    with QSignalBlocker(box):
        box.clear()
        box.addItems(list(choices.values()))
    select(box, current)


def select(box: QComboBox, key: Any) -> None:
    """Show that key, or else the first, without emitting a signal."""
    keys = box.property("keys").keys
    with QSignalBlocker(box):
        box.setCurrentIndex(keys.index(key) if key in keys else 0)


def chosen(box: QComboBox) -> Any:
    """Return the key that is shown, or None before the box is filled."""
    return box.property("keys").keys[box.currentIndex()] if box.count() else None


def fill_table(
    table: QTableWidget, headings: Sequence[str], rows: Sequence[Sequence[str]], words: int = 1
) -> None:
    """Show the rows. The first `words` columns hold text; the rest are aligned as numbers."""
    table.setColumnCount(len(headings))
    table.setRowCount(len(rows))
    table.setHorizontalHeaderLabels(list(headings))
    for row, cells in enumerate(rows):
        for column, text in enumerate(cells):
            item = QTableWidgetItem(text)
            if column >= words:
                item.setTextAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            table.setItem(row, column, item)
    table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    table.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)


class WrappingTable(QObject):
    """Fills a table. Numbers get the width that they need, and the first `words` columns the rest.

    A wrapping column never gets narrower than its longest word: the table scrolls sideways first.
    With `for_touch`, the rows are high enough for a finger.
    """

    def __init__(self, table: QTableWidget, words: int, *, for_touch: bool = False) -> None:
        super().__init__(table)
        self._table, self._words = table, words
        self._least_height = SMALLEST_TARGET if for_touch else 0
        table.setWordWrap(True)
        EventWatcher(table.viewport(), QEvent.Type.Resize, self._fit)

    def fill(self, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
        fill_table(self._table, headings, rows, self._words)
        self._fit()

    def _fit(self) -> None:
        table, header = self._table, self._table.horizontalHeader()
        if table.columnCount() <= self._words:
            return
        numbers = sum(map(header.sectionSize, range(self._words, table.columnCount())))
        needs = [self._needs(column) for column in range(self._words)]
        spare = table.viewport().width() - numbers - sum(least for least, _ in needs)
        widths = []
        # From the left, as the names come first and matter most.
        for least, whole in needs:
            # A column that wraps in any case leaves a part of the room to the others.
            extra = max(0, whole - least if whole - least <= spare else spare * 2 // 3)
            widths.append(least + extra)
            spare -= extra
        widths[0] += max(0, spare)
        for column, width in enumerate(widths):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
            header.resizeSection(column, width)
        # Qt would measure the rows without the style sheet's padding, and then cut a line off.
        table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        least_height = round(self._least_height * zoom.of(table))
        for row in range(table.rowCount()):
            heights = (self._height(row, column) for column in range(self._words))
            table.setRowHeight(row, max(least_height, max(heights) + self._padding // 2))

    @property
    def _padding(self) -> int:
        return round(_PADDING * self._table.fontInfo().pixelSize())

    def _height(self, row: int, column: int) -> int:
        table, item = self._table, self._table.item(row, column)
        room = QRect(0, 0, table.columnWidth(column) - self._padding + 1, 0)
        text = item.text() if item else ""
        return table.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, text).height()

    def _needs(self, column: int) -> tuple[int, int]:
        """Return the column's least width, and the width at which nothing in it wraps."""
        table, metrics = self._table, self._table.fontMetrics()
        items = (table.item(row, column) for row in range(table.rowCount()))
        texts = {line for item in items if item for line in item.text().split("\n")}
        heading = table.horizontalHeader().sectionSizeHint(column)

        def widest(parts: set[str]) -> int:
            return max([heading, *(metrics.horizontalAdvance(it) + self._padding for it in parts)])

        return widest({word for text in texts for word in text.split(" ")}), widest(texts)
