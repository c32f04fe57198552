"""Shows pupils against topics in a table whose names and topics stay in view as it scrolls."""

import html
from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
)

from igroteka.models.lessons.marks import Mark
from igroteka.models.lessons.understanding import ClassRecord, Topic
from igroteka.views import errors
from igroteka.views.classroom.lessons import mark_signs, record_wording
from igroteka.views.drawing import painting as paint
from igroteka.views.drawing.inks import Inks
from igroteka.views.theme import Theme
from igroteka.views.widgets import zoom
from igroteka.views.wording.text import one_line_each, percent

_Role = Qt.ItemDataRole
_LONGEST_NAME = 24
_ROW, _SIGN = 22, 19
_MOST_LEVEL = 4
"""This many topics are written level. More stand on end, so that a dozen are seen at once."""
_LEVEL, _ON_END = (124, 58), (35, 112)
"""These are the width and the height of a topic's heading."""
_SHARE_HIGH, _TEXT = 26, 22


class _TopicHeader(QHeaderView):
    """Under each topic stands the share of the marked pupils who have understood it."""

    def __init__(self, table: QTableWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        self._topics: Sequence[Topic] = ()
        self.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setMinimumSectionSize(0)

    def show_topics(self, topics: Sequence[Topic]) -> None:
        self._topics = topics
        width, height = _ON_END if len(topics) > _MOST_LEVEL else _LEVEL
        self.setDefaultSectionSize(round(width * zoom.of(self)))
        self.setFixedHeight(round(height * zoom.of(self)))

    def paintSection(self, painter: QPainter, rect: QRect, index: int) -> None:
        with errors.reported():
            topic, scale = self._topics[index], zoom.scene_unit(self)
            colours, names = Theme.of(self).colours, tuple(each.name for each in self._topics)
            painter.fillRect(rect, colours.window)
            with paint.transformed(painter, QPointF(rect.topLeft()), scale):
                area = QRectF(0, 0, rect.width() / scale, rect.height() / scale)
                rule = paint.pen(colours.line, 1)
                paint.line(painter, area.topLeft(), area.bottomLeft(), rule)
                words, below = paint.rows(paint.grown(area, -3, -2), None, _SHARE_HIGH, gap=4)
                share = percent(1 - topic.share_not_yet) if topic.marked else "–"
                paint.write(painter, below, share, colours.muted, _TEXT - 2)
                align = paint.CENTRE
                if len(names) > _MOST_LEVEL:
                    painter.translate(words.bottomLeft())
                    painter.rotate(-90)
                    words, align = QRectF(QPointF(), words.size().transposed()), paint.LEFT
                paint.write(
                    painter, words, topic.name, colours.text, _TEXT, align=align, among=names
                )


class MarksTable(QStyledItemDelegate):
    """This fills a table with the signs of pupils' marks. A screen reader gets them in words."""

    def __init__(self, table: QTableWidget) -> None:
        super().__init__(table)
        self._table = table
        table.setItemDelegate(self)
        self._header = _TopicHeader(table)
        table.setHorizontalHeader(self._header)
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
        self._header.show_topics(topics)
        words = {mark: mark_signs.name(mark) for mark in Mark}
        for column, topic in enumerate(topics):
            share = record_wording.out_of(topic.understood, topic.marked)
            table.setHorizontalHeaderItem(column, _heading("", f"{topic.name}: {share}"))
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
            mark_signs.draw(mark, Inks.of(Theme.of(self._table)), painter, place)


def _heading(shown: str, whole: str) -> QTableWidgetItem:
    item = QTableWidgetItem(shown)
    item.setData(_Role.AccessibleTextRole, whole)
    item.setToolTip(f"<qt>{html.escape(whole)}</qt>")
    return item
