"""Sets the shortcuts up, and passes on the keys that no widget takes."""

import sys
from collections.abc import Iterable
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence
from PySide6.QtWidgets import (
    QAbstractItemView,
    QAbstractSlider,
    QApplication,
    QComboBox,
    QTabBar,
    QWidget,
)

from igroteka.controllers.projector.projector import Placement
from igroteka.controllers.window.part import WindowPart
from igroteka.desktop import keyboard
from igroteka.generated.window.ui_main_window import Ui_MainWindow
from igroteka.views import errors

if TYPE_CHECKING:
    from igroteka.controllers.classroom.lessons.class_tools import ClassTools

Key, Standard = Qt.Key, QKeySequence.StandardKey

_TABS = (Key.Key_Tab, Key.Key_Backtab)
_FORWARD, _BACK = (Key.Key_Right, Key.Key_Down), (Key.Key_Left, Key.Key_Up)
_USE_ARROWS = (QAbstractItemView, QAbstractSlider, QComboBox, QTabBar)


class Shortcuts(WindowPart):
    """Filters the key events of the main window and the audience's, so that both act alike."""

    def set_up(self) -> None:
        window, projector = self._window, self._projector
        _add_platform_shortcuts(self._ui)
        # On macOS, Tab and a clicker would otherwise pass over tabs and tool buttons.
        QApplication.styleHints().setTabFocusBehavior(Qt.TabFocusBehavior.TabFocusAllControls)
        # On the window too, so that they work while the menu bar is hidden.
        window.addActions([each for each in window.findChildren(QAction) if each.shortcuts()])
        window.installEventFilter(self)
        projector.window_opened.connect(self._watch)
        projector.state_changed.connect(self._bind_arrows)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        taken = False
        with errors.reported():
            if isinstance(event, QKeyEvent) and event.key() not in _TABS:
                if event.type() == QEvent.Type.ShortcutOverride:
                    taken = self._overrides_shortcut(event) or _is_for_a_control(event)
                elif event.type() == QEvent.Type.KeyPress:
                    taken = self._press(event)
        if taken:
            event.accept()
        return taken

    def _watch(self, audience: QWidget) -> None:
        audience.addActions(self._window.actions())
        audience.installEventFilter(self)

    def _bind_arrows(self) -> None:
        """While presenting, make the arrows act as Page Down and Page Up, as some clickers need."""
        ui, presenting = self._ui, self._projector.placement is not Placement.OFF
        for action, arrows in ((ui.action_confirm, _FORWARD), (ui.action_select_next, _BACK)):
            more = [QKeySequence(arrow) for arrow in arrows if presenting]
            action.setShortcuts([action.shortcut(), *more])

    def _press(self, event: QKeyEvent) -> bool:
        ui, page = self._ui, self._navigator.page
        self._projector.hide_banner()
        if button := keyboard.clicker_button(event):
            toggle = ui.action_stop if self._projector.audience else ui.action_present
            if not event.isAutoRepeat():
                (ui.action_blank if button is keyboard.ClickerButton.BLANK else toggle).trigger()
            return True
        if tools := self._tools_closed_by(event):
            tools.close()
            return True
        actions = self._window.actions() + page.actions()
        if not self._overrides_shortcut(event) and keyboard.trigger_as_latin(event, actions):
            return True
        return not self._projector.is_blank and page.handle_key(event)

    def _overrides_shortcut(self, event: QKeyEvent) -> bool:
        if self._tools_closed_by(event):
            return True
        return not self._projector.is_blank and self._navigator.page.overrides_shortcut(event)

    def _tools_closed_by(self, event: QKeyEvent) -> "ClassTools | None":
        """Return a lesson's open tools for Escape, which closes them before it ends projecting."""
        teaching, page = self._navigator.teaching, self._navigator.page
        if event.key() != Qt.Key.Key_Escape or not (teaching and teaching.tools.is_open):
            return None
        is_free = not (self._projector.is_blank or page.overrides_shortcut(event))
        return teaching.tools if page.has_a_console and is_free else None


def _is_for_a_control(event: QKeyEvent) -> bool:
    """Say whether the key is an arrow, and the focus is in a list, a slider or the like."""
    focused = QApplication.focusWidget()
    in_control = isinstance(focused, _USE_ARROWS) and focused.isVisible()
    return in_control and event.key() in _FORWARD + _BACK


def _add_platform_shortcuts(ui: Ui_MainWindow) -> None:
    for action, standard in (
        (ui.action_new, Standard.New),
        (ui.action_open, Standard.Open),
        (ui.action_save, Standard.Save),
        (ui.action_save_as, Standard.SaveAs),
        (ui.action_quit, Standard.Quit),
        (ui.action_undo, Standard.Undo),
        (ui.action_redo, Standard.Redo),
        (ui.action_settings, Standard.Preferences),
        (ui.action_full_screen, Standard.FullScreen),
        (ui.action_rules, Standard.HelpContents),
    ):
        _add(action, QKeySequence.keyBindings(standard))
    if sys.platform == "darwin":
        # A Mac's keyboard has no Home key, and its function keys set the brightness and the like.
        for action, keys in (
            (ui.action_home, "Ctrl+Shift+H"),
            (ui.action_panels, "Ctrl+Alt+I"),
            (ui.action_present, "Ctrl+Alt+P"),
            (ui.action_swap, "Ctrl+Alt+X"),
            (ui.action_keys, "Ctrl+/"),
        ):
            _add(action, [QKeySequence(keys)])
    # Clickers differ in what their buttons send.
    ui.action_blank.setShortcuts([*ui.action_blank.shortcuts(), QKeySequence(".")])
    ui.action_present.setShortcuts([*ui.action_present.shortcuts(), QKeySequence("Shift+F5")])


def _add(action: QAction, platforms: Iterable[QKeySequence]) -> None:
    """Add the platform's keys to the action. On macOS they come first, so menus show them."""
    ours, theirs = [action.shortcut()], list(platforms)
    ordered = theirs + ours if sys.platform == "darwin" else ours + theirs
    action.setShortcuts(list({keys.toString(): keys for keys in ordered}.values()))
