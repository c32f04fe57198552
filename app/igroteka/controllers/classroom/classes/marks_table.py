"""Shows pupils against topics in a table whose names and topics stay in view as it scrolls."""

import html
import textwrap

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
)

from igroteka.models.lessons.marks import Mark
from igroteka.models.lessons.understanding import ClassRecord
from igroteka.views import errors
from igroteka.views.classroom.lessons import mark_signs, record_wording
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.inks import Inks
from igroteka.views.theme import Look
from igroteka.views.widgets import zoom
from igroteka.views.wording.text import one_line_each

_Role = Qt.ItemDataRole
_LONGEST_NAME, _LONGEST_TOPIC, _TOPIC_LINE = 26, 26, 11
_ROW, _SIGN = 24, 20


class MarksTable(QStyledItemDelegate):
    """It fills the table, and draws each mark's sign. A screen reader gets the mark in words."""

    def __init__(self, table: QTableWidget) -> None:
        super().__init__(table)
        self._table = table
        table.setItemDelegate(self)
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        table.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        table.verticalHeader().setMinimumSectionSize(0)
        table.verticalHeader().setDefaultSectionSize(round(_ROW * zoom.of(table)))

    def fill(self, record: ClassRecord) -> None:
        table, pupils, topics = self._table, record.pupils, record.topics
        table.setRowCount(len(pupils))
        table.setColumnCount(len(topics))
        names = [pupil.name for pupil in pupils]
        for row, short in enumerate(one_line_each(names, _LONGEST_NAME)):
            table.setVerticalHeaderItem(row, _heading(short, names[row]))
        shorts = one_line_each((topic.name for topic in topics), _LONGEST_TOPIC)
        words = {mark: mark_signs.name(mark) for mark in Mark}
        for column, (topic, short) in enumerate(zip(topics, shorts, strict=True)):
            share = record_wording.out_of(topic.understood, topic.marked)
            lines = [*textwrap.wrap(short, _TOPIC_LINE, break_long_words=False), share]
            heading = _heading("\n".join(lines), f"{topic.name}: {share}")
            heading.setTextAlignment(Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom)
            table.setHorizontalHeaderItem(column, heading)
            for row, mark in enumerate(topic.marks):
                item = QTableWidgetItem()
                item.setData(_Role.UserRole, mark.name)
                item.setData(_Role.AccessibleTextRole, f"{names[row]}, {topic.name}: {words[mark]}")
                table.setItem(row, column, item)

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        with errors.reported():
            super().paint(painter, option, index)
            place = paint.around(QRectF(option.rect).center(), _SIGN * zoom.of(self._table))
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            mark = Mark[index.data(_Role.UserRole)]
            mark_signs.draw(mark, Inks.of(Look.of(self._table)), painter, place)


def _heading(shown: str, whole: str) -> QTableWidgetItem:
    item = QTableWidgetItem(shown)
    item.setData(_Role.AccessibleTextRole, whole)
    item.setToolTip(f"<qt>{html.escape(whole)}</qt>")
    return item
