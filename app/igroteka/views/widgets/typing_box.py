"""This text box is for typing quickly through a form."""

from collections.abc import Callable

from PySide6.QtCore import QMimeData, QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QKeyEvent, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QSizePolicy, QWidget

from igroteka.views import errors

_MOST_LINES = 30
"""A text of more lines scrolls inside the box."""


class TypingBox(QPlainTextEdit):
    """This text box grows with its text. Enter leaves it, and Shift+Enter breaks a line."""

    entered = Signal()

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent, tabChangesFocus=True)
        self.least_lines = 1
        self.takes_paste: Callable[[QMimeData], bool] = lambda _: False
        """The owner returns True if it has dealt with what was pasted."""
        self.setAcceptDrops(False)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.textChanged.connect(self.updateGeometry)

    @property
    def text(self) -> str:
        return self.toPlainText().strip()

    def show_text(self, text: str) -> None:
        """Put the text in without emitting a signal, with the cursor at its end."""
        with QSignalBlocker(self):
            self.setPlainText(text)
            self.moveCursor(QTextCursor.MoveOperation.End)
        self.updateGeometry()

    def sizeHint(self) -> QSize:
        document = self.document()
        for number in range(min(document.blockCount(), _MOST_LINES)):
            # Qt wraps a paragraph only when it is painted or measured.
            self.blockBoundingRect(document.findBlockByNumber(number))
        lines = min(max(self.least_lines, document.lineCount()), _MOST_LINES)
        edges = 2 * (round(document.documentMargin()) + self.frameWidth() + 1)
        return QSize(0, lines * (self.fontMetrics().lineSpacing() + 1) + edges)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def canInsertFromMimeData(self, source: QMimeData) -> bool:  # noqa: N802
        return source.hasText() or source.hasImage() or source.hasUrls()

    @errors.reported()
    def insertFromMimeData(self, source: QMimeData) -> None:  # noqa: N802
        if not self.takes_paste(source):
            super().insertFromMimeData(source)

    @errors.reported()
    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.updateGeometry()

    @errors.reported()
    def keyPressEvent(self, event: QKeyEvent) -> None:
        held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and not held:
            self.entered.emit()
        else:
            super().keyPressEvent(event)
