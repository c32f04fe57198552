"""Erases a class, a pupil or a result, or tells the teacher why nothing was erased."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from igroteka.controllers.common.dialogs import MessageDialog
from igroteka.desktop.storage.library import Library
from igroteka.views.wording import file_wording
from igroteka.views.wording.text import tr


def erase(library: Library, work: Callable[[], None], parent: QWidget) -> bool:
    """Call one of the library's erasing methods, and return whether it could finish."""
    QGuiApplication.setOverrideCursor(Qt.CursorShape.WaitCursor)
    try:
        work()
    except OSError as error:
        why = file_wording.unwritable(error, library.tables.database.path)
        MessageDialog(parent, tr("Nothing was deleted"), why).open()
        return False
    finally:
        QGuiApplication.restoreOverrideCursor()
    return True
