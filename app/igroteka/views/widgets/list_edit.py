"""This text editor lets its owner decide what a paste or a drop puts in."""

from PySide6.QtCore import QMimeData, Signal
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from igroteka.views import errors


class ListEdit(QPlainTextEdit):
    pasted = Signal(str)

    def replace_text(self, text: str) -> None:
        """Replace the whole text. Unlike `setPlainText`, this can be undone."""
        cursor = self.textCursor()
        cursor.select(QTextCursor.SelectionType.Document)
        cursor.insertText(text)
        self.moveCursor(QTextCursor.MoveOperation.End)
        self.verticalScrollBar().setValue(0)

    def canInsertFromMimeData(self, source: QMimeData) -> bool:  # noqa: N802
        return source.hasText() and not source.hasUrls()

    @errors.reported()
    def insertFromMimeData(self, source: QMimeData) -> None:  # noqa: N802
        self.pasted.emit(source.text())
