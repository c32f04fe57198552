"""Defines the base classes of every controller that has a Designer form, and their helpers."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt
from PySide6.QtGui import QAction, QActionGroup
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QDialog,
    QLineEdit,
    QMenu,
    QSpinBox,
    QWidget,
)

from igroteka.controllers.common.clicker_keys import add_page_keys
from igroteka.desktop import screens
from igroteka.views import errors, theme
from igroteka.views.theme import Theme
from igroteka.views.widgets import zoom

SMALLEST_TARGET = 44
"""A finger needs a control that is this many pixels high."""
PRIVATE = "private"
"""A dialog with this property, and any dialog of its own, never opens over the class's view."""
_CLASS_VIEW = "classView"

Ui = TypeVar("Ui")
"""This stands for any class that uic generates from a form."""


class Form(QWidget):
    """Sets up its Designer form, and follows the language."""

    def set_up(self, form: Ui) -> Ui:
        self._form = cast(Any, form)
        self._form.setupUi(self)
        # Without this, a subclass of QWidget ignores the background that the style sheet gives it.
        self.setAttribute(Qt.WidgetAttribute.WA_StyledBackground)
        zoom.apply(self)
        return form

    def retranslate(self) -> None:
        """Write the texts that the form does not hold."""

    @errors.reported()
    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._form.retranslateUi(self)
            self.retranslate()
        super().changeEvent(event)


class Dialog(QDialog):
    """Opens without blocking, at its designed size times the zoom, and is gone once closed."""

    reads_page_keys = False
    """Unless this is set, a clicker works the dialog's controls over the class's view."""

    def set_up(self, form: Ui) -> Ui:
        self._form = cast(Any, form)
        self._form.setupUi(self)
        self._designed = self.size()
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        return form

    def open(self) -> None:
        self.fit()
        if _class_view(self) and not self.reads_page_keys:
            add_page_keys(self)
        show_modal(self)

    def fit(self) -> None:
        """Size the dialog. Over the class's view it is as large as can be, and fit for touch."""
        if view := _class_view(self):
            self.setProperty("touch", True)
            theme.apply_style(self, Theme.of(self.parentWidget()), zoom.filling(view.size()))
        zoom.apply(self)
        self.ensurePolished()
        if view:
            _enlarge_controls(self)
        size = (self._designed * zoom.of(self)).expandedTo(self.minimumSizeHint())
        if layout := self.layout():
            size = size.expandedTo(QSize(0, layout.totalMinimumHeightForWidth(size.width())))
        centre_on_parent(self, size)


class EventWatcher(QObject):
    """Calls a function whenever the widget gets an event of that type, which it passes on."""

    def __init__(self, widget: QWidget, kind: QEvent.Type, react: Callable[[], object]) -> None:
        super().__init__(widget)
        self._kind, self._react = kind, react
        widget.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        with errors.reported():
            if event.type() == self._kind:
                self._react()
        return False


def show_modal(dialog: QDialog) -> None:
    """Show a dialog that blocks every window. QDialog.open would spare the audience's."""
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    view = _class_view(dialog)
    if view and view.isWindow() and dialog.parent() is main_window_of(dialog):
        # This is what keeps it above that window, and on Wayland what puts it on that screen.
        dialog.createWinId()
        dialog.windowHandle().setTransientParent(view.windowHandle())
    dialog.show()


def centre_on_parent(dialog: QWidget, size: QSize) -> None:
    below = _class_view(dialog) or dialog.parentWidget()
    assert below is not None
    area = QRect(dialog.pos(), size)
    area.moveCenter(below.window().geometry().center())
    dialog.setGeometry(screens.moved_onto_a_screen(area))


def open_dialogs_over(window: QWidget, class_view: QWidget | None) -> None:
    """Have the window's dialogs open over the class's view, or with None over the window."""
    window.setProperty(_CLASS_VIEW, class_view)


def _class_view(dialog: QWidget) -> QWidget | None:
    view = main_window_of(dialog).property(_CLASS_VIEW)
    return view if isinstance(view, QWidget) and not theme.inherited(dialog, PRIVATE) else None


def main_window_of(widget: QWidget) -> QWidget:
    while parent := widget.parentWidget():
        widget = parent
    return widget


def _enlarge_controls(dialog: QDialog) -> None:
    for control in dialog.findChildren(QWidget):
        if isinstance(control, QAbstractButton | QComboBox | QLineEdit | QSpinBox):
            control.ensurePolished()
            if not isinstance(control.parent(), QComboBox | QSpinBox):
                control.setMinimumHeight(max(SMALLEST_TARGET, control.minimumHeight()))


def bind_to_action(button: QAbstractButton, action: QAction) -> None:
    """Make a check box or push button mirror and trigger an action, as a tool button can."""

    def mirror() -> None:
        button.setText(action.text())
        button.setToolTip(action.shortcut().toString())
        button.setEnabled(action.isEnabled())
        button.setChecked(action.isChecked())

    button.clicked.connect(action.trigger)
    action.changed.connect(mirror)
    mirror()


def add_radio_item(menu: QMenu, text: str, choose: Callable[[], object], *, chosen: bool) -> None:
    """Add an item to the menu's one group of choices."""
    groups = (each for each in menu.children() if isinstance(each, QActionGroup))
    action = menu.addAction(text, choose)
    action.setActionGroup(next(groups, None) or QActionGroup(menu))
    action.setCheckable(True)
    action.setChecked(chosen)
