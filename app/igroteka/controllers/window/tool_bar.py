"""Fills the tool bar with what is of use on the page in front."""

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QMainWindow, QSizePolicy, QToolButton, QWidget

from igroteka.controllers.common.page import Viewers
from igroteka.controllers.pages.navigator import Navigator
from igroteka.controllers.projector.projector import Projector
from igroteka.desktop import screens
from igroteka.generated.window.ui_main_window import Ui_MainWindow
from igroteka.views import errors


class ToolBar(QObject):
    """Buttons are taken off the bar and not hidden, so that their menu items and keys stay."""

    def __init__(
        self, window: QMainWindow, ui: Ui_MainWindow, navigator: Navigator, projector: Projector
    ) -> None:
        super().__init__(window)
        self._window, self._ui = window, ui
        self._navigator, self._projector = navigator, projector
        spacer = QWidget(ui.tool_bar)
        spacer.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        ui.tool_bar.insertWidget(ui.action_present, spacer)
        self._in_order = ui.tool_bar.actions()
        (self._separator,) = (each for each in self._in_order if each.isSeparator())

        navigator.page_updated.connect(self._fill)
        projector.state_changed.connect(self._fill)
        if isinstance(application := QApplication.instance(), QApplication):
            application.screenAdded.connect(self._fill)
            application.screenRemoved.connect(self._fill)
        window.installEventFilter(self)
        self._fill()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        with errors.reported():
            if event.type() == QEvent.Type.WindowStateChange:
                self._fill()
        return False

    def _may_present(self) -> bool:
        """Offer presenting only where there is a teacher or a second screen."""
        return self._navigator.page.viewers is not Viewers.FAMILY or len(screens.connected()) > 1

    def _left_out(self) -> list[QAction]:
        ui, actions = self._ui, []
        if self._navigator.game_page is None:
            actions += [ui.action_new, self._separator, ui.action_undo, ui.action_redo]
            actions += [ui.action_hint, ui.action_panels]
            if self._navigator.page is not self._navigator.home:
                actions.append(ui.action_rules)
        if not self._may_present():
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
