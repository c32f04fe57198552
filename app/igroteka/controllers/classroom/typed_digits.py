"""A digit that is typed on a number's button begins a new number."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit, QWidget

from igroteka.views import errors


class TypedDigits(QObject):
    """Presses the button for a digit typed on it or beside it, and passes that on to its dialog.

    With `signed`, a minus begins a number too.
    """

    def __init__(self, button: QAbstractButton, *beside: QWidget, signed: bool = False) -> None:
        super().__init__(button)
        self._button, self._starts = button, {*"0123456789", *"-" * signed}
        for widget in (button, *beside):
            widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        with errors.reported():
            if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
                return self._press(event)
        return False

    def _press(self, event: QKeyEvent) -> bool:
        if event.text() not in self._starts or not self._button.isVisible():
            return False
        self._button.click()
        dialog = QApplication.activeModalWidget()
        if dialog and dialog is not self._button.window():
            QApplication.sendEvent(dialog.findChild(QLineEdit) or dialog, event)
        return True
