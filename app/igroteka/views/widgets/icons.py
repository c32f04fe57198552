"""Tint the line icons in the colour of the theme."""

from functools import cache, lru_cache

from PySide6.QtCore import QMarginsF, QRectF, QSize, Qt
from PySide6.QtGui import QAction, QIcon, QPainter, QPalette, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton, QWidget

from igroteka.views.theme import Theme, inherited, palette, resource_text

SIZE = 20


def apply(form: QWidget) -> None:
    """Give each action and button the icon that its `iconName` property names in the form.

    An icon has the theme and the zoom that are in force where its holder is.
    """
    holders: list[QAction | QAbstractButton] = list(form.findChildren(QAction))
    for holder in (*holders, *form.findChildren(QAbstractButton)):
        if name := holder.property("iconName"):
            place = holder if isinstance(holder, QWidget) else form
            size = round(SIZE * (inherited(place, "zoom") or 1))
            holder.setIcon(icon(name, size, form.devicePixelRatioF(), Theme.of(place)))
            if isinstance(holder, QAbstractButton):
                holder.setIconSize(QSize(size, size))


@lru_cache(maxsize=128)
def icon(name: str, size: int, ratio: float, theme: Theme) -> QIcon:
    colours, result = palette(theme), QIcon()
    # Qt's gap between an icon and its text does not grow with the zoom, so this margin does.
    margins = QMarginsF(1, 1, 1, 1) * (max(0, size - SIZE) * ratio / 8)
    modes, groups = QIcon.Mode, QPalette.ColorGroup
    for mode, group in ((modes.Normal, groups.Active), (modes.Disabled, groups.Disabled)):
        pixmap = QPixmap(round(size * ratio), round(size * ratio))
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            colour = colours.color(group, QPalette.ColorRole.Text).name()
            draw(painter, QRectF(pixmap.rect()).marginsRemoved(margins), name, colour)
        pixmap.setDevicePixelRatio(ratio)
        result.addPixmap(pixmap, mode)
    return result


def draw(painter: QPainter, rect: QRectF, name: str, colour: str) -> None:
    QSvgRenderer(tinted(name, colour)).render(painter, rect)


@cache
def tinted(name: str, colour: str) -> bytes:
    """Return the icon's SVG source in that colour."""
    return resource_text(f":/icons/{name}.svg").replace("currentColor", colour).encode()
