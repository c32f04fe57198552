"""Finds out whether a window can be opened, since Qt answers that by aborting."""

import contextlib
import os
import sys
from collections.abc import Iterator

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler


def is_missing() -> bool:
    if sys.platform in ("win32", "darwin"):
        return False
    return not any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")))


def fall_back_to_offscreen() -> None:
    if is_missing():
        os.environ["QT_QPA_PLATFORM"] = "offscreen"


def missing_library() -> str:
    try:
        import PySide6.QtWidgets  # noqa: F401
    except ImportError as error:
        return str(error).partition(":")[0]
    return ""


@contextlib.contextmanager
def failing_in_one_line() -> Iterator[None]:
    """While the application is made: if Qt cannot reach the display, say why and exit."""
    warnings: list[str] = []

    def on_message(kind: QtMsgType, context: QMessageLogContext, text: str) -> None:
        warnings.append(text.splitlines()[0] if text else "")
        if kind is QtMsgType.QtFatalMsg:
            # In English, because translation needs the application that cannot be made.
            print(f"igroteka: cannot open a window: {warnings[0]}", file=sys.stderr, flush=True)
            os._exit(1)

    qInstallMessageHandler(on_message)
    try:
        yield
    finally:
        qInstallMessageHandler(None)
