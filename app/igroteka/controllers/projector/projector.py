"""Puts the audience's view where it belongs: on another screen, on this one, or in a window."""

from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QWidget

from igroteka.controllers.common.form import EventWatcher, open_dialogs_over
from igroteka.controllers.common.private_dialog import close_private_dialogs
from igroteka.controllers.pages.navigator import Navigator
from igroteka.controllers.projector.pointer import PointerWatcher
from igroteka.desktop import screens
from igroteka.desktop.awake import KeepAwake
from igroteka.generated.window.ui_main_window import Ui_MainWindow

if TYPE_CHECKING:
    from igroteka.controllers.projector.audience_window import AudienceWindow
    from igroteka.controllers.projector.console import Console

# The window system is still moving windows about when it reports a change of screens.
_RECHECK_MS = 600
_LEAVING_FULL_SCREEN_MS = 250
_WINDOWED = QSize(960, 540)


class Placement(Enum):
    OFF = auto()
    SAME_SCREEN = auto()
    OTHER_SCREEN = auto()
    WINDOWED = auto()


class Projector(QObject):
    """Owns the `AudienceWindow`, and keeps it off the main window's screen where it can.

    With one screen it lays that over the pages. It does so too when a projector goes,
    because Windows and macOS report one that begins to mirror the screen as unplugged.
    """

    started = Signal()
    stopped = Signal()
    state_changed = Signal()
    screens_changed = Signal()
    window_opened = Signal(QWidget)
    swap_refused = Signal()
    """The system has not let the main window move to another screen."""

    def __init__(self, window: QWidget, ui: Ui_MainWindow, navigator: Navigator) -> None:
        super().__init__(window)
        self._window, self._ui, self._navigator = window, ui, navigator
        self.placement = Placement.OFF
        self.audience: AudienceWindow | None = None
        self.console: Console | None = None
        self.is_windowed = False
        self.is_blank = False
        self._screen_count = len(screens.separate())
        self._picked: str | None = None
        self._placed_on: tuple[str, QRect] | None = None
        self._swapped_from: str | None = None
        """The main window was told to leave this screen, and that is yet to be checked."""
        self._is_forced_full_screen = False
        """This is true while the main window is in full screen only to be on another screen."""
        self._main_pointer: PointerWatcher | None = None
        self._state_before = window.windowState()
        self._awake = KeepAwake()
        self._recheck = QTimer(self, singleShot=True, interval=_RECHECK_MS)
        self._recheck.timeout.connect(self._check_placement)

        navigator.page_updated.connect(self._follow)
        navigator.page_switched.connect(self._on_page_switched)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self._watch_screen)
        application.screenAdded.connect(self._on_screens_changed)
        application.screenRemoved.connect(self._on_screens_changed)
        for screen in application.screens():
            self._watch_screen(screen)

    def start(self) -> None:
        """Start presenting. A second call changes nothing, as a clicker's F5 may come twice."""
        if self.placement is Placement.OFF:
            self._watch_main_window()
            self._awake.hold()
            self._place()
            self.started.emit()

    def stop(self) -> None:
        self._recheck.stop()
        self.is_blank, self._swapped_from = False, None
        self._move_to(Placement.OFF)
        self._leave_forced_full_screen()
        self._awake.release()
        self.stopped.emit()

    def use_a_window(self, windowed: bool) -> None:
        self.is_windowed = windowed
        self._place_again()
        if windowed:
            self.start()
        self.state_changed.emit()

    def use_screen(self, screen: QScreen) -> None:
        """Present on that screen. If the main window is there, try to move it to another."""
        window, others = self._window, [each for each in screens.separate() if each is not screen]
        self._picked, self.is_windowed = screen.name(), False
        close_private_dialogs(window)
        if others and self._holds_main_window(screen):
            self._swapped_from = screen.name()
            self._move_main_window(others[0])
            self._recheck.start()
        self._place_again()
        self.start()
        window.activateWindow()
        self.state_changed.emit()

    def blank(self, blank: bool) -> None:
        self.is_blank = blank and self.audience is not None
        if self.audience:
            self.audience.blank(blank)
        self.state_changed.emit()

    def hide_banner(self) -> None:
        if self.audience:
            self.audience.hide_banner()

    def _place(self) -> None:
        others = [screen for screen in screens.separate() if not self._holds_main_window(screen)]
        if self.is_windowed:
            self._move_to(Placement.WINDOWED)
        elif others:
            picked = next((screen for screen in others if screen.name() == self._picked), others[0])
            self._move_to(Placement.OTHER_SCREEN, picked)
        else:
            self._move_to(Placement.SAME_SCREEN)

    def _place_again(self) -> None:
        if self.placement is not Placement.OFF:
            self._place()

    def _check_placement(self) -> None:
        """Place the view by where the windows really are, and report a swap that has failed."""
        left, self._swapped_from = self._swapped_from, None
        old = screens.named(left)
        if old and self._is_forced_full_screen and self._has_stayed_on(old):
            self._leave_forced_full_screen()
            self._window.windowHandle().setScreen(old)
        self._place_again()
        if old and self._holds_main_window(old):
            self.swap_refused.emit()

    def _has_stayed_on(self, old: QScreen) -> bool:
        """Say whether the move failed. Qt reports the screen asked for, so only the size tells."""
        window = self._window
        return not window.isFullScreen() or window.size() == old.size() != screens.of(window).size()

    def _move_main_window(self, screen: QScreen) -> None:
        window = self._window
        window.showNormal()
        if screens.can_place_windows():
            area = QRect(window.geometry())
            area.moveCenter(screen.geometry().center())
            window.setGeometry(screens.moved_onto(screen, area))
        else:
            # Only a window that is entering full screen may choose its screen, so one that is in
            # full screen must first be seen to have left it.
            QTimer.singleShot(
                _LEAVING_FULL_SCREEN_MS, self, partial(self._fill_screen, screen.name())
            )

    def _fill_screen(self, name: str) -> None:
        if self._swapped_from and (screen := screens.named(name)):
            self._is_forced_full_screen = True
            self._window.windowHandle().setScreen(screen)
            self._window.showFullScreen()
            self._recheck.start()

    def _leave_forced_full_screen(self) -> None:
        if self._is_forced_full_screen:
            self._is_forced_full_screen = False
            self._window.showNormal()

    def _holds_main_window(self, screen: QScreen) -> bool:
        return screen.geometry().topLeft() == screens.of(self._window).geometry().topLeft()

    def _move_to(self, placement: Placement, screen: QScreen | None = None) -> None:
        target = (screen.name(), screen.geometry()) if screen else None
        has_strayed = screen and self.audience and not screens.is_on(self.audience, screen)
        if (placement, target) == (self.placement, self._placed_on) and not has_strayed:
            return
        close_private_dialogs(self._window)
        self._remove_audience()
        self.placement, self._placed_on = placement, target
        if placement is not Placement.OFF:
            self._show_audience(screen)
        self.state_changed.emit()

    def _show_audience(self, screen: QScreen | None) -> None:
        # It loads the scenes and the charts, for which the home page must not wait.
        from igroteka.controllers.projector.audience_window import AudienceWindow

        window, inline = self._window, self.placement is Placement.SAME_SCREEN
        audience = AudienceWindow(self._navigator, self._ui, window if inline else None)
        self.audience = audience
        audience.blank(self.is_blank)
        audience.follow(self._navigator.page)
        audience.blank_tapped.connect(lambda: self.blank(False))
        audience.pointer_used.connect(self._open_dialogs_for_the_class)
        audience.wall_cleaned.connect(self._open_dialogs_for_the_teacher)
        self._follow()
        if inline:
            self._ui.screens.addWidget(audience)
            self._ui.screens.setCurrentWidget(audience)
            self._state_before = window.windowState()
            window.showFullScreen()
            audience.setFocus()
            self._open_dialogs_for_the_class()
            return
        self.window_opened.emit(audience)
        EventWatcher(audience, QEvent.Type.Close, self.stop)
        audience.setWindowIcon(window.windowIcon())
        audience.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        if screen:
            audience.setScreen(screen)
            audience.setGeometry(screen.geometry())
            audience.showFullScreen()
        else:
            audience.setGeometry(screens.moved_onto_a_screen(QRect(window.pos(), _WINDOWED)))
            audience.show()
        self._on_page_switched()
        window.activateWindow()

    def _remove_audience(self) -> None:
        audience, self.audience = self.audience, None
        if audience is None:
            return
        open_dialogs_over(self._window, None)
        audience.follow(None)
        if self.console:
            self.console.follow()
        if audience.isWindow():
            # macOS leaves a black Space behind a window that is hidden in full screen.
            audience.setWindowState(Qt.WindowState.WindowNoState)
        audience.hide()
        audience.deleteLater()
        if self.placement is Placement.SAME_SCREEN:
            self._ui.screens.removeWidget(audience)
            self._window.setWindowState(self._state_before)
            self._navigator.page.enter()

    def _open_dialogs_for_the_class(self) -> None:
        open_dialogs_over(self._window, self.audience)

    def _open_dialogs_for_the_teacher(self) -> None:
        if self.placement is not Placement.SAME_SCREEN:
            open_dialogs_over(self._window, None)

    def _turn_to_the_teacher(self) -> None:
        self._open_dialogs_for_the_teacher()
        if self.audience:
            self.audience.clean_the_wall()

    def _follow(self) -> None:
        if self.audience:
            self.audience.follow(self._navigator.page)
        if self.console is None and self._navigator.page.has_a_console:
            # It loads the classroom, for which the home page must not wait.
            from igroteka.controllers.projector.console import Console

            self.console = Console(self._navigator, self._ui, self._wall_size)
        elif self.console:
            self.console.follow()

    def _wall_size(self) -> QSize:
        return self.audience.ui.shown.size() if self.audience else QSize()

    def _on_page_switched(self) -> None:
        self._follow()
        page = self._navigator.page
        if (
            self.placement in (Placement.OTHER_SCREEN, Placement.WINDOWED)
            and not page.has_a_console
        ):
            page.show_teachers_panel()

    def _watch_screen(self, screen: QScreen) -> None:
        """Follow the screen's geometry, as going from mirrored to extended only moves a screen."""
        screen.geometryChanged.connect(self._on_screens_changed, Qt.ConnectionType.UniqueConnection)

    def _watch_main_window(self) -> None:
        if self._main_pointer is None:
            handle = self._window.windowHandle()
            self._main_pointer = PointerWatcher(handle, self)
            self._main_pointer.moved.connect(self._turn_to_the_teacher)
            self._main_pointer.pressed.connect(self._turn_to_the_teacher)
            # Wayland says where a window is only after it has appeared.
            handle.screenChanged.connect(lambda: self._recheck.start())

    def _on_screens_changed(self) -> None:
        # Even while nothing is presented, as a projector may have begun to mirror the laptop.
        close_private_dialogs(self._window)
        before, self._screen_count = self._screen_count, len(screens.separate())
        if self.placement is Placement.WINDOWED and before > self._screen_count == 1:
            # The teacher's notes lie beside that window, and may now be on the wall.
            self.is_windowed = False
        self._place_again()
        self._follow()
        self._recheck.start()
        self.screens_changed.emit()
