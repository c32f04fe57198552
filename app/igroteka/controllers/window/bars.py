"""Fills the tool bar, and shows and hides it with the menu bar."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QMouseEvent, QShortcut
from PySide6.QtWidgets import QApplication, QSizePolicy, QToolButton, QWidget

from igroteka.controllers.common.form import EventWatcher
from igroteka.controllers.common.page import Viewers
from igroteka.controllers.projector.pointer import IDLE_MS, is_hovering
from igroteka.controllers.projector.projector import Placement
from igroteka.controllers.window.part import WindowPart
from igroteka.desktop import screens
from igroteka.views import errors
from igroteka.views.widgets import icons, zoom
from igroteka.views.wording.text import tr

_EDGE = 2
_HANDLE_SIZE = 44
_LINGER_MS = 600
_INTRODUCTION_MS = 2500


class ToolBar(WindowPart):
    """Fills the tool bar with what is of use on the page in front.

    Buttons are taken off the bar and not hidden, so that their menu items and keys stay.
    """

    def set_up(self) -> None:
        window, ui = self._window, self._ui
        spacer = QWidget(ui.tool_bar)
        spacer.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        ui.tool_bar.insertWidget(ui.action_present, spacer)
        self._in_order = ui.tool_bar.actions()
        (self._separator,) = (each for each in self._in_order if each.isSeparator())

        self._navigator.page_updated.connect(self._fill)
        self._projector.state_changed.connect(self._fill)
        self._projector.screens_changed.connect(self._fill)
        EventWatcher(window, QEvent.Type.WindowStateChange, self._fill)
        self._fill()

    def _left_out(self) -> list[QAction]:
        ui, actions = self._ui, []
        if self._navigator.game_page is None:
            actions += [ui.action_new, self._separator, ui.action_undo, ui.action_redo]
            actions += [ui.action_hint, ui.action_panels]
            if self._navigator.page is not self._navigator.home:
                actions.append(ui.action_rules)
        elif self._navigator.page.has_a_console:
            # A new game would take the class out of its lesson.
            actions += [ui.action_new, ui.action_rules, self._separator]
        # Presenting is offered only where there is a teacher or a second screen.
        if self._navigator.page.viewers is Viewers.FAMILY and len(screens.connected()) <= 1:
            actions.append(ui.action_present)
        if not self._window.isFullScreen():
            actions.append(ui.action_full_screen)
        return actions

    def _fill(self) -> None:
        bar, left_out = self._ui.tool_bar, self._left_out()
        wanted = [action for action in self._in_order if action not in left_out]
        if wanted == bar.actions():
            return
        for action in left_out:
            bar.removeAction(action)
        following = None
        for action in reversed(wanted):
            if action not in bar.actions():
                bar.insertAction(following, action)  # type: ignore[arg-type]
            following = action
        for button in bar.findChildren(QToolButton):
            button.setFocusPolicy(Qt.FocusPolicy.TabFocus)


class BarHider(WindowPart):
    """Hides the bars while the class's view fills the window, and in full screen until needed.

    In full screen, the pointer at the top edge brings them back, and so do Alt and a button that
    any touch shows. They then cover the top of the page, which stays where it is.
    """

    def set_up(self) -> None:
        window, ui = self._window, self._ui
        self._hides_when_idle = False
        self._is_pointed_at = False
        self.handle = QToolButton(window)
        self.handle.setProperty("role", "handle")
        self.handle.setProperty("iconName", "menu")
        self.handle.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.handle.hide()
        self._escape = QShortcut(QKeySequence(Qt.Key.Key_Escape), window, enabled=False)
        self._bars_timer = QTimer(self, singleShot=True)
        self._handle_timer = QTimer(self, singleShot=True)

        self.handle.clicked.connect(self._on_handle)
        self._escape.activated.connect(ui.action_full_screen.trigger)
        self._bars_timer.timeout.connect(self._hide_unless_in_use)
        self._handle_timer.timeout.connect(self.handle.hide)
        self._projector.state_changed.connect(self._follow)
        EventWatcher(window, QEvent.Type.WindowStateChange, self._follow)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Watch all the input of the window's `QWindow`, while that is in full screen."""
        with errors.reported():
            if isinstance(event, QMouseEvent) and is_hovering(event):
                self._follow_pointer(event.position().y())
            elif isinstance(event, QKeyEvent) and event.key() == Qt.Key.Key_Alt:
                self._show_for(_INTRODUCTION_MS)
            elif event.type() == QEvent.Type.TouchEnd:
                self._on_touch()
            elif event.type() == QEvent.Type.Leave:
                self._is_pointed_at = False
            elif event.type() == QEvent.Type.Resize:
                # Once the bars have taken the zoom of the new size.
                QTimer.singleShot(0, self, lambda: self._show(self._are_shown))
        return False

    @property
    def _are_shown(self) -> bool:
        return not self._ui.tool_bar.isHidden()

    def _follow(self) -> None:
        window, placement = self._window, self._projector.placement
        is_covered = placement is Placement.SAME_SCREEN
        hides_when_idle = window.isFullScreen() and not is_covered
        # While presenting, Escape stops that.
        self._escape.setEnabled(hides_when_idle and placement is Placement.OFF)
        if hides_when_idle and self._hides_when_idle:
            return
        if hides_when_idle:
            window.windowHandle().installEventFilter(self)
            self._bars_timer.start(_INTRODUCTION_MS)
        elif self._hides_when_idle:
            window.windowHandle().removeEventFilter(self)
            self._bars_timer.stop()
            self.handle.hide()
        self._hides_when_idle, self._is_pointed_at = hides_when_idle, False
        self._show(not is_covered)

    def _follow_pointer(self, y: float) -> None:
        reach = self._ui.screens.y() if self._are_shown else _EDGE
        was_pointed_at, self._is_pointed_at = self._is_pointed_at, y < reach
        if self._is_pointed_at != was_pointed_at:
            self._show_for(_LINGER_MS)

    def _on_touch(self) -> None:
        self._is_pointed_at = False
        if self._are_shown:
            self._bars_timer.start(IDLE_MS)
            return
        side = round(_HANDLE_SIZE * max(1, zoom.of(self._window)))
        self.handle.setAccessibleName(tr("Show the menus"))
        self.handle.setFixedSize(side, side)
        self.handle.move(self._window.width() - side, 0)
        icons.apply(self._window)
        self.handle.show()
        self.handle.raise_()
        self._handle_timer.start(IDLE_MS)

    def _on_handle(self) -> None:
        self._show_for(IDLE_MS)
        # It stays a moment, or a double tap would press the button that appears under it.
        self.handle.raise_()
        self._handle_timer.start(_LINGER_MS)

    def _show_for(self, milliseconds: int) -> None:
        if not self._are_shown:
            self._show(True)
        self._bars_timer.start(milliseconds)

    def _hide_unless_in_use(self) -> None:
        ui, focused = self._ui, QApplication.focusWidget()
        has_focus = focused and (focused is ui.menu_bar or ui.tool_bar.isAncestorOf(focused))
        if self._is_pointed_at:
            return
        if has_focus or QApplication.activePopupWidget():
            self._bars_timer.start(_LINGER_MS)
        else:
            self._show(False)

    def _show(self, shown: bool) -> None:
        """Show or hide the bars. In full screen they lie over the page, which no layout can do."""
        ui, outer, inner = self._ui, self._window.layout(), self._ui.screens.layout()
        assert outer is not None and inner is not None
        inner.setEnabled(False)
        ui.menu_bar.setVisible(shown)
        ui.tool_bar.setVisible(shown)
        outer.activate()
        if shown and self._hides_when_idle:
            ui.controls.setGeometry(self._window.rect().translated(-ui.screens.pos()))
        else:
            inner.setEnabled(True)
            inner.invalidate()
            inner.activate()
