"""Styles the main window in its theme, at the zoom that suits its size."""

from functools import partial

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QGuiApplication, QPixmapCache
from PySide6.QtWidgets import QApplication

from igroteka.controllers.common.form import EventWatcher
from igroteka.controllers.window.part import WindowPart
from igroteka.views.theme import Theme, apply_style, palette
from igroteka.views.widgets import icons, zoom

# Every part of a scene is cached as a pixmap, and at 4K they outgrow Qt's default of 10 MB.
_PIXMAP_CACHE_KB = 160_000
_Scheme = Qt.ColorScheme
_SCHEMES = {"light": _Scheme.Light, "dark": _Scheme.Dark, "contrast": _Scheme.Dark}


class Appearance(WindowPart):
    def set_up(self) -> None:
        window = self._window
        self._theme: Theme | None = None
        self._scheme = Qt.ColorScheme.Unknown
        QPixmapCache.setCacheLimit(_PIXMAP_CACHE_KB)
        self._services.preferences.value_changed.connect(self._follow_settings)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_settings)
        EventWatcher(window, QEvent.Type.Resize, self._restyle)
        EventWatcher(window, QEvent.Type.DevicePixelRatioChange, partial(zoom.apply, window))
        self._follow_settings()

    def _follow_settings(self) -> None:
        scheme = _SCHEMES.get(self._services.settings.theme, Qt.ColorScheme.Unknown)
        if scheme is not self._scheme:
            # For what the system draws: the title bar and its own dialogs.
            self._scheme = scheme
            QGuiApplication.styleHints().setColorScheme(scheme)
        if (theme := Theme.named(self._services.settings.theme)) is not self._theme:
            self._theme = theme
            QApplication.setPalette(palette(theme))
            self._navigator.set_theme(theme)
            self._restyle()

    def _restyle(self) -> None:
        factor = zoom.for_size(self._window.size())
        if self._theme and apply_style(self._window, self._theme, factor):
            self._ui.tool_bar.setIconSize(QSize(icons.SIZE, icons.SIZE) * factor)
            zoom.apply(self._window)
