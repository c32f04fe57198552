"""The View menu, and the theme, zoom and place of the main window."""

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QActionGroup, QGuiApplication, QPixmapCache
from PySide6.QtWidgets import QApplication, QMainWindow, QSizePolicy, QToolButton, QWidget

from igroteka.controllers.navigator import Navigator
from igroteka.desktop import language
from igroteka.desktop.settings import Geometry, Preferences
from igroteka.generated.ui_main_window import Ui_MainWindow
from igroteka.views import errors, icons, theme, zoom
from igroteka.views.theme import Look

# Every part of a scene is cached as a pixmap, and at 4K they outgrow Qt's default of 10 MB.
_PIXMAP_CACHE_KB = 160_000


class Appearance(QObject):
    def __init__(
        self, window: QMainWindow, ui: Ui_MainWindow, navigator: Navigator, preferences: Preferences
    ) -> None:
        super().__init__(window)
        self._window, self._ui = window, ui
        self._navigator, self._preferences = navigator, preferences
        self._look: Look | None = None
        QPixmapCache.setCacheLimit(_PIXMAP_CACHE_KB)
        _finish_tool_bar(ui)

        self._languages = QActionGroup(self)
        for code, name in language.LANGUAGES.items():
            action = ui.menu_language.addAction(name)
            action.setCheckable(True)
            action.setData(code)
            self._languages.addAction(action)
        self._languages.triggered.connect(lambda action: speak(action.data(), preferences))
        ui.menu_language.aboutToShow.connect(self._tick_language)
        ui.action_mute.triggered.connect(lambda muted: preferences.set(muted=muted))
        ui.action_full_screen.triggered.connect(self._toggle_full_screen)
        preferences.changed.connect(self._follow_settings)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_settings)
        window.installEventFilter(self)
        self._follow_settings()

    def remember_geometry(self) -> None:
        if (area := self._window.normalGeometry()).isValid():
            place = (area.x(), area.y(), area.width(), area.height())
            self._preferences.set(geometry=Geometry(*place, self._window.isMaximized()))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        with errors.reported():
            if event.type() == QEvent.Type.Resize:
                self._dress()
            elif event.type() == QEvent.Type.DevicePixelRatioChange:
                zoom.apply(self._window)
            elif event.type() == QEvent.Type.WindowStateChange:
                self._ui.action_full_screen.setChecked(self._window.isFullScreen())
        return False

    def _follow_settings(self) -> None:
        settings, mute = self._preferences.value, self._ui.action_mute
        if (look := Look.named(settings.theme)) is not self._look:
            self._look = look
            QApplication.setPalette(theme.palette(look))
            self._navigator.set_look(look)
            self._dress()
        if settings.muted != (mute.property("iconName") == "mute"):
            mute.setChecked(settings.muted)
            mute.setProperty("iconName", "mute" if settings.muted else "sound")
            icons.apply(self._window, zoom.of(self._window))

    def _dress(self) -> None:
        factor = zoom.for_size(self._window.size())
        if self._look and theme.dress(self._window, self._look, factor):
            self._ui.tool_bar.setIconSize(QSize(icons.SIZE, icons.SIZE) * factor)
            zoom.apply(self._window)

    def _tick_language(self) -> None:
        for action in self._languages.actions():
            action.setChecked(action.data() == language.current())

    def _toggle_full_screen(self) -> None:
        self._window.setWindowState(self._window.windowState() ^ Qt.WindowState.WindowFullScreen)


def _finish_tool_bar(ui: Ui_MainWindow) -> None:
    """Designer can put neither a spacer into a tool bar nor its buttons in the tab order."""
    spacer = QWidget(ui.tool_bar)
    spacer.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
    ui.tool_bar.insertWidget(ui.action_present, spacer)
    for button in ui.tool_bar.findChildren(QToolButton):
        button.setFocusPolicy(Qt.FocusPolicy.TabFocus)


def speak(code: str, preferences: Preferences) -> None:
    language.switch(code)
    preferences.set(language=code)
