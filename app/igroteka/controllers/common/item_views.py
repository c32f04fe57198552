"""Fills combo boxes and tables with plain text."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QHeaderView, QTableWidget, QTableWidgetItem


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
