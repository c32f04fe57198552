"""Shows the page in front to the class."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QAction, QMouseEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QHBoxLayout, QToolButton, QWidget

from igroteka.controllers.common.form import Form
from igroteka.controllers.common.page import Page, Viewers
from igroteka.controllers.pages.navigator import Navigator
from igroteka.controllers.projector.pointer import IDLE_MS, PointerWatcher
from igroteka.desktop import screens
from igroteka.generated.projector.ui_audience_window import Ui_AudienceWindow
from igroteka.generated.projector.ui_control_bar import Ui_ControlBar
from igroteka.generated.window.ui_main_window import Ui_MainWindow
from igroteka.views import errors, theme
from igroteka.views.scene.game_scene import GameScene
from igroteka.views.scene.prompt import Prompt
from igroteka.views.theme import Theme
from igroteka.views.widgets import icons, zoom
from igroteka.views.widgets.corner_view import CornerView

_BANNER_SHOWN_MS = 10_000
# A double tap that brings the bar must not press what appears under the finger.
_SETTLING_MS = 400
# Whoever has used a control on the wall stands there, and should not have to call each one.
_IN_USE_MS = 60_000
# The teacher reads the bar from close by, so it grows less than what the class reads.
_BAR_ZOOM = 0.65
# At this size the style sheet's 18 px is just above 1/36 of the height.
_DESIGNED_WIDTH, _DESIGNED_HEIGHT = 750, 600


class AudienceWindow(Form):
    """This is a window on the second screen, or with one screen it fills the main window.

    A strip at the foot holds the `ControlBar`, and a lesson's timer on pages that have no place for
    it. On one screen the bar is always there. In a window of its own it comes when the pointer is
    used, with the buttons of a clean wall, and goes with the cursor when that is idle.
    """

    pointer_used = Signal()
    wall_cleaned = Signal()
    """The controls have left a clean wall."""
    blank_tapped = Signal()

    def __init__(self, navigator: Navigator, menus: Ui_MainWindow, parent: QWidget | None) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_AudienceWindow())
        self._navigator, self._menus = navigator, menus
        self._page: Page | None = None
        self._viewers: Viewers | None = None
        self._is_blank = False
        self._is_touched = False
        self._is_inline = parent is not None
        self._pointer: PointerWatcher | None = None
        self.home = navigator.new_home_page(self)
        self.home.ui.languages.hide()
        self.bar = ControlBar(menus, self)
        ui.shown.addWidget(self.home)
        self.corner = CornerView(self)
        ui.window_layout.addLayout(foot := QHBoxLayout())
        foot.addWidget(self.bar)
        foot.addWidget(self.corner, 1)
        _keep_room(self.bar)
        self._banner_timer = QTimer(self, singleShot=True, interval=_BANNER_SHOWN_MS)
        self._banner_timer.timeout.connect(ui.banner.hide)
        self._idle_timer = QTimer(self, singleShot=True, interval=IDLE_MS)
        self._idle_timer.timeout.connect(self._rest)
        ui.chart.close_requested.connect(lambda: self.page.hide_chart())
        self.hide_banner()
        self._hide_bar_and_cursor()

    @property
    def page(self) -> Page:
        """Return the page that the clicker controls. The class has a home page of its own."""
        return self.home if self._page in (None, self._navigator.home) else self._navigator.page

    def follow(self, page: Page | None) -> None:
        """Show that page to the class. With None, stop showing the last one."""
        is_shared = len(screens.separate()) == 1
        viewers = Viewers.CLASS_ON_THIS_SCREEN if is_shared else Viewers.CLASS_ON_OWN_SCREEN
        if (page, viewers) != (self._page, self._viewers):
            previous, self._page, self._viewers = self._page, page, viewers
            if previous:
                for action in previous.actions():
                    self.removeAction(action)
                previous.set_wall_touched(False)
                previous.present(None)
            scene = page.present(viewers) if page else None
            if page:
                page.set_wall_touched(self._is_touched)
            self.ui.view.show_scene(scene)
            self.addActions(page.actions() if page else [])
            # The blackboard offers this under More, which a game does not have.
            absent = [self._menus.action_absent] if self._navigator.game_page else []
            self.bar.show_page_actions([*page.actions(), *absent] if page else [])
            if page is self._navigator.home:
                self.home.enter()
        shown = self.ui.view.scene()
        self.bar.leave_out(shown.prompt if isinstance(shown, GameScene) else Prompt())
        self._choose_widget()

    def blank(self, blank: bool) -> None:
        was_blank, self._is_blank = self._is_blank, blank
        self.hide_banner()
        if blank:
            self._hide_bar_and_cursor()
        elif self._is_inline:
            self.bar.appear(under_a_press=was_blank)
        self._choose_widget()

    def show_bar(self, *, under_a_press: bool = False) -> None:
        """Show the controls and the cursor until the pointer has been idle for a while."""
        if not self._is_blank:
            self._show_cursor()
            self.bar.appear(under_a_press=under_a_press)
            self._set_touched(True)

    def clean_the_wall(self) -> None:
        """Take the controls off a clean wall, as the teacher has turned to the other screen."""
        if self._is_touched and self._is_clean:
            self._hide_bar_and_cursor()

    def show_banner(self, text: str) -> None:
        """Show a message above the bar for a while. The page makes room for it."""
        self.ui.banner.setText(text)
        self.ui.banner.show()
        self._banner_timer.start()

    def hide_banner(self) -> None:
        self.ui.banner.hide()

    @errors.reported()
    def showEvent(self, event: QShowEvent) -> None:
        if self._pointer is None:
            self._pointer = PointerWatcher(self.window().windowHandle(), self)
            self._pointer.moved.connect(self._on_move)
            # The page grows when the banner goes, which must not happen under a finger.
            self._pointer.pressed.connect(self._banner_timer.start)
            self._pointer.pressed.connect(self.pointer_used)
            self._pointer.pressed.connect(self._on_press)
            self._pointer.released.connect(self._on_release)

    @errors.reported()
    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._is_blank:
            self.blank_tapped.emit()

    @errors.reported()
    def resizeEvent(self, event: QResizeEvent) -> None:
        factor = min(self.width() / _DESIGNED_WIDTH, self.height() / _DESIGNED_HEIGHT)
        if theme.apply_style(self, Theme.CONTRAST, max(0.25, round(factor * 16) / 16)):
            theme.apply_style(self.bar, Theme.CONTRAST, max(min(1, factor), factor * _BAR_ZOOM))
            zoom.apply(self)

    @property
    def _is_clean(self) -> bool:
        return self._page is not None and self._page.has_a_clean_wall

    def _on_move(self) -> None:
        # A mouse that has strayed from the laptop must not put a menu before the class.
        self._show_cursor() if self._is_clean else self.show_bar()

    def _on_press(self) -> None:
        self._idle_timer.start(_IN_USE_MS if self._is_touched and self._is_clean else IDLE_MS)

    def _show_cursor(self) -> None:
        self.unsetCursor()
        self._idle_timer.start()

    def _set_touched(self, is_touched: bool) -> None:
        if is_touched != self._is_touched:
            self._is_touched = is_touched
            if self._page:
                self._page.set_wall_touched(is_touched)

    def _rest(self) -> None:
        if self._is_touched and self._is_clean and QApplication.activeModalWidget():
            # The teacher is still at the wall, in a dialog.
            self._idle_timer.start()
        else:
            self._hide_bar_and_cursor()

    def _on_release(self) -> None:
        # Once the tap has been delivered, so that the bar cannot take it.
        QTimer.singleShot(0, self, lambda: self.show_bar(under_a_press=True))

    def _hide_bar_and_cursor(self) -> None:
        self.bar.setVisible(self._is_inline and not self._is_blank)
        self._idle_timer.stop()
        self._idle_timer.setInterval(IDLE_MS)
        self._set_touched(False)
        if self._is_clean:
            self.wall_cleaned.emit()
        self.setCursor(Qt.CursorShape.BlankCursor)
        self.ui.view.viewport().unsetCursor()

    def _choose_widget(self) -> None:
        ui, chart = self.ui, self._page.chart if self._page else None
        if chart:
            ui.chart.show_chart(chart)
        shown = ui.chart if chart else ui.view if ui.view.scene() else self.home
        self.corner.show_note(None if self._is_blank else self._navigator.corner)
        ui.shown.setCurrentWidget(ui.blank if self._is_blank else shown)


class ControlBar(Form):
    """Shows the teacher's buttons on the class's screen, for a touch board or a mouse.

    Each button mirrors an action. One that the scene offers too is left out, but keeps its place.
    A page's action names the scene's button for the same thing in its property `sameAs`.
    """

    def __init__(self, menus: Ui_MainWindow, parent: QWidget) -> None:
        super().__init__(parent)
        self.ui = ui = self.set_up(Ui_ControlBar())
        self._actions: dict[QToolButton, QAction] = {
            ui.leave: menus.action_stop,
            ui.home: menus.action_home,
            ui.lab: menus.action_lab,
            ui.blank: menus.action_blank,
            ui.undo: menus.action_undo,
            ui.next: menus.action_confirm,
        }
        self._slots = [getattr(ui, f"slot_{number}") for number in range(1, 8)]
        self._prompt = Prompt()
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        for button in (*self._actions, *self._slots):
            button.clicked.connect(partial(self._trigger, button))
        for action in self._actions.values():
            action.changed.connect(self._mirror)
        self.show_page_actions([])
        self.hide()

    def show_page_actions(self, actions: Sequence[QAction]) -> None:
        """Give a button to each of a page's actions that has an icon."""
        for slot in self._slots:
            if old := self._actions.pop(slot, None):
                old.changed.disconnect(self._mirror)
        with_icons = [action for action in actions if action.property("iconName")]
        for slot, action in zip(self._slots, with_icons, strict=False):
            self._actions[slot] = action
            slot.setProperty("iconName", action.property("iconName"))
            action.changed.connect(self._mirror)
        icons.apply(self)
        self._mirror()

    def leave_out(self, prompt: Prompt) -> None:
        """Leave out what the prompt has a button for."""
        if prompt != self._prompt:
            self._prompt = prompt
            self._mirror()

    def appear(self, *, under_a_press: bool) -> None:
        if self.isHidden():
            self.show()
            if under_a_press:
                self._settling.start()

    def _trigger(self, button: QToolButton) -> None:
        if not self._settling.isActive():
            self._actions[button].trigger()
        self._mirror()

    def _mirror(self) -> None:
        offered = {option.label for option in self._prompt.buttons}
        if offered and self._prompt.default in (None, *self._prompt.buttons):
            offered.add(self.ui.next.text())
        for slot in self._slots:
            action = self._actions.get(slot)
            slot.setText(action.iconText() if action else "")
            is_used = action is not None and action.isVisible()
            _keep_room(slot, is_kept=is_used)
            slot.setVisible(is_used and bool(action and action.property("sameAs") not in offered))
        for button in (self.ui.home, self.ui.lab, self.ui.undo, self.ui.next):
            _keep_room(button)
            button.setVisible(self._actions[button].isEnabled() and button.text() not in offered)
        for button, action in self._actions.items():
            button.setEnabled(action.isEnabled())
            button.setCheckable(action.isCheckable())
            button.setChecked(action.isChecked())


def _keep_room(widget: QWidget, *, is_kept: bool = True) -> None:
    """Have the layout keep the widget's place while it is hidden."""
    policy = widget.sizePolicy()
    policy.setRetainSizeWhenHidden(is_kept)
    widget.setSizePolicy(policy)
