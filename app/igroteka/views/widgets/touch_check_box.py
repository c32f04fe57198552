"""This check box is easy to hit with a finger."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QCheckBox


class TouchCheckBox(QCheckBox):
    """It takes a press anywhere, whereas Qt's takes one only on its box and its text."""

    def hitButton(self, point: QPoint) -> bool:  # noqa: N802
        return self.rect().contains(point)
