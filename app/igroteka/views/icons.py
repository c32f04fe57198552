"""Line icons in the colour of the theme."""

from functools import cache

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QGuiApplication, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton, QWidget

from igroteka.views.theme import resource_text

SIZE = 20


def apply(form: QWidget, zoom: float) -> None:
    """Give each action and button the icon that its `iconName` property names in the form."""
    size = round(SIZE * zoom)
    holders: list[QAction | QAbstractButton] = [
        *form.findChildren(QAction),
        *form.findChildren(QAbstractButton),
    ]
    for holder in holders:
        if name := holder.property("iconName"):
            holder.setIcon(icon(name, size, form.devicePixelRatioF()))
            if isinstance(holder, QAbstractButton):
                holder.setIconSize(QSize(size, size))


def icon(name: str, size: int, ratio: float) -> QIcon:
    palette, result = QGuiApplication.palette(), QIcon()
    for mode, group, role in (
        (QIcon.Mode.Normal, QPalette.ColorGroup.Active, QPalette.ColorRole.Text),
        (QIcon.Mode.Disabled, QPalette.ColorGroup.Disabled, QPalette.ColorRole.Text),
    ):
        pixmap = QPixmap(round(size * ratio), round(size * ratio))
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            QSvgRenderer(_tinted(name, palette.color(group, role).name())).render(painter)
        pixmap.setDevicePixelRatio(ratio)
        result.addPixmap(pixmap, mode)
    return result


@cache
def _tinted(name: str, colour: str) -> bytes:
    return resource_text(f":/icons/{name}.svg").replace("currentColor", colour).encode()
