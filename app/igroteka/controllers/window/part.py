"""Defines the base class of the controllers that share the main window's form."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QMainWindow

from igroteka.controllers.common.services import Services
from igroteka.controllers.pages.navigator import Navigator
from igroteka.controllers.projector.projector import Projector
from igroteka.generated.window.ui_main_window import Ui_MainWindow


class WindowPart(QObject):
    """Runs one part of the main window, such as a menu, for as long as the window lives."""

    def __init__(
        self,
        window: QMainWindow,
        ui: Ui_MainWindow,
        navigator: Navigator,
        projector: Projector,
        services: Services,
    ) -> None:
        super().__init__(window)
        self._window, self._ui, self._services = window, ui, services
        self._navigator, self._projector = navigator, projector
        self.set_up()

    def set_up(self) -> None:
        """Connect the part to its actions, and to the signals that it follows."""
