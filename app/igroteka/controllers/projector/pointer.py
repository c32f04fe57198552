"""Notices a finger or the mouse on the class's view."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QMouseEvent, QWindow

from igroteka.views import errors

IDLE_MS = 5000
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.TouchBegin)
_RELEASES = (QEvent.Type.MouseButtonRelease, QEvent.Type.TouchEnd)


class PointerWatcher(QObject):
    """Watches a whole window, whichever of its widgets takes the events."""

    pressed = Signal()
    """This is emitted before the widget under the pointer gets the press."""
    released = Signal()
    moved = Signal()
    """A mouse has moved with no button down. A finger never emits this."""

    def __init__(self, window: QWindow, parent: QObject) -> None:
        super().__init__(parent)
        self._last: QPointF | None = None
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        with errors.reported():
            if event.type() in _PRESSES:
                self.pressed.emit()
            elif event.type() in _RELEASES:
                self.released.emit()
            elif isinstance(event, QMouseEvent) and is_hovering(event):
                # Systems also report a move when a window appears under a resting pointer.
                last, self._last = self._last, event.globalPosition()
                if last != self._last:
                    self.moved.emit()
        return False


def is_hovering(event: QMouseEvent) -> bool:
    is_mouse = event.source() == Qt.MouseEventSource.MouseEventNotSynthesized
    return event.type() == QEvent.Type.MouseMove and is_mouse and not event.buttons()
