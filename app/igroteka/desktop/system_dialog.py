"""This module asks the system whether a file dialog is really on the screen, for `self-test`.

Qt calls a dialog visible as soon as it has asked the system for one, even if none appears.
"""

import ctypes
import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QFileDialog

_OBJECTIVE_C = "/usr/lib/libobjc.A.dylib"
_DIALOG_CLASS, _WM_CLOSE = "#32770", 0x0010


def is_native(dialog: QFileDialog) -> bool:
    """Return whether the system draws this open dialog in Qt's place."""
    return dialog.testAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)


def cancel_if_on_screen(dialog: QFileDialog) -> bool:
    """Cancel the dialog and return True, unless it has not appeared yet."""
    platform = QGuiApplication.platformName()
    if platform == "windows":
        return _close_on_windows(dialog.windowTitle())
    if platform == "cocoa":
        is_on_screen = _cocoa_shows_a_modal_window()
    else:
        # The dialog of a Linux desktop may be another program's, which cannot be asked.
        is_on_screen = dialog.isVisible() and (
            is_native(dialog) or dialog.windowHandle().isExposed()
        )
    if is_on_screen:
        dialog.reject()
    return is_on_screen


def _close_on_windows(title: str) -> bool:
    """Close it as its own button does, because `reject` would race with the dialog's thread."""
    if sys.platform == "win32":
        user32 = ctypes.WinDLL("user32")
        user32.FindWindowW.restype = ctypes.c_void_p
        window = ctypes.c_void_p(user32.FindWindowW(_DIALOG_CLASS, title))
        if user32.IsWindowVisible(window):
            return bool(user32.PostMessageW(window, _WM_CLOSE, None, None))
    return False


def _cocoa_shows_a_modal_window() -> bool:
    """Return `NSApplication.sharedApplication.modalWindow.isVisible`, which is False for nil."""
    runtime, pointer = ctypes.CDLL(_OBJECTIVE_C), ctypes.c_void_p
    by_name = ctypes.CFUNCTYPE(pointer, ctypes.c_char_p)
    selector = by_name(("sel_registerName", runtime))
    # Apple's processors need the exact signature of each message.
    get_object = ctypes.CFUNCTYPE(pointer, pointer, pointer)(("objc_msgSend", runtime))
    get_bool = ctypes.CFUNCTYPE(ctypes.c_bool, pointer, pointer)(("objc_msgSend", runtime))
    receiver = by_name(("objc_getClass", runtime))(b"NSApplication")
    for name in (b"sharedApplication", b"modalWindow"):
        receiver = get_object(receiver, selector(name))
    return bool(get_bool(receiver, selector(b"isVisible")))
