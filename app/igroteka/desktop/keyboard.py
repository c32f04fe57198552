"""Lets letter shortcuts work while a Macedonian keyboard layout is active."""

from collections.abc import Iterable

from PySide6.QtCore import QKeyCombination, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence

_LATIN = dict(zip("ЉЊЕРТЅУИОПАСДФГХЈКЛЗЏЦВБНМ", "QWERTYUIOPASDFGHJKLZXCVBNM", strict=True))


def trigger_as_latin(event: QKeyEvent, actions: Iterable[QAction]) -> bool:
    """For a key that no shortcut took, trigger the action of the Latin letter on that key.

    Qt does this itself only where a Latin layout is installed too. Giving each action a second,
    Cyrillic shortcut would make the two ambiguous there.
    """
    letter = _LATIN.get(QKeySequence(event.key()).toString().upper())
    if letter is None:
        return False
    keys = QKeySequence(QKeyCombination(event.modifiers(), Qt.Key(ord(letter))))
    for action in actions:
        if action.isEnabled() and keys in action.shortcuts():
            if action.autoRepeat() or not event.isAutoRepeat():
                action.trigger()
            return True
    return False
