"""This module recognises keys that Qt does not: Cyrillic letters and some clickers' buttons."""

import sys
from collections.abc import Iterable
from enum import Enum, auto

from PySide6.QtCore import QKeyCombination, QLocale, Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeyEvent, QKeySequence

Language = QLocale.Language

# The three rows of letters, key by key.
_LATIN = "QWERTYUIOPASDFGHJKLZXCVBNM,."
_LAYOUTS = {
    Language.Macedonian: "ЉЊЕРТЅУИОПАСДФГХЈКЛЗЏЦВБНМ,.",
    Language.Serbian: "ЉЊЕРТЗУИОПАСДФГХЈКЛЖЏЦВБНМ,.",
    Language.Russian: "ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬБЮ",
}
_SCAN_CODES = (*range(16, 26), *range(30, 39), *range(44, 53))
_MAC_KEY_CODES = (
    *(12, 13, 14, 15, 17, 16, 32, 34, 31, 35),
    *(0, 1, 2, 3, 5, 4, 38, 40, 37),
    *(6, 7, 8, 9, 11, 45, 46, 43, 47),
)
# X11 and Wayland number the keys eight higher than Linux and Windows do.
_XKB_OFFSET = 8


class ClickerButton(Enum):
    PLAY = auto()
    BLANK = auto()


# Linux calls a Logitech R400's buttons `presentation` and `displaytoggle`. Old keymaps give them
# no symbol, so each is known by its key code too.
_CLICKER_CODES = {425: ClickerButton.PLAY, 431: ClickerButton.BLANK}
_CLICKER_SYMBOLS = {0x10081000 + code: button for code, button in _CLICKER_CODES.items()}


def clicker_button(event: QKeyEvent) -> ClickerButton | None:
    if sys.platform != "linux":
        return None
    by_code = _CLICKER_CODES.get(event.nativeScanCode() - _XKB_OFFSET)
    return _CLICKER_SYMBOLS.get(event.nativeVirtualKey(), by_code)


def trigger_as_latin(event: QKeyEvent, actions: Iterable[QAction]) -> bool:
    """Trigger the action whose shortcut is the Latin letter on the key that was pressed.

    Qt does this itself only where a Latin layout is installed too. Giving each action a second,
    Cyrillic shortcut would make the two ambiguous there.
    """
    latin = latin_letter(event)
    if latin is None:
        return False
    keys = QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(ord(latin))))
    for action in actions:
        if action.isEnabled() and keys in action.shortcuts():
            if action.autoRepeat() or not event.isAutoRepeat():
                action.trigger()
            return True
    return False


def latin_letter(event: QKeyEvent) -> str | None:
    """Return what a Cyrillic letter's key has on a Latin keyboard.

    The layouts put some letters on different keys. The key's own code then decides, and where an
    on-screen keyboard gives none, the language of input does.
    """
    letter = QKeySequence(event.key()).toString().upper()
    if len(letter) != 1 or letter.isascii():
        return None
    places = {language: row.index(letter) for language, row in _LAYOUTS.items() if letter in row}
    if not places:
        return None
    place = _place_of(event)
    if place not in places.values():
        language = QGuiApplication.inputMethod().locale().language()
        place = places.get(language, next(iter(places.values())))
    return _LATIN[place]


def _place_of(event: QKeyEvent) -> int:
    """Return the key's index in the rows of letters, or -1."""
    codes, code = _SCAN_CODES, event.nativeScanCode()
    if sys.platform == "darwin":
        codes, code = _MAC_KEY_CODES, event.nativeVirtualKey()
    elif sys.platform != "win32":
        code -= _XKB_OFFSET
    return codes.index(code) if code in codes else -1
