"""Lets a clicker's two buttons work a page or a dialog, and tells the teacher the keys."""

import sys
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSlider,
    QComboBox,
    QDialog,
    QDialogButtonBox,
)

from igroteka.controllers.common.notice_bar import NoticeBar
from igroteka.controllers.common.page import Page
from igroteka.controllers.pages.navigator import Navigator
from igroteka.controllers.projector.projector import Placement, Projector
from igroteka.desktop.storage.settings import Preferences
from igroteka.views.wording.text import tr

Key = Qt.Key


class Clicker(QObject):
    def __init__(
        self,
        navigator: Navigator,
        projector: Projector,
        notices: NoticeBar,
        preferences: Preferences,
    ) -> None:
        super().__init__(projector)
        self._navigator, self._projector = navigator, projector
        self._notices, self._preferences = notices, preferences
        self._keys = ""
        projector.started.connect(self._explain)
        projector.stopped.connect(lambda: notices.withdraw(self._keys))
        projector.swap_refused.connect(self._explain_refused_swap)

    def confirm(self) -> None:
        self._click(lambda page: page.confirm())

    def select_next(self) -> None:
        self._click(lambda page: page.select_next())

    def _click(self, press: Callable[[Page], None]) -> None:
        """Pass a button on to the page, or only bring the picture back if the screen is blank."""
        projector = self._projector
        if projector.is_blank:
            projector.blank(False)
            return
        projector.hide_banner()
        press(projector.audience.page if projector.audience else self._navigator.page)

    def _explain(self) -> None:
        """List the keys on the teacher's screen, or say once how to get such a screen."""
        projector = self._projector
        self._notices.withdraw(self._keys)
        if projector.placement is not Placement.SAME_SCREEN:
            self._keys = tr(
                "Page Down: next step or confirm · Page Up: choose · number and Enter: pick · "
                "B: blank · Esc: leave · F2: all keys"
            )
            self._notices.post(self._keys)
        elif projector.audience and not self._preferences.value.told_how_to_extend:
            self._preferences.set(told_how_to_extend=True)
            advice = _how_to_extend()
            projector.audience.show_banner(advice, at_the_foot=True)
            self._notices.post(advice)

    def _explain_refused_swap(self) -> None:
        text = tr(
            "This system does not let Igroteka move its window. Move this window to the other "
            "screen yourself, and the class’s view will change places with it."
        )
        self._notices.post(text)


def _how_to_extend() -> str:
    how = {
        "win32": tr("press Windows+P and choose Extend"),
        "darwin": tr("open System Settings, Displays, and choose Extended display"),
    }.get(sys.platform, tr("open the system’s display settings and turn mirroring off"))
    words = tr("Does a projector mirror this screen? To keep the answers to yourself, {how}.")
    return words.format(how=how)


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
        following = control.value() + control.pageStep()
        control.setValue(control.minimum() if is_at_the_end else following)
