"""Sizes a table so that a finger can hit its rows, and no word is cut."""

from collections.abc import Sequence

from PySide6.QtWidgets import QTableWidget

from igroteka.controllers.common.item_views import WrappingColumns, fill_table
from igroteka.views.widgets import zoom

_ROW_HEIGHT = 44


class TouchTable(WrappingColumns):
    def fill(self, headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
        fill_table(self._table, headings, rows, self._words)
        self.fit()

    def fit(self) -> None:
        table: QTableWidget = self._table
        table.verticalHeader().setMinimumSectionSize(round(_ROW_HEIGHT * zoom.of(table)))
        super().fit()
