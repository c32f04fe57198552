"""Scale widgets with their window, so that a form drawn for 800 × 600 also suits 4K."""

import math

from PySide6.QtCore import QMargins, QSize
from PySide6.QtWidgets import QLayout, QWidget
from shiboken6 import Shiboken

from igroteka.views import theme
from igroteka.views.widgets import icons

_SMALL = QSize(760, 530)
"""A window has this much room on a screen of 800 × 600. Every form fits it at zoom 1."""
_LARGE = QSize(1280, 720)


def for_size(size: QSize) -> float:
    """Return the zoom for a window's size. It goes in steps, as a change restyles every widget."""
    if (small := filling(size)) < 1:
        return small
    large = min(size.width() / _LARGE.width(), size.height() / _LARGE.height())
    return 1 + max(0, math.floor((large - 1) * 3.5)) / 4


def filling(size: QSize) -> float:
    """Return the largest zoom at which every form fits that size."""
    fitting = min(size.width() / _SMALL.width(), size.height() / _SMALL.height())
    return max(0.375, math.floor(fitting * 16) / 16)


def of(widget: QWidget | None) -> float:
    """Return the zoom that applies to the widget."""
    return float(theme.inherited(widget, "zoom") or 1)


def scene_unit(widget: QWidget) -> float:
    """Return a scene unit in the widget's pixels. At zoom 1, text of 22 units takes 13 pixels."""
    return of(widget) / 1.7


def apply(form: QWidget) -> None:
    """Scale what a style sheet cannot reach: margins, spacing, icons and `designedSize`."""
    # Not the layouts inside Qt's own widgets: they are the style's, and PySide may drop their
    # wrappers at any moment.
    for layout in filter(Shiboken.createdByPython, form.findChildren(QLayout)):
        (margins, spacing), factor = _as_designed(layout), of(layout.parentWidget())
        layout.setContentsMargins(margins * factor)
        layout.setSpacing(round(spacing * factor))
    for widget in (form, *form.findChildren(QWidget)):
        if (size := widget.property("designedSize")) is not None:
            widget.setMinimumSize(size * of(widget))
        # On a tab that has not been shown, Qt would keep the widget's size from before the zoom.
        widget.updateGeometry()
    icons.apply(form)


def _as_designed(layout: QLayout) -> tuple[QMargins, int]:
    if layout.property("designed") is None:
        margins = layout.contentsMargins()
        sides = [margins.left(), margins.top(), margins.right(), margins.bottom()]
        layout.setProperty("designed", [*sides, layout.spacing()])
    *sides, spacing = layout.property("designed")
    return QMargins(*sides), spacing
