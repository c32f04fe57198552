"""Presenting: where the audience view goes, and the clicker."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer, QObject, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QMainWindow, QWidget

from igroteka.controllers import dialogs
from igroteka.controllers.navigator import Navigator
from igroteka.controllers.notice import Notice
from igroteka.controllers.page import Page
from igroteka.desktop import screens
from igroteka.desktop.awake import KeepAwake
from igroteka.generated.ui_main_window import Ui_MainWindow
from igroteka.views.text import in_menu, tr

if TYPE_CHECKING:
    from igroteka.controllers.audience_window import AudienceWindow

# The window system is still moving windows about when it reports a change of screens.
_SECOND_LOOK_MS = 400
_WINDOWED = QSize(960, 540)


class Placement(Enum):
    OFF = auto()
    SAME_SCREEN = auto()
    OTHER_SCREEN = auto()
    UNPLUGGED = auto()
    WINDOWED = auto()


class Projector(QObject):
    opened_window = Signal(QWidget)

    def __init__(
        self, window: QMainWindow, ui: Ui_MainWindow, navigator: Navigator, notice: Notice
    ) -> None:
        super().__init__(window)
        self._window, self._ui, self._navigator, self._notice = window, ui, navigator, notice
        self.placement = Placement.OFF
        self.audience: AudienceWindow | None = None
        self._picked: str | None = None
        self._state_before = window.windowState()
        self._keys = ""
        self._awake = KeepAwake()
        self._second_look = QTimer(self, singleShot=True, interval=_SECOND_LOOK_MS)
        self._second_look.timeout.connect(self._place_again)

        ui.action_present.triggered.connect(self.start)
        ui.action_stop.triggered.connect(self.stop)
        ui.action_windowed.triggered.connect(self._on_windowed)
        ui.action_swap.triggered.connect(lambda: self._pick(self._window.screen()))
        ui.action_blank.triggered.connect(self._blank)
        ui.action_picture.triggered.connect(self._export_picture)
        ui.action_step.triggered.connect(lambda: self._click(lambda page: page.step()))
        ui.action_cycle.triggered.connect(lambda: self._click(lambda page: page.cycle()))
        ui.menu_screens.aboutToShow.connect(self._list_screens)
        navigator.changed.connect(self._follow)
        navigator.told.connect(self._tell)
        navigator.turned.connect(self._on_page_turned)
        application = QGuiApplication.instance()
        assert isinstance(application, QGuiApplication)
        application.screenAdded.connect(self._on_screens_changed)
        application.screenRemoved.connect(self._on_screens_changed)
        self._enable()

    @property
    def is_blank(self) -> bool:
        return self.audience is not None and self._ui.action_blank.isChecked()

    def start(self) -> None:
        """Never a toggle: a clicker's F5 may come twice."""
        if self.placement in (Placement.OFF, Placement.UNPLUGGED):
            self._awake.hold()
            self._place(alone=Placement.SAME_SCREEN)
            self._show_keys()

    def stop(self) -> None:
        self._second_look.stop()
        self._ui.action_blank.setChecked(False)
        self._move_to(Placement.OFF)
        self._notice.withdraw(self._keys)
        self._awake.release()

    def hide_note(self) -> None:
        if self.audience:
            self.audience.hide_note()

    def _place(self, alone: Placement) -> None:
        """`alone` is what to do if there is no second screen."""
        others = [screen for screen in screens.separate() if not self._holds_laptop(screen)]
        if self._ui.action_windowed.isChecked():
            self._move_to(Placement.WINDOWED)
        elif others:
            picked = next((screen for screen in others if screen.name() == self._picked), others[0])
            self._move_to(Placement.OTHER_SCREEN, picked)
        else:
            self._move_to(alone)

    def _place_again(self) -> None:
        if self.placement is not Placement.OFF:
            lost = self.placement in (Placement.OTHER_SCREEN, Placement.UNPLUGGED)
            self._place(alone=Placement.UNPLUGGED if lost else Placement.SAME_SCREEN)

    def _holds_laptop(self, screen: QScreen) -> bool:
        laptop = QGuiApplication.screenAt(self._window.geometry().center())
        laptop = laptop or QGuiApplication.primaryScreen()
        return screen.geometry().topLeft() == laptop.geometry().topLeft()

    def _move_to(self, placement: Placement, screen: QScreen | None = None) -> None:
        audience = self.audience
        there = screen is None or (
            audience is not None and audience.geometry() == screen.geometry()
        )
        if placement is self.placement and there:
            return
        self._take_down()
        self.placement = placement
        if placement not in (Placement.OFF, Placement.UNPLUGGED):
            self._put_up(screen)
        self._enable()

    def _put_up(self, screen: QScreen | None) -> None:
        from igroteka.controllers.audience_window import AudienceWindow

        window, inline = self._window, self.placement is Placement.SAME_SCREEN
        self.audience = audience = AudienceWindow(self._navigator, window if inline else None)
        audience.hide_note()
        audience.blank(self.is_blank)
        audience.follow(self._navigator.page)
        if inline:
            self._ui.screens.addWidget(audience)
            self._ui.screens.setCurrentWidget(audience)
            self._show_bars(False)
            self._state_before = window.windowState()
            window.showFullScreen()
            audience.setFocus()
            return
        self.opened_window.emit(audience)
        audience.closed.connect(self.stop)
        audience.setWindowIcon(window.windowIcon())
        audience.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        if screen:
            audience.setScreen(screen)
            audience.setGeometry(screen.geometry())
            audience.showFullScreen()
        else:
            audience.setGeometry(screens.pulled_onto_a_screen(QRect(window.pos(), _WINDOWED)))
            audience.show()
        self._navigator.page.show_teachers_panel()
        window.activateWindow()

    def _take_down(self) -> None:
        audience, self.audience = self.audience, None
        if audience is None:
            return
        audience.follow(None)
        audience.hide()
        audience.deleteLater()
        if self.placement is Placement.SAME_SCREEN:
            self._ui.screens.removeWidget(audience)
            self._show_bars(True)
            self._window.setWindowState(self._state_before)
            self._navigator.page.enter()

    def _show_bars(self, shown: bool) -> None:
        self._ui.menu_bar.setVisible(shown)
        self._ui.tool_bar.setVisible(shown)

    def _show_keys(self) -> None:
        self._notice.withdraw(self._keys)
        self._keys = tr(
            "Page Down: next step or confirm · Page Up: choose · number and Enter: pick · "
            "B: blank · Esc: leave · F2: all keys"
        )
        if self.audience:
            self.audience.show_note(self._keys)
        if self.placement is not Placement.SAME_SCREEN:
            self._notice.tell(self._keys)

    def _tell(self, text: str) -> None:
        """With one screen the page itself is out of sight."""
        if self.audience and self.placement is Placement.SAME_SCREEN:
            self.audience.show_note(text)

    def _follow(self) -> None:
        if self.audience:
            self.audience.follow(self._navigator.page)

    def _on_page_turned(self) -> None:
        if self.placement in (Placement.OTHER_SCREEN, Placement.WINDOWED):
            self._navigator.page.show_teachers_panel()

    def _on_windowed(self, windowed: bool) -> None:
        self._place_again()
        if windowed:
            self.start()

    def _on_screens_changed(self) -> None:
        self._place_again()
        self._second_look.start()

    def _click(self, press: Callable[[Page], None]) -> None:
        """While the screen is blank, either button only brings the picture back."""
        if self.is_blank:
            self._ui.action_blank.trigger()
            return
        self.hide_note()
        press(self.audience.page if self.audience else self._navigator.page)

    def _blank(self, blank: bool) -> None:
        if self.audience:
            self.audience.blank(blank)

    def _list_screens(self) -> None:
        menu = self._ui.menu_screens
        menu.clear()
        for screen in screens.separate():
            size = screen.size() * screen.devicePixelRatio()
            label = f"{in_menu(screen.name())} ({size.width()} × {size.height()})"
            action = menu.addAction(label, partial(self._pick_by_name, screen.name()))
            action.setCheckable(True)
            action.setChecked(self.audience is not None and self.audience.screen() is screen)

    def _pick_by_name(self, name: str) -> None:
        for screen in screens.separate():
            if screen.name() == name:
                self._pick(screen)

    def _pick(self, screen: QScreen) -> None:
        """Present on that screen; if the controls are on it, they go to another."""
        window, others = self._window, [each for each in screens.separate() if each is not screen]
        self._picked = screen.name()
        self._ui.action_windowed.setChecked(False)
        if others and self._holds_laptop(screen):
            window.showNormal()
            area = QRect(window.geometry())
            area.moveCenter(others[0].geometry().center())
            window.setGeometry(screens.pulled_onto(others[0], area))
        if self.placement is Placement.OFF:
            self.start()
        else:
            self._place_again()
        window.activateWindow()

    def _export_picture(self) -> None:
        if self.audience:
            self.audience.hide_note()
            buffer = QBuffer()
            self.audience.grab().save(buffer, "PNG")
            data = bytes(buffer.data().data())
            dialogs.export(self._window, tr("Pictures (*.png)"), tr("Igroteka") + ".png", data)

    def _enable(self) -> None:
        ui = self._ui
        ui.action_stop.setVisible(self.placement is not Placement.OFF)
        ui.action_present.setVisible(self.placement in (Placement.OFF, Placement.UNPLUGGED))
        ui.action_swap.setEnabled(self.placement is Placement.OTHER_SCREEN)
        ui.action_blank.setEnabled(self.placement is not Placement.OFF)
        ui.action_picture.setEnabled(self.audience is not None)
