"""Adds menu items that exclude each other."""

from collections.abc import Callable

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu


def add_radio_item(menu: QMenu, text: str, choose: Callable[[], object], *, chosen: bool) -> None:
    """Add an item to the menu's one group of choices."""
    groups = (each for each in menu.children() if isinstance(each, QActionGroup))
    action = menu.addAction(text, choose)
    action.setActionGroup(next(groups, None) or QActionGroup(menu))
    action.setCheckable(True)
    action.setChecked(chosen)
