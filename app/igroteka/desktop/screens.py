"""This module finds places on the screens that exist now."""

from PySide6.QtCore import QMargins, QRect
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

# A window's geometry leaves out its frame, whose title bar must stay within reach.
_FRAME = QMargins(2, 32, 2, 6)


def connected() -> list[QScreen]:
    return QGuiApplication.screens()


def separate() -> list[QScreen]:
    """Return the screens, with mirrored ones counted once."""
    screens: list[QScreen] = []
    for screen in connected():
        if not any(screen.geometry().topLeft() == seen.geometry().topLeft() for seen in screens):
            screens.append(screen)
    return screens


def is_mirrored(window: QWidget) -> bool:
    """Return whether another screen repeats the window's. Only Linux lists such a screen."""
    corner = of(window).geometry().topLeft()
    return sum(screen.geometry().topLeft() == corner for screen in connected()) > 1


def named(name: str | None) -> QScreen | None:
    """Return the screen of that name, or None if it has been unplugged."""
    return next((screen for screen in connected() if screen.name() == name), None)


def can_place_windows() -> bool:
    """Return False on Wayland, where a window can choose its screen but not its position."""
    return not QGuiApplication.platformName().startswith("wayland")


def of(window: QWidget) -> QScreen:
    """Return the screen that a window is on, or that it has just been told to go to."""
    if not can_place_windows():
        return window.screen()
    return QGuiApplication.screenAt(window.geometry().center()) or QGuiApplication.primaryScreen()


def is_on(window: QWidget, screen: QScreen) -> bool:
    """Return whether a full-screen window is still on that screen, as far as the system tells.

    It need not fill the screen: macOS keeps it below a camera's notch, and grows it slowly.
    """
    return not can_place_windows() or screen.geometry().contains(window.geometry().center())


def moved_onto_a_screen(rect: QRect) -> QRect:
    """Return the nearest rectangle that lies whole on a screen."""
    if not can_place_windows():
        # It may appear on any. One that reached over two could not tell which it is on.
        for each in connected():
            rect = moved_onto(each, rect)
        return rect
    screen = QGuiApplication.screenAt(rect.center()) or QGuiApplication.primaryScreen()
    return moved_onto(screen, rect)


def moved_onto(screen: QScreen, rect: QRect) -> QRect:
    room = screen.availableGeometry().marginsRemoved(_FRAME)
    size = rect.size().boundedTo(room.size())
    x = min(max(rect.x(), room.left()), room.right() + 1 - size.width())
    y = min(max(rect.y(), room.top()), room.bottom() + 1 - size.height())
    return QRect(x, y, size.width(), size.height())
