"""Lets a clicker's two buttons work an ordinary dialog."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QComboBox,
    QDialog,
    QDialogButtonBox,
)

Key = Qt.Key


def add_clicker_keys(dialog: QDialog) -> None:
    """Make Page Up go to the next control, and Page Down use it. The first button has the focus."""
    for keys, act in (
        ((Key.Key_PageUp, Key.Key_Left, Key.Key_Up), dialog.focusNextChild),
        ((Key.Key_PageDown, Key.Key_Right, Key.Key_Down), partial(_use_focused_control, dialog)),
    ):
        for key in keys:
            QShortcut(QKeySequence(key), dialog, act).setAutoRepeat(False)
    for box in dialog.findChildren(QDialogButtonBox):
        box.buttons()[0].setFocus()


def _use_focused_control(dialog: QDialog) -> None:
    """Press the focused button, or give any other control its next value, wrapping round."""
    control = dialog.focusWidget()
    if isinstance(control, QAbstractItemView):
        control = control.verticalScrollBar()
    if isinstance(control, QAbstractButton):
        control.click()
    elif isinstance(control, QComboBox):
        control.setCurrentIndex((control.currentIndex() + 1) % control.count())
    elif isinstance(control, QAbstractSlider):
        is_at_the_end = control.value() == control.maximum()
        control.setValue(
            control.minimum() if is_at_the_end else control.value() + control.pageStep()
        )
