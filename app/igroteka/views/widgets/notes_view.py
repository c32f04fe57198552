"""Show the teacher's notes beside a page."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QScrollArea, QVBoxLayout, QWidget


class Note(NamedTuple):
    heading: str
    text: str


class NotesView(QScrollArea):
    """This shows headings, each with a paragraph of plain text."""

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.notes: Sequence[Note] = ()
        self._labels: list[QLabel] = []
        self._sheet = QWidget()
        self._column = QVBoxLayout(self._sheet)
        self._column.addStretch()
        self.setWidget(self._sheet)
        self.setWidgetResizable(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def show_notes(self, notes: Sequence[Note]) -> None:
        self.notes = notes
        texts = [text for note in notes for text in note]
        for index in range(len(self._labels), len(texts)):
            label = QLabel(self._sheet, textFormat=Qt.TextFormat.PlainText, wordWrap=True)
            label.setProperty("role", "note" if index % 2 else "strong")
            self._column.insertWidget(index, label)
            self._labels.append(label)
        for index, label in enumerate(self._labels):
            label.setText(texts[index] if index < len(texts) else "")
            label.setVisible(bool(label.text()))
