"""This module speaks to screen readers."""

from PySide6 import QtGui
from PySide6.QtWidgets import QWidget


def announce(source: QWidget, text: str) -> None:
    if text:
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(source, text))
