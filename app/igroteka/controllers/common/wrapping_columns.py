"""Shares a table's width so that no name in it is cut."""

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtWidgets import QHeaderView, QTableWidget

from igroteka.controllers.common.form import EventWatcher

_PADDING = 1.6
"""A cell's left and right padding together are this many text heights."""


class WrappingColumns(QObject):
    """Gives numbers the width that they need, and wraps the first `words` columns in the rest.

    A wrapping column never gets narrower than its longest word: the table scrolls sideways first.
    Call `fit` after each `fill_table`.
    """

    def __init__(self, table: QTableWidget, words: int) -> None:
        super().__init__(table)
        self._table, self._words = table, words
        table.setWordWrap(True)
        EventWatcher(table.viewport(), QEvent.Type.Resize, self.fit, self)

    def fit(self) -> None:
        table, header = self._table, self._table.horizontalHeader()
        if table.columnCount() <= self._words:
            return
        numbers = sum(map(header.sectionSize, range(self._words, table.columnCount())))
        needs = [self._needs(column) for column in range(self._words)]
        spare = table.viewport().width() - numbers - sum(least for least, _ in needs)
        widths = []
        # From the left, as the names come first and matter most.
        for least, whole in needs:
            extra = max(0, min(spare, whole - least))
            widths.append(least + extra)
            spare -= extra
        widths[0] += max(0, spare)
        for column, width in enumerate(widths):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Fixed)
            header.resizeSection(column, width)
        # Qt would measure the rows without the style sheet's padding, and then cut a line off.
        table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        for row in range(table.rowCount()):
            heights = (self._height(row, column) for column in range(self._words))
            table.setRowHeight(row, max(heights) + self._padding // 2)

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
        texts = {item.text() for item in items if item}
        heading = table.horizontalHeader().sectionSizeHint(column)

        def widest(parts: set[str]) -> int:
            return max([heading, *(metrics.horizontalAdvance(it) + self._padding for it in parts)])

        return widest({word for text in texts for word in text.split(" ")}), widest(texts)
