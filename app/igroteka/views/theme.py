"""A theme gives the widgets their colours and sizes."""

import re
from enum import Enum
from functools import cache
from typing import Any, NamedTuple

from PySide6.QtCore import QFile, QIODevice, Qt
from PySide6.QtGui import QColor, QGuiApplication, QPalette
from PySide6.QtWidgets import QWidget

from igroteka import resources  # noqa: F401  (registers the resources)


class Colours(NamedTuple):
    window: str
    base: str
    text: str
    muted: str
    line: str
    hover: str
    accent: str
    on_accent: str
    notice: str
    chevron: str
    tick: str


class Theme(Enum):
    LIGHT = Colours(
        "#f6efe2", "#fffdf8", "#2a211a", "#62564a", "#b9ab94", "#eadfc9",
        "#1f4f9c", "#ffffff", "#ffe9a8", "dark", "white",
    )  # fmt: skip
    DARK = Colours(
        "#171b29", "#232839", "#eef0f7", "#aab1c6", "#4b5370", "#323950",
        "#f2c14e", "#1a1400", "#4a3d12", "light", "black",
    )  # fmt: skip
    CONTRAST = Colours(
        "#000000", "#000000", "#ffffff", "#e6e6e6", "#ffffff", "#333333",
        "#ffe14d", "#000000", "#333300", "light", "black",
    )  # fmt: skip

    @classmethod
    def named(cls, name: str) -> "Theme":
        if name != "system":
            return cls[name.upper()]
        hints = QGuiApplication.styleHints()
        if hints.accessibility().contrastPreference() == Qt.ContrastPreference.HighContrast:
            return cls.CONTRAST
        return cls.DARK if hints.colorScheme() == Qt.ColorScheme.Dark else cls.LIGHT

    @classmethod
    def of(cls, widget: QWidget | None) -> "Theme":
        """Return the theme that applies to the widget."""
        return cls[inherited(widget, "theme") or cls.LIGHT.name]

    @property
    def colours(self) -> Colours:
        return self.value


def palette(theme: Theme) -> QPalette:
    colours, role = theme.colours, QPalette.ColorRole
    result = QPalette(QColor(colours.base), QColor(colours.window))
    for roles, colour in (
        ((role.Base, role.ToolTipBase), colours.base),
        ((role.AlternateBase,), colours.window),
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), colours.text),
        ((role.PlaceholderText,), colours.muted),
        ((role.Highlight, role.Accent, role.Link), colours.accent),
        ((role.HighlightedText,), colours.on_accent),
    ):
        for each in roles:
            result.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        result.setColor(QPalette.ColorGroup.Disabled, each, _greyed(theme))
    return result


def apply_style(window: QWidget, theme: Theme, zoom: float) -> bool:
    """Style a window and everything in it, and say whether that changed anything."""
    if (window.property("theme"), window.property("zoom")) == (theme.name, zoom):
        return False
    window.setProperty("theme", theme.name)
    window.setProperty("zoom", zoom)
    window.setStyleSheet(_style_sheet(theme, zoom))
    return True


def set_state(widget: QWidget, name: str, value: object) -> None:
    """Set a property on which the style sheet depends, and restyle the widget if it changed."""
    if widget.property(name) == value:
        return
    widget.setProperty(name, value)
    # Qt styles a new widget when it is first shown.
    if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        widget.updateGeometry()


def inherited(widget: QWidget | None, name: str) -> Any:
    while widget is not None and widget.property(name) is None:
        widget = widget.parentWidget()
    return widget.property(name) if widget else None


def _style_sheet(theme: Theme, zoom: float) -> str:
    values = theme.colours._asdict() | {"disabled": _greyed(theme).name()}
    sheet = re.sub(r"@([a-z_]+)", lambda name: values[name[1]], resource_text(":/style.qss"))
    return re.sub(r"(\d+)px", lambda px: f"{max(1, round(int(px[1]) * zoom))}px", sheet)


@cache
def resource_text(path: str) -> str:
    file = QFile(path)
    if not file.open(QIODevice.OpenModeFlag.ReadOnly):
        raise FileNotFoundError(path)
    return bytes(file.readAll().data()).decode()


def _greyed(theme: Theme) -> QColor:
    return QColor("#94897b" if theme is Theme.LIGHT else "#7d8398")
